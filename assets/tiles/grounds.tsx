<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="grounds" tilewidth="16" tileheight="16" tilecount="880" columns="20">
 <image source="grounds.png" width="320" height="704" />
</tileset>
