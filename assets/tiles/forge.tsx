<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="forge" tilewidth="112" tileheight="176" tilecount="5" columns="0">
 <tile id="0">
  <image width="112" height="144" source="forge/bell.png" />
 </tile>
 <tile id="1">
  <image width="56" height="112" source="forge/striker.png" />
 </tile>
 <tile id="2">
  <image width="96" height="176" source="forge/furnace.png" />
 </tile>
 <tile id="3">
  <image width="48" height="40" source="forge/anvil.png" />
 </tile>
 <tile id="4">
  <image width="48" height="96" source="forge/staves.png" />
 </tile>
</tileset>
