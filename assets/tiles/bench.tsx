<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bench" tilewidth="176" tileheight="168" tilecount="9" columns="0">
 <tile id="0">
  <image width="176" height="148" source="bench/screen.png" />
 </tile>
 <tile id="1">
  <image width="112" height="32" source="bench/plaque.png" />
 </tile>
 <tile id="2">
  <image width="144" height="92" source="bench/desk.png" />
 </tile>
 <tile id="3">
  <image width="40" height="168" source="bench/ladder.png" />
 </tile>
 <tile id="4">
  <image width="64" height="56" source="bench/heap.png" />
 </tile>
 <tile id="5">
  <image width="28" height="96" source="bench/placard.png" />
 </tile>
 <tile id="6">
  <image width="144" height="104" source="bench/palace.png" />
 </tile>
 <tile id="7">
  <image width="84" height="49" source="bench/far-palace.png" />
 </tile>
 <tile id="8">
  <image width="40" height="88" source="bench/far-tower.png" />
 </tile>
</tileset>
