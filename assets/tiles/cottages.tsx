<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cottages" tilewidth="16" tileheight="16" tilecount="260" columns="20">
 <image source="cottages.png" width="320" height="208" />
</tileset>
