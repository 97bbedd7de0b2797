<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="sky" tilewidth="16" tileheight="16" tilecount="200" columns="20">
 <image source="sky.png" width="320" height="160" />
 <tile id="112">
  <animation>
   <frame tileid="112" duration="900" />
   <frame tileid="113" duration="160" />
   <frame tileid="114" duration="220" />
   <frame tileid="113" duration="260" />
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="1630" />
   <frame tileid="116" duration="160" />
   <frame tileid="117" duration="220" />
   <frame tileid="116" duration="260" />
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="2360" />
   <frame tileid="138" duration="160" />
   <frame tileid="139" duration="220" />
   <frame tileid="138" duration="260" />
  </animation>
 </tile>
</tileset>
