<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shops" tilewidth="16" tileheight="16" tilecount="80" columns="20">
 <image source="shops.png" width="320" height="64" />
 <tile id="32">
  <animation>
   <frame tileid="32" duration="170" />
   <frame tileid="33" duration="170" />
   <frame tileid="34" duration="170" />
   <frame tileid="35" duration="170" />
   <frame tileid="36" duration="170" />
   <frame tileid="37" duration="170" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="210" />
   <frame tileid="53" duration="210" />
   <frame tileid="54" duration="210" />
   <frame tileid="55" duration="210" />
   <frame tileid="56" duration="210" />
   <frame tileid="57" duration="210" />
  </animation>
 </tile>
</tileset>
