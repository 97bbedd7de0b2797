"""Starting the game: the title, and the one table of everything that is opened by name."""
