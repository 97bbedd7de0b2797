<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="falls" tilewidth="64" tileheight="32" tilecount="24" columns="8">
 <image source="falls.png" width="512" height="96" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="1" duration="70" />
   <frame tileid="2" duration="70" />
   <frame tileid="3" duration="70" />
   <frame tileid="4" duration="70" />
   <frame tileid="5" duration="70" />
   <frame tileid="6" duration="70" />
   <frame tileid="7" duration="70" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="70" />
   <frame tileid="9" duration="70" />
   <frame tileid="10" duration="70" />
   <frame tileid="11" duration="70" />
   <frame tileid="12" duration="70" />
   <frame tileid="13" duration="70" />
   <frame tileid="14" duration="70" />
   <frame tileid="15" duration="70" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="100" />
   <frame tileid="17" duration="100" />
   <frame tileid="18" duration="100" />
   <frame tileid="19" duration="100" />
   <frame tileid="20" duration="100" />
   <frame tileid="21" duration="100" />
   <frame tileid="22" duration="100" />
   <frame tileid="23" duration="100" />
  </animation>
 </tile>
</tileset>
