<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bedrock" tilewidth="16" tileheight="16" tilecount="280" columns="20">
 <image source="bedrock.png" width="320" height="224" />
</tileset>
