<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="courtyard" tilewidth="16" tileheight="16" tilecount="180" columns="20">
 <image source="courtyard.png" width="320" height="144" />
</tileset>
