"""The game. Everything in this package is private: the public surface is the `dojo` command."""
