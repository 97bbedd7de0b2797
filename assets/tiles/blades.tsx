<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="blades" tilewidth="198" tileheight="232" tilecount="13" columns="0">
 <tile id="0">
  <image width="198" height="48" source="blades/wide-roof.png" />
 </tile>
 <tile id="1">
  <image width="136" height="44" source="blades/roof.png" />
 </tile>
 <tile id="2">
  <image width="80" height="160" source="blades/great-sword.png" />
 </tile>
 <tile id="3">
  <image width="88" height="72" source="blades/rack.png" />
 </tile>
 <tile id="4">
  <image width="24" height="48" source="blades/sword-0.png" />
 </tile>
 <tile id="5">
  <image width="24" height="48" source="blades/sword-1.png" />
 </tile>
 <tile id="6">
  <image width="24" height="48" source="blades/sword-2.png" />
 </tile>
 <tile id="7">
  <image width="24" height="48" source="blades/sword-3.png" />
 </tile>
 <tile id="8">
  <image width="192" height="232" source="blades/cliff.png" />
 </tile>
 <tile id="9">
  <image width="198" height="96" source="blades/knoll.png" />
 </tile>
 <tile id="10">
  <image width="56" height="168" source="blades/flagpole.png" />
 </tile>
 <tile id="11">
  <image width="96" height="64" source="blades/footprints.png" />
 </tile>
 <tile id="12">
  <image width="112" height="24" source="blades/drift.png" />
 </tile>
</tileset>
