"""The floors tileset: boards and flagstones that widen towards the viewer, joists, the ring, and steps."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas
from bakery.arenas.colours import BRASS, LACQUER, TIMBER
from bakery.arenas.tilesets import TILE, Sheet
from bakery.painting.palette import Colour, ramp

_WOOD = ramp("24122c 341c34 3c2238 44283a 4c2c3c 5a3642")
# The depth of each board in a stamp, from the far wall to the front.
BOARDS = ((3, 3, 3, 3, 4), (4, 4, 4, 4), (5, 5, 6), (7, 8, 8, 9), (10, 11, 13, 14))
# How many tiles a joist moves sideways in four rows. Started 2.5 tiles a step from the centre, all meet at one point.
JOIST_SLANTS = (1, 3, 5, 7)


def tileset() -> Sheet:
    sheet = Sheet("floors", 20)
    sheet.add("ring", _ring())
    for slant in JOIST_SLANTS:
        sheet.add(f"joist {slant}", _joist(slant))
    for distance, depths in enumerate(BOARDS):
        for variant in range(3):
            sheet.add(f"boards {distance} {variant}", boards(depths, variant, _WOOD))
    sheet.add("dais", _dais(end=False))
    sheet.add("dais end", _dais(end=True))
    return sheet


def boards(depths: Sequence[int], variant: int, wood: Sequence[Colour]) -> pygame.Surface:
    canvas, chance = Canvas(32, sum(depths)), random.Random(variant * 100 + depths[-1])
    top = 0
    for index, depth in enumerate(depths):
        tone = (3, 2, 4, 3, 2)[(index + depths[0]) % 5]
        canvas.box(wood[tone], 0, top, 32, depth)
        for _ in range(depth // 2):
            length = 5 + chance.random() * 16
            grain = wood[tone + (1 if chance.random() < 0.3 else -1)]
            canvas.box(grain, chance.random() * (32 - length), top + 1 + chance.random() * (depth - 2), length, 1)
        canvas.box(wood[0 if depth > 4 else 1], 0, top, 32, 1)
        canvas.box(wood[tone + 1], 0, top + 1, 32, depth > 5)
        top += depth
    return canvas.surface()


def _joist(slant: int) -> pygame.Surface:
    """A beam let into the floor, running towards the viewer and to the right."""
    canvas = Canvas((slant + 1) * TILE, 4 * TILE)
    across = canvas.x - 8 - canvas.y * slant / 4
    half = 2.5 + slant * 0.45
    canvas.paint(abs(across) < half + 1, _WOOD[0])
    canvas.paint(abs(across) < half, _WOOD[2])
    canvas.paint(abs(across + half - 0.5) <= 0.5, _WOOD[5])
    canvas.paint((abs(across) < 1) & (canvas.y % 32 == 12), BRASS[1])
    return canvas.surface()


def _ring() -> pygame.Surface:
    """The top left quarter of the ring: a band of lacquer between two brass wires."""
    canvas = Canvas(192, 32)
    distance = canvas.distance(192, 32, 188, 30)
    angle = np.degrees(np.arctan2((31.5 - canvas.y) / 30, (191.5 - canvas.x) / 188))
    canvas.paint((distance < 1) & (distance > 0.86), LACQUER[1], 130)
    canvas.paint((abs(distance - 0.93) / 0.045 + abs(angle % 10 - 5) / 2.2) < 1, BRASS[2], 110)
    for across, down, alpha in ((188, 30, 130), (162, 25.6, 100)):
        wire = (canvas.distance(192, 32, across, down) < 1) & (canvas.distance(192, 32, across - 3, down - 1) >= 1)
        canvas.paint(wire, BRASS[3], alpha)
    return canvas.surface()


def _dais(end: bool) -> pygame.Surface:
    """The spectators' carpeted platform. Its right end slants with the floor."""
    canvas = Canvas(32, 32)
    canvas.rows(LACQUER, "001111112111222", 8)
    canvas.rows(BRASS, "2", 23)
    canvas.rows(TIMBER, "02211100", 24)
    canvas.paint(canvas.area(0, 26, 32, 3) & (abs(canvas.x % 16 - 7.5) < 5), TIMBER[0])
    if end:
        edge = 30 - (canvas.y.clip(8, 23) - 8) * 0.8
        canvas.paint(canvas.painted & (canvas.x > edge - 1.5), BRASS[1])
        canvas.paint(canvas.painted & (canvas.x > edge), TIMBER[1])
        canvas.erase((canvas.x > 30) | (canvas.x > 30 - (canvas.y - 16) * 0.8))
    return canvas.surface()
