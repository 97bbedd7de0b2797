"""One tileset: its tiles' pictures and animations, and how it wants them placed."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pygame
import pytmx

from dojo_fights.arena.limits import LONGEST_SIDE
from dojo_fights.arena.model import ArenaError, Properties, TileAnimation, TileFrame
from dojo_fights.arena.tiled import tidy

# Given a folder, a file's name as a map spells it, and the colour that stands for nothing.
PictureReader = Callable[[Path, str, str], pygame.Surface]

# The point of a tile object that its x and y give, as shares of its width and height.
_ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class Tileset:
    """Its tiles are parsed, and its pictures read, only when the map uses them."""

    def __init__(self, node: Element, folder: Path, read_picture: PictureReader) -> None:
        self.owner = f"tileset {node.get('name', '')[:40]!r}"
        self._node, self._folder, self._read_picture = node, folder, read_picture
        self._attrs = attrs = Properties(self.owner, node.attrib)
        self.anchor = _ANCHORS[attrs.choice("objectalignment", tuple(_ANCHORS), "unspecified")]
        self.fits_grid = attrs.choice("tilerendersize", ("tile", "grid"), "tile") == "grid"
        self.keeps_shape = attrs.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch") != "stretch"
        shift = node.find("tileoffset")
        offset = Properties(f"the drawing offset of {self.owner}", {} if shift is None else shift.attrib)
        self.offset = [offset.whole(axis, 0, -LONGEST_SIDE, LONGEST_SIDE) for axis in "xy"]
        self._parsed: dict[int, dict[str, Any]] = {}
        self._pictures: dict[int, pygame.Surface | None] = {}

    def picture(self, number: int) -> pygame.Surface | None:
        """The tile's own, which need not be among its frames."""
        if number not in self._pictures:
            self._pictures[number] = self._cut_out(number)
        return self._pictures[number]

    def animation(self, number: int) -> TileAnimation:
        """Its frames may still differ in size."""
        if number not in self._nodes and (picture := self.picture(number)):
            return TileAnimation.still(picture)
        details = self._details(number)
        if "cheer" not in details:
            return TileAnimation(self._frames(number))
        cheer = Properties(f"tile {number} of {self.owner}", details).whole("cheer", None, 0, tidy.LAST_TILE)
        return TileAnimation(self._frames(number), self._frames(cheer))

    def _cut_out(self, number: int) -> pygame.Surface | None:
        details = self._details(number)
        if "source" in details:
            whole = self._read_picture(self._folder, details["source"], "")  # Tiled keys only sheets.
            x, y, width, height = map(int, details["part"].split())
            part = whole.get_rect().clip(x, y, width or whole.width, height or whole.height)
            return whole.subsurface(part) if part else None
        if not self._sheet:
            return None
        sheet, size, columns, rows = self._sheet
        if not 0 <= number < len(columns) * len(rows):
            return None
        return sheet.subsurface((columns[number % len(columns)], rows[number // len(columns)]), size)

    def _frames(self, number: int) -> tuple[TileFrame, ...]:
        steps = self._details(number).get("frames") or [(number, 1)]
        pictures = {}
        for shown in dict(steps):
            if (picture := self.picture(shown)) is None:
                raise ArenaError(f"{self.owner} has no tile {shown}, which an animation or a 'cheer' asks for")
            pictures[shown] = picture
        return tuple(TileFrame(pictures[shown], time) for shown, time in steps)

    def _details(self, number: int) -> dict[str, Any]:
        """What the tileset says about one tile. Most have nothing said about them."""
        if number not in self._nodes:
            return {}
        if number not in self._parsed:
            # In a map of its own: a tileset that has grown since the map was saved overlaps the next one's numbers.
            tiled = pytmx.TiledMap()
            pytmx.TiledTileset(tiled, tidy.tile(self._nodes[number], f"tile {number} of {self.owner}"))
            (details,) = tiled.tile_properties.values()
            details["frames"] = [(tiled.tiledgidmap[gid] - 1, time) for gid, time in details["frames"]]
            self._parsed[number] = details
        return self._parsed[number]

    @cached_property
    def _nodes(self) -> dict[int, Element]:
        owner = f"a tile of {self.owner}"
        tiles = self._node.iterfind("tile")
        return {Properties(owner, tile.attrib).whole("id", None, 0, tidy.LAST_TILE): tile for tile in tiles}

    @cached_property
    def _sheet(self) -> tuple[pygame.Surface, tuple[int, int], range, range] | None:
        """The picture, a tile's size, and where the columns and rows start. Like Tiled, trust only the picture."""
        if (image := self._node.find("image")) is None:
            return None
        sheet = self._read_picture(self._folder, tidy.picture_name(image, self.owner), image.get("trans", ""))
        width, height = (self._attrs.whole(name, None, 1, LONGEST_SIDE) for name in ("tilewidth", "tileheight"))
        margin, spacing = (self._attrs.whole(name, 0, 0, LONGEST_SIDE) for name in ("margin", "spacing"))
        columns = range(margin, sheet.width - width + 1, width + spacing)
        return sheet, (width, height), columns, range(margin, sheet.height - height + 1, height + spacing)
