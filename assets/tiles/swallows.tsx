<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="swallows" tilewidth="96" tileheight="48" tilecount="24" columns="24">
 <image source="swallows.png" width="2304" height="48" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="75" />
   <frame tileid="1" duration="75" />
   <frame tileid="2" duration="75" />
   <frame tileid="3" duration="75" />
   <frame tileid="4" duration="75" />
   <frame tileid="5" duration="75" />
   <frame tileid="6" duration="75" />
   <frame tileid="7" duration="75" />
   <frame tileid="8" duration="75" />
   <frame tileid="9" duration="75" />
   <frame tileid="10" duration="75" />
   <frame tileid="11" duration="75" />
   <frame tileid="12" duration="75" />
   <frame tileid="13" duration="75" />
   <frame tileid="14" duration="75" />
   <frame tileid="15" duration="75" />
   <frame tileid="16" duration="75" />
   <frame tileid="17" duration="75" />
   <frame tileid="18" duration="75" />
   <frame tileid="19" duration="75" />
   <frame tileid="20" duration="75" />
   <frame tileid="21" duration="75" />
   <frame tileid="22" duration="75" />
   <frame tileid="23" duration="75" />
  </animation>
 </tile>
</tileset>
