<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="smoke" tilewidth="32" tileheight="64" tilecount="24" columns="24">
 <image source="smoke.png" width="768" height="64" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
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
   <frame tileid="23" duration="110" />
  </animation>
 </tile>
</tileset>
