<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="landscape" tilewidth="198" tileheight="252" tilecount="37" columns="0">
 <tile id="0">
  <image width="112" height="48" source="landscape/dusk-far-range.png" />
 </tile>
 <tile id="1">
  <image width="64" height="80" source="landscape/dusk-mid-spire.png" />
 </tile>
 <tile id="2">
  <image width="80" height="64" source="landscape/dusk-mid-twins.png" />
 </tile>
 <tile id="3">
  <image width="96" height="64" source="landscape/dusk-near-twins.png" />
 </tile>
 <tile id="4">
  <image width="160" height="64" source="landscape/night-far-range.png" />
 </tile>
 <tile id="5">
  <image width="96" height="128" source="landscape/night-mid-spire.png" />
 </tile>
 <tile id="6">
  <image width="112" height="96" source="landscape/night-mid-twins.png" />
 </tile>
 <tile id="7">
  <image width="160" height="52" source="landscape/sunrise-far-range.png" />
 </tile>
 <tile id="8">
  <image width="112" height="72" source="landscape/sunrise-mid-twins.png" />
 </tile>
 <tile id="9">
  <image width="112" height="176" source="landscape/gorge-far-spire.png" />
 </tile>
 <tile id="10">
  <image width="144" height="144" source="landscape/gorge-mid-twins.png" />
 </tile>
 <tile id="11">
  <image width="176" height="88" source="landscape/noon-far-range.png" />
 </tile>
 <tile id="12">
  <image width="176" height="80" source="landscape/golden-far-range.png" />
 </tile>
 <tile id="13">
  <image width="24" height="40" source="landscape/pagoda.png" />
 </tile>
 <tile id="14">
  <image width="128" height="80" source="landscape/summit.png" />
 </tile>
 <tile id="15">
  <image width="64" height="72" source="landscape/pine.png" />
 </tile>
 <tile id="16">
  <image width="176" height="252" source="landscape/plum-tree.png" />
 </tile>
 <tile id="17">
  <image width="80" height="176" source="landscape/bamboo.png" />
 </tile>
 <tile id="18">
  <image width="198" height="84" source="landscape/frost-far-massif.png" />
 </tile>
 <tile id="19">
  <image width="176" height="116" source="landscape/frost-far-horn.png" />
 </tile>
 <tile id="20">
  <image width="198" height="84" source="landscape/frost-mid-massif.png" />
 </tile>
 <tile id="21">
  <image width="176" height="116" source="landscape/frost-mid-horn.png" />
 </tile>
 <tile id="22">
  <image width="198" height="84" source="landscape/dawn-far-massif.png" />
 </tile>
 <tile id="23">
  <image width="176" height="116" source="landscape/dawn-far-horn.png" />
 </tile>
 <tile id="24">
  <image width="198" height="84" source="landscape/dawn-mid-massif.png" />
 </tile>
 <tile id="25">
  <image width="176" height="116" source="landscape/dawn-mid-horn.png" />
 </tile>
 <tile id="26">
  <image width="40" height="62" source="landscape/sunrise-tower.png" />
 </tile>
 <tile id="27">
  <image width="64" height="36" source="landscape/sunrise-hall.png" />
 </tile>
 <tile id="28">
  <image width="48" height="101" source="landscape/city-tower.png" />
 </tile>
 <tile id="29">
  <image width="80" height="49" source="landscape/city-hall.png" />
 </tile>
 <tile id="30">
  <image width="56" height="36" source="landscape/city-house.png" />
 </tile>
 <tile id="31">
  <image width="112" height="28" source="landscape/sunrise-grove.png" />
 </tile>
 <tile id="32">
  <image width="112" height="28" source="landscape/golden-grove.png" />
 </tile>
 <tile id="33">
  <image width="112" height="112" source="landscape/trunk.png" />
 </tile>
 <tile id="34">
  <image width="168" height="63" source="landscape/cumulus-0.png" />
 </tile>
 <tile id="35">
  <image width="112" height="42" source="landscape/cumulus-1.png" />
 </tile>
 <tile id="36">
  <image width="64" height="24" source="landscape/birds.png" />
 </tile>
</tileset>
