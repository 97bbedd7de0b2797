<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="drapes" tilewidth="64" tileheight="160" tilecount="8" columns="8">
 <image source="drapes.png" width="512" height="160" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="1" duration="220" />
   <frame tileid="2" duration="220" />
   <frame tileid="3" duration="220" />
   <frame tileid="4" duration="220" />
   <frame tileid="5" duration="220" />
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
</tileset>
