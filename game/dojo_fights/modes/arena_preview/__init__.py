"""A player's own map, shown before it is put to use. See docs/maps.md."""
