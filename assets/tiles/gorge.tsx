<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gorge" tilewidth="176" tileheight="208" tilecount="9" columns="0">
 <tile id="0">
  <image width="176" height="200" source="gorge/cliff.png" />
 </tile>
 <tile id="1">
  <image width="64" height="176" source="gorge/stack.png" />
 </tile>
 <tile id="2">
  <image width="128" height="168" source="gorge/ledge.png" />
 </tile>
 <tile id="3">
  <image width="96" height="40" source="gorge/boulders.png" />
 </tile>
 <tile id="4">
  <image width="112" height="208" source="gorge/far-bamboo-0.png" />
 </tile>
 <tile id="5">
  <image width="112" height="208" source="gorge/far-bamboo-1.png" />
 </tile>
 <tile id="6">
  <image width="112" height="208" source="gorge/near-bamboo-0.png" />
 </tile>
 <tile id="7">
  <image width="112" height="208" source="gorge/near-bamboo-1.png" />
 </tile>
 <tile id="8">
  <image width="144" height="72" source="gorge/leaves.png" />
 </tile>
</tileset>
