<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lotus" tilewidth="96" tileheight="64" tilecount="24" columns="4">
 <image source="lotus.png" width="384" height="384" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="480" />
   <frame tileid="1" duration="480" />
   <frame tileid="2" duration="480" />
   <frame tileid="3" duration="480" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="550" />
   <frame tileid="5" duration="550" />
   <frame tileid="6" duration="550" />
   <frame tileid="7" duration="550" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="480" />
   <frame tileid="9" duration="480" />
   <frame tileid="10" duration="480" />
   <frame tileid="11" duration="480" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="550" />
   <frame tileid="13" duration="550" />
   <frame tileid="14" duration="550" />
   <frame tileid="15" duration="550" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="480" />
   <frame tileid="17" duration="480" />
   <frame tileid="18" duration="480" />
   <frame tileid="19" duration="480" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="550" />
   <frame tileid="21" duration="550" />
   <frame tileid="22" duration="550" />
   <frame tileid="23" duration="550" />
  </animation>
 </tile>
</tileset>
