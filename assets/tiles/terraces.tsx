<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="terraces" tilewidth="198" tileheight="96" tilecount="3" columns="0">
 <tile id="0">
  <image width="198" height="84" source="terraces/far.png" />
 </tile>
 <tile id="1">
  <image width="198" height="96" source="terraces/mid.png" />
 </tile>
 <tile id="2">
  <image width="198" height="60" source="terraces/near.png" />
 </tile>
</tileset>
