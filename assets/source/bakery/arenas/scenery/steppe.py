"""The country round Swallow Post: a storm, the hills that the long wall climbs, and the swallows."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise, wobble
from bakery.arenas.scenery.weather import billows
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow, shift

_SUNLIT = ramp("2c4044 3c5448 647444 9c9848 d0bc60")
_FAR = ramp("38485c 405464 506870 68807c 849888")
_RAMPART = ramp("383444 6c5c54 b09468 f0d898")


def tileset() -> Collection:
    collection = Collection("steppe")
    collection.add("thunderhead", billows(198, 84, ramp("283048 303a54 404c66 606c84 a8a8a4"), 1))
    collection.add("scud", billows(168, 52, ramp("181e34 20283e 2c3650 444e68"), 1))
    collection.add("far hill", _hill(198, 44, _FAR).surface())
    collection.add("hill", _walled(_hill(198, 72, _SUNLIT), (52, 104, 160)))
    collection.add("low hill", _walled(_hill(196, 46, _SUNLIT), (90,)))
    collection.add("rainbow", _rainbow())
    collection.add("shower", _shower())
    return collection


def lightning() -> Sheet:
    """One thin bolt now and then, too small to light the screen."""
    sheet = Sheet("lightning", 3, (48, 80))
    sheet.animate("bolt", [_bolt(255), _bolt(110), _bolt(0)], [(0, 130), (1, 170), (2, 6400)])
    return sheet


def swallows() -> Sheet:
    sheet = Sheet("swallows", 24, (96, 48))
    sheet.animate("pair", [_swallows(phase) for phase in cycle(24)], 75)
    return sheet


def _hill(width: int, height: int, colours: Sequence[Colour]) -> Canvas:
    canvas, chance = Canvas(width, height + 16), random.Random(width + height)
    across = (canvas.x - width / 2) / (width / 2)
    crest = 16 + height * (1 - np.cos(across * math.pi / 2) ** 1.5) + wobble(chance, canvas.x, 19) * 3
    fan = (canvas.x - width / 2) / (canvas.y + 14)
    spurs = noise(chance, fan * 4 + wobble(chance, canvas.y, 7) * 0.25, canvas.y / 30)
    tone = (
        2.9
        + across * 1.1
        + spurs * 1.5
        + noise(chance, canvas.x / 4, canvas.y / 1.5) * 0.3
        - (canvas.height - canvas.y < 24) * (canvas.y - canvas.height + 24) / 12
        - (canvas.y - crest) / 60
    )
    canvas.tones(canvas.y > crest, colours, tone + canvas.check * 0.15)
    return canvas


def _walled(canvas: Canvas, towers: Sequence[int]) -> pygame.Surface:
    crest = np.where(canvas.painted.any(0), canvas.painted.argmax(0), canvas.height + 9)
    down = canvas.y - crest
    wall = (down > -4 - (canvas.x % 4 < 2) * 2) & (down < 3)
    canvas.tones(wall, _RAMPART, 1 + (canvas.x > canvas.width * 0.42) + (down < -2) - (down > 1))
    for x in towers:
        y = crest[x]
        tower = canvas.area(x - 5, y - 12, 11, 17) & ((canvas.y > y - 11) | (canvas.x % 2 == (x + 1) % 2))
        canvas.tones(tower, _RAMPART, 1 + (canvas.x > x - 2) * 2 - (canvas.y == y - 8))
        canvas.box(_RAMPART[0], x + 1, y - 6, 2, 4)
    return canvas.surface()


def _rainbow() -> pygame.Surface:
    canvas = Canvas(160, 128)
    stripe = (canvas.distance(10, 150) - 128) // 3
    for index, colour in enumerate(("9070d0", "58a0e0", "78d090", "f0e070", "f08868")):
        for step in range(1, 6):
            canvas.paint((stripe == index) & (canvas.x + canvas.check * 6 > step * 20), colour, step * 20)
    return canvas.surface()


def _shower() -> pygame.Surface:
    """Far rain, hanging from the cloud."""
    canvas = Canvas(144, 72)
    along = canvas.x + canvas.y * 0.4
    thick = 1 - abs(along - 86) / 56 + wobble(random.Random(1), along, 2) * 0.3
    for level, alpha in ((0.1, 40), (0.4, 80), (0.7, 120)):
        canvas.paint(thick > level, "303c58", alpha)
    return canvas.surface()


def _bolt(alpha: int) -> pygame.Surface:
    canvas = Canvas(48, 80)
    bolt = canvas.line([(28, 0), (22, 13), (27, 20), (17, 37), (22, 44), (13, 62), (16, 68), (11, 79)])
    bolt |= canvas.line([(27, 20), (35, 31), (33, 39), (41, 52)]) | canvas.line([(17, 37), (8, 44), (5, 54)])
    canvas.paint(grow(bolt) | shift(bolt, 2, 0), "a0b0ff", alpha // 3)
    canvas.paint(bolt, "fffcf0", alpha)
    return canvas.surface()


def _swallows(phase: float) -> pygame.Surface:
    """Two that chase each other round a figure of eight."""
    canvas = Canvas(96, 48)
    for turn in (phase, phase - 1.1):
        x, y = round(48 + 38 * math.sin(turn)), round(24 + 12 * math.sin(2 * turn))
        ahead, beat = math.copysign(1, math.cos(turn)), 5 * math.cos(turn * 6)
        wings = canvas.polygon([(x + ahead * 2, y), (x - ahead * 4, y - beat), (x - ahead, y)])
        tail = canvas.line([(x - ahead * 8, y - 2), (x - ahead * 3, y), (x - ahead * 8, y + 1)])
        canvas.paint(wings | tail | canvas.area(x - 3, y - 1, 7, 2), "101428")
        canvas.box("f0e8d8", x - 2, y + 1, 5, 1)
        canvas.box("d85034", x + ahead * 3, y, 1, 1)
    return canvas.surface()
