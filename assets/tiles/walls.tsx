<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="walls" tilewidth="16" tileheight="16" tilecount="160" columns="20">
 <image source="walls.png" width="320" height="128" />
</tileset>
