"""Cloud Gate: the tower that closes the pass, the peaks at sunset, and the chain along the brink."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise, wobble
from bakery.arenas.colours import BRASS, FLAME, LACQUER, LAMPLIGHT
from bakery.arenas.scenery import weather
from bakery.arenas.scenery.grounds import SLANTS, flagstones
from bakery.arenas.scenery.peaks import alps, crag
from bakery.arenas.scenery.roofs import roof
from bakery.arenas.tilesets import Collection, Sheet
from bakery.arenas.writing import written
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_SKY = ramp("200c28 30102c 481430 681830 8c2030 b03030 d04830 e86c38 f49444 a84850 583460 482c54 382850")
GRANITE = ramp("100c1c 201a2c 30283c 443848 68484c b06850")
_ROSY_SNOW = ramp("584c78 a07890 f8c0a8")
_FLAGS = ramp("1c1628 302a42 363048 3c364e 423a52 54485c")
_COURSES = (6, 7, 8, 10, 12, 14, 17, 20, 23, 27)
_TILES = ramp("0c0c1c 1c1c30 2c2c44 4c4058 c07860")


def ledge() -> Sheet:
    sheet = Sheet("ledge", 20)
    for slant in SLANTS:
        sheet.add(f"flags {slant}", flagstones(slant, _FLAGS, _COURSES, 2.6, 2))
    sheet.add("ring", _ring())
    weather.add_bands(sheet, "sky", _SKY)
    sheet.add("kerb", _kerb())
    return sheet


def tileset() -> Collection:
    collection = Collection("gatehouse")
    collection.add("sun", weather.sun(30, ramp("fff0b0 ffd880 fcb858 f89040")))
    far, near = ramp("883444 98404c b85448 f09060 a04450"), ramp("342850 3c3058 48345c 784c64 483458")
    ridge = ((0.36, 0.36, 0.96), (0.68, 0.3, 0.7), (0.2, 0.2, 0.5))
    collection.add("far ridge", alps(Canvas(198, 64), ridge, far, random.Random(1)))
    collection.add("near ridge", alps(Canvas(198, 72), ridge, near, random.Random(6)))
    collection.add("summit", _summit())
    outline = [(2, 239), (6, 120), (14, 70), (30, 24), (52, 2), (127, 2), (127, 239)]
    collection.add("cliff", _turned(crag(Canvas(128, 240), _mirrored(outline, 128), (24, 44), GRANITE, _ROSY_SNOW)))
    outline = [(2, 103), (10, 50), (40, 14), (90, 4), (111, 20), (111, 103)]
    collection.add("crag", _turned(crag(Canvas(112, 104), outline, (22, 30), GRANITE, _ROSY_SNOW)))
    collection.add("tower", _tower())
    collection.add("cloud", weather.billows(198, 52, ramp("543860 604068 784870 9c5874 d07c78"), -1))
    collection.add("streak", weather.mist(198, 12, "f89858", 170))
    collection.add("mist", weather.mist(198, 26, "d898a0", 96))
    collection.add("snow", _snow())
    return collection


def chain() -> Sheet:
    sheet = Sheet("chain", 6, (80, 48))
    sheet.animate("chain", [_chain(phase) for phase in cycle(6)], 90)
    return sheet


def _mirrored(outline: list[tuple[int, int]], width: int) -> list[tuple[int, int]]:
    return [(width - 1 - x, y) for x, y in outline]


def _turned(picture: pygame.Surface) -> pygame.Surface:
    """Rock is painted lit from the right, and here the sun is on the left."""
    return pygame.transform.flip(picture, True, False)


def _summit() -> pygame.Surface:
    """The last climb: lamps zigzag up it to the Grandmaster's seat."""
    colours = ramp("3c244c 684878 b8544c ffb890 583050")
    summits = ((0.5, 0.5, 0.95), (0.3, 0.3, 0.6), (0.72, 0.28, 0.66))
    picture = _turned(alps(Canvas(198, 132), summits, colours, random.Random(12)))
    canvas = Canvas(198, 132)
    bends = [(99, 16), (106, 28), (96, 38), (116, 52), (100, 64), (132, 80), (114, 92), (150, 104)]
    stair = canvas.line(bends)
    canvas.paint(stair, "301c3c")
    for x, y in np.argwhere(stair)[::9, ::-1]:
        canvas.paint(canvas.oval(x + 0.5, y - 0.5, 2.4, 2.4), FLAME[2], 80)
        canvas.box(FLAME[4], x, y - 1, 1, 1)
    canvas.paint(canvas.polygon([(92, 6), (99, 2), (106, 6)]) | canvas.area(95, 6, 9, 5), GRANITE[1])
    canvas.box(FLAME[3], 98, 7, 3, 3)
    picture.blit(canvas.surface())
    return picture


