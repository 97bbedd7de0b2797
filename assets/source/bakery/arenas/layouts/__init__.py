"""One module for each map: which tiles, lights and spectators go where."""
