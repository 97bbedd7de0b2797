"""The night market: shop fronts, stalls, signs, the canal bridge, and the lamps strung over them."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle
from bakery.arenas.colours import BRASS, FLAME, JADE_LAMP, LACQUER, LAMPLIGHT, ROPE, ROSE_LAMP, STONE, TIMBER
from bakery.arenas.scenery.roofs import roof
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow

_SLATES = ramp("0a0c1c 14182e 202644 303a5c 506084")
# Middle, tea, mountain, rice, great, sun, moon: nine pixels square.
_CHARACTERS = {
    "middle": "....#.... ....#.... ######### #...#...# #...#...# ######### ....#.... ....#.... ....#....",
    "tea": "..#...#.. ######### ..#.#.#.. ...#.#... .##.#.##. #.#####.# ....#.... ..#.#.#.. .#..#..#.",
    "mountain": "....#.... ....#.... ....#.... #...#...# #...#...# #...#...# #...#...# ######### #.......#",
    "rice": ".#..#..#. ..#.#.#.. ....#.... ######### ...###... ..#.#.#.. .#..#..#. #...#...# ....#....",
    "great": "....#.... ....#.... ######### ....#.... ....#.... ...#.#... ..#...#.. .#.....#. #.......#",
    "moon": "..######. ..#....#. ..######. ..#....#. ..######. ..#....#. ..#....#. .#.....#. #.....##.",
}
_SIGNS = {
    "tea sign": (("mountain", "middle", "tea"), JADE_LAMP),
    "rice sign": (("great", "rice"), FLAME),
    "inn sign": (("mountain", "moon"), ROSE_LAMP),
}


def shops() -> Sheet:
    sheet = Sheet("shops", 20)
    for index in range(3):
        sheet.add(f"window {index}", _window(index))
        sheet.add(f"shelves {index}", _shelves(random.Random(index)))
    for name, colours in (("red", ramp("3e1026 8c2630 c24c3c")), ("blue", ramp("141a44 283c78 4064a0"))):
        sheet.add(f"{name} awning", _awning(colours))
    sheet.add("post", _post())
    sheet.add("canal", Canvas(ground="10142e").surface())
    for index in range(2):
        sheet.animate(f"glints {index}", [_glints(index, phase) for phase in cycle(6)], 170 + index * 40)
    return sheet


def tileset() -> Collection:
    collection = Collection("market")
    collection.add("wide roof", roof(198, 44, _SLATES))
    collection.add("roof", roof(120, 34, _SLATES))
    for name, (words, colours) in _SIGNS.items():
        collection.add(name, _sign(words, colours))
    for painter in (_bridge, _sampan, _dumpling_stall, _fruit_stall, _jars, _sky_lanterns):
        collection.add(painter.__name__[1:].replace("_", " "), painter())
    return collection


def garlands() -> Sheet:
    sheet = Sheet("garlands", 6, (160, 48))
    sheet.animate("lamps", [_lamps(phase) for phase in cycle(6)], 260)
    return sheet


def _window(variant: int) -> pygame.Surface:
    """Lit paper; the last has a guest's shadow on it."""
    canvas = Canvas(32, 48, TIMBER[2])
    paper = canvas.area(3, 5, 26, 28)
    heat = 3.9 - variant % 2 * 1.2 - canvas.distance(16, 22, 9, 9) + canvas.check * 0.2
    guest = (canvas.oval(14, 18, 4, 5) | canvas.oval(12, 12, 2, 2) | canvas.oval(15, 33, 8, 10)) * (variant == 2)
    canvas.paint(grow(paper), TIMBER[0])
    canvas.tones(paper, LAMPLIGHT, heat - guest * 4)
    side = abs(canvas.x - 15.5)
    canvas.paint(
        paper & ((side == 9.5) | (canvas.y == 8) | (canvas.y == 29) | ((side == 3.5) & (abs(canvas.y - 18.5) > 10))),
        TIMBER[3],
    )
    canvas.paint(paper & (side > 9) & (canvas.y % 7 == 1), TIMBER[3])
    canvas.solid(canvas.area(4, 38, 24, 7), TIMBER)
    return canvas.surface()


def _shelves(chance: random.Random) -> pygame.Surface:
    canvas = Canvas(32, 64, "301820")
    for y in (22, 38, 54):
        canvas.rows(TIMBER, "4210", y)
        for x in (6, 16, 26):
            tall, colours = 3 + chance.random() * 2.5, (BRASS, LACQUER, STONE, ROPE)[int(chance.random() * 4)]
            canvas.solid(canvas.oval(x, y - tall, 3.4, tall) | canvas.area(x - 2, y - 2 * tall - 1, 4, 2), colours)
    return canvas.surface()


