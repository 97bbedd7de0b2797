<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pond" tilewidth="160" tileheight="168" tilecount="4" columns="0">
 <tile id="0">
  <image width="160" height="168" source="pond/statue.png" />
 </tile>
 <tile id="1">
  <image width="32" height="48" source="pond/heron.png" />
 </tile>
 <tile id="2">
  <image width="80" height="20" source="pond/pads-0.png" />
 </tile>
 <tile id="3">
  <image width="80" height="20" source="pond/pads-1.png" />
 </tile>
</tileset>
