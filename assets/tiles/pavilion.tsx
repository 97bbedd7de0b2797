<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pavilion" tilewidth="16" tileheight="16" tilecount="80" columns="20">
 <image source="pavilion.png" width="320" height="64" />
 <tile id="40">
  <animation>
   <frame tileid="40" duration="230" />
   <frame tileid="41" duration="230" />
   <frame tileid="42" duration="230" />
   <frame tileid="43" duration="230" />
   <frame tileid="44" duration="230" />
   <frame tileid="45" duration="230" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="290" />
   <frame tileid="61" duration="290" />
   <frame tileid="62" duration="290" />
   <frame tileid="63" duration="290" />
   <frame tileid="64" duration="290" />
   <frame tileid="65" duration="290" />
  </animation>
 </tile>
</tileset>
