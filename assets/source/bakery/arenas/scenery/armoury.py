"""The Weapons Court: its red walls and studded gate, its guardian lions, and the things that pupils hit."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise
from bakery.arenas.colours import BRASS, LACQUER, OAK, ROPE
from bakery.arenas.scenery.roofs import roof
from bakery.arenas.shapes import ellipse
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.cel import Cel
from bakery.painting.geometry import disc, ribbon, spline
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow, shift

_PLASTER = ramp("40203c 582840 683044 743848 904850")
_ASHLAR = ramp("201c30 302c44 3c3850 4c465c 706880")
_GLAZE = ramp("14243c 24486c 38709c 5c9cc4 b0dcec")
_COPING = ramp("182038 283450 344464 445878 7890ac")
_SANDSTONE = ramp("2c1c24 544038 786048 9c8058 c0a878")
_SHADE = "282050"


def walls() -> Sheet:
    sheet = Sheet("court", 20)
    sheet.add("end wall", _end_wall())
    sheet.add("coping", roof(128, 32, _COPING).subsurface(48, 0, 16, 32))
    sheet.add("path", _path())
    for painter in (_door, _lattice, _dado, _wall_shadow):
        sheet.add(painter.__name__[1:].replace("_", " "), painter())
    for index in range(3):
        sheet.add(f"plaster {index}", _plaster(random.Random(index)))
        for tree, colours in (("ginkgo", ramp("e8b830 b88428")), ("maple", ramp("d85034 9c3434"))):
            sheet.add(f"{tree} litter {index}", _fallen_leaves(random.Random(index), colours))
    return sheet


def tileset() -> Collection:
    collection = Collection("armoury")
    collection.add("wide roof", roof(198, 48, _GLAZE))
    collection.add("roof", roof(152, 44, _GLAZE))
    for painter in (_lion, _dummy, _target, _dapple, _vat):
        collection.add(painter.__name__[1:], painter())
    return collection


def pennants() -> Sheet:
    sheet = Sheet("pennants", 8, (48, 96))
    for name in ("saffron", "indigo", "jade"):
        sheet.animate(name, [_pennant(ramp(name), phase) for phase in cycle(8)], 105)
    return sheet


def _plaster(chance: random.Random) -> pygame.Surface:
    """Streaked by the rain, and darkest under the coping."""
    canvas = Canvas(32, 48)
    streaks = noise(chance, canvas.x / 3, canvas.y / 22) * 0.5 + noise(chance, canvas.x / 9, canvas.y / 7) * 0.4
    canvas.tones(
        canvas.y >= 0,
        _PLASTER[:4],
        np.interp(canvas.y, (0, 8, 15, 48), (0, 0.9, 2.4, 3.2)) + streaks + canvas.check * 0.15,
    )
    return canvas.surface()


def _dado() -> pygame.Surface:
    canvas = Canvas(32, 32)
    course = canvas.y // 6
    along = canvas.x + course * 8
    tone = 2 + ((along // 16 % 2 + course) % 3 == 0) - (canvas.y > 26)
    canvas.tones(canvas.y > 5, _ASHLAR, np.where((canvas.y % 6 == 0) | (along % 16 == 0), tone - 1, tone))
    canvas.rows(_PLASTER, "33332")
    canvas.rows(_ASHLAR, "4330", 5)
    return canvas.surface()


def _wall_shadow() -> pygame.Surface:
    canvas = Canvas()
    canvas.paint(canvas.y < 13 + (canvas.x % 8 < 4), _SHADE, 100)
    return canvas.surface()


def _lattice() -> pygame.Surface:
    """An eight-sided window on the garden."""
    canvas = Canvas(32, 32)
    across, down = abs(canvas.x - 15.5), abs(canvas.y - 15.5)
    reach = np.maximum(np.maximum(across, down), (across + down) * 0.72)
    canvas.solid(reach < 14, _ASHLAR[:1] + _ASHLAR[2:])
    canvas.tones(
        reach < 11, ramp("1c3834 2c5840 4c7c44"), 1.5 + noise(random.Random(1), canvas.x / 3, canvas.y / 3) * 1.6
    )
    canvas.paint((reach < 11) & (((across + down) % 7 < 1) | (abs(across - down) % 7 < 1) | (reach > 10)), _ASHLAR[0])
    return canvas.surface()


def _door() -> pygame.Surface:
    """The left leaf of the dojo's gate."""
    canvas = Canvas(48, 96, LACQUER[2])
    canvas.paint((canvas.x % 8 == 0) | (canvas.y + canvas.check < 14), LACQUER[1])
    canvas.tones(canvas.x < 8, LACQUER, np.array([0, 1, 2, 2, 3, 3, 1, 0])[canvas.x % 8])
    stud = np.hypot(canvas.x % 8 - 4, canvas.y % 12 - 6)
    canvas.tones(
        (stud < 1.5) & (canvas.x > 8) & (abs(canvas.y - 48) < 36) & ~canvas.area(32, 44, 16, 20),
        BRASS,
        3 - (canvas.y % 12 > 5),
    )
    canvas.solid(canvas.oval(40, 51, 4, 4), BRASS)
    canvas.paint(abs(canvas.distance(40, 57) - 3.6) < 0.7, BRASS[3])
    canvas.box(LACQUER[0], 47, 0, 1, 96)
    canvas.rows(_ASHLAR, "0432143210", 86)
    return canvas.surface()


