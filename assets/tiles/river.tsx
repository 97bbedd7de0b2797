<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="river" tilewidth="198" tileheight="132" tilecount="9" columns="0">
 <tile id="0">
  <image width="60" height="60" source="river/sun.png" />
 </tile>
 <tile id="1">
  <image width="198" height="72" source="river/far-hills.png" />
 </tile>
 <tile id="2">
  <image width="176" height="132" source="river/island.png" />
 </tile>
 <tile id="3">
  <image width="64" height="78" source="river/junk.png" />
 </tile>
 <tile id="4">
  <image width="56" height="39" source="river/fisher.png" />
 </tile>
 <tile id="5">
  <image width="128" height="33" source="river/far-reeds.png" />
 </tile>
 <tile id="6">
  <image width="144" height="68" source="river/reeds.png" />
 </tile>
 <tile id="7">
  <image width="198" height="22" source="river/mist.png" />
 </tile>
 <tile id="8">
  <image width="80" height="28" source="river/egrets.png" />
 </tile>
</tileset>
