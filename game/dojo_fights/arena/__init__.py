"""Arenas: Tiled maps, lit when they are loaded and animated when they are drawn. See docs/maps.md."""

from dojo_fights.arena.arena import Arena, load_arena
from dojo_fights.arena.model import ArenaError

__all__ = ["Arena", "ArenaError", "load_arena"]