def _end_wall() -> pygame.Surface:
    """The left end of the court, running towards the viewer."""
    canvas = Canvas(48, 192)
    near = (44 - canvas.x) / 44
    top, foot = 46 - near * 34, 112 + near * 68
    share, run = (canvas.y - top) / (foot - top), np.log(1 + near.clip(0) * 1.2) * 12
    wall = (near >= 0) & (share > 0) & (share < 1)
    streaks = noise(random.Random(2), run * 2, share * 4) * 0.6
    canvas.tones(wall, _PLASTER, np.interp(share, (0, 0.1, 0.18), (0.5, 1.5, 4.2)) + streaks + canvas.check * 0.15)
    course = (share - 0.62) / 0.076
    joints = (course % 1 < 0.16) | ((run + course // 1 * 0.5) % 1.5 < 0.22)
    canvas.tones(wall & (course > 0), _ASHLAR, 3 - joints * 1 + (course < 0.5) * 2)
    canvas.paint(wall & ((canvas.x == 44) | (canvas.y > foot - 1.5)), _ASHLAR[0])
    rise = (top + 2 - canvas.y) / (18 + near * 10)
    tiles = (rise > 0) & (rise < 1)
    canvas.tones(
        tiles, _COPING, np.where(rise > 0.8, 2 + (rise > 0.92) * 2, 1 + ((run + rise * 2) % 1 * 3)) * (rise > 0.08)
    )
    return canvas.surface()


def _path() -> pygame.Surface:
    """The left half of the way of pale slabs that leads to the gate."""
    canvas = Canvas(112, 144)
    stone = ramp("686070 8c848c 988e90 a49894 b8aca0")
    across, course = (111.5 - canvas.x) / (50 + canvas.y * 0.42), np.log(1 + canvas.y / 44) * 6.2
    slab = across * 1.6 + course // 1 % 2 * 0.5
    joints = (course // 1 != shift(course, 0, 1) // 1) | ((slab // 1 != shift(slab, 1, 0) // 1) & (across < 0.88))
    wear = noise(random.Random(1), canvas.x / 7, canvas.y / 1.5) > 0.7
    canvas.tones(across < 1, stone, (2 + (slab // 1 + course // 1) % 2 - wear + shift(joints, 0, 1)) * ~joints)
    canvas.tones(abs(across - 0.94) < 0.06, stone, np.where(abs(across - 0.94) > 0.046, 0, 4) * ~joints)
    return canvas.surface()


def _lion() -> pygame.Surface:
    cel = Cel(48, 68, (24, 66))
    for half, bottom, top in ((18, 0, 4), (15, 4, 13), (18, 13, 17)):
        cel.part(np.array([(-half, bottom), (-half, top), (half, top), (half, bottom)], float), "slate", cast=1)
    cel.part(ribbon([(-12, 22), (-18, 30), (-14, 38), (-18, 44)], (4, 7, 5, 1)), "slate")
    cel.part(spline([(-14, 17), (-12, 32), (-3, 46), (9, 44), (10, 30), (4, 17)]), "slate")
    cel.part(ellipse(-6, 23, 8, 7), "slate", cast=1)
    cel.part(disc((12, 21), 4.4), "slate", bias=0.2)
    cel.part(ribbon([(5, 39), (10, 32), (12, 25)], (8, 5, 6)), "slate", cast=1)
    cel.part(ribbon([(0, 36), (2, 26), (3, 17)], (7, 5, 7)), "slate", cast=1)
    for degrees in range(300, 40, -32):
        cel.part(
            disc((3 + 9 * math.cos(math.radians(degrees)), 50 + 10 * math.sin(math.radians(degrees))), 3.8),
            "slate",
            cast=0,
            line=1,
        )
    cel.part(spline([(0, 56), (9, 58), (13, 53), (17, 51), (15, 42), (3, 42)]), "slate", bias=0.15, cast=1)
    cel.dye(
        cel.stroke([(7, 47), (10, 45.5), (15, 46)]) | cel.fill(disc((9, 52), 1.3)) | cel.stroke([(6, 55), (11, 54)]),
        "slate",
        0,
    )
    cel.part(ribbon([(-2, 41), (5, 37), (11, 39)], (3, 3)), "crimson", cast=1)
    cel.part(disc((7, 35), 2.2), "gold", cast=0)
    return Canvas.of(cel, {"slate": _SANDSTONE, "crimson": LACQUER, "gold": BRASS}).surface()


def _dummy() -> pygame.Surface:
    canvas = Canvas(40, 64)
    canvas.solid(canvas.area(7, 58, 22, 5), OAK)
    canvas.solid(canvas.stroke([(18, 17), (35, 12)], (3, 2)), OAK)
    canvas.solid(canvas.area(13, 2, 10, 57), OAK)
    for points in ([(19, 21), (36, 21)], [(19, 33), (33, 33)], [(19, 43), (29, 46), (31, 56)]):
        canvas.solid(canvas.stroke(points, (3, 2)), OAK[:1] + OAK[2:])
    canvas.rows(ROPE, "3231323132", 5, canvas.area(12, 0, 12, 64))
    return canvas.surface()


def _target() -> pygame.Surface:
    canvas = Canvas(48, 64)
    for foot in (8, 40):
        canvas.solid(canvas.stroke([(24, 16), (foot, 62)], (2, 3)), OAK)
    face = canvas.oval(24, 24, 18, 19)
    canvas.paint(grow(face), ROPE[0])
    rings = [LACQUER[4], LACQUER[4], ROPE[3], ROPE[3], LACQUER[3], ROPE[3], ROPE[2], ROPE[3], ROPE[1]]
    canvas.tones(face, rings, canvas.distance(24.5, 23.5, 2, 2.1))
    for x, y in ((25, 22), (18, 29), (29, 15)):
        canvas.paint(canvas.line([(x, y), (x + 13, y - 4)]), OAK[0])
        canvas.box("e6dcd6", x + 10, y - 5, 4, 2)
    return canvas.surface()


def _dapple() -> pygame.Surface:
    """The shadow of a tree."""
    canvas, chance = Canvas(198, 56), random.Random(6)
    leaves = (
        noise(chance, (canvas.x + canvas.y) / 14, canvas.y / 4) * 0.5
        + noise(chance, canvas.x / 4, canvas.y / 1.6) * 0.4
    )
    canvas.paint(canvas.distance(99, 24, 82, 22) ** 2 * 0.8 + leaves < 0.45, _SHADE, 84)
    return canvas.surface()


def _vat() -> pygame.Surface:
    """Water, kept against fire."""
    canvas = Canvas(64, 48)
    bowl = canvas.oval(32, 16, 28, 31) & (canvas.y > 10) & (canvas.y < 44)
    canvas.paint(canvas.oval(26, 43, 26, 4), _SHADE, 100)
    canvas.paint(grow(bowl), BRASS[0])
    canvas.tones(bowl, BRASS, (4.2 - canvas.distance(44, 18, 12, 12) + canvas.check * 0.2).clip(1))
    canvas.paint(bowl & (abs(canvas.distance(32, 10, 34, 12) - 1) < 0.05), BRASS[0])
    canvas.solid(abs(canvas.distance(32, 29) - 4) < 1, BRASS[:1] + BRASS[2:])
    canvas.solid(canvas.oval(32, 10, 30, 7), BRASS[:1] + BRASS[2:])
    canvas.tones(canvas.oval(32, 10, 26, 4.6), _GLAZE, (canvas.y - 4) * 0.4 + (canvas.x // 9 + canvas.y) % 3 * 0.3)
    return canvas.surface()


def _fallen_leaves(chance: random.Random, colours: list[Colour]) -> pygame.Surface:
    canvas = Canvas(32, 16)
    for leaf in range(2 + int(chance.random() * 5)):
        canvas.box(
            colours[leaf % 2], int(chance.random() * 29), int(chance.random() * 15), 2 + leaf % 2, 1 + leaf % 3 // 2
        )
    return canvas.surface()


def _pennant(cloth: list[Colour], phase: float) -> pygame.Surface:
    canvas = Canvas(48, 96)
    out = (canvas.x - 6) / 38
    wave = out * 7 - phase
    down = canvas.y - 10 - np.sin(wave) * out * 3.4 - out * 12
    inset = np.minimum(down, 30 * (1 - out) - down)
    canvas.paint((out > 0) & (inset > -2 * (canvas.x % 4 < 2)) & (out < 1), LACQUER[4])
    canvas.tones((out > 0) & (inset > 1), cloth, 3.3 + np.cos(wave) * 0.9)
    canvas.paint(np.hypot(canvas.x - 15, down - 11) < 3.6, cloth[1])
    canvas.solid(canvas.area(4, 6, 2, 90), OAK)
    canvas.solid(canvas.stroke([(5, 1), (5, 5), (5, 8)], (0, 3, 1)), BRASS[1:])
    return canvas.surface()