def _awning(colours: Sequence[Colour]) -> pygame.Surface:
    canvas = Canvas()
    cloth = (canvas.y < 12) | (np.hypot(canvas.x % 8 - 3.5, canvas.y - 11) < 4.2)
    light = (canvas.y > 2) * 1 + (canvas.y > 6) - (canvas.y > 10) + (canvas.y == 10)
    canvas.tones(cloth, colours, light)
    canvas.tones(cloth & (canvas.x > 7), ramp("443444 847078 b8a098"), light)
    return canvas.surface()


def _post() -> pygame.Surface:
    canvas = Canvas()
    canvas.tones(canvas.x > 8, LACQUER, np.array([0, 0, 1, 1, 2, 2, 3, 2])[canvas.x % 8])
    return canvas.surface()


def _glints(variant: int, phase: float) -> pygame.Surface:
    canvas = Canvas()
    for y in range(variant, 16, 3):
        swell = math.sin(phase + y * 1.9)
        canvas.paint(abs(canvas.x - 8 - math.sin(phase + y) * 2) + (canvas.y != y) * 9 < 2.6 + swell * 2, "f89040", 130)
    return canvas.surface()


def _sign(words: Sequence[str], colours: Sequence[Colour]) -> pygame.Surface:
    """A box of paper with a lamp inside, hung from a bracket."""
    canvas = Canvas(32, 20 + 13 * len(words))
    canvas.solid(canvas.area(0, 1, 32, 2), TIMBER)
    canvas.paint(canvas.area(10, 3, 1, 6) | canvas.area(22, 3, 1, 6), BRASS[2])
    canvas.solid(canvas.area(7, 8, 19, 13 * len(words) + 7), TIMBER)
    heat = 4.6 - canvas.distance(16.5, canvas.height / 2 + 2, 5, 5 * len(words)) + canvas.check * 0.2
    canvas.tones(canvas.area(9, 10, 15, 13 * len(words) + 3), colours, heat)
    for index, word in enumerate(words):
        canvas.paint(canvas.pattern(_CHARACTERS[word], 12, 13 + index * 13), TIMBER[1])
    return canvas.surface()


