<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lightning" tilewidth="48" tileheight="80" tilecount="3" columns="3">
 <image source="lightning.png" width="144" height="80" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="6400" />
  </animation>
 </tile>
</tileset>
