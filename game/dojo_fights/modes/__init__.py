"""Each way to play, as a path through the scenes."""
