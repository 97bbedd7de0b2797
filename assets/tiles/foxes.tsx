<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="foxes" tilewidth="48" tileheight="56" tilecount="18" columns="6">
 <image source="foxes.png" width="288" height="168" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="60" />
   <frame tileid="1" duration="60" />
   <frame tileid="2" duration="60" />
   <frame tileid="3" duration="60" />
   <frame tileid="4" duration="60" />
   <frame tileid="5" duration="60" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="cheer" type="int" value="0" />
  </properties>
  <animation>
   <frame tileid="6" duration="1400" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
  </animation>
 </tile>
</tileset>
