"""The gorge outside Kung's hall: mossy cliffs, bamboo, the waterfall and the rain."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise
from bakery.arenas.scenery.peaks import crag
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import shift

_ROCK = ramp("14202e 1c2c3c 26384a 324858 445c68")
_MOSS = ramp("223c40 305448 4c7858")
_FOAM = ramp("487884 68989c 94c0bc c8e4d8 f0fcf0")
_BAMBOO = {"far": ramp("345c58 3c6860 487868 5c8c74"), "near": ramp("0c2020 184030 2c6440 64a058")}


def tileset() -> Collection:
    collection = Collection("gorge")
    for name, size, outline in (
        ("cliff", (176, 200), [(0, 0), (60, 0), (100, 30), (146, 44), (150, 200), (0, 200)]),
        ("stack", (64, 176), [(16, 0), (42, 0), (42, 176), (16, 176)]),
        ("ledge", (128, 168), [(14, 0), (112, 0), (116, 168), (10, 168)]),
    ):
        canvas = Canvas(*size)
        crag(canvas, outline, (26, 58), _ROCK, _MOSS)
        canvas.haze((50, 72, 92), 50, 200)
        collection.add(name, canvas.surface())
    outline = [(14, 40), (24, 10), (56, 2), (78, 40)]
    collection.add("boulders", crag(Canvas(96, 40), outline, (22, 18), _ROCK, _MOSS))
    for name, colours in _BAMBOO.items():
        for index in range(2):
            collection.add(
                f"{name} bamboo {index}", _stand(colours, 2 if name == "far" else 3, random.Random(index + 7))
            )
    collection.add("leaves", _near_leaves())
    return collection


def falls() -> Sheet:
    sheet = Sheet("falls", 8, (64, 32))
    sheet.animate("water", [_water(phase) for phase in cycle(8)], 70)
    sheet.animate("brink", [_water(phase, brink=True) for phase in cycle(8)], 70)
    sheet.animate("spray", [_spray(phase) for phase in cycle(8)], 100)
    return sheet


def rain() -> Sheet:
    sheet = Sheet("rain", 6, (64, 96))
    sheet.animate("rain", [_streaks(frame) for frame in range(6)], 55)
    return sheet


def _stand(colours: Sequence[Colour], girth: int, chance: random.Random) -> pygame.Surface:
    canvas = Canvas(112, 208)
    for index in range(5):
        foot, lean = 30 + index * 12 + chance.random() * 6, (chance.random() - 0.5) * 26
        spine = np.round(foot + lean * (1 - canvas.y / 208) ** 1.6)
        across, joint = canvas.x - spine, (canvas.y + index * 7) % 23
        cane = (across > -girth) & (across < girth - index % 2 + (joint == 0))
        canvas.tones(
            cane, colours, np.where(joint == 1, 0, 1.6 + across / girth * 1.3 + (joint == 0) + index // 3 * 0.5)
        )
        for y in range(6 + index * 5, 128, 27):
            x, side = spine[y, 0], 1 if chance.random() < 0.5 else -1
            twig = (x + side * 8, y - 3)
            canvas.paint(canvas.line([(x, y), twig]), colours[1])
            _sprig(canvas, twig, side, 1, colours, chance)
    return canvas.surface()


def _near_leaves() -> pygame.Surface:
    """Bamboo that leans in at a bottom corner of the picture."""
    canvas, chance = Canvas(144, 72), random.Random(2)
    for x, y in ((30, 14), (58, 30), (22, 34), (90, 50), (52, 50), (26, 54)):
        canvas.paint(canvas.line([(10, 72), (x - 14, y + 8), (x, y)]), _BAMBOO["near"][1])
        _sprig(canvas, (x, y), 1, 2, _BAMBOO["near"], chance)
    return canvas.surface()


def _sprig(
    canvas: Canvas, at: tuple[float, float], side: int, size: int, colours: Sequence[Colour], chance: random.Random
) -> None:
    x, y = at
    for leaf in range(4):
        angle, length = leaf * 0.5 - 0.3 + chance.random() * 0.3, (11 + chance.random() * 7) * size
        dx, dy = side * math.cos(angle) * length, math.sin(angle) * length
        blade = canvas.stroke([at, (x + dx / 2, y + dy / 2 - 2 * size), (x + dx, y + dy)], (0, 2.4 * size, 0))
        canvas.tones(blade, colours, 1 + leaf % 2 + ~shift(blade, 0, size) * 1)


def _water(phase: float, brink: bool = False) -> pygame.Surface:
    """Its top meets its bottom, so a fall can be of any height."""
    canvas = Canvas(64, 32)
    fallen = canvas.y / 32 - phase / math.tau
    ropes = noise(random.Random(1), canvas.x / 3, canvas.y * 0)
    lag = noise(random.Random(2), canvas.x / 2, canvas.y * 0)
    gush = (fallen + lag * 1.3) % 1
    side = abs(canvas.x - 31.5)
    tone = 1.4 + ropes * 1.1 + gush**2 * 1.7 - (side / 24) ** 4
    below = canvas.y - 6 - (side / 10) ** 2.4 if brink else canvas.y + 32
    tone = np.where(below < 3, 0.6 + below * 0.5, tone + (14 - below).clip(0) * 0.22)
    canvas.tones((side < 24 + gush * 3) & (below > 0), _FOAM, tone)
    return canvas.surface()


def _spray(phase: float) -> pygame.Surface:
    canvas, chance = Canvas(64, 32), random.Random(3)
    for puff in range(12):
        age = (phase / math.tau + chance.random()) % 1
        x, y = 14 + puff * 3.3 + (puff - 5.5) * age, 27 - age * (8 + chance.random() * 10)
        size = 2 + math.sin(age * math.pi) * 6
        canvas.tones(canvas.oval(x, y, size, size * 0.8), _FOAM, 4.6 - age * 1.3 - canvas.distance(x + 1, y - 3) / 5)
    return canvas.surface()


def _streaks(frame: int) -> pygame.Surface:
    canvas, chance = Canvas(64, 96), random.Random(5)
    for drop in range(11):
        x, down = int(chance.random() * 64), (canvas.y - frame * 16 - int(chance.random() * 96)) % 96
        canvas.paint((down < 7 + drop % 3 * 3) & (canvas.x == (x - down // 5) % 64), "d8f0e8", 44 + drop % 3 * 26)
    return canvas.surface()