def _bridge() -> pygame.Surface:
    """Humped, so that its arch and the arch's reflection make a full moon."""
    canvas = Canvas(198, 56)
    side = abs(canvas.x - 98.5)
    deck = 18 + 34 * np.sin(side / 99 * math.pi / 2) ** 2
    down, arch = canvas.y - deck, canvas.distance(99, 58, 34, 32)
    joints = (canvas.y % 4 == 0) | ((canvas.x + canvas.y // 4 * 5) % 10 == 0)
    canvas.tones(down > 0, STONE, 2 - joints + (down < 2))
    canvas.tones(arch < 1.16, STONE, 3 - (np.arctan2(side, 58 - canvas.y) * 8 % 1 < 0.2) * 2)
    canvas.erase(arch < 1)
    canvas.paint(arch < 1, "744868", 110)
    canvas.paint(abs(down + 6) < 0.9, STONE[3])
    canvas.paint((side % 14 > 12) & (down > -9) & (down < 0), STONE[3])
    for x in (14, 42, 70, 127, 155, 183):
        canvas.paint(canvas.oval(x + 0.5, deck[0, x] - 11, 4, 4), FLAME[2], 60)
        canvas.paint(canvas.oval(x + 0.5, deck[0, x] - 11, 1.6, 2), FLAME[3])
    for x, tall in ((86, 11), (93, 8), (112, 11), (56, 10)):
        y = deck[0, x]
        canvas.paint((canvas.oval(x, y - tall, 1.6, 1.8) | canvas.oval(x, y - 2, 2.6, tall - 3)) & (down < 0), STONE[0])
    return canvas.surface()


def _sampan() -> pygame.Surface:
    canvas = Canvas(64, 28)
    canvas.solid(canvas.area(18, 13, 20, 9) | canvas.area(20, 11, 16, 2), TIMBER[:1] + ROPE[:3])
    canvas.tones(canvas.area(22, 15, 12, 5) & (canvas.x % 4 != 1), LAMPLIGHT, 1 + canvas.y % 15 / 2)
    boatman = canvas.area(47, 10, 3, 12) | canvas.polygon([(44, 9), (48, 6), (52, 9)])
    canvas.paint(boatman | canvas.line([(49, 3), (58, 27)]), ROPE[1])
    canvas.solid(canvas.stroke([(3, 19), (16, 24), (46, 24), (60, 20)], (1, 3, 3, 1)), TIMBER[:1] + TIMBER[2:])
    return canvas.surface()


def _counter(canvas: Canvas) -> None:
    canvas.solid(canvas.area(4, 34, 64, 21), TIMBER)
    canvas.paint(canvas.area(5, 37, 62, 17) & (canvas.x % 8 == 0), TIMBER[1])
    canvas.solid(canvas.area(1, 31, 70, 3), TIMBER[:1] + TIMBER[2:])


def _dumpling_stall() -> pygame.Surface:
    canvas = Canvas(72, 56)
    _counter(canvas)
    for x, baskets in ((4, 3), (52, 2)):
        canvas.solid(canvas.oval(x + 8, 31 - baskets * 6, 8, 4), ROPE)
        for basket in range(baskets):
            canvas.solid(canvas.area(x, 25 - basket * 6, 16, 5), ROPE)
    for x in (29, 36, 43):
        canvas.solid(canvas.oval(x, 29, 3, 3) & (canvas.y < 30), ramp("6c4c48 c8b0a0 f0e0d0 fff8ec"))
    canvas.solid(canvas.area(26, 35, 21, 16), LACQUER)
    canvas.paint(canvas.pattern(_CHARACTERS["rice"], 32, 38), BRASS[4])
    return canvas.surface()


def _fruit_stall() -> pygame.Surface:
    canvas = Canvas(72, 56)
    _counter(canvas)
    for x, colours in ((13, FLAME), (36, ramp("14301c 2c5c2c 5c9040 a8cc60")), (59, LACQUER[1:])):
        for row in range(3):
            for place in range(4 - row):
                canvas.solid(canvas.oval(x - 7 + place * 5 + row * 2, 25 - row * 4, 2.2, 2.2), colours)
        canvas.solid(canvas.oval(x, 26, 10, 5) & (canvas.y > 25), ROPE)
    return canvas.surface()


def _jars() -> pygame.Surface:
    canvas = Canvas(64, 48)
    for x, size in ((22, 17), (46, 12)):
        y = 46 - size
        jar = canvas.oval(x, y, size * 0.9, size) | canvas.area(x - size / 2, y - size - 3, size, 6)
        canvas.paint(grow(jar), TIMBER[0])
        canvas.tones(
            jar, TIMBER, 4.9 - canvas.distance(x + size / 3, y - size / 2, size, size) * 2.6 + canvas.check * 0.2
        )
        canvas.solid(canvas.oval(x, y - size - 2, size / 2 + 2, 3), LACQUER[1:])
        canvas.paint(abs(canvas.x - x) + abs(canvas.y - y) < size / 2, LACQUER[4])
    canvas.paint(canvas.pattern(_CHARACTERS["great"], 18, 24), TIMBER[0])
    return canvas.surface()


def _sky_lanterns() -> pygame.Surface:
    canvas, chance = Canvas(160, 56), random.Random(4)
    for index in range(9):
        x, y, size = 6 + index * 17 + int(chance.random() * 10), 5 + int(chance.random() * 44), 1 + index % 3
        canvas.paint(canvas.oval(x + size / 2, y + size / 2, size + 1.5, size + 2), FLAME[1], 50)
        canvas.box(FLAME[2], x, y, size, size + 1)
        canvas.box(FLAME[4], x, y + size, size, 1)
    return canvas.surface()


def _lamps(phase: float) -> pygame.Surface:
    canvas = Canvas(160, 48)
    sag = np.round(1 + 22 * (1 - ((canvas.x - 79.5) / 80) ** 2))
    canvas.paint(canvas.y == sag, TIMBER[3])
    for index, place in enumerate(range(12, 160, 23)):
        x, y = place + round(0.8 * math.sin(phase + index * 1.3)), sag[0, place] + 8
        colours = (FLAME, ROSE_LAMP, FLAME, JADE_LAMP)[index % 4]
        canvas.paint(canvas.oval(x + 0.5, y, 9, 9), colours[2], 26)
        canvas.box(colours[1], x, y - 7, 1, 17)
        canvas.box(BRASS[1], x - 2, y - 6, 5, 12)
        heat = 4.9 - canvas.distance(x + 0.5, y + 1) * 0.6 - (abs(canvas.x - x) == 2) * 0.6
        canvas.tones(canvas.oval(x + 0.5, y, 5.5, 4.8), colours, heat)
    return canvas.surface()
