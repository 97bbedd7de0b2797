<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="chain" tilewidth="80" tileheight="48" tilecount="6" columns="6">
 <image source="chain.png" width="480" height="48" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="90" />
   <frame tileid="1" duration="90" />
   <frame tileid="2" duration="90" />
   <frame tileid="3" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="5" duration="90" />
  </animation>
 </tile>
</tileset>
