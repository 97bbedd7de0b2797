<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="garlands" tilewidth="160" tileheight="48" tilecount="6" columns="6">
 <image source="garlands.png" width="960" height="48" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
  </animation>
 </tile>
</tileset>
