<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="deck" tilewidth="16" tileheight="16" tilecount="120" columns="20">
 <image source="deck.png" width="320" height="96" />
</tileset>