def _tower() -> pygame.Surface:
    canvas, chance = Canvas(184, 156), random.Random(2)
    side = abs(canvas.x - 91.5)
    body = (side < 66 + (canvas.y - 56) * 0.13) & (canvas.y > 55)
    gallery = (side < 58) & (canvas.y > 30) & (canvas.y < 57)
    canvas.tones(gallery, LAMPLIGHT, 3.6 - abs(canvas.y - 47) / 4 - side / 40)
    canvas.paint(gallery & ((canvas.x % 4 == 0) | (canvas.y % 6 == 0)), LACQUER[1])
    canvas.tones(gallery & (side % 19 > 14), LACQUER, 1 + (canvas.x + 1) % 3)
    course = (canvas.y - 56) // 8
    along = canvas.x + course * 11
    block = np.array([chance.random() for _ in range(97)])[(along // 18 + course * 13) % 97]
    tone = 2.6 + block * 0.9 + (92 - canvas.x) / 80 - course / 12 + noise(chance, canvas.x / 3, canvas.y / 2) * 0.35
    tone += ((canvas.y % 8 == 1) | (along % 18 == 1)) * 0.8
    canvas.paint(grow(body) & (canvas.y > 9), GRANITE[0])
    canvas.tones(body, GRANITE, np.where((canvas.y % 8 == 0) | (along % 18 == 0), 1, tone))
    canvas.paint(body & ~shift(body, 2, 0), GRANITE[5])
    cap = body & (canvas.y < 59 + wobble(chance, canvas.x, 3) * 2)
    canvas.tones(cap | shift(cap, 0, -1), _ROSY_SNOW, 2.6 - canvas.x / 110)
    arch = np.where(canvas.y < 116, canvas.distance(92, 116), side)
    stones = np.where(canvas.y < 116, np.arctan2(side, 116 - canvas.y) * 4.5 + 0.5, canvas.y / 8) % 1
    canvas.tones(arch < 34, GRANITE, np.where((stones < 0.14) | (arch > 33), 0, 3 + (canvas.x < 92)))
    canvas.paint(arch < 27, GRANITE[0])
    beyond = np.where(canvas.y < 118, canvas.distance(94, 118), abs(canvas.x - 93.5)) < 22
    canvas.tones(beyond, _SKY[5:9], (canvas.y - 92) / 7 + canvas.y % 2 * 0.3)
    steps = beyond & (abs(canvas.x - 100 + (canvas.y - 112) * 0.15) < 3 + (canvas.y - 112) * 0.55) & (canvas.y > 112)
    canvas.tones(
        beyond & (canvas.y > 124 - (canvas.x - 72) * 0.4), _ROSY_SNOW, 1.6 - (canvas.y - 112) / 36 + canvas.check * 0.2
    )
    canvas.tones(steps, GRANITE, np.where(np.sqrt((canvas.y - 108).clip(0)) * 2.2 % 1 < 0.4, 5, 3))
    canvas.solid(canvas.area(68, 60, 48, 24), BRASS)
    canvas.box("14243c", 70, 62, 44, 20)
    canvas.paint(written(canvas, "gate", 72, 63, 2) | written(canvas, "cloud", 94, 63, 2), BRASS[4])
    picture = canvas.surface()
    picture.blit(roof(184, 42, _TILES))
    return picture


def _ring() -> pygame.Surface:
    """The top left quarter of a border of clouds, cut into the stone and filled with snow."""
    canvas = Canvas(208, 32)
    distance = canvas.distance(208, 32, 202, 31)
    angle = np.arctan2((31.5 - canvas.y) / 31, (207.5 - canvas.x) / 202)
    lobes = 0.84 + abs(np.sin(angle * 6)) * 0.15
    canvas.paint(distance < lobes, "684c68", 70)
    canvas.paint((distance < lobes) & (distance > lobes - 0.04), _ROSY_SNOW[1], 170)
    canvas.paint(abs(distance - 0.72) < 0.016, _ROSY_SNOW[1], 110)
    return canvas.surface()


def _kerb() -> pygame.Surface:
    canvas = Canvas(64, 16)
    for x, wide in ((1, 24), (26, 16), (43, 20)):
        canvas.solid(canvas.area(x, 6, wide, 9), GRANITE)
    cap = (canvas.y > 3) & (canvas.y < 7 + noise(random.Random(1), canvas.x / 4, canvas.y * 0, period=16) * 2)
    canvas.tones(cap, _ROSY_SNOW[:2], 5 - canvas.y)
    return canvas.surface()


def _snow() -> pygame.Surface:
    """Low drifts, one before another, in a dusting of powder."""
    canvas, chance = Canvas(160, 36), random.Random(2)
    powder = canvas.distance(80, 22, 70, 11) + noise(chance, canvas.x / 5, canvas.y) * 0.35
    canvas.paint(powder < 1, "786890", 70)
    canvas.paint(powder < 0.75, "786890", 150)
    for x, foot, half, tall in ((62, 20, 44, 12), (104, 24, 36, 8), (70, 29, 34, 6)):
        across = (canvas.x - x) / half
        crest = foot - tall * np.cos(across.clip(-1, 1) * math.pi / 2) ** 2
        drift = (abs(across) < 1) & (canvas.y > crest) & (canvas.y < foot + 2 - across**2 * 2)
        tone = 2 - across * 2.4 - (canvas.y - crest) / 6 + (canvas.y < crest + 1.5) + canvas.check * 0.25
        canvas.tones(drift, ramp("5c5080 786890 a888a8 e0b0b0"), tone)
    return canvas.surface()


def _chain(phase: float) -> pygame.Surface:
    """Pilgrims hang it with locks and ribbons."""
    canvas = Canvas(80, 48)
    sag = np.round(12 + 11 * (1 - (((canvas.x - 5) % 80 - 39.5) / 40) ** 2))
    link = abs(canvas.y - sag)
    canvas.tones(np.where(canvas.x % 5 < 3, link == 1, link == 0), GRANITE, np.where(canvas.y > sag, 0, 4))
    for index, x in enumerate((20, 33, 47, 60)):
        y = sag[0, x]
        ribbon = [
            (x + step * 3, y + step * 2.4 + math.sin(step * 1.3 - phase + index * 2) * step * 0.5) for step in range(6)
        ]
        canvas.paint(canvas.stroke(ribbon, (1, 1.6, 0)), LACQUER[3 + index % 2])
        canvas.solid(canvas.area(x - 6, y + 3, 3, 3), BRASS)
    canvas.solid(canvas.area(2, 9, 7, 38) | canvas.oval(5.5, 6, 4, 4), GRANITE[:1] + GRANITE[2:])
    canvas.paint(canvas.oval(5.5, 4, 4.4, 2.6) & (canvas.y < 5), _ROSY_SNOW[2])
    return canvas.surface()
