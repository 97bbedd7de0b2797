<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="72" tileheight="104" tilecount="8" columns="0">
 <tile id="0">
  <image width="64" height="72" source="props/drum.png" />
 </tile>
 <tile id="1">
  <image width="72" height="80" source="props/gong.png" />
 </tile>
 <tile id="2">
  <image width="56" height="48" source="props/censer.png" />
 </tile>
 <tile id="3">
  <image width="48" height="104" source="props/rack.png" />
 </tile>
 <tile id="4">
  <image width="56" height="88" source="props/vase.png" />
 </tile>
 <tile id="5">
  <image width="56" height="64" source="props/seat.png" />
 </tile>
 <tile id="6">
  <image width="40" height="68" source="props/stone-lantern.png" />
 </tile>
 <tile id="7">
  <image width="72" height="32" source="props/rocks.png" />
 </tile>
</tileset>
