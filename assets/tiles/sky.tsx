<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="sky" tilewidth="16" tileheight="16" tilecount="500" columns="20">
 <image source="sky.png" width="320" height="400" />
 <tile id="266">
  <animation>
   <frame tileid="266" duration="900" />
   <frame tileid="267" duration="160" />
   <frame tileid="268" duration="220" />
   <frame tileid="267" duration="260" />
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="1630" />
   <frame tileid="287" duration="160" />
   <frame tileid="288" duration="220" />
   <frame tileid="287" duration="260" />
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="2360" />
   <frame tileid="307" duration="160" />
   <frame tileid="308" duration="220" />
   <frame tileid="307" duration="260" />
  </animation>
 </tile>
</tileset>
