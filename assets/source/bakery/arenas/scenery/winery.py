"""Plum Wine Town: white walls with stepped gables, jars, the poet's verses, and the stream that carries the cups."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, Field, cycle, noise, wobble
from bakery.arenas.colours import BRASS, LACQUER, LAMPLIGHT, OAK, ROPE, ROSE_LAMP
from bakery.arenas.scenery import weather
from bakery.arenas.scenery.grounds import SLANTS, flagstones
from bakery.arenas.tilesets import Collection, Sheet
from bakery.arenas.writing import written
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow, shift

_SKY = ramp("04141c 061a24 08222c 0a2c34 0e383c 144644 1c564c 2c6854 44785c 648860")
_LIME = ramp("142c38 24444c 345c60 487474 689088")
_FAR_LIME = ramp("0c242c 123038 183c40 204848 2c5850")
_SLATES = ramp("040c14 0c1820 182830 2c4448 709078")
_PEBBLES = ramp("0c1820 182830 1c2e34 223438 283c3e 385048")
_COURSES = (3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 10, 11, 11)
_GLAZE = ramp("140c14 301820 542c28 804830 d09858")
_STREAM = ramp("08202c 103840 1c5450 508868")


def lanes() -> Sheet:
    sheet = Sheet("lanes", 20)
    for slant in SLANTS:
        sheet.add(f"pebbles {slant}", flagstones(slant, _PEBBLES, _COURSES, 1.7, 2))
    sheet.add("ring", _ring())
    sheet.add("stream", _stream())
    weather.add_bands(sheet, "sky", _SKY)
    for index in range(2):
        sheet.add(f"wall {index}", _wall(index))
    for index in range(3):
        sheet.add(f"fallen {index}", _fallen(random.Random(index)))
    return sheet


def tileset() -> Collection:
    collection = Collection("winery")
    collection.add("moon", _moon())
    collection.add("cloud", weather.mist(176, 14, "144644", 240))
    collection.add("far house", _gable(88, 76, _FAR_LIME, lit=True).surface())
    collection.add("far cottage", _gable(64, 52, _FAR_LIME, lit=True).surface())
    for painter in (_shop, _jars, _vat, _verses, _cup, _table):
        collection.add(painter.__name__[1:], painter())
    return collection


def flag() -> Sheet:
    sheet = Sheet("wineflag", 6, (56, 80))
    sheet.animate("flag", [_flag(phase) for phase in cycle(6)], 170)
    return sheet


def _moon() -> pygame.Surface:
    canvas = Canvas(112, 112)
    for reach, alpha in ((55, 18), (46, 40)):
        canvas.paint(canvas.distance(56, 56) + canvas.check < reach, "f0c060", alpha)
    seas = (
        noise(random.Random(8), canvas.x / 12, canvas.y / 10)
        + noise(random.Random(2), canvas.x / 4, canvas.y / 4) * 0.35
    )
    tone = 4.3 - canvas.y / 60 - (seas + canvas.check * 0.08 > 0.2) - (canvas.distance(58, 53) > 38)
    canvas.tones(canvas.oval(56, 56, 38, 38), ramp("d88c40 e8a84c f4c060 fcd880 ffe8a8"), tone + canvas.check * 0.1)
    return canvas.surface()


def _ring() -> pygame.Surface:
    """The top left quarter of a ring of pale pebbles."""
    canvas = Canvas(208, 32)
    canvas.paint(canvas.oval(208, 32, 196, 29), "50786c", 44)
    for across, down, count in ((198, 29, 30), (184, 25.4, 28)):
        for step in range(count):
            angle = ((step + 0.5) / count) ** 0.8 * math.pi / 2
            pebble = canvas.oval(208 - across * math.cos(angle), 32 - down * math.sin(angle), 2.8, 1.3)
            canvas.paint(shift(pebble, 0, 1) & (canvas.y > 0), _PEBBLES[0])
            canvas.paint(pebble, _LIME[3 + step % 2])
    return canvas.surface()


def _stream() -> pygame.Surface:
    canvas = Canvas(64, 32)
    ripples = noise(random.Random(1), canvas.x / 8, canvas.y, period=8)
    canvas.tones((canvas.y > 3) & (canvas.y < 20), _STREAM, (canvas.y - 3) / 8 + ripples * 1.2)
    for y in (2, 20):
        for x, half in ((0, 7), (14, 6), (28, 8), (42, 5), (53, 5), (64, 7)):
            canvas.solid(canvas.oval(x, y + 1, half, 2.4) & (canvas.y > 0), _SLATES[:1] + _LIME[:3])
    return canvas.surface()


def _stains(canvas: Canvas, chance: random.Random) -> Field:
    return (
        noise(chance, canvas.x / 3, canvas.y / 24) * 0.45
        + noise(chance, canvas.x / 10, canvas.y / 8) * 0.4
        + canvas.check * 0.12
    )


def _wall(variant: int) -> pygame.Surface:
    """Its coping rises and falls like a dragon's back."""
    canvas = Canvas(128, 64)
    down = canvas.y - 7 - np.round(np.cos(canvas.x / 128 * math.tau) * 5)
    canvas.tones(
        down > 0,
        _LIME[:3],
        np.interp(down, (8, 15, 44, 58), (0.2, 2.3, 2.2, 1)) + _stains(canvas, random.Random(variant)),
    )
    canvas.tones((down > 0) & (down < 9), _SLATES, np.array([0, 2, 3, 1])[canvas.x % 4])
    canvas.tones((down > -2) & (down < 2), _SLATES, 3 - down)
    return canvas.surface()


