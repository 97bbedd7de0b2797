<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fire" tilewidth="32" tileheight="64" tilecount="36" columns="12">
 <image source="fire.png" width="384" height="192" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="80" />
   <frame tileid="1" duration="80" />
   <frame tileid="2" duration="80" />
   <frame tileid="3" duration="80" />
   <frame tileid="4" duration="80" />
   <frame tileid="5" duration="80" />
   <frame tileid="6" duration="80" />
   <frame tileid="7" duration="80" />
   <frame tileid="8" duration="80" />
   <frame tileid="9" duration="80" />
   <frame tileid="10" duration="80" />
   <frame tileid="11" duration="80" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="80" />
   <frame tileid="13" duration="80" />
   <frame tileid="14" duration="80" />
   <frame tileid="15" duration="80" />
   <frame tileid="16" duration="80" />
   <frame tileid="17" duration="80" />
   <frame tileid="18" duration="80" />
   <frame tileid="19" duration="80" />
   <frame tileid="20" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="22" duration="80" />
   <frame tileid="23" duration="80" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="130" />
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
   <frame tileid="31" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="35" duration="130" />
  </animation>
 </tile>
</tileset>
