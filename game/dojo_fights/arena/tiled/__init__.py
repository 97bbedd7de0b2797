"""The one place that knows Tiled's files and pytmx. `reader.read_map` is the way in."""
