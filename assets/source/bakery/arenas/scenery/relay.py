"""The yard of Swallow Post: rammed earth, the stable, the beacon tower, and the mail."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, noise, wobble
from bakery.arenas.colours import BRASS, LACQUER, OAK, ROPE
from bakery.arenas.scenery.roofs import roof
from bakery.arenas.scenery.weather import add_bands
from bakery.arenas.tilesets import Collection, Sheet
from bakery.arenas.writing import written
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_SKY = ramp("181e34 1c243c 242c48 2c3854 384864 485c74 607884 849890 acb498 c8c498")
_LOESS = ramp("2c2434 483c44 685450 94745c c09c68 e8c888")
_YARD = ramp("2c2830 443c3c 4c4440 544c44 6c6250")
_GRASS = ramp("1c2c2c 2c4434 486040 7c8844")
_TILES = ramp("141828 242c40 384458 546474 a0a898")
_HAY = ramp("382c24 68542c 9c8038 d0b458")


def yard() -> Sheet:
    sheet = Sheet("yard", 21)
    add_bands(sheet, "sky", _SKY)
    sheet.add("ring", _ring())
    for index in range(3):
        sheet.add(f"earth {index}", _earth(index))
        sheet.add(f"wall {index}", _wall(index))
        sheet.add(f"grass {index}", _grass(index))
    return sheet


def tileset() -> Collection:
    collection = Collection("relay")
    collection.add("roof", roof(198, 44, _TILES))
    collection.add("lookout", roof(104, 32, _TILES))
    for painter in (_stable, _tower, _signpost, _mail, _puddle, _hay):
        collection.add(painter.__name__[1:], painter())
    return collection


def _earth(variant: int) -> pygame.Surface:
    """Pocked by hooves. Its ends meet those of the other variants."""
    canvas, chance = Canvas(112, 48), random.Random(variant)
    inside = (np.sin(canvas.x / 111 * math.pi) * np.sin(canvas.y / 47 * math.pi)).clip(0) ** 0.3
    tone = 2.5 + noise(chance, canvas.x / 16, canvas.y / 3) * inside + noise(chance, canvas.x / 3, canvas.y) * 0.45
    canvas.tones(canvas.y >= 0, _YARD, tone)
    for _ in range(6):
        x, y = 6 + chance.random() * 100, 4 + chance.random() * 40
        shoe = canvas.oval(x, y, 3.4, 2) & ~canvas.oval(x - 1.4, y, 2.6, 1)
        canvas.paint(shift(shoe, 0, 1), _YARD[4])
        canvas.paint(shoe, _YARD[0])
        x, y = chance.random() * 104, 2 + chance.random() * 44
        canvas.paint(canvas.line([(x, y), (x + 4, y + chance.random() * 3 - 1.5)]), "786c48")
    return canvas.surface()


def _ring() -> pygame.Surface:
    """The top left quarter of the runners' track, in lime."""
    canvas = Canvas(224, 32)
    worn = noise(random.Random(2), canvas.x / 2.5, canvas.y) > -0.55
    for across, down in ((218, 31), (190, 25)):
        line = canvas.oval(224, 32, across, down) & ~canvas.oval(224, 32, across - 5, down - 1.4)
        canvas.paint(line & worn, "d8d8c0", 120)
    return canvas.surface()


