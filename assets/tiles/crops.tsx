<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crops" tilewidth="32" tileheight="32" tilecount="24" columns="12">
 <image source="crops.png" width="384" height="64" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="330" />
   <frame tileid="1" duration="330" />
   <frame tileid="2" duration="330" />
   <frame tileid="3" duration="330" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="370" />
   <frame tileid="5" duration="370" />
   <frame tileid="6" duration="370" />
   <frame tileid="7" duration="370" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="410" />
   <frame tileid="9" duration="410" />
   <frame tileid="10" duration="410" />
   <frame tileid="11" duration="410" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="1300" />
   <frame tileid="13" duration="90" />
   <frame tileid="14" duration="130" />
   <frame tileid="13" duration="110" />
   <frame tileid="14" duration="130" />
   <frame tileid="13" duration="90" />
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="1300" />
   <frame tileid="16" duration="90" />
   <frame tileid="17" duration="130" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="130" />
   <frame tileid="16" duration="90" />
  </animation>
 </tile>
</tileset>
