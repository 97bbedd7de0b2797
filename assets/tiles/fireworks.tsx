<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fireworks" tilewidth="64" tileheight="64" tilecount="72" columns="12">
 <image source="fireworks.png" width="768" height="384" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="85" />
   <frame tileid="1" duration="85" />
   <frame tileid="2" duration="85" />
   <frame tileid="3" duration="85" />
   <frame tileid="4" duration="85" />
   <frame tileid="5" duration="85" />
   <frame tileid="6" duration="85" />
   <frame tileid="7" duration="85" />
   <frame tileid="8" duration="85" />
   <frame tileid="9" duration="85" />
   <frame tileid="10" duration="85" />
   <frame tileid="11" duration="85" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="cheer" type="int" value="0" />
  </properties>
  <animation>
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
   <frame tileid="14" duration="110" />
   <frame tileid="15" duration="110" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
   <frame tileid="22" duration="110" />
   <frame tileid="23" duration="5200" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="85" />
   <frame tileid="25" duration="85" />
   <frame tileid="26" duration="85" />
   <frame tileid="27" duration="85" />
   <frame tileid="28" duration="85" />
   <frame tileid="29" duration="85" />
   <frame tileid="30" duration="85" />
   <frame tileid="31" duration="85" />
   <frame tileid="32" duration="85" />
   <frame tileid="33" duration="85" />
   <frame tileid="34" duration="85" />
   <frame tileid="35" duration="85" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="cheer" type="int" value="24" />
  </properties>
  <animation>
   <frame tileid="36" duration="110" />
   <frame tileid="37" duration="110" />
   <frame tileid="38" duration="110" />
   <frame tileid="39" duration="110" />
   <frame tileid="40" duration="110" />
   <frame tileid="41" duration="110" />
   <frame tileid="42" duration="110" />
   <frame tileid="43" duration="110" />
   <frame tileid="44" duration="110" />
   <frame tileid="45" duration="110" />
   <frame tileid="46" duration="110" />
   <frame tileid="47" duration="6900" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="85" />
   <frame tileid="49" duration="85" />
   <frame tileid="50" duration="85" />
   <frame tileid="51" duration="85" />
   <frame tileid="52" duration="85" />
   <frame tileid="53" duration="85" />
   <frame tileid="54" duration="85" />
   <frame tileid="55" duration="85" />
   <frame tileid="56" duration="85" />
   <frame tileid="57" duration="85" />
   <frame tileid="58" duration="85" />
   <frame tileid="59" duration="85" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="cheer" type="int" value="48" />
  </properties>
  <animation>
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="69" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="8600" />
  </animation>
 </tile>
</tileset>
