"""Plum trees, which flower on bare and crooked wood."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle
from bakery.arenas.scenery.trees import Limbs, bole
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import Colour, ramp

_BARK = ramp("080e14 141820 24242c 383438 688078")
_FLOWERS = {"white": ramp("40707c 78a8a8 c0dcd0 fffce8 f8c860"), "red": ramp("581c40 a02c54 e0546c ffa0a0 ffe890")}
_LIMBS: Limbs = (
    ([(150, 196), (158, 166), (138, 136), (146, 104), (118, 76), (112, 40), (92, 14)], (28, 18, 17, 13, 9, 5, 2)),
    ([(142, 112), (104, 108), (78, 84), (44, 86), (14, 68)], (10, 7, 5, 3, 1)),
    ([(144, 104), (168, 76), (166, 44), (184, 20)], (9, 6, 4, 1)),
    ([(118, 76), (84, 52), (52, 46)], (6, 4, 1)),
    ([(148, 182), (134, 193), (118, 197)], (12, 8, 2)),
)


def tileset() -> Collection:
    collection = Collection("plums")
    collection.add("trunk", bole(Canvas(192, 200), _LIMBS, _BARK, light=1))
    return collection


def sprays() -> Sheet:
    sheet = Sheet("sprays", 8, (96, 64))
    for name, colours in _FLOWERS.items():
        for index in range(2):
            frames = [_spray(colours, random.Random(index + 4), phase) for phase in cycle(4)]
            sheet.animate(f"{name} {index}", frames, 400 + index * 70)
    return sheet


def _spray(colours: Sequence[Colour], chance: random.Random, phase: float) -> pygame.Surface:
    """Twigs that fan out from the bottom right, and the flowers along them."""
    canvas, flowers = Canvas(96, 64), []
    twigs = [(88.0, 52.0, math.pi + turn, 3) for turn in (0.05, 0.4, 0.85)]
    while twigs:
        x, y, angle, forks = twigs.pop()
        long = 11 + forks * 3 + chance.random() * 6
        tip = (x + math.cos(angle) * long, y + math.sin(angle) * long * 0.7)
        if not (6 < tip[0] < 90 and 6 < tip[1] < 58):
            continue
        canvas.paint(canvas.stroke([(x, y), tip], (forks * 0.5, forks * 0.3)), _BARK[1])
        for _ in range(5 - forks):
            share, scatter = chance.random(), chance.random() * 7 - 3.5
            flowers.append((chance.random(), x + (tip[0] - x) * share, y + (tip[1] - y) * share + scatter))
        if forks:
            twigs += [(*tip, angle + side * (0.15 + chance.random() * 0.45), forks - 1) for side in (-1, 1)]
    for nearness, x, y in sorted(flowers):
        x, y = round(x), round(y + 0.7 * math.sin(phase + x / 22) * (x < 70))
        tone = int(nearness * 3.6)
        petals = np.hypot(canvas.x - x, canvas.y - y) < (2.3 if tone > 1 else 1.5)
        canvas.tones(petals, colours, tone - (canvas.y - y + canvas.x - x > 1) * 1)
        canvas.box(colours[4], x, y, 1, tone > 1)
    return canvas.surface()
