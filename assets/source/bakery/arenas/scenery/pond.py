"""Still Water Temple: its pavilion and water, its drapes, and what grows and wades in its pond."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle
from bakery.arenas.colours import BRASS
from bakery.arenas.scenery import sky, walls
from bakery.arenas.scenery.statue import statue
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.cel import Cel
from bakery.painting.geometry import disc, ribbon, spline
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_TEAK = ramp("1c1020 341c28 542c2c 7c4434 c0804c")
_SILK = ramp("58202c 943824 c85c20 ec8c28 fcc050")
_MARBLE = ramp("201c38 383254 4c4468 645878 b08c90")
_WATER = ramp("5c6890 405480 30446c 283a60 243458 223254")
_LEAF = ramp("0e2234 163c48 205854 347860 78a870")
_PETAL = ramp("782c5c b84c7c e87ca0 fcb4c4 fff0e4")


def pavilion() -> Sheet:
    sheet = Sheet("pavilion", 20)
    for part in ("shaft", "band", "base"):
        sheet.add(f"pillar {part}", walls.pillar(14, 2, part, _TEAK))
    for painter in (_spandrel, _valance, _fretwork, _balustrade, _kerb):
        sheet.add(painter.__name__[1:], painter())
    for index in range(len(_WATER) - 1):
        sheet.add(f"water {index}", sky.band(_WATER[index], _WATER[index + 1]))
    for index in range(3):
        sheet.animate(f"ripples {index}", [_ripples(index, phase) for phase in cycle(6)], 230 + index * 30)
    return sheet


def tileset() -> Collection:
    collection = Collection("pond")
    collection.add("statue", statue())
    collection.add("heron", _heron())
    for index in range(2):
        collection.add(f"pads {index}", _pads(random.Random(index)))
    return collection


def lotus() -> Sheet:
    sheet = Sheet("lotus", 4, (96, 64))
    for name, size in (("far", 0.45), ("mid", 0.7), ("near", 1.15)):
        for index in range(2):
            frames = [_clump(size, random.Random(f"{name}{index}"), phase) for phase in cycle(4)]
            sheet.animate(f"{name} {index}", frames, 480 + index * 70)
    return sheet


def drapes() -> Sheet:
    sheet = Sheet("drapes", 8, (64, 160))
    sheet.animate("drape", [_drape(phase) for phase in cycle(8)], 220)
    return sheet


def _valance() -> pygame.Surface:
    """A beam with a swag of silk under it."""
    canvas = Canvas(64, 32)
    sag = canvas.y - 10 - np.sin((canvas.x + 0.5) / 64 * math.pi) * (canvas.y - 6) * 0.62
    canvas.tones(sag < 6, _SILK, np.array([0, 1, 2, 1, 2, 3, 2, 1, 3, 4])[(sag * 1.6).astype(int).clip(0, 9)])
    canvas.rows(_TEAK, "122332222210")
    canvas.paint((abs(canvas.y - 6) + abs(canvas.x % 16 - 8) * 0.6 < 2.2), BRASS[2])
    canvas.paint((abs(canvas.x - 31.5) > 30) & (canvas.y > 11) & (canvas.y < 27), BRASS[3])
    return canvas.surface()


def _fretwork() -> pygame.Surface:
    canvas = Canvas(16, 16, _TEAK[0])
    rings = np.min([abs(canvas.distance(x, y) - 7.5) for x, y in ((8, 0), (0, 8), (16, 8), (8, 16))], 0)
    canvas.tones(rings < 0.8, _TEAK, 2 + (canvas.y > 8))
    return canvas.surface()


def _spandrel() -> pygame.Surface:
    """The carved bracket between a pillar and the beam to its right."""
    canvas = Canvas(64, 48)
    depth = canvas.distance(64, 48, 54, 34) - abs(np.sin(np.arctan2(48 - canvas.y, 64 - canvas.x) * 8)) * 0.07
    lattice = ((canvas.x + canvas.y) % 8 < 2) | ((canvas.x - canvas.y) % 8 < 2)
    canvas.paint((depth > 1) & lattice, _TEAK[1])
    canvas.tones((depth > 0.94) & (depth < 1.04), _TEAK[:0:-1], (depth - 0.94) * 40)
    return canvas.surface()


def _balustrade() -> pygame.Surface:
    canvas = Canvas(64, 32)
    canvas.rows(_MARBLE, "4321" + "0" + "1" * 9 + "3210", 14)
    canvas.erase(((abs(canvas.x % 32 - 15.5) / 11) ** 4 + (abs(canvas.y - 22) / 3.6) ** 2) < 1)
    side = abs(canvas.x - 31.5)
    post = ((side < 3) & (canvas.y > 11)) | ((side < 3.6 * np.sin((canvas.y / 12) ** 1.5 * 2.9)) & (canvas.y < 12))
    canvas.solid(post, _MARBLE)
    return canvas.surface()


def _kerb() -> pygame.Surface:
    """The front edge of the deck."""
    canvas = Canvas(32, 16)
    canvas.rows(_MARBLE, "0333421111100")
    canvas.paint((canvas.distance(16, 5, 9, 6) < 1) & (canvas.y > 5), _MARBLE[2])
    canvas.paint(canvas.y > 12, _MARBLE[0], 150)
    return canvas.surface()


def _ripples(variant: int, phase: float) -> pygame.Surface:
    canvas, chance = Canvas(), random.Random(variant)
    for y in (2 + variant, 9 + variant * 2):
        swell = math.sin(phase + chance.random() * math.tau)
        canvas.paint(canvas.area(5 + chance.random() * 4 - swell * 2, y, 4 + swell * 4, 1), "ffd8b0", 90)
    return canvas.surface()


def _leaf(canvas: Canvas, x: float, y: float, across: float, down: float, tilt: float, light: float) -> None:
    u, v = (canvas.x - x) / across, (canvas.y - y - (canvas.x - x) * tilt) / down
    angle, reach = np.arctan2(v, u), np.hypot(u, v)
    leaf = reach < 1 + 0.07 * np.sin(angle * 7 + tilt * 20)
    canvas.paint(shift(leaf, 0, 1 + int(down > 5)), _LEAF[0])
    veins = (abs(np.sin(angle * 5)) * reach * across < 1.7) & (reach < 0.85) & (across > 9)
    canvas.tones(leaf, _LEAF[:4], light + reach * 0.9 - v * 0.6 - u * 0.3 + veins)
    canvas.paint(leaf & ~shift(leaf, 0, 1) & (light > 1.5), _LEAF[4])


def _flower(canvas: Canvas, x: float, y: float, size: float) -> None:
    for degrees, tone in ((-78, 1), (78, 1), (-20, 1), (20, 1), (-48, 2), (48, 2), (0, 2)):
        dx, dy = math.sin(math.radians(degrees)) * size, -math.cos(math.radians(degrees)) * size
        petal = canvas.stroke(
            [(x, y), (x + dx * 0.65, y + dy * 0.4), (x + dx, y + dy)], (1, size * 0.42, size * 0.3, 0)
        )
        canvas.paint(grow(petal) & canvas.painted & (size > 8), _PETAL[0])
        canvas.tones(petal, _PETAL, tone + 2.4 - canvas.distance(x, y) / size * 2)


def _clump(size: float, chance: random.Random, phase: float) -> pygame.Surface:
    """Leaves held above the water, and flowers above those, all nodding."""
    canvas = Canvas(96, 64)
    for index, place in enumerate((-14, 12, -24, 2, 23, -10, 14, -22)):
        root = round(48 + place * size + chance.random() * 4)
        x, y = root + round(0.8 * math.sin(phase + index)), round(62 - (33 - index * 3.6 + chance.random() * 5) * size)
        canvas.paint(canvas.line([(x, y), (root + 1, (y + 62) / 2), (root, 62)]), _LEAF[1])
        if index in (0, 4):
            canvas.paint(canvas.line([(x, y - 7 * size), (x, y)]), _LEAF[2])
            _flower(canvas, x, round(y - 6 * size), 11 * size)
        else:
            across, tilt = (11 + chance.random() * 5) * size, chance.random() * 0.5 - 0.25
            _leaf(canvas, x, y, across, across * 0.42, tilt, 1 + index * 0.14)
    return canvas.surface()


def _pads(chance: random.Random) -> pygame.Surface:
    canvas = Canvas(80, 20)
    for y in range(4, 17, 2):
        _leaf(canvas, 12 + chance.random() * 56, y, 5 + y * 0.25, 1.3 + y * 0.06, 0, 1.9)
    _flower(canvas, 24 + int(chance.random() * 30), 10, 5)
    return canvas.surface()


def _drape(phase: float) -> pygame.Surface:
    """Hung from the beam, and tied back to a pillar at its left."""
    canvas, tie = Canvas(64, 160), 100
    above, below = (canvas.y / tie).clip(0, 1), ((canvas.y - tie) / 58).clip(0)
    breath = np.sin(phase - canvas.y * 0.05) * (np.sin(above * math.pi) * 1.8 + below * 3)
    reach = 7 + 50 * (1 - above**1.7) ** 0.9 + below**0.6 * 11 + breath
    across = (canvas.x - 2) / reach
    cloth = (across >= 0) & (across < 1) & (canvas.y < 156 - across * 9 + np.sin(across * 14) * 2)
    folds = np.sin(across * np.where(canvas.y < tie, 27, 14) + math.sin(phase) * 0.4)
    canvas.paint(grow(cloth) & (canvas.y < 158), _SILK[0])
    canvas.tones(cloth, _SILK, 1.7 + folds * 0.8 + across * 1.5 - (14 - abs(canvas.y - tie)).clip(0) / 28)
    canvas.rows(BRASS, "3421", tie - 2, canvas.x < 11)
    return canvas.surface()


def _heron() -> pygame.Surface:
    cel = Cel(32, 48, (16, 47))
    cel.dye(cel.stroke([(-1, 0), (-2, 9), (-1, 17)]) | cel.stroke([(1, 17), (4, 11), (-1, 10)]), "ink", 2)
    cel.part(spline([(-12, 15), (-12, 15), (-6, 24), (3, 26), (6, 21), (0, 16)]), "linen", bias=0.2)
    cel.dye(cel.painted & (cel.x < -7), "ink")
    cel.part(ribbon([(3, 23), (7, 28), (3, 35), (5, 40)], (4, 2, 2)), "linen", cast=0, line=None, bias=0.3)
    cel.part(disc((5.5, 40), 2), "linen", cast=0, line=None, bias=0.3)
    cel.dye(cel.stroke([(8, 40), (13, 38)]), "gold", 3)
    cel.dye(cel.stroke([(4, 41.5), (6, 41.5)]), "crimson", 3)
    return cel.surface(None)
