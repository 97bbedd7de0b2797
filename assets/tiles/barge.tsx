<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="barge" tilewidth="192" tileheight="240" tilecount="8" columns="0">
 <tile id="0">
  <image width="192" height="184" source="barge/sail.png" />
 </tile>
 <tile id="1">
  <image width="120" height="240" source="barge/mast.png" />
 </tile>
 <tile id="2">
  <image width="176" height="100" source="barge/cabin.png" />
 </tile>
 <tile id="3">
  <image width="136" height="128" source="barge/catch.png" />
 </tile>
 <tile id="4">
  <image width="80" height="44" source="barge/sacks.png" />
 </tile>
 <tile id="5">
  <image width="40" height="36" source="barge/basket.png" />
 </tile>
 <tile id="6">
  <image width="56" height="28" source="barge/coil.png" />
 </tile>
 <tile id="7">
  <image width="32" height="36" source="barge/stove.png" />
 </tile>
</tileset>
