<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="plums" tilewidth="192" tileheight="200" tilecount="1" columns="0">
 <tile id="0">
  <image width="192" height="200" source="plums/trunk.png" />
 </tile>
</tileset>
