"""Trunks, the boughs of blossom or leaves that are hung on them, bamboo and far groves."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise, wobble
from bakery.arenas.colours import OAK
from bakery.arenas.tilesets import Sheet
from bakery.painting.geometry import ribbon
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow, shift

Limbs = Sequence[tuple[Sequence[tuple[int, int]], Sequence[float]]]  # The course and the widths of each.

_BARK = ramp("100a1c 1e142a 30203a 4c3450 806490")
_BLOSSOM = ramp("48204c 783464 ac4c80 dc749c f8a8c0 ffdce0")
_LEAVES = {
    "ginkgo": ramp("604028 906024 c48c24 e8b830 fcdc54 fff4a0"),
    "maple": ramp("48182c 782030 ac3030 d85034 f88444 ffc070"),
    "persimmon": ramp("202830 303c34 485838 6c7838 a09c40 f0a038"),
}
_FORKED = (
    ([(56, 111), (58, 84), (52, 58), (58, 14)], (15, 11, 8, 2)),
    ([(57, 84), (38, 62), (18, 50)], (8, 5, 2)),
    ([(55, 70), (78, 54), (94, 30)], (7, 4, 2)),
)
_LIMBS = (
    ([(44, 250), (50, 215), (36, 176), (44, 136), (66, 104), (74, 66), (98, 32)], (34, 22, 20, 17, 12, 7, 2)),
    ([(44, 140), (22, 108), (18, 70), (30, 30)], (12, 8, 5, 2)),
    ([(58, 116), (92, 108), (122, 90), (166, 92)], (10, 7, 4, 1)),
    ([(72, 76), (104, 66), (140, 50)], (6, 4, 1)),
    ([(104, 102), (122, 116), (146, 120)], (4, 3, 1)),
    ([(50, 228), (62, 244), (82, 250)], (12, 9, 2)),
    ([(42, 230), (30, 245), (12, 250)], (12, 9, 2)),
)


def blossom() -> Sheet:
    sheet = Sheet("blossom", 4, (80, 48))
    _add_boughs(sheet, "bough", _BLOSSOM)
    return sheet


def leaves() -> Sheet:
    sheet = Sheet("leaves", 12, (80, 48))
    for name, colours in _LEAVES.items():
        _add_boughs(sheet, name, colours)
    return sheet


def _add_boughs(sheet: Sheet, name: str, colours: Sequence[Colour]) -> None:
    for index, (across, down) in enumerate(((31, 15), (26, 13), (17, 8))):
        frames = [_bough(across, down, colours, random.Random(index), phase) for phase in cycle(4)]
        sheet.animate(f"{name} {index}", frames, 420 + index * 50)


def _bough(across: int, down: int, colours: Sequence[Colour], chance: random.Random, phase: float) -> pygame.Surface:
    """Tufts of flowers or leaves, lit from the upper right, that nod one after another."""
    canvas = Canvas(80, 48)
    tufts = []
    for _ in range(across * down // 16):
        angle, reach = chance.random() * math.tau, math.sqrt(chance.random())
        tufts.append((math.cos(angle) * reach, math.sin(angle) * reach))
    for u, v in sorted(tufts, key=lambda tuft: -tuft[1]):
        x, y = round(40 + u * across) + round(0.7 * math.sin(phase + u * 2.5)), round(24 + v * down)
        tone = 2.5 + u * 0.6 - v * 1.2
        tuft = canvas.distance(x, y, 5.5, 4) < 1
        flowers = [(round((chance.random() - 0.5) * 13), round((chance.random() - 0.5) * 10)) for _ in range(8)]
        canvas.tones(tuft, colours, tone - ~shift(tuft, 1, -2) * 1.0)
        for dx, dy in flowers:
            petals = abs(canvas.x - x - dx) + abs(canvas.y - y - dy) <= 1
            canvas.paint(petals, colours[min(max(int(tone + 0.7 + dx * 0.07 - dy * 0.22), 0), 5)])
    return canvas.surface()


def trunk() -> pygame.Surface:
    return bole(Canvas(176, 252), _LIMBS, _BARK, light=-1)


def forked_trunk() -> pygame.Surface:
    return bole(Canvas(112, 112), _FORKED, OAK, light=-1)


def bole(canvas: Canvas, limbs: Limbs, bark: Sequence[Colour], light: int) -> pygame.Surface:
    """A trunk, which is the first of `limbs`, and its branches. `light` is -1 from the right or 1 from the left."""
    chance = random.Random(1)
    wood = np.any([canvas.stroke(points, widths) for points, widths in limbs], 0)
    wood &= (canvas.y > 1) & (canvas.y < canvas.height - 1)
    spine = np.array(limbs[0][0][::-1], float)
    twist = canvas.x - np.interp(canvas.y, spine[:, 1], spine[:, 0])
    furrows = wobble(chance, twist + canvas.y * 0.12 + wobble(chance, canvas.y, 7), 1.6)
    lit = sum((~shift(wood, light * reach, reach // 2)).astype(float) for reach in (2, 5, 10)) * 0.6
    canvas.paint(grow(wood), bark[0])
    canvas.tones(wood, bark[:4], 1.4 + lit + furrows * 0.9)
    canvas.paint(wood & ~shift(wood, light, 1) & (furrows > -0.4), bark[4])
    return canvas.surface()


def bamboo() -> pygame.Surface:
    canvas, chance = Canvas(80, 176), random.Random(5)
    green = ramp("0a1020 10222e 1a3c40 34685c")
    for foot, tip, top in ((50, 34, 30), (58, 56, 4), (66, 72, 44), (44, 20, 84)):
        spine = foot + (tip - foot) * ((176 - canvas.y) / (176 - top)) ** 2
        cane = (abs(canvas.x - spine) < 0.8 + (canvas.y - top) / 130) & (canvas.y > top)
        canvas.tones(
            cane, green, 1 + ~shift(cane, 1, 0) + ((canvas.y + foot) % 19 == 0) - ((canvas.y + foot) % 19 == 1)
        )
        for y in range(top + 2, top + 76, 15):
            x, side = spine[y, 0], 1 if chance.random() < 0.4 else -1
            for leaf in range(4):
                angle, length = leaf * 0.45 - 0.35 + chance.random() * 0.3, 12 + chance.random() * 7
                dx, dy = side * math.cos(angle) * length, math.sin(angle) * length
                blade = canvas.polygon(ribbon([(x, y), (x + dx / 2, y + dy / 2 - 2), (x + dx, y + dy)], (0, 2.2, 0)))
                canvas.tones(blade, green, 1 + leaf % 2 + ~shift(blade, 0, 1) * 1)
    return canvas.surface()


def grove(colours: Sequence[Colour]) -> pygame.Surface:
    """A line of far trees."""
    canvas, chance = Canvas(112, 28), random.Random(4)
    ragged = noise(chance, canvas.x / 2, canvas.y / 1.5)
    for index in range(22):
        x = 10 + chance.random() * 92
        y, size = 14 + index * 0.5 + abs(x - 56) * 0.12, 5 + chance.random() * 4
        crown = canvas.distance(x, y, size * 1.2, size) + ragged * 0.2 < 1
        canvas.tones(crown, colours, 3.7 - canvas.distance(x + 3, y - size, size, size) * 2.4 + ragged * 0.6)
    return canvas.surface()
