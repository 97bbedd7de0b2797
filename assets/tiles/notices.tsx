<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="notices" tilewidth="96" tileheight="40" tilecount="6" columns="6">
 <image source="notices.png" width="576" height="40" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="190" />
   <frame tileid="1" duration="190" />
   <frame tileid="2" duration="190" />
   <frame tileid="3" duration="190" />
   <frame tileid="4" duration="190" />
   <frame tileid="5" duration="190" />
  </animation>
 </tile>
</tileset>
