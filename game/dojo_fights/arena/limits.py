"""How much a map may ask for. Each limit is checked before the work that it guards. See docs/maps.md."""

from collections.abc import Sequence

from dojo_fights.arena.model import ArenaError, Piece, Point

LONGEST_SIDE = 16_384  # Pixels, of a map or a picture.
MAP_PIXELS = 32_000_000
PICTURE_PIXELS = 4096 * 4096
MAP_SIDE = 1024  # Tiles.
LIGHT_SIDE = 2048
FRAMES = 1000
CORNERS = 1000
NESTING = 32
FURTHEST = 1_000_000  # Pixels from the map's corner.

# Even the smallest picture takes as long to make or to draw as one of this many pixels.
_OVERHEAD = 256


class OverLimit(ArenaError):
    """A map has used up an allowance. No one file is at fault."""


def fits(size: Point, most: int) -> bool:
    return max(size) <= LONGEST_SIDE and size[0] * size[1] <= most


def check_size(what: str, size: Point, most: int, remedy: str) -> None:
    if not fits(size, most):
        limit = f"the limit is {most:,} in all and {LONGEST_SIDE:,} a side"
        raise ArenaError(f"{what} is {size[0]}x{size[1]} pixels, and {limit}; {remedy}")


class Allowance:
    def __init__(self, most: int, what: str, remedy: str) -> None:
        self._left = most
        self._refusal = f"it has more than the limit of {most:,} {what}; {remedy}"

    def spend(self, amount: int = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise OverLimit(self._refusal)


class Pixels(Allowance):
    def spend_on(self, size: Point, count: int = 1) -> None:
        self.spend(max(size[0] * size[1], _OVERHEAD) * count)

    def spend_on_drawing(self, pieces: Sequence[Piece]) -> None:
        self.spend(sum(piece.box.w * piece.box.h for piece in pieces) + _OVERHEAD * len(pieces))


class MapBudget:
    """What is left for one map and all the files that it names."""

    def __init__(self) -> None:
        self.bytes = Allowance(16_000_000, "bytes of XML or JSON", "set Tile Layer Format to Base64 (zlib compressed)")
        self.elements = Allowance(300_000, "XML or JSON elements", "set Tile Layer Format to CSV, or remove objects")
        self.tilesets = Allowance(128, "tilesets", "remove those that it does not use")
        self.layers = Allowance(256, "visible layers", "merge or hide some")
        self.cells = Allowance(2_000_000, "cells in its tile layers", "make it smaller, or merge layers")
        self.objects = Allowance(20_000, "objects", "paint some as tiles")
        self.markers = Allowance(256, "lights, effects and places", "remove some")
        self.lit_layers = Allowance(16, "layers with lights", "gather the lights in fewer")
        self.moving = Allowance(4000, "animated tiles on the screen", "use fewer and larger ones")
        self.specks = Allowance(2000, "motes and petals", "lower their 'count'")
        self.kept = Pixels(64_000_000, "pixels of pictures, frames and lights", "use fewer or smaller ones")
        self.drawn = Pixels(1_000_000_000, "pixels to draw", "use fewer layers, or tiles that overlap less")
