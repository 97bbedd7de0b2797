"""The Grandmaster's peak: its bare rock, the carved ring, a shrine, the old pine and the prayer flags."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise, wobble
from bakery.arenas.colours import BRASS
from bakery.arenas.emblems import EMBLEMS
from bakery.arenas.scenery import trees
from bakery.arenas.scenery.peaks import crag
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_ROCK = ramp("100e24 1c1a36 282644 383454 4c4464")
_SUNLIT = ramp("383454 645068 b88478")
_GROUND = ramp("1c1a36 302e4e 383654 403c5a 585068")
_LIME = ramp("242040 484870 686890 a08ca0 fcc8a0")
_BARK = ramp("120c1e 281a2c 402834 643c3c e09460")
_NEEDLES = ramp("081220 102434 183c40 2c5848 88945c")
_FLAGS = (
    ramp("28408c 4068c0"),
    ramp("9c98b8 e8dce0"),
    ramp("8c2438 dc4c44"),
    ramp("1c6050 389c6c"),
    ramp("b07428 f4c044"),
)
_PINE = (
    ([(150, 214), (158, 182), (138, 150), (152, 116), (130, 82), (100, 66), (92, 36)], (36, 23, 21, 17, 13, 8, 3)),
    ([(140, 94), (104, 100), (72, 86), (44, 94), (12, 84)], (10, 8, 5, 2)),
    ([(150, 120), (174, 98), (168, 70), (182, 50)], (10, 7, 3)),
    ([(118, 74), (134, 50), (128, 26)], (7, 5, 2)),
    ([(146, 196), (128, 208), (104, 214)], (14, 8, 2)),
    ([(158, 194), (174, 208), (192, 214)], (14, 8, 2)),
)


def ground() -> Sheet:
    sheet = Sheet("bedrock", 20)
    sheet.add("ring", _ring())
    for index in range(3):
        sheet.add(f"slab {index}", _slab(index).surface())
        sheet.add(f"brink {index}", _brink(index))
        sheet.add(f"face {index}", _face(index))
    return sheet


def tileset() -> Collection:
    collection = Collection("summit")
    collection.add("pine", trees.bole(Canvas(198, 216), _PINE, _BARK, light=1))
    for name, size, block, outline in (
        ("tor", (144, 80), (24, 24), [(12, 80), (30, 30), (60, 6), (98, 10), (128, 80)]),
        ("stones", (80, 28), (16, 14), [(8, 28), (22, 8), (46, 4), (70, 28)]),
    ):
        collection.add(name, crag(Canvas(*size), outline, block, _ROCK, _SUNLIT))
    for painter in (_stupa, _stele, _mast, _first_light):
        collection.add(painter.__name__[1:].replace("_", " "), painter())
    return collection


def needles() -> Sheet:
    sheet = Sheet("needles", 4, (96, 32))
    for index, half in enumerate((40, 30, 20)):
        sheet.animate(f"pad {index}", [_pad(half, phase) for phase in cycle(4)], 380 + index * 40)
    return sheet


def flags() -> Sheet:
    sheet = Sheet("flags", 6, (176, 176))
    for name, drop, sag in (("falling", 44, 6), ("level", 0, 6), ("steep", 162, 22)):
        sheet.animate(name, [_string(drop, sag, phase) for phase in cycle(6)], 110)
    return sheet


def _slab(variant: int) -> Canvas:
    """Rock that has weathered in thin beds. Only its middle differs from the other variants, so they all meet."""
    canvas = Canvas(128, 48)
    inside = np.sin(canvas.x / 127 * math.pi) * np.sin(canvas.y / 47 * math.pi)
    shared = noise(random.Random(9), canvas.x / 32, canvas.y / 12, period=4)
    own = (
        noise(random.Random(variant), canvas.x / 26, canvas.y / 6)
        + noise(random.Random(3), canvas.x / 5, canvas.y / 2) * 0.14
    )
    bed = np.floor((shared * 0.7 + own * inside**0.5) * 2.2)
    step = bed - shift(bed, 0, 1)
    canvas.tones(
        canvas.y >= 0,
        _GROUND,
        np.where(step > 0, 4, np.where(step < 0, 0.6 + canvas.x // 3 % 4 / 6, (2.5 + bed * 0.5).clip(1, 3))),
    )
    return canvas


def _brink(variant: int) -> pygame.Surface:
    """The far edge of the ground, which catches the sun."""
    canvas = Canvas(64, 16)
    top = 9 + wobble(random.Random(variant), canvas.x, 7) * 4 * np.sin(canvas.x / 63 * math.pi)
    canvas.tones(canvas.y > top, [_SUNLIT[2], _SUNLIT[1], _GROUND[4], _GROUND[3], _GROUND[2]], (canvas.y - top) * 0.8)
    return canvas.surface()


def _face(variant: int) -> pygame.Surface:
    """The near edge of the ground, and the columns of the cliff under it."""
    canvas, chance = Canvas(128, 64), random.Random(variant)
    left = 0
    while left < canvas.width:
        width = 12 + int(chance.random() * 14)
        width = width if left + width < canvas.width - 10 else canvas.width - left
        across = (canvas.x - left) / width
        down = canvas.y - 4 - chance.random() * 9 - (1 - abs(across * 2 - 1.2)) * 4
        grain = noise(chance, canvas.x / 2.5, canvas.y / 10) * 0.7
        column = (across >= 0) & (across < 1) & (down > 0)
        canvas.tones(column, _ROCK, (1.9 + (across > 0.6) + grain - down / 36) * (across * width >= 1))
        canvas.paint(column & (down < 1.2), _SUNLIT[1])
        canvas.paint(column & (down < 1.2) & (across > 0.6), _SUNLIT[2])
        left += width
    canvas.haze((44, 52, 108), 26, 80)
    return canvas.surface()


def _ring() -> pygame.Surface:
    """The top left quarter of a dressed floor, with trigrams cut round its rim."""
    canvas = Canvas(208, 32)
    distance = canvas.distance(208, 32, 204, 31)
    angle = np.degrees(np.arctan2((31.5 - canvas.y) / 31, (207.5 - canvas.x) / 204))
    canvas.tones(distance < 1, ramp("484464 403c5c 4c4668 443e60"), np.digitize(distance, (0.24, 0.58, 0.93)))
    off = abs((angle + 22.5) % 45 - 22.5)
    bar = (distance - 0.64) / 0.09
    broken = (off < 1.6) & ((bar.astype(int) + (angle + 22.5) // 45) % 2 == 0)
    cuts = (bar > 0) & (bar < 3) & (bar % 1 < 0.5) & (off < 11) & ~broken
    for share in (1, 0.94, 0.58, 0.24):
        cuts |= (distance < share) & (canvas.distance(208, 32, 204 * share - 2.5, 31 * share - 1) >= 1)
    canvas.paint(cuts, "2c2848")
    canvas.paint(cuts & (bar > 0) & (bar < 3), "7c6464")
    return canvas.surface()


def _stupa() -> pygame.Surface:
    canvas = Canvas(72, 112)
    across = canvas.x - 35.5
    dome = np.interp(canvas.y, (46, 49, 56, 66, 80), (6, 16, 22, 21, 15))
    spire = 2 + (canvas.y - 16).clip(0) * 0.2 + (canvas.y % 3 > 0)
    for half, top, bottom, colours in (
        (32, 102, 111, _LIME), (26, 88, 102, _LIME), (29, 85, 88, _LIME), (20, 80, 85, _LIME),
        (dome, 47, 80, _LIME), (10, 41, 47, _LIME), (spire, 17, 41, BRASS), (8, 14, 17, BRASS),
    ):  # fmt: skip
        tier = (abs(across) < half) & (canvas.y >= top) & (canvas.y < bottom)
        canvas.paint(grow(tier), colours[0])
        canvas.tones(
            tier,
            colours,
            np.interp(across / half, (-1, 0.3, 0.8, 1), (1.2, 2.8, 3.8, 4.6)) + canvas.check * 0.2 + (canvas.y == top),
        )
    canvas.solid(canvas.oval(36, 7, 5, 5) & ~canvas.oval(36, 4.5, 4.5, 4.5) | canvas.oval(36, 4, 2, 2), BRASS[1:])
    niche = np.hypot(across, (canvas.y - 66).clip(None, 0))
    canvas.tones((niche < 7) & (canvas.y < 77), [BRASS[4], BRASS[3], (140, 38, 48), _LIME[0], BRASS[2]], niche * 0.7)
    canvas.paint((abs(canvas.y - 95) < 2) & (abs(across) < 24) & (canvas.x % 6 < 4), "8c2630")
    return canvas.surface()


def _stele() -> pygame.Surface:
    """A standing stone with the emblems of the three sons."""
    canvas = Canvas(40, 76)
    canvas.solid(
        canvas.polygon([(6, 74), (7, 12), (14, 3), (27, 2), (32, 9), (34, 74)]), _ROCK[:1] + _ROCK[2:4] + _SUNLIT[2:]
    )
    for index, emblem in enumerate(EMBLEMS.values()):
        canvas.paint(canvas.pattern(emblem, 13, 13 + index * 18), _ROCK[0])
        canvas.paint(canvas.pattern(emblem, 13, 12 + index * 18), BRASS[3])
    return canvas.surface()


def _mast() -> pygame.Surface:
    canvas = Canvas(16, 198)
    canvas.solid(canvas.area(7, 8, 3, 189), _BARK[:1] + _BARK[2:])
    canvas.solid(canvas.stroke([(8, 1), (8, 6), (8, 10)], (0, 5, 2)), BRASS[1:])
    for index, colours in enumerate(_FLAGS):
        canvas.box(colours[1], 6, 14 + index * 3, 5, 3)
    return canvas.surface()


def _first_light() -> pygame.Surface:
    """The rim of the sun, and its glare along the horizon."""
    canvas = Canvas(198, 32)
    for across, down, alpha in ((98, 5, 70), (60, 11, 70), (70, 3, 190), (26, 20, 130)):
        canvas.paint(canvas.distance(99, 26, across, down) + canvas.check * 0.05 < 1, "ffe8a8", alpha)
    canvas.paint(canvas.oval(99, 30, 18, 18), "fffce8")
    return canvas.surface()


def _pad(half: int, phase: float) -> pygame.Surface:
    """A flat cloud of needles, made of little fans."""
    canvas, chance = Canvas(96, 32), random.Random(half)
    for tier, (share, y) in enumerate(((0.55, 13), (0.85, 18), (1, 23))):
        for place in range(-int(half * share) + 4, int(half * share), 6):
            x = 48 + place + round(0.6 * math.sin(phase + place * 0.1))
            foot = y + int(chance.random() * 4) + abs(place) // 16
            fan = canvas.distance(x, foot, 7.5, 7.5 - tier * 0.5)
            ray = np.sin(np.arctan2(canvas.x - x, foot - canvas.y + 0.5) * 11) > 0
            tuft = (fan < 0.78 + ray * 0.3) & (canvas.y < foot + 3 - abs(canvas.x - x) / 3)
            canvas.tones(tuft, _NEEDLES, (foot - canvas.y) * 0.42 + 1.3 + ray * 0.7 - tier * 0.35)
    return canvas.surface()


def _string(drop: int, sag: int, phase: float) -> pygame.Surface:
    """It runs down from the top left corner, and the wind blows its flags to the right."""
    canvas = Canvas(176, 176)
    share = np.arange(176) / 175
    line = 1 + drop * share + sag * 4 * share * (1 - share)
    canvas.paint(canvas.line(list(enumerate(line))), _LIME[1])
    for index, left in enumerate(range(2, 168, 11)):
        down = canvas.y - line[canvas.x]
        gust = np.sin(phase - index * 1.1 - down * 0.35)
        across = canvas.x - left - down * (0.22 + gust * 0.17)
        cloth = (across >= 0) & (across < 8) & (down > 0) & (down < 10 + math.sin(phase + index * 2))
        canvas.tones(cloth, _FLAGS[index % 5], np.sin(across * 0.6 - phase + index) + 1.5)
    return canvas.surface()
