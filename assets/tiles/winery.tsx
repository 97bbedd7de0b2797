<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="winery" tilewidth="176" tileheight="184" tilecount="10" columns="0">
 <tile id="0">
  <image width="112" height="112" source="winery/moon.png" />
 </tile>
 <tile id="1">
  <image width="176" height="14" source="winery/cloud.png" />
 </tile>
 <tile id="2">
  <image width="88" height="76" source="winery/far-house.png" />
 </tile>
 <tile id="3">
  <image width="64" height="52" source="winery/far-cottage.png" />
 </tile>
 <tile id="4">
  <image width="176" height="184" source="winery/shop.png" />
 </tile>
 <tile id="5">
  <image width="64" height="60" source="winery/jars.png" />
 </tile>
 <tile id="6">
  <image width="64" height="72" source="winery/vat.png" />
 </tile>
 <tile id="7">
  <image width="80" height="36" source="winery/verses.png" />
 </tile>
 <tile id="8">
  <image width="24" height="18" source="winery/cup.png" />
 </tile>
 <tile id="9">
  <image width="48" height="28" source="winery/table.png" />
 </tile>
</tileset>
