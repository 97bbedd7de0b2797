<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="yard" tilewidth="16" tileheight="16" tilecount="189" columns="21">
 <image source="yard.png" width="336" height="144" />
</tileset>
