"""Finding somewhere to fight in a side-view level that has no places for the fighters.

Ground is a level top edge of what one layer holds. That layer must be empty above it, and those in front of it nearly
so; the layers behind it are taken for scenery.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

import pygame

from dojo_fights.arena.model import MapLayer, ParsedMap, Piece

# In screen pixels.
_STEP = 8  # Edges are looked for on a grid this coarse, which passes over tufts and pebbles.
_NARROWEST, _AMPLE = 96, 470  # The second holds both fighters, and a fall behind each.
_HEADROOMS = (128, 48)  # A standing fighter; and a passage made for smaller heroes, if there is nothing better.
_DEPTH = 64  # Ground this thick is no mere beam or fence.
_REGION, _OVERLAP = (2560, 1440), (_AMPLE, 2 * _HEADROOMS[0])  # A large map is searched a region at a time.

_OPAQUE = 200
_MOST_HIDDEN = 0.5  # Of the room above, by layers in front.
_GOOD_ENOUGH = 0.9
_MOST_PIECES, _MOST_PIXELS = 150_000, 400_000_000  # The search ends there, with the best so far.
_SKY_SHARE = 0.15  # Of a layer's tiles.
_GROUND_NAMES = re.compile("(?<!back)(?<!fore)ground|floor|platform|terrain|solid|colli", re.IGNORECASE)
_SCENERY_NAMES = re.compile("back|bg|sky|cloud|water|lava|deco|roof|tree", re.IGNORECASE)


class Ground(NamedTuple):
    """Level ground, in the zoomed map."""

    left: int
    right: int
    y: int


def find_ground(parsed: ParsedMap, zoom: float) -> Ground | None:
    return _GroundSearch(parsed, zoom).best()


class _GroundSearch:
    """Works in the map's own pixels."""

    def __init__(self, parsed: ParsedMap, zoom: float) -> None:
        self._area, self._zoom, self._step = parsed.area, zoom, max(1, round(_STEP / zoom))
        self._layers = [layer for layer in parsed.layers if layer.parallax == (1, 1) and not layer.drift]
        self._masks: dict[pygame.Surface, pygame.Mask] = {}
        self._pieces = self._pixels = 0

    def best(self) -> Ground | None:
        found: list[tuple[float, Ground]] = []
        for region in self._regions():
            found += self._search(region)
            if self._is_spent or (found and max(found)[0] >= _GOOD_ENOUGH):
                break
        return max(found)[1] if found else None

    @property
    def _is_spent(self) -> bool:
        return self._pieces > _MOST_PIECES or self._pixels > _MOST_PIXELS

    def _regions(self) -> list[pygame.Rect]:
        """From the middle outwards. Zooming in does not make them smaller, or there would be thousands."""
        area, scale = self._area, 1 / min(self._zoom, 1)
        width, height = (round(side * scale) for side in _REGION)
        across, down = (round(side * scale) for side in _OVERLAP)
        regions = [
            area.clip(x, y, width, height)
            for y in range(area.top, max(area.top + 1, area.bottom - down), height - down)
            for x in range(area.left, max(area.left + 1, area.right - across), width - across)
        ]
        return sorted(regions, key=lambda region: math.dist(region.center, area.center))

    def _search(self, region: pygame.Rect) -> Iterator[tuple[float, Ground]]:
        """Each stretch of ground, as a pair of its merit and itself."""
        in_front = pygame.Mask(region.size)
        for layer in reversed(self._layers):
            if self._is_spent:
                return
            if not (pieces := layer.pieces_in(region)):
                continue
            solid, trust, narrowest = self._solid(pieces, region), _trust(layer), _NARROWEST
            if solid.count() > 0.9 * region.w * region.h and (sky := _sky(pieces)):
                # This may as well be a map seen from above, so only a long edge counts, and for less.
                solid = self._solid([each for each in pieces if each.animation.first is not sky], region)
                trust, narrowest = trust / 2, 3 * _NARROWEST
            for box, headroom in self._edges(solid, narrowest):
                box.y = self._surface(solid, box)
                if merit := trust * self._merit(box, headroom, solid, in_front, region):
                    left, right, y = box.left + region.x, box.right + region.x, box.y + region.y
                    yield merit, Ground(*(round(each * self._zoom) for each in (left, right, y)))
            in_front.draw(solid, (0, 0))

    def _solid(self, pieces: Sequence[Piece], region: pygame.Rect) -> pygame.Mask:
        solid = pygame.Mask(region.size)
        self._pieces += len(pieces)
        self._pixels += region.w * region.h
        for animation, box, _ in pieces:
            self._pixels += box.w * box.h
            if self._pixels > _MOST_PIXELS:
                break
            if (picture := animation.first) not in self._masks:
                self._masks[picture] = pygame.mask.from_surface(picture, _OPAQUE)
            solid.draw(self._masks[picture], (box.x - region.x, box.y - region.y))
        return solid

    def _edges(self, solid: pygame.Mask, narrowest: int) -> Iterator[tuple[pygame.Rect, int]]:
        """Long top edges, to the nearest step, each with the headroom that it has."""
        step, (width, height) = self._step, (side // self._step for side in solid.get_size())
        if not width or not height:
            return
        whole_steps = pygame.Mask((width * step, height * step))
        whole_steps.draw(solid, (0, 0))
        cells = pygame.image.tobytes(whole_steps.scale((width, height)).to_surface(), "RGB")[::3]
        # A row is one number with a byte for each cell, so that a whole row is compared at once.
        rows = [int.from_bytes(cells[y * width : (y + 1) * width]) for y in range(height)]
        long_enough = re.compile(b"\xff{%d,}" % math.ceil(narrowest / self._zoom / step))
        for y in range(2, height):
            for headroom in _HEADROOMS:
                above = rows[max(0, y - 1 - math.ceil(headroom / self._zoom / step)) : y - 1]
                for run in long_enough.finditer((rows[y] & ~reduce(or_, above)).to_bytes(width)):
                    self._pieces += 20  # Judging one takes about as long as drawing that many.
                    if not self._is_spent:
                        yield pygame.Rect(run.start() * step, y * step, len(run[0]) * step, 1), headroom

    def _surface(self, solid: pygame.Mask, edge: pygame.Rect) -> int:
        """The exact row: the first that is mostly solid."""
        rows = range(edge.y - 2 * self._step + 1, edge.y)
        return next((y for y in rows if _share(solid, edge.move_to(y=y)) > 0.7), edge.y)

    def _merit(
        self, edge: pygame.Rect, headroom: int, solid: pygame.Mask, in_front: pygame.Mask, region: pygame.Rect
    ) -> float:
        """Near 1 for a named layer's wide, thick ground in the open; 0 for what will not do."""
        tall, deep = math.ceil(headroom / self._zoom), math.ceil(_DEPTH / self._zoom)
        hidden = _share(in_front, pygame.Rect(edge.x, edge.y - tall, edge.w, tall))
        if hidden > _MOST_HIDDEN:
            return 0
        below = pygame.Rect(edge.topleft, (edge.w, deep)).clip(solid.get_rect())
        off_centre = math.dist(edge.move(region.topleft).center, self._area.center) / math.hypot(*self._area.size)
        return (
            min(1, edge.w * self._zoom / _AMPLE)
            * min(tall, edge.y) * self._zoom / _HEADROOMS[0]
            * (1 - hidden)
            * (0.6 + 0.4 * _share(solid, below))
            * (1 - 0.5 * _share(in_front, below))
            * (1 - 0.1 * off_centre)
        )  # fmt: skip


def _share(mask: pygame.Mask, box: pygame.Rect) -> float:
    return mask.overlap_area(pygame.Mask(box.size, fill=True), box.topleft) / (box.w * box.h)


def _trust(layer: MapLayer) -> float:
    """Hills and clouds have level tops too, and only a layer's name tells them from the ground."""
    return 0.3 if _SCENERY_NAMES.search(layer.name) else 1 if _GROUND_NAMES.search(layer.name) else 0.8


def _sky(pieces: Sequence[Piece]) -> pygame.Surface | None:
    """In a layer that is painted all over: the plainest of its common tiles, and of those the highest up."""
    counts = Counter(piece.animation.first for piece in pieces)
    common = [picture for picture, count in counts.items() if _SKY_SHARE * len(pieces) <= count < len(pieces)]

    def rank(picture: pygame.Surface) -> tuple[int, float]:
        colours = set(memoryview(pygame.image.tobytes(pygame.transform.scale(picture, (16, 16)), "RGBA")).cast("I"))
        return len(colours), sum(each.box.y for each in pieces if each.animation.first is picture) / counts[picture]

    return min(common, key=rank, default=None)
