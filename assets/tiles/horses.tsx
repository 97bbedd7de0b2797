<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="horses" tilewidth="96" tileheight="96" tilecount="16" columns="4">
 <image source="horses.png" width="384" height="384" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="320" />
   <frame tileid="1" duration="110" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="cheer" type="int" value="0" />
  </properties>
  <animation>
   <frame tileid="4" duration="1500" />
   <frame tileid="5" duration="220" />
   <frame tileid="4" duration="220" />
   <frame tileid="5" duration="220" />
   <frame tileid="4" duration="1100" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="1400" />
   <frame tileid="6" duration="160" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="320" />
   <frame tileid="9" duration="110" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="cheer" type="int" value="8" />
  </properties>
  <animation>
   <frame tileid="12" duration="1900" />
   <frame tileid="13" duration="220" />
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="12" duration="1100" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="1400" />
   <frame tileid="14" duration="160" />
  </animation>
 </tile>
</tileset>
