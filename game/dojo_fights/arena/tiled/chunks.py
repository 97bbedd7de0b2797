"""The tile layers of an infinite map, which Tiled saves in chunks around whatever has been painted."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element

import pygame

from dojo_fights.arena import limits
from dojo_fights.arena.model import ArenaError, Point, Properties
from dojo_fights.arena.tiled import cells

_BLOCK = 16  # Cells a side. Tiled measures an infinite map in these, whatever size of chunk it saves.


class ChunkedLayer:
    """Making one only counts its cells, so that a map over the limit is refused before any is unpacked."""

    def __init__(self, layer: Element, attrs: Properties, cell: Point, allowance: limits.Allowance) -> None:
        self._data, self._owner, self._allowance = layer.find("data"), attrs.owner, allowance
        self._chunks: list[tuple[Element, pygame.Rect]] = []
        self._counted = 0
        for chunk in layer.iterfind("data/chunk"):
            place = Properties(f"a chunk of {attrs.owner}", chunk.attrib)
            reach = limits.FURTHEST // max(cell)
            x, y = (place.whole(axis, 0, -reach, reach) for axis in "xy")
            self._add(chunk, pygame.Rect((x, y), cells.layer_size(place, (_BLOCK, _BLOCK))))
        if not self._chunks and self._data is not None and (len(self._data) or (self._data.text or "").strip()):
            self._add(self._data, pygame.Rect((0, 0), cells.layer_size(attrs, (_BLOCK, _BLOCK))))

    def read(self) -> tuple[list[list[int]], pygame.Rect]:
        """The rows of the smallest box of cells that holds all its tiles, and that box."""
        strips = [strip for chunk, box in self._chunks for strip in self._strips(chunk, box)]
        if not strips:
            return [], pygame.Rect()
        used = around([pygame.Rect(x, y, len(strip), 1) for x, y, strip in strips])
        check_spread(used)
        self._allowance.spend(max(0, used.w * used.h - self._counted))
        rows = [[0] * used.w for _ in range(used.h)]
        for x, y, strip in strips:
            rows[y - used.y][x - used.x : x - used.x + len(strip)] = strip
        return rows, used

    def _add(self, chunk: Element, box: pygame.Rect) -> None:
        cost = max(box.w * box.h, _BLOCK**2)
        self._allowance.spend(cost)
        self._counted += cost
        self._chunks.append((chunk, box))

    def _strips(self, chunk: Element, box: pygame.Rect) -> list[tuple[int, int, list[int]]]:
        """Each row from its first tile to its last, after the column and row where that starts."""
        assert self._data is not None
        strips = []
        for y, row in enumerate(cells.decode(self._data, chunk, self._owner, box.size), box.y):
            if marks := bytes(map(bool, row)).rstrip(b"\0"):
                first = marks.index(1)
                strips.append((box.x + first, y, row[first : len(marks)]))
        return strips


def around(boxes: Sequence[pygame.Rect]) -> pygame.Rect:
    """The smallest box that holds all the boxes; empty if they all are."""
    filled = [box for box in boxes if box]
    return filled[0].unionall(filled) if filled else pygame.Rect()


def check_spread(used: pygame.Rect) -> None:
    if max(used.size) > limits.MAP_SIDE:
        spread = f"its tiles are spread over {used.w}x{used.h} cells, and the limit is {limits.MAP_SIDE:,} a side"
        raise ArenaError(f"{spread}; erase those that are far from the rest")


def rounded_out(box: pygame.Rect, step: Point = (_BLOCK, _BLOCK)) -> pygame.Rect:
    left, top = (edge // size * size for edge, size in zip(box.topleft, step, strict=True))
    right, bottom = (math.ceil(edge / size) * size for edge, size in zip(box.bottomright, step, strict=True))
    return pygame.Rect(left, top, right - left, bottom - top)
