<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="verges" tilewidth="16" tileheight="16" tilecount="36" columns="12">
 <image source="verges.png" width="192" height="48" />
</tileset>
