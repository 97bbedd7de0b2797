<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="water" tilewidth="16" tileheight="16" tilecount="40" columns="20">
 <image source="water.png" width="320" height="32" />
 <tile id="20">
  <animation>
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="190" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="190" />
   <frame tileid="29" duration="190" />
   <frame tileid="30" duration="190" />
   <frame tileid="31" duration="190" />
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="190" />
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
   <frame tileid="39" duration="190" />
  </animation>
 </tile>
</tileset>
