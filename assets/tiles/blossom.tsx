<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="blossom" tilewidth="80" tileheight="48" tilecount="12" columns="4">
 <image source="blossom.png" width="320" height="144" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="420" />
   <frame tileid="1" duration="420" />
   <frame tileid="2" duration="420" />
   <frame tileid="3" duration="420" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="470" />
   <frame tileid="5" duration="470" />
   <frame tileid="6" duration="470" />
   <frame tileid="7" duration="470" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="520" />
   <frame tileid="9" duration="520" />
   <frame tileid="10" duration="520" />
   <frame tileid="11" duration="520" />
  </animation>
 </tile>
</tileset>
