<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ledge" tilewidth="16" tileheight="16" tilecount="240" columns="20">
 <image source="ledge.png" width="320" height="192" />
</tileset>
