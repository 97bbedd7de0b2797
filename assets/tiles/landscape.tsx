<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="landscape" tilewidth="176" tileheight="252" tilecount="12" columns="0">
 <tile id="0">
  <image width="112" height="48" source="landscape/dusk-far-range.png" />
 </tile>
 <tile id="1">
  <image width="64" height="80" source="landscape/dusk-mid-spire.png" />
 </tile>
 <tile id="2">
  <image width="80" height="64" source="landscape/dusk-mid-twins.png" />
 </tile>
 <tile id="3">
  <image width="96" height="64" source="landscape/dusk-near-twins.png" />
 </tile>
 <tile id="4">
  <image width="160" height="64" source="landscape/night-far-range.png" />
 </tile>
 <tile id="5">
  <image width="96" height="128" source="landscape/night-mid-spire.png" />
 </tile>
 <tile id="6">
  <image width="112" height="96" source="landscape/night-mid-twins.png" />
 </tile>
 <tile id="7">
  <image width="24" height="40" source="landscape/pagoda.png" />
 </tile>
 <tile id="8">
  <image width="128" height="80" source="landscape/summit.png" />
 </tile>
 <tile id="9">
  <image width="64" height="72" source="landscape/pine.png" />
 </tile>
 <tile id="10">
  <image width="176" height="252" source="landscape/plum-tree.png" />
 </tile>
 <tile id="11">
  <image width="80" height="176" source="landscape/bamboo.png" />
 </tile>
</tileset>
