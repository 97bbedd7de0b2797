<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bargemen" tilewidth="48" tileheight="80" tilecount="50" columns="10">
 <image source="bargemen.png" width="480" height="400" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="105" />
   <frame tileid="1" duration="105" />
   <frame tileid="2" duration="105" />
   <frame tileid="3" duration="105" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="cheer" type="int" value="0" />
  </properties>
  <animation>
   <frame tileid="4" duration="820" />
   <frame tileid="5" duration="640" />
   <frame tileid="6" duration="130" />
   <frame tileid="4" duration="820" />
   <frame tileid="5" duration="640" />
   <frame tileid="7" duration="900" />
   <frame tileid="4" duration="820" />
   <frame tileid="5" duration="640" />
   <frame tileid="4" duration="820" />
   <frame tileid="5" duration="640" />
   <frame tileid="6" duration="130" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="4" duration="820" />
   <frame tileid="5" duration="640" />
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="119" />
   <frame tileid="11" duration="119" />
   <frame tileid="12" duration="119" />
   <frame tileid="13" duration="119" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="cheer" type="int" value="10" />
  </properties>
  <animation>
   <frame tileid="14" duration="857" />
   <frame tileid="15" duration="663" />
   <frame tileid="16" duration="130" />
   <frame tileid="14" duration="857" />
   <frame tileid="15" duration="663" />
   <frame tileid="17" duration="900" />
   <frame tileid="14" duration="857" />
   <frame tileid="15" duration="663" />
   <frame tileid="14" duration="857" />
   <frame tileid="15" duration="663" />
   <frame tileid="16" duration="130" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="14" duration="857" />
   <frame tileid="15" duration="663" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="133" />
   <frame tileid="21" duration="133" />
   <frame tileid="22" duration="133" />
   <frame tileid="23" duration="133" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="cheer" type="int" value="20" />
  </properties>
  <animation>
   <frame tileid="24" duration="894" />
   <frame tileid="25" duration="686" />
   <frame tileid="26" duration="130" />
   <frame tileid="24" duration="894" />
   <frame tileid="25" duration="686" />
   <frame tileid="27" duration="900" />
   <frame tileid="24" duration="894" />
   <frame tileid="25" duration="686" />
   <frame tileid="24" duration="894" />
   <frame tileid="25" duration="686" />
   <frame tileid="26" duration="130" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="24" duration="894" />
   <frame tileid="25" duration="686" />
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="147" />
   <frame tileid="31" duration="147" />
   <frame tileid="32" duration="147" />
   <frame tileid="33" duration="147" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="cheer" type="int" value="30" />
  </properties>
  <animation>
   <frame tileid="34" duration="931" />
   <frame tileid="35" duration="709" />
   <frame tileid="36" duration="130" />
   <frame tileid="34" duration="931" />
   <frame tileid="35" duration="709" />
   <frame tileid="37" duration="900" />
   <frame tileid="34" duration="931" />
   <frame tileid="35" duration="709" />
   <frame tileid="34" duration="931" />
   <frame tileid="35" duration="709" />
   <frame tileid="36" duration="130" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
   <frame tileid="34" duration="931" />
   <frame tileid="35" duration="709" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="105" />
   <frame tileid="41" duration="105" />
   <frame tileid="42" duration="105" />
   <frame tileid="43" duration="105" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="cheer" type="int" value="40" />
  </properties>
  <animation>
   <frame tileid="44" duration="968" />
   <frame tileid="45" duration="732" />
   <frame tileid="46" duration="130" />
   <frame tileid="44" duration="968" />
   <frame tileid="45" duration="732" />
   <frame tileid="47" duration="900" />
   <frame tileid="44" duration="968" />
   <frame tileid="45" duration="732" />
   <frame tileid="44" duration="968" />
   <frame tileid="45" duration="732" />
   <frame tileid="46" duration="130" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="44" duration="968" />
   <frame tileid="45" duration="732" />
  </animation>
 </tile>
</tileset>
