"""All the tiles of a map, found by number and put where Tiled puts them."""

import math
from bisect import bisect_right, insort
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame
from pytmx.pytmx import decode_gid

from dojo_fights.arena import limits
from dojo_fights.arena.model import ArenaError, Pair, Piece, Point, Properties, TileAnimation
from dojo_fights.arena.tiled import files
from dojo_fights.arena.tiled.tidy import LAST_GID, LAST_TILE, NO_TINT, Tint
from dojo_fights.arena.tiled.tileset import PictureReader, Tileset
from dojo_fights.arena.tiled.warp import Flips, Placement, flip, nearest, tinted, warp

# A template numbers its tile by a tileset of its own, which gets numbers far above any that a map uses.
_TEMPLATE_FIRST, _TEMPLATE_STEP = 1 << 27, 1 << 20
_FRAME_COST = 256  # Pixels. Listing a frame takes about as long as making a small picture.


class Tile(NamedTuple):
    tileset: Tileset
    number: int
    size: Point
    flips: Flips

    @property
    def flipped_size(self) -> Point:
        return (self.size[1], self.size[0]) if self.flips.diagonally else self.size


class Tiles:
    def __init__(self, root: Element, folder: Path, budget: limits.MapBudget) -> None:
        self._budget = budget
        # Not a method: tilesets hold it, and that loop would keep their sheets until the next sweep.
        self.picture: PictureReader = cache(partial(_read_picture, budget))
        self._found: dict[int, Tile] = {}
        self._animations: dict[tuple[Tile, Tint, Placement | None], TileAnimation] = {}
        self._template_firsts: dict[tuple[Path, str | None], int] = {}
        self._tilesets: dict[int, Tileset] = {}
        self._unreadable: dict[int, ArenaError] = {}  # These matter only once a tile of theirs is asked for.
        self._firsts = [0]
        for node in root.iterfind("tileset"):
            self._add(first_number(node), node, folder)

    @property
    def warnings(self) -> list[str]:
        """Once every tile has been found."""
        return [f"the map is drawn whole, but {error}" for error in self._unreadable.values()]

    def add_template_tileset(self, node: Element, folder: Path) -> int:
        """Add a template's tileset, and return the number of its first tile."""
        key = (folder, node.get("source"))
        if key not in self._template_firsts:
            self._template_firsts[key] = first = _TEMPLATE_FIRST + _TEMPLATE_STEP * len(self._template_firsts)
            self._add(first, node, folder)
        return self._template_firsts[key]

    def find(self, gid: int, user: str) -> Tile:
        """By the number in a map's file, whose top bits are its flips."""
        if gid not in self._found:
            number, flips = decode_gid(gid)
            number &= LAST_TILE
            first = self._firsts[bisect_right(self._firsts, number) - 1]
            if first in self._unreadable:
                raise self._unreadable[first]
            if (
                first not in self._tilesets
                or not 0 < gid <= LAST_GID
                or not (picture := self._tilesets[first].picture(number - first))
            ):
                shown = number if 0 < gid <= LAST_GID else str(gid)[:20]
                raise ArenaError(f"tile {shown} is in none of its tilesets; erase or replace it in {user}")
            self._found[gid] = Tile(self._tilesets[first], number - first, picture.size, Flips(*flips))
        return self._found[gid]

    def in_cell(self, tile: Tile, tint: Tint, cell: Point, offset: Pair) -> Piece:
        """In the first cell of a layer. A tall tile stands on the bottom of its cell."""
        if tile.tileset.fits_grid:
            return self._piece(tile, tint, (offset[0], offset[1] + cell[1]), cell, (0, 1), 0)
        (width, height), (x, y) = tile.flipped_size, tile.tileset.offset
        box = pygame.Rect(nearest(offset[0]) + x, nearest(offset[1]) + y + cell[1] - height, width, height)
        return Piece(self._animation(tile, tint, None), box)

    def as_object(self, tile: Tile, tint: Tint, at: Pair, size: Pair, degrees: float) -> Piece:
        size = (size[0] or tile.size[0], size[1] or tile.size[1])
        return self._piece(tile, tint, at, size, tile.tileset.anchor, degrees % 360)

    def _piece(self, tile: Tile, tint: Tint, at: Pair, size: Pair, anchor: Pair, degrees: float) -> Piece:
        placement = _placement(tile, at, size, anchor, degrees)
        if placement.is_plain(tile.flipped_size):
            box = pygame.Rect((nearest(placement.corner[0]), nearest(placement.corner[1])), tile.flipped_size)
            return Piece(self._animation(tile, tint, None), box)
        # Placements that differ by whole pixels share their pictures.
        x, y = map(math.floor, placement.corner)
        placement = placement._replace(corner=(placement.corner[0] - x, placement.corner[1] - y))
        return Piece(self._animation(tile, tint, placement), placement.box.move(x, y))

    def _animation(self, tile: Tile, tint: Tint, placement: Placement | None) -> TileAnimation:
        key = (tile, tint, placement)
        if key not in self._animations:
            animation = tile.tileset.animation(tile.number)
            self._budget.kept.spend(_FRAME_COST * (len(animation.idle) + len(animation.cheer)))
            if (
                placement
                or tint != NO_TINT
                or any(tile.flips)
                or not animation.is_still
                or animation.first.size != tile.size
            ):
                animation = animation.changed(partial(self._restyle, tile, tint, placement))
            self._animations[key] = animation
        return self._animations[key]

    def _restyle(self, tile: Tile, tint: Tint, placement: Placement | None, picture: pygame.Surface) -> pygame.Surface:
        self._budget.kept.spend_on(picture.size)
        picture = tinted(flip(picture, tile.flips), tint)
        if not placement and picture.size == tile.flipped_size:
            return picture
        placement = placement or Placement(
            (0, 0), tile.flipped_size
        )  # Every frame is stretched to the size of its tile.
        self._budget.kept.spend_on(placement.box.size)
        return warp(picture, placement, tile.flips)

    def _add(self, first: int, node: Element, folder: Path) -> None:
        self._budget.tilesets.spend()
        insort(self._firsts, first)
        try:
            self._tilesets[first] = self._open(node, folder)
        except limits.OverLimit:
            raise
        except ArenaError as error:
            self._unreadable[first] = error

    def _open(self, node: Element, folder: Path) -> Tileset:
        if source := node.get("source"):
            path = files.locate(folder, source)
            node, folder = files.read_tree(path, "tileset", self._budget), path.parent
            if "source" in node.attrib:
                raise ArenaError(f"the tileset {path} includes itself or another; make it again with New Tileset")
        return Tileset(node, folder, self.picture)


