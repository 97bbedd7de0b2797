<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wineflag" tilewidth="56" tileheight="80" tilecount="6" columns="6">
 <image source="wineflag.png" width="336" height="80" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
  </animation>
 </tile>
</tileset>
