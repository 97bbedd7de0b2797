<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="sprays" tilewidth="96" tileheight="64" tilecount="16" columns="8">
 <image source="sprays.png" width="768" height="128" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="400" />
   <frame tileid="1" duration="400" />
   <frame tileid="2" duration="400" />
   <frame tileid="3" duration="400" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="470" />
   <frame tileid="5" duration="470" />
   <frame tileid="6" duration="470" />
   <frame tileid="7" duration="470" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="400" />
   <frame tileid="9" duration="400" />
   <frame tileid="10" duration="400" />
   <frame tileid="11" duration="400" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="470" />
   <frame tileid="13" duration="470" />
   <frame tileid="14" duration="470" />
   <frame tileid="15" duration="470" />
  </animation>
 </tile>
</tileset>
