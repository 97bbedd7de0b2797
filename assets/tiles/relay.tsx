<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="relay" tilewidth="198" tileheight="168" tilecount="8" columns="0">
 <tile id="0">
  <image width="198" height="44" source="relay/roof.png" />
 </tile>
 <tile id="1">
  <image width="104" height="32" source="relay/lookout.png" />
 </tile>
 <tile id="2">
  <image width="176" height="116" source="relay/stable.png" />
 </tile>
 <tile id="3">
  <image width="136" height="168" source="relay/tower.png" />
 </tile>
 <tile id="4">
  <image width="56" height="76" source="relay/signpost.png" />
 </tile>
 <tile id="5">
  <image width="64" height="44" source="relay/mail.png" />
 </tile>
 <tile id="6">
  <image width="96" height="16" source="relay/puddle.png" />
 </tile>
 <tile id="7">
  <image width="72" height="42" source="relay/hay.png" />
 </tile>
</tileset>