def _fallen(chance: random.Random) -> pygame.Surface:
    canvas = Canvas(32, 16)
    for petal in range(3 + int(chance.random() * 6)):
        canvas.box(
            ("a8c8c0", "c04860", "78a0a0")[petal % 3], int(chance.random() * 30), int(chance.random() * 16), 2, 1
        )
    return canvas.surface()


def _gable(width: int, height: int, lime: Sequence[Colour], lit: bool) -> Canvas:
    """A wall that climbs in three steps, each under a coping with upturned ends."""
    canvas, size = Canvas(width, height), width / 88
    side, stains = abs(canvas.x + 0.5 - width / 2), _stains(canvas, random.Random(width))
    for step in (2, 1, 0):
        half, top = (14 + step * 12.5) * size, (6 + step * 11) * size
        down, thick = canvas.y - top, 2.5 + size * 2.5
        wall = (side < half) & (down > 0) & ((canvas.y < top + 12 * size) | (step == 2))
        canvas.tones(
            wall, lime, np.interp(down, (thick, thick + 5 * size), (1, 3.3)) + stains + (canvas.x / width - 0.5)
        )
        lift = down + ((side - half + 4 * size).clip(0) / (7 * size)) ** 2 * 4 * size
        coping = (side < half + 3 * size) & (side > (half - 12.5 * size) * (step > 0)) & (lift > 0) & (lift < thick)
        canvas.tones(coping, _SLATES, np.where(lift < 1.2, 4, 1 + canvas.x % 3))
    for x, y in ((0.5, 0.42), (0.26, 0.68), (0.7, 0.72)) if lit else ():
        canvas.solid(canvas.area(int(x * width) - 2, int(y * height), 4, 5), [_SLATES[1], *LAMPLIGHT[1:]])
    return canvas


