<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="needles" tilewidth="96" tileheight="32" tilecount="12" columns="4">
 <image source="needles.png" width="384" height="96" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="380" />
   <frame tileid="1" duration="380" />
   <frame tileid="2" duration="380" />
   <frame tileid="3" duration="380" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="420" />
   <frame tileid="5" duration="420" />
   <frame tileid="6" duration="420" />
   <frame tileid="7" duration="420" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="460" />
   <frame tileid="9" duration="460" />
   <frame tileid="10" duration="460" />
   <frame tileid="11" duration="460" />
  </animation>
 </tile>
</tileset>
