"""The painters of the tilesets. Light falls from the upper right; a layout flips what it needs to."""
