"""Moonblade Terrace: whitewashed walls under snow, and the swords that the school has retired."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, noise, wobble
from bakery.arenas.colours import BRASS, FLAME, LAMPLIGHT, SNOW, TIMBER
from bakery.arenas.scenery.peaks import crag
from bakery.arenas.scenery.roofs import roof
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import ramp
from bakery.painting.pixels import Mask, grow, shift

_WHITEWASH = ramp("2c3860 44547c 586c94 6c80a8 8498bc")
_INDIGO = ramp("0a0c24 141a44 202c68 304490 5070b8")
_GRANITE = ramp("080c20 101630 182242 243256 364a70")
_STEEL = ramp("141a34 3c5078 6884ac a0c0dc e8f8ff")
_CORDS = (_INDIGO[4], (168, 52, 68), SNOW[3], _INDIGO[3])


def school() -> Sheet:
    sheet = Sheet("school", 20)
    for painter in (_door, _window, _frieze, _parapet, _footing):
        sheet.add(painter.__name__[1:], painter())
    for index in range(3):
        sheet.add(f"wall {index}", _wall(random.Random(index)))
    return sheet


def tileset() -> Collection:
    collection = Collection("blades")
    collection.add("wide roof", roof(198, 48, _INDIGO, snowy=True))
    collection.add("roof", roof(136, 44, _INDIGO, snowy=True))
    collection.add("great sword", _great_sword())
    collection.add("rack", _rack())
    for index, (length, lean) in enumerate(((34, 0.0), (28, 0.25), (22, -0.17), (16, 0.12))):
        canvas = Canvas(24, 48)
        _sword(canvas, 12, 45 - length, length, lean, index)
        canvas.solid(canvas.oval(12 + lean * length, 47, 5, 3), SNOW[1:])
        collection.add(f"sword {index}", canvas.surface())
    for name, size, outline in (
        ("cliff", (192, 232), [(0, 0), (96, 0), (124, 60), (150, 96), (172, 232), (0, 232)]),
        ("knoll", (198, 96), [(14, 96), (24, 44), (56, 8), (140, 2), (180, 24), (184, 96)]),
    ):
        collection.add(name, crag(Canvas(*size), outline, (22, 26), _GRANITE, SNOW[1:4]))
    collection.add("flagpole", _flagpole())
    collection.add("footprints", _footprints())
    collection.add("drift", _drift())
    return collection


def _wall(chance: random.Random) -> pygame.Surface:
    canvas = Canvas(ground=_WHITEWASH[2])
    for tone in (1, 3, 3):
        canvas.box(_WHITEWASH[tone], chance.random() * 11, int(chance.random() * 4) * 4, 3 + chance.random() * 4, 1)
    return canvas.surface()


def _frieze() -> pygame.Surface:
    canvas = Canvas()
    canvas.rows(_INDIGO, "0011122222210")
    canvas.paint(canvas.oval(8, 8, 2.6, 2.6), _WHITEWASH[4])
    canvas.rows(_WHITEWASH, "011", 13)
    canvas.paint((canvas.y > 12) & (canvas.y < 15) & (canvas.x % 4 < 2), _WHITEWASH[3])
    return canvas.surface()


def _opening(canvas: Canvas, half: int, bottom: int) -> Mask:
    """Paint the dark surround, wider at the foot, and the snowy hood of a door or window. Returns its inside."""
    side = abs(canvas.x + 0.5 - canvas.width / 2)
    canvas.paint((side < half + 2 + canvas.y * 0.09) & (canvas.y > 5) & (canvas.y < bottom + 2), _INDIGO[0])
    canvas.rows(SNOW, "432", 1, side < half + 3 + canvas.y)
    canvas.rows(_INDIGO, "320", 4, side < half + 6)
    inside: Mask = (side < half) & (canvas.y > 8) & (canvas.y < bottom)
    return inside


def _window() -> pygame.Surface:
    canvas = Canvas(32, 32)
    pane = _opening(canvas, 7, 28)
    canvas.tones(pane, LAMPLIGHT[1:], 3.2 - canvas.distance(16, 20, 5, 5))
    canvas.paint(pane & ((canvas.x % 5 == 3) | (canvas.y % 6 == 1)), TIMBER[3])
    return canvas.surface()


def _door() -> pygame.Surface:
    """A curtain with lamplight at its parting."""
    canvas = Canvas(48, 80)
    inside = _opening(canvas, 15, 80)
    canvas.tones(inside, LAMPLIGHT[:3], 3 - canvas.distance(24, 66, 9, 18) + canvas.check * 0.2)
    gap = abs(canvas.x - 23.5) - ((canvas.y - 14).clip(0) / 44) ** 2 * 7
    cloth = inside & (gap > 0.6) & (canvas.y < 62)
    canvas.tones(cloth, _INDIGO, 2.4 + np.sin(gap * 1.2) * 0.9)
    canvas.paint(cloth & ((abs(canvas.distance(24, 26) - 7) < 1) | (abs(canvas.y - 57) < 1)), _WHITEWASH[4])
    return canvas.surface()


def _masonry(canvas: Canvas, top: int) -> None:
    course = (canvas.y - top) // 6
    along = (canvas.x + course * 7) % 16
    tone = 2 + ((canvas.x + course * 7) // 16 % 2 + course) % 2 * ((canvas.y - top) % 6 < 3)
    canvas.tones(canvas.y >= top, _GRANITE, np.where((along == 0) | ((canvas.y - top) % 6 == 5), 1, tone))


def _footing() -> pygame.Surface:
    canvas = Canvas(32, 16)
    _masonry(canvas, 2)
    canvas.rows(SNOW, "32")
    return canvas.surface()


def _parapet() -> pygame.Surface:
    canvas = Canvas(64, 32)
    _masonry(canvas, 8)
    canvas.erase((canvas.x > 15) & (canvas.y < 16))
    top = np.where(canvas.x < 16, 4 + abs(canvas.x - 7.5) ** 2 / 24, 13 + np.sin(canvas.x * 0.2))
    hem = np.where(canvas.x < 16, 10, 18) + wobble(random.Random(1), canvas.x, 4) * 1.5
    canvas.tones((canvas.y > top) & (canvas.y < hem), SNOW, 3.9 - (canvas.y - top) * 0.5)
    canvas.paint(canvas.y > 28.5 + np.sin(canvas.x * math.tau / 32) * 1.6, SNOW[1])
    return canvas.surface()


def _flagpole() -> pygame.Surface:
    canvas = Canvas(56, 168)
    for form in (canvas.area(4, 8, 3, 159), canvas.area(2, 14, 50, 2)):
        canvas.solid(form, TIMBER)
    canvas.solid(canvas.stroke([(5, 1), (5, 6), (5, 10)], (0, 4, 1)), _STEEL)
    canvas.rows(SNOW, "43", 12, canvas.area(9, 0, 42, 20))
    return canvas.surface()


def _footprints() -> pygame.Surface:
    canvas = Canvas(96, 64)
    for step in range(9):
        x, y = 84 - step**1.3 * 4 + step % 2 * (7 + step), 3 + step**1.35 * 3.4
        hollow = canvas.oval(x, y, 3 + step * 0.3, 1.2 + step * 0.15)
        canvas.paint(shift(hollow, 0, 1), SNOW[2])
        canvas.paint(hollow, SNOW[0])
    return canvas.surface()


def _drift() -> pygame.Surface:
    canvas = Canvas(112, 24)
    for x, across, down in ((66, 38, 17), (34, 32, 11), (88, 22, 7)):
        rise = down * np.cos(((canvas.x - x) / across).clip(-1, 1) * math.pi / 2) ** 1.5
        below = canvas.y - 23 + rise
        light = 3.2 + (canvas.x - x) / across * 0.9 - below * 0.2 + canvas.check * 0.2
        canvas.tones(below > 0.1, SNOW, np.minimum(light, 1.5 + (23 - canvas.y) * 0.3).clip(1))
    return canvas.surface()


def _sword(canvas: Canvas, x: int, guard: int, length: int, lean: float, style: int) -> None:
    """Point down, with a cord tied to its pommel."""
    down = canvas.y - guard
    across = canvas.x - np.round(x + down * lean)
    blade = (
        (down > 0)
        & (down < length)
        & (across >= -1 * (down < length - 2))
        & (across <= (style % 2 == 0) * (down < length - 4))
    )
    hilt = (down > -9) & (down < 0) & (across >= -1) & (across <= 0)
    fittings = ((abs(down + across * lean) < 1) & (abs(across + 0.3) < 4 - style % 2)) | (shift(hilt, 0, -2) & ~hilt)
    canvas.paint(grow(blade | hilt | fittings), _STEEL[0])
    canvas.tones(blade, _STEEL, 2.4 + across + (abs(down - length * 0.3 - style * 2) < 3))
    canvas.tones(hilt, _INDIGO, 2 + down % 2 * 2)
    canvas.tones(fittings, BRASS, 2 + (across > 0))
    pommel = x - 9 * lean
    canvas.paint(canvas.line([(pommel, guard - 9), (pommel - 4, guard - 7), (pommel - 5, guard)]), _CORDS[style % 4])


def _rack() -> pygame.Surface:
    canvas, chance = Canvas(88, 72), random.Random(3)
    canvas.box(_GRANITE[0], 6, 12, 76, 54)
    for y in (28, 58):
        canvas.solid(canvas.area(4, y, 80, 4), TIMBER)
    for index in range(8):
        _sword(canvas, 14 + index * 9, 27, 26 + int(chance.random() * 12), 0, index + int(chance.random() * 2))
    for x in (3, 81):
        canvas.solid(canvas.area(x, 12, 4, 59), TIMBER)
    canvas.solid(canvas.stroke([(1, 9), (14, 12), (74, 12), (86, 9)], (3, 4, 3)), _INDIGO)
    snow = canvas.stroke([(3, 6), (16, 8), (50, 7), (72, 8), (85, 6)], (1, 4, 5, 4, 1))
    canvas.tones(snow, SNOW, 2 + shift(snow, 0, -2) + ~shift(snow, 0, 1))
    return canvas.surface()


def _great_sword() -> pygame.Surface:
    """Taj's own sword, carved as tall as a tower and tied shut with a rope."""
    canvas, chance = Canvas(80, 160), random.Random(2)
    across = canvas.x - 39.5
    blade = (abs(across) < 12 - canvas.y * 0.012) & (canvas.y > 46) & (canvas.y < 159)
    canvas.paint(grow(blade), _STEEL[0])
    sheen = np.sin((canvas.y + across * 1.5) * 0.07) * 0.5 + noise(chance, canvas.x / 2, canvas.y / 9) * 0.25
    canvas.tones(blade, _STEEL, np.where(across < 0, 2.7, 1.4) + sheen + canvas.check * 0.15)
    canvas.paint(blade & (~shift(blade, 1, 0) | (across == -0.5)), _STEEL[4])
    for y in range(104, 150, 11):
        canvas.paint(abs(across) + abs(canvas.y - y) == 3.5, _STEEL[0])
    grip = canvas.area(35, 14, 10, 30)
    canvas.solid(grip, _INDIGO)
    canvas.paint(grip & ((canvas.y + abs(across)) % 6 < 1), _INDIGO[0])
    wings = canvas.stroke([(10, 38), (18, 47), (40, 47), (61, 47), (69, 38)], (2, 8, 11, 8, 2))
    for form in (wings, canvas.oval(40, 49, 8, 9), canvas.oval(40, 10, 9, 8) & ~canvas.oval(40, 10, 4, 3.5)):
        canvas.solid(form, _STEEL[:4])
        canvas.paint(form & ~shift(form, 0, 2), SNOW[4])
    canvas.solid(canvas.oval(40, 50, 3.5, 4), FLAME[:2] + FLAME[1:3])
    for points in ([(27, 70), (40, 76), (52, 74)], [(27, 82), (40, 83), (52, 77)], [(50, 78), (56, 92), (54, 108)]):
        rope = canvas.stroke(points, (3, 3))
        canvas.paint(grow(rope), _STEEL[0])
        canvas.tones(rope, ramp("62182c a83444"), (canvas.x + canvas.y) % 4 // 2)
    return canvas.surface()
