<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wheel" tilewidth="64" tileheight="64" tilecount="8" columns="8">
 <image source="wheel.png" width="512" height="64" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="1" duration="130" />
   <frame tileid="2" duration="130" />
   <frame tileid="3" duration="130" />
   <frame tileid="4" duration="130" />
   <frame tileid="5" duration="130" />
   <frame tileid="6" duration="130" />
   <frame tileid="7" duration="130" />
  </animation>
 </tile>
</tileset>
