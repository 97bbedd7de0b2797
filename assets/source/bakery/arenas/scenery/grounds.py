"""The grounds tileset: paving, cobbles and planks for out of doors, and what is inlaid in them or lies on them."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, noise
from bakery.arenas.colours import BRASS, SNOW
from bakery.arenas.scenery import floors
from bakery.arenas.tilesets import Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import shift

_SLABS = (5, 5, 6, 7, 8, 9, 11, 13, 15, 18, 21, 26)
_SETTS = (3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9, 10, 10, 11, 12, 12, 13)
# Colours from joint to lit edge, each course's depth, a stone's width over its depth, and the wear on its corners.
_PAVINGS = {
    "marble": (ramp("28223e 383050 3e3656 443a5a 4c4060 5c4e6c"), _SLABS, 4, 0),
    "slate": (ramp("34466e 18203e 1e2848 222e50 283658 344468"), _SLABS, 3, 2),
    "cobbles": (ramp("100e22 1e1c36 24223e 2a2846 322e4e 443e60"), _SETTS, 2, 2),
    "brick": (ramp("5c5060 70646c 7a6c70 827474 8c7c78 9c8c80"), _SETTS, 3.2, 0),
}
_PLANKS = ramp("14121c 262028 2e262c 362c30 3e3234 4e403c")
SLANTS = (0, 1, 2, 3, 4)


def tileset() -> Sheet:
    sheet = Sheet("grounds", 20)
    for name, (colours, courses, aspect, wear) in _PAVINGS.items():
        for slant in SLANTS:
            sheet.add(f"{name} {slant}", flagstones(slant, colours, courses, aspect, wear))
    sheet.add("lotus inlay", _lotus_inlay())
    for distance, depths in enumerate(floors.BOARDS):
        for variant in range(3):
            sheet.add(f"boards {distance} {variant}", floors.boards(depths, variant, _PLANKS))
    sheet.add("swept ring", _swept_ring())
    for variant in range(3):
        sheet.add(f"snow {variant}", _snow(variant))
    return sheet


def flagstones(
    slant: int, colours: Sequence[Colour], courses: Sequence[int], aspect: float, wear: int
) -> pygame.Surface:
    """Stones whose joints lean further to the right as `slant` grows. Stamps of any slant meet at their sides."""
    canvas, chance = Canvas(64, sum(courses)), random.Random(slant)
    top = 0
    for index, depth in enumerate(courses):
        stones = max(1, round(64 / (depth * aspect)))
        wide, down = 64 / stones, canvas.y - top
        across = canvas.x - (down - depth / 2) * (0.1 + slant * 0.22) + wide * (0.3, 0.72, 0.42, 0.62)[index % 4]
        shades = [2 + index % 2, *(2 + int(chance.random() * 3) for _ in range(stones - 1))]
        tone = np.array(shades)[(across // wide).astype(int) % stones]
        along = across % wide
        tone += (down == 1) | (along > wide - 1)
        for _ in range(depth // 2):
            tone -= canvas.area(chance.random() * 58, top + 2 + chance.random() * depth, 2 + chance.random() * 5, 1)
        tone = tone.clip(1)
        corner = np.minimum(along, wide - along) + np.minimum(down, depth - down) < wear + depth // 8 * bool(wear) + 1
        tone[(down == 0) | (along < 1) | corner] = 0
        canvas.tones(canvas.area(0, top, 64, depth), colours, tone)
        top += depth
    return canvas.surface()


def _lotus_inlay() -> pygame.Surface:
    """The top left quarter of a lotus of rose stone and brass wire."""
    canvas = Canvas(192, 32)
    distance = canvas.distance(192, 32, 188, 31)
    angle = np.degrees(np.arctan2((31.5 - canvas.y) / 31, (191.5 - canvas.x) / 188))
    for reach, turn, colour in ((1, 0, "4c3858"), (0.8, 15, "5c3c60"), (0.54, 0, "6c4464"), (0.2, 0, "84645c")):
        off = abs((angle + turn + 15) % 30 - 15) / 15
        petals = distance < reach * (1 - 0.26 * off**1.5 * (reach > 0.3))
        canvas.paint(petals, colour, 200)
        inner = shift(petals, 2, 0) & shift(petals, 0, 1) & (shift(petals, 0, -1) | (canvas.y == 31))
        canvas.paint(petals & ~inner, BRASS[3], 150)
    return canvas.surface()


def _swept_ring() -> pygame.Surface:
    """The top left quarter of the snow that a broom has left round the ring."""
    canvas, chance = Canvas(320, 48), random.Random(4)
    distance = canvas.distance(320, 48, 262, 38)
    angle = np.arctan2((47.5 - canvas.y) / 38, (319.5 - canvas.x) / 262)
    edge = distance + noise(chance, angle * 7, distance * 34) * 0.09 + canvas.check * 0.015
    canvas.paint(edge > 0.88, SNOW[1], 90)
    canvas.paint(edge > 0.96, SNOW[1])
    canvas.paint((edge > 1.01) & (edge < 1.07), SNOW[2])
    return canvas.surface()


def _snow(variant: int) -> pygame.Surface:
    """Ripples that the wind has combed into level snow."""
    canvas, chance = Canvas(64, 16, SNOW[1]), random.Random(variant)
    for _ in range(2):
        across = 10 + chance.random() * 12
        x, y = across + chance.random() * (62 - 2 * across), 4 + chance.random() * 8
        canvas.paint(canvas.oval(x, y, across, 2.6) & ~canvas.oval(x - 4, y + 2, across, 2.6), SNOW[2])
        canvas.box(SNOW[3], int(chance.random() * 64), int(chance.random() * 16), 1, 1)
    return canvas.surface()
