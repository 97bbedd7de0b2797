<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="rain" tilewidth="64" tileheight="96" tilecount="6" columns="6">
 <image source="rain.png" width="384" height="96" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="55" />
   <frame tileid="1" duration="55" />
   <frame tileid="2" duration="55" />
   <frame tileid="3" duration="55" />
   <frame tileid="4" duration="55" />
   <frame tileid="5" duration="55" />
  </animation>
 </tile>
</tileset>
