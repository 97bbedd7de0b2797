"""The fields round the village: terraced hills, grass, ripe rice and hens."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import Colour, ramp, rgb
from bakery.painting.pixels import shift

_GRASS = ramp("202830 2c3c38 40543c 607040 98984c")
_GRAIN = ramp("805434 c8943c f8d070")
_CROPS = (ramp("688048 78884c"), ramp("b09840 c8b04c"), ramp("d8b890 f8dca0"), ramp("90a0a0 a8b0a0"))
_FLOOD = ramp("505874 6c6c80 b09484")


def tileset() -> Collection:
    collection = Collection("terraces")
    collection.add("far", _hill(84, 3, rgb("a89484"), -70, 130))
    collection.add("mid", _hill(96, 5, rgb("3c4c48"), -6, 100))
    collection.add("near", _hill(60, 6, rgb("384844"), -40, 70))
    return collection


def crops() -> Sheet:
    sheet = Sheet("crops", 12, (32, 32))
    for index in range(3):
        sheet.animate(f"rice {index}", [_rice(random.Random(index), phase) for phase in cycle(4)], 330 + index * 40)
    for name, feathers in (
        ("white hen", ramp("443044 a898a0 d8c8c0 fff0d8")),
        ("brown hen", ramp("301820 74382c a85830 e09448")),
    ):
        frames = [_hen(feathers, stoop) for stoop in range(3)]
        sheet.animate(name, frames, [(0, 1300), (1, 90), (2, 130), (1, 110), (2, 130), (1, 90)])
    return sheet


def verges() -> Sheet:
    sheet = Sheet("verges", 12)
    for index in range(3):
        sheet.add(f"tufts {index}", _grass(random.Random(index), 16, 12))
        sheet.add(f"bank {index}", _grass(random.Random(index), 32, 8))
        sheet.add(f"flood {index}", _flood(random.Random(index)))
    sheet.add("turf", Canvas(ground=_GRASS[1]).surface())
    return sheet


def _hill(height: int, riser: int, mist: Colour, clear: int, lost: int) -> pygame.Surface:
    """Paddies that follow the contours, some flooded and some ripe. It is painted from its far side to its near one."""
    canvas, chance = Canvas(198, height), random.Random(height)
    depth, steps = int(height * 0.62), int(height * 0.6 / riser)
    away, x = np.mgrid[:depth, :198]
    lobes = noise(chance, x / 30, away / 17) * 0.2 + noise(chance, x / 11, away / 9) * 0.04
    ground = (1 - np.hypot((x - 99) / 92, (away - depth * 0.3) / (depth * 0.72)) + lobes).clip(-1, 0.94)
    levels = np.floor(ground * steps).astype(int)
    plots = (x + levels * 37 + away * 2) // 58 + levels * 5
    crops = np.array([int(chance.random() * len(_CROPS)) for _ in range(64)])[plots % 64]
    for row in range(depth):
        level, crop = levels[row], crops[row]
        top = height - depth + row - level * riser - riser
        bank = (level >= 0) & (canvas.y > top)
        sunward = (ground[row] - np.roll(ground[row], -3)) * 26
        canvas.tones(bank, _GRASS, 1.9 + sunward.clip(-0.8, 1) + (canvas.x + canvas.y * 2) % 5 * 0.12)
        canvas.paint(bank & (canvas.y == top + 1), _GRASS[4])
        for index, colours in enumerate(_CROPS):
            canvas.tones((level >= 0) & (canvas.y == top) & (crop == index), colours, (canvas.x // 7 + row * 3) % 4 / 2)
    canvas.haze(mist, clear, lost)
    return canvas.surface()


def _grass(chance: random.Random, height: int, top: int) -> pygame.Surface:
    canvas = Canvas(32, height)
    canvas.paint(abs(canvas.y - top - 11) < 8 + np.sin(canvas.x * math.tau / 16) * 1.5, _GRASS[1])
    for _ in range(height * 3):
        x, y = chance.random() * 32, top + 1 + chance.random() * (height - top)
        tall, lean = 2 + chance.random() * 5, chance.random() * 4 - 2.5
        blade = canvas.line([(x, y), (x + lean, y - tall)])
        canvas.tones(blade, _GRASS, 2.3 + (y - canvas.y) * 0.36 - (y - top) * 0.09)
    return canvas.surface()


def _flood(chance: random.Random) -> pygame.Surface:
    canvas = Canvas(32, 16, _FLOOD[0])
    for tone in (1, 1, 1, 2):
        canvas.box(_FLOOD[tone], chance.random() * 18, int(chance.random() * 16), 5 + chance.random() * 9, 1)
    return canvas.surface()


def _rice(chance: random.Random, phase: float) -> pygame.Surface:
    canvas = Canvas(32, 32)
    for stalk in range(11):
        spread, tall = (chance.random() - 0.5) * 20, 14 + chance.random() * 14
        tip = 16 + spread + math.sin(phase + spread * 0.1) * 1.1
        blade = canvas.line([(16 + spread * 0.2, 31), (16 + spread * 0.5, 31 - tall * 0.6), (tip, 31 - tall)])
        canvas.tones(blade, _GRASS, 1 + (31 - canvas.y) / 7 + stalk % 2 * 0.6)
        if stalk % 3 == 0:
            droop = math.copysign(1, spread)
            ear = canvas.line([(tip, 31 - tall), (tip + droop * 2, 31 - tall), (tip + droop * 4, 36 - tall)])
            canvas.paint(shift(ear, 0, 1), _GRAIN[0])
            canvas.tones(ear, _GRAIN, 1 + canvas.check)
    return canvas.surface()


def _hen(feathers: list[Colour], stoop: int) -> pygame.Surface:
    canvas = Canvas(32, 32)
    x, y = ((20, 17), (22, 22), (22, 28))[stoop]
    canvas.paint(canvas.area(14, 28, 1, 4) | canvas.area(17, 28, 1, 4), _GRAIN[1])
    body = (
        canvas.oval(15, 25, 6, 4)
        | canvas.stroke([(12, 25), (9, 19 - stoop)], (4, 2))
        | canvas.stroke([(17, 24), (x, y)], (4, 3))
    )
    canvas.solid(body | canvas.oval(x, y, 2.4, 2.4), feathers)
    canvas.paint(canvas.line([(12, 24), (14, 26), (17, 25)]), feathers[1])
    canvas.box("d0343c", x - 1, y - 4, 3, 2)
    canvas.box(_GRAIN[2], x + 2, y, 2, 1)
    canvas.box(feathers[0], x, y - 1, 1, 1)
    return canvas.surface()