def _wall(variant: int) -> pygame.Surface:
    canvas, chance = Canvas(64, 48), random.Random(variant)
    strata = noise(chance, canvas.x / 12, canvas.y / 1.6) * 0.6 + noise(chance, canvas.x / 2, canvas.y / 9) * 0.3
    canvas.tones(canvas.y > 13, _LOESS[:3], np.interp(canvas.y, (16, 24, 42, 48), (0.4, 2.2, 1.8, 1)) + strata)
    canvas.paint((canvas.y % 9 == 1) & (canvas.y > 20) & (strata < 0.3), _LOESS[1])
    canvas.paint((canvas.x % 21 // 2 == 5) & (canvas.y % 18 // 2 == 4) & (canvas.y > 20), _LOESS[0])
    canvas.tones(canvas.area(0, 10, 64, 7), _TILES, np.array([0, 2, 3, 1])[canvas.x % 4])
    canvas.rows(_TILES, "0431", 7)
    return canvas.surface()


def _grass(variant: int) -> pygame.Surface:
    """All bent by the same wind."""
    canvas, chance = Canvas(32, 16), random.Random(variant)
    for blade in range(8 + variant * 9):
        x, tall = chance.random() * 26, 3 + chance.random() ** 2 * 11
        canvas.paint(canvas.line([(x + 5, 15), (x + 4, 15 - tall * 0.6), (x, 15 - tall)]), _GRASS[blade % 4])
    return canvas.surface()


def _stable() -> pygame.Surface:
    canvas = Canvas(176, 116)
    grain = noise(random.Random(1), canvas.x, canvas.y / 12) * 0.5
    canvas.tones(canvas.x < 170, OAK[:3], (canvas.y / 52 + grain) * (canvas.x % 7 > 0))
    for x in (22, 78, 132):
        canvas.solid(canvas.oval(x, 44, 7, 10) & ~canvas.oval(x, 45, 4, 7), ROPE)
        canvas.solid(canvas.area(x + 12, 32, 2, 22) | canvas.oval(x + 13, 56, 3, 4), LACQUER)
    canvas.tones((canvas.x < 170) & (canvas.y > 106 + wobble(random.Random(2), canvas.x, 2) * 3), _HAY, 1.3 + grain * 2)
    canvas.solid(canvas.area(0, 10, 174, 6), OAK)
    for x in (52, 110, 166):
        canvas.solid(canvas.stroke([(x - 13, 16), (x + 2, 30)], (2, 2)), OAK)
        canvas.solid(canvas.area(x, 2, 6, 112), OAK[:1] + OAK[2:])
        nest = canvas.oval(x - 6, 17, 6, 6) & (canvas.y > 17)
        canvas.solid(nest, _LOESS[:1] + _LOESS[2:])
        canvas.paint(canvas.area(x - 9, 16, 7, 2) & (canvas.x % 3 > 0), "f0e8d8")
    canvas.solid(canvas.area(70, 8, 28, 26), BRASS)
    canvas.box("1c5078", 72, 10, 24, 22)
    canvas.paint(written(canvas, "horse", 75, 12, 2), BRASS[4])
    return canvas.surface()


def _tower() -> pygame.Surface:
    """Battered walls in the last of the sun, with a ladder to the lookout."""
    canvas, chance = Canvas(136, 168), random.Random(4)
    for x in (36, 60, 96):
        canvas.solid(canvas.area(x, 1, 3, 36), OAK)
    across = (canvas.x - 68) / (44 + (canvas.y - 30) * 0.15)
    notch = (canvas.y < 36) & ((canvas.x + 2) % 16 < 6)
    body = (abs(across) < 1 + wobble(chance, canvas.y, 4) * 0.015) & (canvas.y > 27) & ~notch
    strata = noise(chance, canvas.x / 14, canvas.y / 1.6) * 0.5 + noise(chance, canvas.x / 2.4, canvas.y / 15) * 0.4
    shade = (canvas.y + across * 26 + canvas.check * 3 > 116) * 1.3
    tone = np.where(across > -0.5, 4.4 - shade, 2.2 - shade / 2) + strata - (canvas.y % 10 == 4) * 0.8
    canvas.paint(grow(body) & (canvas.y > 2), _LOESS[0])
    canvas.tones(body, _LOESS, tone - ((canvas.y > 42) & (canvas.y < 47)) * 1.4)
    for y in range(54, 150, 20):
        canvas.paint(body & canvas.area(0, y, 136, 2) & ((canvas.x + y) % 19 < 2), _LOESS[1])
    for x, y, half, tall in ((84, 66, 5, 16), (88, 122, 14, 36)):
        hole = canvas.oval(x, y + half / 2, half, half) | canvas.area(x - half, y + half / 2, 2 * half, tall - half / 2)
        canvas.paint(grow(grow(hole)) & (canvas.y > 9), _LOESS[2])
        canvas.paint(hole, OAK[0])
    canvas.tones(
        body & (canvas.y > 156), _TILES, 3 - ((canvas.y % 6 == 1) | ((canvas.x + canvas.y // 6 * 7) % 15 == 0)) * 2
    )
    for rung in range(44, 164, 8):
        canvas.solid(canvas.area(40 - rung * 0.14, rung, 12, 1), OAK[:1] + OAK[2:])
    for x in (35, 47):
        canvas.solid(canvas.stroke([(x, 30), (x - 19, 166)], (1, 1)), OAK[:1] + OAK[2:])
    return canvas.surface()


def _signpost() -> pygame.Surface:
    """Every road starts here."""
    canvas, chance, wood = Canvas(56, 76), random.Random(2), OAK[:1] + OAK[2:]
    canvas.solid(canvas.area(26, 3, 4, 68), wood)
    for y, way in ((10, 1), (21, -1), (32, 1)):
        ahead = (canvas.x - 27.5) * way
        arm = (ahead > -7) & (ahead + abs(canvas.y - y) < 25 - y // 8) & (abs(canvas.y - y) < 4)
        canvas.solid(arm, wood)
        for word in range(4):
            x = 27 + way * (word * 5 - 2)
            canvas.paint(canvas.line([(x + chance.random() * 3 - 1, y + turn) for turn in range(-2, 3)]), OAK[0])
    for x, y, size in ((27, 67, 6), (20, 71, 5), (35, 71, 5), (28, 72, 4)):
        canvas.solid(canvas.oval(x, y, size, size * 0.6), _TILES)
    return canvas.surface()


def _mail() -> pygame.Surface:
    """Dispatch boxes under the emperor's seal, and tubes of letters."""
    canvas = Canvas(64, 44)
    for x, lean in ((54, 5), (49, 1), (45, -2)):
        tube = canvas.stroke([(x, 41), (x + lean, 14 + lean)], (4, 4))
        canvas.solid(tube, ramp("10203c 1c4060 28607c 4890a0"))
        canvas.paint(tube & ((canvas.y - lean) % 14 // 2 == 2), BRASS[3])
    for x, y, wide, tall, colours in ((2, 24, 40, 18, OAK), (8, 9, 28, 14, LACQUER)):
        canvas.solid(canvas.area(x, y, wide, tall), colours)
        canvas.box(colours[0], x, y + 4, wide, 1)
        canvas.paint(canvas.area(x, y, wide, tall) & (abs(abs(canvas.x - x - wide / 2) - wide / 3) < 1), BRASS[2])
        canvas.box("e0d4b0", x + wide / 2 - 2, y, 5, tall - 3)
        canvas.box(LACQUER[4], x + wide / 2 - 1, y + 5, 3, 3)
    return canvas.surface()


def _puddle() -> pygame.Surface:
    canvas = Canvas(96, 16)
    pool = canvas.distance(48, 8, 38, 5) + noise(random.Random(3), canvas.x / 11, canvas.y / 2.5) * 0.4 < 1
    canvas.paint(grow(pool) | shift(pool, 0, -2), _YARD[0])
    canvas.tones(pool, _SKY[4:8], 4 - canvas.y / 3.4 + (canvas.x // 9 + canvas.y) % 3 * 0.3)
    return canvas.surface()


def _hay() -> pygame.Surface:
    canvas, chance = Canvas(72, 42), random.Random(1)
    for x, y in ((18, 30), (52, 30), (34, 13)):
        bale = (abs(canvas.x - x) / 16) ** 5 + (abs(canvas.y - y) / 9) ** 5 + wobble(chance, canvas.y, 1) * 0.3 < 1
        canvas.paint(grow(bale), _HAY[0])
        canvas.tones(bale, _HAY, 2.2 - (canvas.y - y) / 9 + noise(chance, canvas.x / 6, canvas.y) * 0.9)
        canvas.paint(bale & (abs(canvas.x - x) == 7), _HAY[0])
    return canvas.surface()
