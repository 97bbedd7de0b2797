"""Each way to play, as a path through the screens. No mode imports another."""
