"""The one place that knows Tiled's files and pytmx. `reader.read_plan` is the way in."""
