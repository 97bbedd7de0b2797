"""The game. Everything in this package is private: the public surface is the `dojo` command."""

__version__ = "0.2.0"
