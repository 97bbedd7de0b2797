<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="armoury" tilewidth="198" tileheight="68" tilecount="7" columns="0">
 <tile id="0">
  <image width="198" height="48" source="armoury/wide-roof.png" />
 </tile>
 <tile id="1">
  <image width="152" height="44" source="armoury/roof.png" />
 </tile>
 <tile id="2">
  <image width="48" height="68" source="armoury/lion.png" />
 </tile>
 <tile id="3">
  <image width="40" height="64" source="armoury/dummy.png" />
 </tile>
 <tile id="4">
  <image width="48" height="64" source="armoury/target.png" />
 </tile>
 <tile id="5">
  <image width="198" height="56" source="armoury/dapple.png" />
 </tile>
 <tile id="6">
  <image width="64" height="48" source="armoury/vat.png" />
 </tile>
</tileset>
