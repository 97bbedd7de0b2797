<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="farm" tilewidth="198" tileheight="112" tilecount="7" columns="0">
 <tile id="0">
  <image width="184" height="68" source="farm/wide-thatch.png" />
 </tile>
 <tile id="1">
  <image width="132" height="52" source="farm/thatch.png" />
 </tile>
 <tile id="2">
  <image width="124" height="36" source="farm/gate-roof.png" />
 </tile>
 <tile id="3">
  <image width="88" height="112" source="farm/gate.png" />
 </tile>
 <tile id="4">
  <image width="56" height="60" source="farm/haystack.png" />
 </tile>
 <tile id="5">
  <image width="28" height="36" source="farm/harvest.png" />
 </tile>
 <tile id="6">
  <image width="198" height="40" source="farm/long-shadow.png" />
 </tile>
</tileset>
