"""The sky tileset: bands of dusk and night, sun, moon, stars, clouds and mist."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, blend
from bakery.arenas.tilesets import TILE, Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import shift

_DUSK = ramp("342866 4c3072 74387c a0467e cc5c7c ec8478 fcb07e fcc890")
_NIGHT = ramp("0c0c26 10102e 141438 191944 201e50 28245c 342a68 443274 583a7e 724486 90528c ac6490 c47c94")
# From the shaded underside to the lit edge.
_CLOUDS = {"dusk": ramp("f8a08c d06c88 a84c86"), "night": ramp("2c2860 403878 7c70b4")}
_BANKS = {"far": ramp("6c5498 8468a8 a888bc d0b0d4"), "near": ramp("383270 4a4284 64589c 9484c0")}


def tileset() -> Sheet:
    sheet = Sheet("sky", 20)
    for name, colours in (("dusk", _DUSK), ("night", _NIGHT)):
        for index in range(len(colours) - 1):
            sheet.add(f"{name} {index}", _band(colours[index], colours[index + 1]))
    sheet.add("moon", _moon())
    sheet.add("sun", _sun())
    for name, colours in _CLOUDS.items():
        for index, tiles in enumerate((3, 4, 6)):
            sheet.add(f"{name} cloud {index}", _cloud(tiles * TILE, colours, random.Random(index)))
    for name, colours in _BANKS.items():
        sheet.add(f"{name} bank", _bank(colours, random.Random(name)))
        sheet.add(f"{name} mist", Canvas(ground=colours[0]).surface())
    for index in range(5):
        sheet.add(f"stars {index}", _stars(random.Random(index + 3)))
    for index in range(3):
        frames = [_twinkle(4 + index * 3, 11 - index * 3, reach) for reach in range(3)]
        sheet.animate(f"twinkle {index}", frames, [(0, 900 + index * 730), (1, 160), (2, 220), (1, 260)])
    return sheet


def _band(top: Colour, bottom: Colour) -> pygame.Surface:
    canvas = Canvas()
    canvas.rows([top, blend(top, bottom, 0.5), bottom], "0000101111112122")
    return canvas.surface()


def _sun() -> pygame.Surface:
    canvas = Canvas(80, 80)
    distance = canvas.distance(40, 40) + (canvas.x + canvas.y) % 2 * 1.5
    canvas.paint(distance < 39, "fcb088", 60)
    canvas.paint(distance < 30, "fcb088", 170)
    canvas.paint(canvas.distance(40, 40) < 22, "ffd49c")
    canvas.paint(canvas.distance(40, 39) < 20, "ffecbc")
    return canvas.surface()


def _moon() -> pygame.Surface:
    canvas = Canvas(112, 112)
    disc, check = canvas.distance(56, 56) < 52, (canvas.x + canvas.y) % 2
    tone = 4 - (canvas.distance(50, 50) + check * 1.5 > 51).astype(int) - (canvas.distance(53, 53) > 53)
    chance = random.Random(6)
    seas = np.zeros(disc.shape)
    for x, y, size in ((38, 36, 13), (58, 30, 9), (72, 44, 11), (30, 58, 10), (84, 62, 7), (44, 74, 7)):
        for _ in range(7):
            spot = canvas.distance(x + (chance.random() - 0.5) * size * 1.7, y + (chance.random() - 0.5) * size * 1.7)
            seas += np.exp(-((spot / size * 2.4) ** 2))
    tone -= (seas + check * 0.14 > 0.55).astype(int) + (seas + check * 0.2 > 1.9)
    for x, y, radius in ((64, 86, 5), (78, 78, 3), (54, 58, 3), (92, 46, 2.5), (28, 82, 2.5), (52, 94, 2), (68, 66, 2)):
        tone -= (canvas.distance(x, y) < radius).astype(int)
        tone -= (canvas.distance(x, y) < radius) & (canvas.distance(x + 1, y + 1) >= radius)
    canvas.tones(disc, ramp("b4a0c8 ccb8d0 e0ccd4 f0e0d8 fff6e0"), tone)
    return canvas.surface()


def _cloud(width: int, colours: Sequence[Colour], chance: random.Random) -> pygame.Surface:
    canvas = Canvas(width)
    body = canvas.distance(width / 2, 11, width / 2 - 1, 1.8) < 1
    body |= canvas.distance(width * 0.66, 14, width * 0.24, 1.1) < 1
    for step in range(width // 12):
        x = width * (0.22 + 0.5 * chance.random())
        body |= (canvas.distance(x, 10, 7 + chance.random() * 6, 3 + step % 3 * 1.6) < 1) & (canvas.y < 11)
    canvas.paint(body, colours[1])
    canvas.paint(body & ~shift(body, -1, 1), colours[2])
    canvas.paint(body & ~shift(body, 2, -2) & (canvas.y > 9), colours[0])
    return canvas.surface()


def _bank(colours: Sequence[Colour], chance: random.Random) -> pygame.Surface:
    """The billowing top of a sea of cloud. Its ends meet."""
    canvas = Canvas(160, 32)
    for level, puffs in ((14, 7), (21, 8), (28, 6)):
        for puff in range(puffs):
            x, y = (puff + chance.random() * 0.8) * 160 / puffs, level + chance.random() * 6 - 3
            across, down = 13 + chance.random() * 9, 5 + chance.random() * 5
            for lap in (x - 160, x, x + 160):
                inner = canvas.distance(lap - 3, y + 3, across, down) + (canvas.x + canvas.y) % 2 * 0.06
                tone = np.digitize(inner, (0.55, 0.95, 1.22)) - (level == 28)
                tone[canvas.y > y + 1] = 0
                canvas.tones((canvas.distance(lap, y, across, down) < 1) | (canvas.y > 29), colours, tone)
    below = np.maximum.accumulate(canvas.painted, 0)
    canvas.paint(below & ~canvas.painted, colours[0])
    canvas.paint(canvas.y > 29, colours[0])
    return canvas.surface()


def _stars(chance: random.Random) -> pygame.Surface:
    canvas = Canvas()
    for alpha in (70, 170)[: 1 + (chance.random() < 0.6)]:
        canvas.paint(canvas.area(int(chance.random() * 16), int(chance.random() * 16), 1, 1), "d8d4ff", alpha)
    return canvas.surface()


def _twinkle(x: int, y: int, reach: int) -> pygame.Surface:
    canvas = Canvas()
    for arm in range(reach, -1, -1):
        cross = canvas.area(x - arm, y, 2 * arm + 1, 1) | canvas.area(x, y - arm, 1, 2 * arm + 1)
        canvas.paint(cross, "fff6e0", 255 - arm * 95)
    return canvas.surface()
