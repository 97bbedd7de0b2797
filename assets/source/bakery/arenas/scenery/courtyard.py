"""The courtyard tileset: tiled roofs, paper doors, steps, railings and paving."""

import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas
from bakery.arenas.colours import BRASS, LACQUER, STONE, TIMBER
from bakery.arenas.scenery.grounds import flagstones
from bakery.arenas.tilesets import Sheet
from bakery.painting.geometry import ribbon
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_GLAZE = ramp("0c1024 14203c 1e3454 305474 6490b0")
_PAVING = ramp("1a162e 282442 2e2a4a 343052 3c385c 4c4870")
_COURSES = (7, 8, 10, 12, 13, 14, 16)


def tileset() -> Sheet:
    sheet = Sheet("courtyard", 20)
    for slant in range(3):
        sheet.add(f"paving {slant}", flagstones(slant * 2, _PAVING, _COURSES, 3, 0))
    roof = _roof()
    sheet.add("roof end", roof.subsurface(0, 0, 96, 64))
    sheet.add("roof", roof.subsurface(96, 0, 16, 64))
    for painter in (_door, _railing, _terrace, _newel):
        sheet.add(painter.__name__[1:], painter())
    for index in range(3):
        sheet.add(f"steps {index}", _steps(random.Random(index)))
    for index in range(8):
        sheet.add(f"petals {index}", _fallen_petals(index))
    return sheet


def _roof() -> pygame.Surface:
    """The upswept left end of a roof, and one tile of its straight run."""
    canvas = Canvas(112, 64)
    x, y = canvas.x, canvas.y
    sweep = ((88 - x).clip(0) / 84) ** 2.6
    eave = 56 - sweep * 19
    hip = 47 - ((x - 4).clip(0) / 58) ** 2.3 * 30 - sweep * 13
    under = (y >= eave) & (y < eave + 8 + sweep * 5) & (x > 8 + (y - eave) * 1.6)
    canvas.paint(under, TIMBER[0])
    canvas.paint(under & (y < eave + 6) & ((x - sweep * (y - eave) * 1.5) % 4 < 2), LACQUER[2])
    slope = (y >= np.maximum(hip, 20)) & (y < eave) & (x > 4)
    # The runs of tile fan outwards near the end.
    run = (x + ((92 - x).clip(0) / 92) * (y - 20) * 0.9).astype(int) % 8
    course = (y + sweep * 19).astype(int) % 6
    tone = np.array([0, 2, 3, 3, 2, 1, 1, 1])[run] - (course == 0) + ((run == 3) & (course > 2) & (y > 30)) - (y < 27)
    canvas.tones(slope, _GLAZE, tone)
    lip = (x > 4) & (abs(y - eave) < 1.6)
    canvas.paint(lip, _GLAZE[2])
    canvas.paint((x > 4) & (np.hypot(run - 2.5, y - eave) < 2.4), _GLAZE[3])
    canvas.paint((x > 4) & (np.hypot(run - 2.5, y - eave) < 1.1), BRASS[3])

    ridge = canvas.polygon(ribbon([(62, 19), (48, 31), (28, 38), (10, 35), (3, 26)], (5, 5, 4, 1)))
    ridge |= canvas.area(60, 15, 52, 7)
    ridge |= canvas.polygon(ribbon([(68, 19), (60, 13), (60, 5), (66, 3), (68, 7)], (9, 6, 3, 1)))
    for beast_x, beast_y in ((21, 33), (29, 33), (37, 30)):
        ridge |= canvas.area(beast_x, beast_y - 1, 3, 4) | canvas.area(beast_x - 1, beast_y - 2, 3, 2)
    canvas.paint(grow(ridge) & (x > 0), _GLAZE[0])
    canvas.tones(ridge, _GLAZE, 2 + 2 * ~shift(ridge, 0, 1) - ~shift(ridge, 0, -2))
    canvas.paint((x > 70) & (y == 18) & (x % 4 < 2), BRASS[2])
    return canvas.surface()


