<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="flags" tilewidth="176" tileheight="176" tilecount="18" columns="6">
 <image source="flags.png" width="1056" height="528" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
   <frame tileid="14" duration="110" />
   <frame tileid="15" duration="110" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
  </animation>
 </tile>
</tileset>
