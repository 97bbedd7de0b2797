"""The village: mud walls and thatch, the lane, the stockade and its gate, and the gear of a farm."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise, wobble
from bakery.arenas.colours import LACQUER, LAMPLIGHT, OAK, ROPE
from bakery.arenas.scenery.roofs import roof
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_DAUB = ramp("382434 503840 68484c 785450 8c6458")
_THATCH = ramp("281c28 443034 604438 805c3c a87c44 e0b868")
_EARTH = ramp("403444 504448 5c4e4c 685850 80685c")
_COBBLE = ramp("282030 443c4c 585060 787078")
_CLAY = ramp("201828 383048 504860 787084 c8a890")


def cottages() -> Sheet:
    sheet = Sheet("cottages", 20)
    for painter in (_door, _window, _footing, _wattle, _stockade, _post):
        sheet.add(painter.__name__[1:], painter())
    for index in range(3):
        sheet.add(f"daub {index}", _daub(index))
        sheet.add(f"earth {index}", _earth(index))
    return sheet


def tileset() -> Collection:
    collection = Collection("farm")
    collection.add("wide thatch", _thatch(184, 68))
    collection.add("thatch", _thatch(132, 52))
    collection.add("gate roof", roof(124, 36, _CLAY))
    for painter in (_gate, _haystack, _harvest, _long_shadow):
        collection.add(painter.__name__[1:].replace("_", " "), painter())
    return collection


def wheel() -> Sheet:
    sheet = Sheet("wheel", 8, (64, 64))
    sheet.animate("wheel", [_wheel(phase / 10) for phase in cycle(8)], 130)
    return sheet


def _daub(variant: int) -> pygame.Surface:
    canvas, chance = Canvas(32, 48), random.Random(variant)
    lumps = noise(chance, canvas.x / 7, canvas.y / 5) * 0.5 + noise(chance, canvas.x / 2, canvas.y / 1.4) * 0.3
    canvas.tones(canvas.y >= 0, _DAUB, np.interp(canvas.y, (0, 10, 14, 48), (0.4, 1.4, 3, 3.4)) + lumps)
    if variant == 1:
        bare = canvas.distance(18, 36, 10, 7) + lumps < 1
        canvas.tones(
            bare, _DAUB, 2 - ((canvas.y % 4 == 0) | ((canvas.x + canvas.y // 4 * 4) % 8 == 0) | ~shift(bare, 0, 1))
        )
    return canvas.surface()


def _post() -> pygame.Surface:
    canvas = Canvas()
    canvas.tones(canvas.x > 9, OAK, np.array([0, 0, 0, 1, 2, 2, 3, 0])[canvas.x % 8])
    return canvas.surface()


def _footing() -> pygame.Surface:
    canvas, chance = Canvas(32, 16, _COBBLE[0]), random.Random(1)
    for row in range(3):
        for x in range(row % 2 * 4, 33, 8):
            canvas.solid(canvas.oval(x, 3 + row * 5, 4 + chance.random() * (0 < x < 32), 2.6), _COBBLE)
    return canvas.surface()


def _door() -> pygame.Surface:
    """With red paper pasted down each side for luck."""
    canvas = Canvas(48, 64)
    canvas.solid(canvas.area(9, 8, 30, 56), OAK)
    canvas.tones(canvas.area(12, 12, 24, 52), OAK, 1 + (canvas.x % 5 > 0) * (canvas.y > 16))
    canvas.box(OAK[0], 25, 12, 11, 52)
    for x in (2, 41):
        canvas.box(LACQUER[3], x, 16, 5, 30)
        canvas.paint(
            canvas.area(x + 1, 18, 3, 26) & (canvas.y % 5 < 3) & ((canvas.x * 2 + canvas.y) % 3 > 0), LACQUER[0]
        )
    canvas.paint(abs(canvas.x - 18) + abs(canvas.y - 28) < 5, LACQUER[3])
    return canvas.surface()


def _window() -> pygame.Surface:
    canvas = Canvas(32, 32)
    canvas.solid(canvas.area(4, 7, 24, 19), OAK)
    canvas.paint(canvas.area(6, 9, 20, 15) & (canvas.x % 4 > 0) & (canvas.y != 16), OAK[0])
    canvas.solid(canvas.area(2, 26, 28, 2), OAK[:1] + OAK[2:])
    return canvas.surface()


def _wattle() -> pygame.Surface:
    canvas = Canvas(32, 32)
    for y in (17, 25):
        canvas.solid(canvas.area(0, y, 32, 2), OAK)
    for index, x in enumerate(range(3, 32, 8)):
        canvas.solid(canvas.stroke([(x + index % 2, 9 + index * 5 % 4), (x, 31)], (1, 2)), OAK)
    return canvas.surface()


def _stockade() -> pygame.Surface:
    canvas = Canvas(32, 80)
    across, top = canvas.x % 8, np.array([4, 8, 2, 6])[canvas.x // 8]
    grain = noise(random.Random(1), canvas.x, canvas.y / 9) * 0.6
    tip = canvas.y - top - abs(across - 4) * 2
    canvas.tones(
        tip > 0,
        OAK,
        np.array([0, 1.3, 1.6, 2, 2.4, 2.6, 3.3, 2])[across] + (grain + (canvas.y - top < 9) * 1.4) * (across > 0),
    )
    for y in (24, 60):
        canvas.rows(ROPE, "1210", y, across > 0)
    return canvas.surface()


def _gate() -> pygame.Surface:
    """It stands open, and a lamp burns in the house beyond."""
    canvas = Canvas(88, 112)
    side = abs(canvas.x - 43.5)
    yard = (side < 32) & (canvas.y > 14)
    leaves = noise(random.Random(1), canvas.x / 3, canvas.y / 3)
    canvas.tones(yard, ramp("404838 606038 908040"), 1.5 + leaves * 1.3)
    canvas.tones(yard & (canvas.y > 82), _THATCH, 2 + (side < (canvas.y - 76) * 0.55) * (1 + (canvas.y % 5 > 0)))
    canvas.solid(canvas.area(26, 56, 36, 27), _DAUB)
    lamp = (side < 5) & (canvas.y > 64) & (canvas.y < 83) | (abs(side - 11) < 3) & (abs(canvas.y - 70) < 4)
    canvas.tones(lamp, LAMPLIGHT, 4 - canvas.distance(44, 74, 7, 7))
    canvas.tones((side < 12 + (canvas.y - 44) * 0.7) & (abs(canvas.y - 52) < 9), _CLAY, canvas.x % 3)
    leaf = (side > 21) & (side < 34) & (canvas.y > 14) & (canvas.y < 103 + (side - 21) * 0.7)
    canvas.solid(leaf, LACQUER)
    canvas.paint(leaf & (side % 4 == 0.5) & (canvas.y % 10 == 5), ROPE[3])
    for form in (canvas.area(3, 0, 7, 111), canvas.area(78, 0, 7, 111), canvas.area(1, 8, 86, 8)):
        canvas.solid(form, OAK)
    canvas.solid(canvas.area(34, 6, 20, 16), LACQUER[1:])
    peace = "....#.... ######### #..#....# ...#..... ######### ..#...#.. ...#.#... ....#.... .###.###."
    canvas.paint(canvas.pattern(peace, 40, 10), LAMPLIGHT[3])
    return canvas.surface()


def _thatch(width: int, height: int) -> pygame.Surface:
    canvas, chance = Canvas(width, height), random.Random(width)
    across = canvas.x - width / 2
    for course in range(4, 0, -1):
        hem = 4 + (height - 9) * course / 4 + wobble(chance, canvas.x, 2) * 1.6 + wobble(chance, canvas.x, 17) * 1.5
        reach = width / 2 - 3 - (1 - canvas.y / height) ** 0.9 * height * 0.55
        straw = (
            (abs(across) < reach + wobble(chance, canvas.y, 2))
            & (canvas.y > 7 - (across / width) ** 2 * 22)
            & (canvas.y < hem)
        )
        stalks = noise(chance, across / reach * width / 3, canvas.y / 9)
        canvas.paint(shift(straw, 0, 2) & (canvas.y > 9), _THATCH[course < 4])
        canvas.tones(
            straw,
            _THATCH,
            3.5 + across / reach * 0.9 + stalks * 0.9 - (hem - canvas.y) / height * 3.6 - (hem - canvas.y < 2) * 0.7,
        )
    half = width / 2 - height * 0.5
    canvas.solid(
        canvas.stroke([(width / 2 - half, 4), (width / 2, 7), (width / 2 + half, 4)], (4, 5, 4)),
        _THATCH[:1] + _THATCH[2:],
    )
    canvas.paint(canvas.painted & (canvas.y < 13) & (canvas.x % 16 == 8) & (abs(across) < half), _THATCH[0])
    return canvas.surface()


def _haystack() -> pygame.Surface:
    canvas, chance = Canvas(56, 60), random.Random(2)
    canvas.solid(canvas.area(27, 1, 2, 12), OAK)
    for top, bottom, half in ((22, 58, 24), (8, 34, 20)):
        reach = half * ((canvas.y - top) / (bottom - top)).clip(0.001) ** (0.3 if top > 10 else 0.7)
        turn = (canvas.x - 27.5) / reach
        hay = (abs(turn) < 1) & (canvas.y > top) & (canvas.y < bottom + wobble(chance, canvas.x, 2) * 1.5)
        canvas.paint(grow(hay) | shift(hay, 0, 2) & canvas.painted, _THATCH[0])
        canvas.tones(hay, _THATCH, (2.4 + turn * 1.3 + noise(chance, turn * 14, canvas.y / 8) * 0.8).clip(1))
    return canvas.surface()


def _harvest() -> pygame.Surface:
    """Chillies and maize, hung up to dry."""
    canvas = Canvas(28, 36)
    for x, length, colours in ((5, 8, LACQUER[1:]), (14, 6, _THATCH[1:]), (22, 7, LACQUER[1:])):
        canvas.box(ROPE[1], x, 0, 1, 6)
        for pod in range(length, 0, -1):
            canvas.solid(canvas.oval(x + pod % 2 * 3 - 1, 4 + pod * 3.4, 1.7, 3), colours)
    return canvas.surface()


def _long_shadow() -> pygame.Surface:
    """What a cottage throws across the lane with the sun low behind it."""
    canvas = Canvas(198, 40)
    along = canvas.x + canvas.y * 1.8 + wobble(random.Random(1), canvas.y, 2) * 3
    hem = 36 - (abs(along - 134) - 34).clip(0) * 0.5 + wobble(random.Random(2), canvas.x, 3)
    canvas.paint((along > 72 + canvas.y * 0.1) & (along < 196) & (canvas.y < hem), "281c48", 84)
    return canvas.surface()


def _earth(variant: int) -> pygame.Surface:
    """Trodden and rutted. Its ends meet those of the other variants."""
    canvas, chance = Canvas(128, 80), random.Random(variant)
    shared = noise(random.Random(7), canvas.x / 32, canvas.y / 20, period=4)
    own = noise(chance, canvas.x / 18, canvas.y / 3) * np.sin(canvas.x / 127 * math.pi) ** 0.4
    tone = 2.8 + own * 0.7 + noise(chance, canvas.x / 3, canvas.y) * 0.3
    for row in (24, 50):
        rut = canvas.y - row - shared * 3
        tone += (abs(rut - 3) < 0.8) * 0.9 - (abs(rut) < 1.8) * 0.9
    canvas.tones(canvas.y >= 0, _EARTH, tone)
    for _ in range(16):
        x, y = 6 + chance.random() * 116, 3 + chance.random() * 74
        pebble = canvas.oval(x, y, 1 + y / 40, 0.8 + y / 90)
        canvas.paint(shift(pebble, -2, 1), _EARTH[1])
        canvas.paint(pebble, _EARTH[4])
    return canvas.surface()


def _wheel(turn: float) -> pygame.Surface:
    canvas = Canvas(64, 64)
    for x, shade in ((29, 1), (33, 2)):
        for spoke in cycle(10):
            dx, dy = math.cos(spoke + turn), math.sin(spoke + turn)
            canvas.paint(canvas.line([(x, 32), (x + dx * 26, 32 + dy * 29)]), OAK[shade])
            canvas.paint(canvas.oval(x - 2 + dx * 25, 32 + dy * 28, 3.4, 2), OAK[shade + 1])
        for radius in (0.92, 0.55):
            canvas.tones(
                abs(canvas.distance(x, 32, 26, 29) - radius) < 0.04, OAK, shade + (canvas.x - canvas.y > 14) * 2
            )
    canvas.solid(canvas.oval(33, 32, 3, 3) | canvas.area(32, 32, 3, 32), OAK)
    return canvas.surface()