def _shop() -> pygame.Surface:
    canvas = _gable(176, 184, _LIME, lit=False)
    canvas.tones(
        canvas.painted & (canvas.y > 168),
        _SLATES,
        3 - ((canvas.y % 5 == 4) | ((canvas.x + canvas.y // 5 * 7) % 14 == 0)),
    )
    window = canvas.distance(88, 66)
    canvas.solid(window < 16, _SLATES[:1] + _SLATES[2:])
    canvas.tones(window < 13, LAMPLIGHT, 4.2 - window / 6 + canvas.check * 0.2)
    drinker = (
        canvas.oval(84, 65, 3.4, 4) | canvas.oval(83, 78, 7, 9) | canvas.stroke([(86, 73), (93, 69), (91, 63)], (3, 2))
    )
    canvas.paint((window < 13) & (drinker | canvas.area(88, 60, 5, 3)), LAMPLIGHT[0])
    door = canvas.area(62, 118, 52, 65)
    canvas.solid(canvas.area(57, 113, 62, 70), OAK)
    canvas.tones(door, [OAK[1], *LAMPLIGHT], 4.8 - canvas.distance(88, 146, 14, 16) + canvas.check * 0.2)
    for y in (148, 168):
        canvas.box(OAK[2], 62, y, 52, 2)
        for x in range(68, 112, 10):
            canvas.paint(canvas.oval(x, y - 4, 3.6, 4.4) | canvas.area(x - 2, y - 10, 4, 3), LAMPLIGHT[0])
    curtain = door & (canvas.y < 134) & ((canvas.x - 62) % 13 < 12)
    canvas.tones(curtain, ROSE_LAMP, 1 + (canvas.y > 121) - (canvas.y > 131))
    canvas.paint(curtain & (np.hypot((canvas.x - 62) % 13 - 5.5, canvas.y - 126) // 1 == 2), ROSE_LAMP[4])
    side = abs(canvas.x - 87.5)
    lift = canvas.y - 100 + ((side - 30).clip(0) / 14) ** 2 * 8
    canvas.tones(
        (side < 36 + lift * 0.7) & (lift > 0) & (lift < 12),
        _SLATES,
        np.where(lift < 1.5, 4, np.array([0, 2, 3, 1])[canvas.x % 4]),
    )
    return canvas.surface()


def _jar(canvas: Canvas, x: int, foot: int, size: int) -> None:
    y = foot - size
    belly = abs(canvas.x + 0.5 - x) < size * np.interp(
        canvas.y - y, (-size, -size * 0.75, -size * 0.3, size * 0.3, size), (0.4, 0.78, 0.95, 0.86, 0.52)
    )
    belly &= abs(canvas.y - y) < size
    canvas.paint(grow(belly), _GLAZE[0])
    canvas.tones(
        belly,
        _GLAZE,
        (4.5 - canvas.distance(x - size * 0.4, y - size * 0.5, size, size) ** 0.6 * 2.6 + canvas.check * 0.2).clip(1),
    )
    canvas.solid(canvas.oval(x, y - size, size * 0.5, size * 0.26), LACQUER[1:])
    canvas.box(ROPE[3], x - size * 0.45, y - size * 0.86, size * 0.9, 1)
    canvas.paint(abs(canvas.x + 0.5 - x) + abs(canvas.y - y) < size * 0.66, LACQUER[3 + (size < 20)])
    scale = 1 + (size > 20)
    mark = written(canvas, "wine", x - 9 * scale // 2, y - 9 * scale // 2, scale)
    canvas.paint(mark if size > 12 else canvas.area(x - 1, y - 2, 2, 4), BRASS[4] if size > 20 else _GLAZE[0])


def _jars() -> pygame.Surface:
    canvas = Canvas(64, 60)
    for x, foot in ((12, 58), (32, 58), (52, 58), (22, 41), (42, 41), (32, 24)):
        _jar(canvas, x, foot, 9)
    return canvas.surface()


def _vat() -> pygame.Surface:
    canvas = Canvas(64, 72)
    _jar(canvas, 32, 70, 30)
    return canvas.surface()


def _verses() -> pygame.Surface:
    """Columns of wild script, each less steady than the one to its right."""
    canvas, chance = Canvas(80, 36), random.Random(5)
    for column in range(7):
        for word in range(3 if column else 2):
            x, y = 8 + column * 10.5 + (6 - column) * word * 0.25, 6 + word * 10 + (6 - column) * 0.5
            canvas.paint(
                canvas.line([(x + chance.random() * 7 - 3.5, y - 3 + turn) for turn in range(7)]), _SLATES[0], 230
            )
    canvas.box(LACQUER[3], 6, 28, 4, 4)
    return canvas.surface()


def _cup() -> pygame.Surface:
    """On a leaf, with a candle to find it by."""
    canvas = Canvas(24, 18)
    canvas.paint(canvas.oval(12, 9, 11, 8), "f8a040", 30)
    canvas.paint(canvas.oval(12, 14, 9, 2), "2c7858")
    canvas.solid(canvas.oval(10, 9, 4.4, 5) & (canvas.y > 8), LACQUER[1:])
    canvas.box("ffe0c0", 6, 9, 8, 1)
    canvas.rows(ramp("fff2b8 ffc45c e0d8c0"), "0012222", 7, canvas.x == 17)
    return canvas.surface()


def _table() -> pygame.Surface:
    canvas = Canvas(48, 28)
    canvas.solid(canvas.area(6, 18, 3, 8) | canvas.area(38, 18, 3, 8) | canvas.area(2, 16, 43, 3), OAK[:1] + OAK[2:])
    canvas.solid(canvas.oval(14, 11, 4.6, 4.4) | canvas.oval(14, 5, 3, 3), BRASS[:1] + BRASS[2:])
    canvas.box(LACQUER[4], 11, 7, 6, 1)
    for x in (26, 36):
        canvas.solid(canvas.oval(x, 11, 3, 4) & (canvas.y > 11), ramp("24444c 78a8a8 c0dcd0 fffce8"))
    return canvas.surface()


def _flag(phase: float) -> pygame.Surface:
    canvas = Canvas(56, 80)
    side = abs(canvas.x - 31.5)
    cloth = (
        (side < 14)
        & (canvas.y > 12)
        & (canvas.y < 56 + 14 * (canvas.x % 10 // 5 == 0) * (1 - wobble(random.Random(1), canvas.x, 9) * 0.2))
    )
    canvas.tones(cloth, ROSE_LAMP, 1.9 + np.sin(canvas.y * 0.2 - phase + canvas.x * 0.1) * 0.6)
    canvas.tones(
        (side < 11) & (abs(canvas.y - 33) < 17),
        ramp("c8b8a0 e8dcc0"),
        1.4 + np.sin(canvas.y * 0.2 - phase + canvas.x * 0.1),
    )
    canvas.paint(written(canvas, "wine", 23, 24, 2), _SLATES[1])
    for row in range(13, 80):
        canvas.pixels[row] = np.roll(canvas.pixels[row], round(math.sin(row * 0.09 - phase) * (row - 13) / 20), 0)
    canvas.paint(canvas.line([(18, 12), (32, 4), (45, 12)]), ROPE[2])
    canvas.solid(canvas.area(16, 12, 32, 1), ROPE)
    canvas.solid(canvas.stroke([(2, 40), (6, 16), (18, 6), (40, 2)], (2, 1)), ROPE)
    return canvas.surface()
