<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floors" tilewidth="16" tileheight="16" tilecount="180" columns="20">
 <image source="floors.png" width="320" height="144" />
</tileset>
