<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gatehouse" tilewidth="198" tileheight="240" tilecount="11" columns="0">
 <tile id="0">
  <image width="90" height="90" source="gatehouse/sun.png" />
 </tile>
 <tile id="1">
  <image width="198" height="64" source="gatehouse/far-ridge.png" />
 </tile>
 <tile id="2">
  <image width="198" height="72" source="gatehouse/near-ridge.png" />
 </tile>
 <tile id="3">
  <image width="198" height="132" source="gatehouse/summit.png" />
 </tile>
 <tile id="4">
  <image width="128" height="240" source="gatehouse/cliff.png" />
 </tile>
 <tile id="5">
  <image width="112" height="104" source="gatehouse/crag.png" />
 </tile>
 <tile id="6">
  <image width="184" height="156" source="gatehouse/tower.png" />
 </tile>
 <tile id="7">
  <image width="198" height="52" source="gatehouse/cloud.png" />
 </tile>
 <tile id="8">
  <image width="198" height="12" source="gatehouse/streak.png" />
 </tile>
 <tile id="9">
  <image width="198" height="26" source="gatehouse/mist.png" />
 </tile>
 <tile id="10">
  <image width="160" height="36" source="gatehouse/snow.png" />
 </tile>
</tileset>