def _read_picture(budget: limits.MapBudget, folder: Path, name: str, transparent: str) -> pygame.Surface:
    attrs = Properties(f"the picture {name}", {"trans": transparent})
    colour = attrs.colour("trans", "") if transparent else None
    return files.read_picture(files.locate(folder, name), colour, budget)


def first_number(tileset: Element) -> int:
    return Properties("a tileset", tileset.attrib).whole("firstgid", 1, 1, LAST_TILE)


def _placement(tile: Tile, at: Pair, size: Pair, anchor: Pair, degrees: float) -> Placement:
    """Fit the tile in a box of `size`, with the box's `anchor` on `at`, and turn it about that point."""
    (width, height), tileset = size, tile.tileset
    across, down = width / tile.size[0], height / tile.size[1]
    drawn = size
    if tileset.keeps_shape:
        across = down = min(across, down)
        drawn = (tile.size[0] * across, tile.size[1] * down)
    x = (0.5 - anchor[0]) * width + tileset.offset[0] * across
    y = (0.5 - anchor[1]) * height + tileset.offset[1] * down
    if tile.flips.diagonally:  # It keeps its bottom left corner.
        x, y, drawn = x + (height - width) / 2, y + (height - width) / 2, (drawn[1], drawn[0])
    corner = pygame.Vector2(x - drawn[0] / 2, y - drawn[1] / 2).rotate(degrees) + at
    return Placement((corner.x, corner.y), drawn, degrees)
