<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="timber" tilewidth="16" tileheight="16" tilecount="100" columns="20">
 <image source="timber.png" width="320" height="80" />
</tileset>
