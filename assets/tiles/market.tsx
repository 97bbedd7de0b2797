<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="market" tilewidth="198" tileheight="59" tilecount="11" columns="0">
 <tile id="0">
  <image width="198" height="44" source="market/wide-roof.png" />
 </tile>
 <tile id="1">
  <image width="120" height="34" source="market/roof.png" />
 </tile>
 <tile id="2">
  <image width="32" height="59" source="market/tea-sign.png" />
 </tile>
 <tile id="3">
  <image width="32" height="46" source="market/rice-sign.png" />
 </tile>
 <tile id="4">
  <image width="32" height="46" source="market/inn-sign.png" />
 </tile>
 <tile id="5">
  <image width="198" height="56" source="market/bridge.png" />
 </tile>
 <tile id="6">
  <image width="64" height="28" source="market/sampan.png" />
 </tile>
 <tile id="7">
  <image width="72" height="56" source="market/dumpling-stall.png" />
 </tile>
 <tile id="8">
  <image width="72" height="56" source="market/fruit-stall.png" />
 </tile>
 <tile id="9">
  <image width="64" height="48" source="market/jars.png" />
 </tile>
 <tile id="10">
  <image width="160" height="56" source="market/sky-lanterns.png" />
 </tile>
</tileset>
