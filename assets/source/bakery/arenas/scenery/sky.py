"""The sky tileset: bands for each time of day, suns, moons, stars, clouds and mist."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, blend, noise
from bakery.arenas.tilesets import TILE, Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import shift

# From the top of the sky to the horizon.
_SKIES = {
    "dusk": ramp("342866 4c3072 74387c a0467e cc5c7c ec8478 fcb07e fcc890"),
    "night": ramp("0c0c26 10102e 141438 191944 201e50 28245c 342a68 443274 583a7e 724486 90528c ac6490 c47c94"),
    "sunrise": ramp("4c78a4 5480a8 6490b0 7ca0b4 98acb4 b8b4b0 d4b8a8 e8b89c ecac94 e0a098"),
    "frost": ramp("060a1e 080e26 0a122e 0c1838 102044 142a50 1a345c 204068 284c74 305880 2c507c 284470"),
    "rain": ramp("88a8a0 90b0a4 98b8a8 a0c0b0 9cbcac 90b0a8 84a4a0 789898 6c8c90 5c8084"),
    "town": ramp("080c20 0a1028 0e1430 121a3a 182044 20264c 2c2c54 3c3058 50385c 64405c 583858"),
    "dawn": ramp("0c1434 101c44 182854 203868 2c4c7c 406490 60809c 949ca0 d8b490 fcb470 f08c68"),
    "noon": ramp("3470c0 3c7cc8 4888d0 5898d8 6ca8dc 84b8e0 9cc8e4 b0d4e8 c0dce8"),
    "golden": ramp("6c94ac 88a4ac a8b4a8 c8c0a0 e4c898 f4cc8c f8c480 f0b47c"),
}
# The lit underside, the body and the top edge.
_CLOUDS = {
    "dusk": ramp("f8a08c d06c88 a84c86"),
    "night": ramp("2c2860 403878 7c70b4"),
    "sunrise": ramp("fff0c0 f4c4ac c8a4b0"),
    "frost": ramp("142448 243c68 6890b8"),
    "dawn": ramp("fcb880 9c6c8c 54548c"),
    "golden": ramp("fff4c8 f8d8a4 d4b0a0"),
}
_BANKS = {
    "far": ramp("6c5498 8468a8 a888bc d0b0d4"),
    "near": ramp("383270 4a4284 64589c 9484c0"),
    "frost": ramp("203864 284470 345480 4c7098"),
    "dawn far": ramp("585c98 7068a0 a87c9c f0b094"),
    "dawn mid": ramp("404884 4c5490 64609c 9c80a4"),
    "dawn near": ramp("2c346c 38427c 4c5490 7c74a8"),
}


def tileset() -> Sheet:
    sheet = Sheet("sky", 20)
    for name, colours in _SKIES.items():
        for index in range(len(colours) - 1):
            sheet.add(f"{name} {index}", band(colours[index], colours[index + 1]))
    sheet.add("moon", _moon())
    sheet.add("sun", _sun())
    sheet.add("halo", _halo())
    sheet.add("crescent", _crescent())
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


def band(top: Colour, bottom: Colour) -> pygame.Surface:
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


def _halo() -> pygame.Surface:
    """A great low sun in a ring of rays."""
    canvas = Canvas(128, 128)
    distance, angle = canvas.distance(64, 64), np.arctan2(canvas.y - 63.5, canvas.x - 63.5)
    canvas.paint(distance < 50 + 13 * abs(angle * 12 / np.pi % 1 - 0.5) * 2, "ffe0a0", 70)
    canvas.paint(distance + canvas.check < 47, "ffe0a0", 150)
    canvas.tones(distance < 41, ramp("fffce4 fff4c4 ffe49c"), (distance + canvas.check - 28) / 5)
    return canvas.surface()


def _crescent() -> pygame.Surface:
    canvas = Canvas(96, 96)
    disc, seas = canvas.oval(48, 48, 44, 44), noise(random.Random(3), canvas.x / 9, canvas.y / 9)
    canvas.paint(disc, "90c0f0", 16)
    canvas.paint(disc & (seas + canvas.check * 0.1 > -0.1), "90c0f0", 28)
    lit = canvas.distance(33, 38) - 43 + noise(random.Random(1), canvas.x / 3, canvas.y / 3) * 0.9
    tone = np.minimum(lit * 0.7 + canvas.check * 0.4, 4.4 - (seas > 0.15))
    canvas.tones(disc & (lit > 0), ramp("406494 7ca4cc b0d4ec d0e8f8 f4fcff"), tone)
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
