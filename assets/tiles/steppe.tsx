<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="steppe" tilewidth="198" tileheight="128" tilecount="7" columns="0">
 <tile id="0">
  <image width="198" height="84" source="steppe/thunderhead.png" />
 </tile>
 <tile id="1">
  <image width="168" height="52" source="steppe/scud.png" />
 </tile>
 <tile id="2">
  <image width="198" height="60" source="steppe/far-hill.png" />
 </tile>
 <tile id="3">
  <image width="198" height="88" source="steppe/hill.png" />
 </tile>
 <tile id="4">
  <image width="196" height="62" source="steppe/low-hill.png" />
 </tile>
 <tile id="5">
  <image width="160" height="128" source="steppe/rainbow.png" />
 </tile>
 <tile id="6">
  <image width="144" height="72" source="steppe/shower.png" />
 </tile>
</tileset>
