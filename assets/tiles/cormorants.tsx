<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cormorants" tilewidth="48" tileheight="40" tilecount="8" columns="4">
 <image source="cormorants.png" width="192" height="80" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="90" />
   <frame tileid="1" duration="90" />
   <frame tileid="2" duration="90" />
   <frame tileid="3" duration="90" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="cheer" type="int" value="0" />
  </properties>
  <animation>
   <frame tileid="4" duration="1700" />
   <frame tileid="5" duration="500" />
   <frame tileid="4" duration="1300" />
   <frame tileid="5" duration="240" />
   <frame tileid="4" duration="900" />
   <frame tileid="6" duration="140" />
   <frame tileid="7" duration="2200" />
   <frame tileid="6" duration="140" />
  </animation>
 </tile>
</tileset>