def _door() -> pygame.Surface:
    """A lattice door with a lamp behind its paper."""
    canvas = Canvas(48, 80, LACQUER[1])
    x = canvas.x % 16
    leaf = (x > 1) & (x < 15)
    paper = leaf & (canvas.y > 3) & (canvas.y < 53)
    heat = 4 - canvas.distance(24, 34, 11, 11) + (canvas.x + canvas.y) % 2 * 0.2
    canvas.tones(paper, ramp("a8482c d06c34 ec9848 fcc46c"), heat)
    canvas.paint(paper & ((x % 4 == 0) ^ ((canvas.y % 8 == 0) & (x != 8)) | (canvas.y % 16 == 12)), LACQUER[1])
    canvas.paint(leaf & (canvas.y > 56) & (canvas.y < 76), LACQUER[2])
    canvas.paint(abs(x - 8) + abs(canvas.y - 66) * 0.7 < 3, BRASS[1])
    canvas.paint(x == 0, LACQUER[0])
    return canvas.surface()


def _steps(chance: random.Random) -> pygame.Surface:
    canvas = Canvas(32, 32)
    canvas.rows(STONE, "332110" + "343210" + "334211" + "3342210" + "3342110")
    for top in (2, 8, 15, 22, 29):
        canvas.box(STONE[0], int(chance.random() * 32), top + 1, chance.random() < 0.6, 3)
        canvas.box(STONE[3], int(chance.random() * 28), top - 1, 4, 2)
    return canvas.surface()


def _terrace() -> pygame.Surface:
    canvas = Canvas(32, 32)
    canvas.rows(STONE, "33432100" + "2111110" * 2 + "2111110" + "320")
    canvas.paint((canvas.y > 7) & (canvas.y < 29) & ((canvas.x + (canvas.y - 8) // 7 * 8) % 16 == 0), STONE[0])
    return canvas.surface()


def _post(canvas: Canvas, x: int, top: int) -> None:
    post = canvas.area(x - 3, top + 8, 6, canvas.height) | (canvas.distance(x, top + 4, 3.2, 3.8) < 1)
    canvas.paint(grow(post) & (canvas.y >= top), STONE[0])
    canvas.tones(post, STONE, 2.6 + (canvas.x - x) * 0.5)
    canvas.box(STONE[1], x - 3, top + 7, 6, 1)
    canvas.box(STONE[1], x - 1, top + 13, 2, 11)


def _railing() -> pygame.Surface:
    canvas = Canvas(48, 32)
    canvas.rows(STONE, "4320", 10)
    canvas.rows(STONE, "3221111122320", 19)
    for x in (18, 38):
        canvas.paint(canvas.distance(x, 17, 2.4, 3.4) < 1, STONE[2])
    canvas.paint((abs(abs(canvas.x - 27.5) / 3 + abs(canvas.y - 24) - 2.5) < 0.6) & (abs(canvas.y - 24) < 3), STONE[3])
    _post(canvas, 4, 0)
    return canvas.surface()


def _newel() -> pygame.Surface:
    """The post and sloping kerb at the left of a flight of steps."""
    canvas = Canvas(32, 48)
    kerb = canvas.polygon([(22, 10), (30, 10), (30, 18), (14, 47), (6, 47), (6, 36)])
    canvas.paint(grow(kerb), STONE[0])
    canvas.paint(kerb, STONE[1])
    canvas.paint(canvas.polygon([(22, 10), (29, 10), (13, 36), (6, 36)]), STONE[3])
    canvas.paint(canvas.line([(29, 10), (13, 36)]), STONE[4])
    _post(canvas, 9, 22)
    return canvas.surface()


def _fallen_petals(variant: int) -> pygame.Surface:
    canvas, chance = Canvas(), random.Random(variant + 9)
    for petal in range((variant + 2) // 3):
        canvas.box(("b86890", "84487c")[petal % 2], int(chance.random() * 14), int(chance.random() * 16), 2, 1)
    return canvas.surface()
