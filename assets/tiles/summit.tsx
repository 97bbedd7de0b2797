<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit" tilewidth="198" tileheight="216" tilecount="7" columns="0">
 <tile id="0">
  <image width="198" height="216" source="summit/pine.png" />
 </tile>
 <tile id="1">
  <image width="144" height="80" source="summit/tor.png" />
 </tile>
 <tile id="2">
  <image width="80" height="28" source="summit/stones.png" />
 </tile>
 <tile id="3">
  <image width="72" height="112" source="summit/stupa.png" />
 </tile>
 <tile id="4">
  <image width="40" height="76" source="summit/stele.png" />
 </tile>
 <tile id="5">
  <image width="16" height="198" source="summit/mast.png" />
 </tile>
 <tile id="6">
  <image width="198" height="32" source="summit/first-light.png" />
 </tile>
</tileset>
