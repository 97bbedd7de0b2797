"""The tilesets of fire: a brazier, bare flames, steam and fireworks."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise
from bakery.arenas.colours import FLAME, JADE_LAMP, ROSE_LAMP, STONE
from bakery.arenas.tilesets import Sheet
from bakery.painting.palette import Colour

BRAZIER_RISE = 38  # From the bottom of a brazier's tile to its flame.


def tileset() -> Sheet:
    sheet = Sheet("fire", 12, (32, 64))
    sheet.animate("brazier", [_brazier(phase) for phase in cycle(12)], 80)
    sheet.animate("flames", [_flames(63, phase).surface() for phase in cycle(12)], 80)
    sheet.animate("steam", [_steam(phase) for phase in cycle(12)], 130)
    return sheet


def fireworks() -> Sheet:
    """They burst now and then, and without pause while the crowd cheers."""
    sheet = Sheet("fireworks", 12, (64, 64))
    for index, (name, colours) in enumerate((("gold", FLAME), ("jade", JADE_LAMP), ("rose", ROSE_LAMP))):
        frames = [_burst(frame / 11, colours) for frame in range(12)]
        cheer = sheet.animate(f"{name} cheering", frames, 85)
        sheet.animate(name, frames, [*((frame, 110) for frame in range(11)), (11, 5200 + index * 1700)], cheer=cheer)
    return sheet


def _flames(foot: int, phase: float) -> Canvas:
    canvas = Canvas(32, 64)
    rise = foot - canvas.y
    licks = noise(random.Random(1), canvas.x / 3, canvas.y / 6 + phase / math.tau * 6, period=6)
    sway = np.sin(rise * 0.25 - phase * 2) * rise * 0.1
    heat = 1 - (abs(canvas.x - 15.5 - sway) / 10) ** 2 - rise / 23 - (rise / 32) ** 8 + licks * (0.15 + rise / 50)
    canvas.tones((heat > 0) & (rise >= 0), FLAME[1:], heat * 4.4)
    return canvas


def _brazier(phase: float) -> pygame.Surface:
    canvas = _flames(32, phase)
    for foot in (6, 25, 15.5):
        canvas.solid(
            canvas.stroke([(15.5 + (foot - 15.5) * 0.6, 40), (15.5 + (foot - 15.5) * 0.4, 50), (foot, 62)], (2, 1)),
            STONE[:4],
        )
    canvas.solid(canvas.oval(16, 32, 12, 10) & (canvas.y > 32), STONE[:4])
    canvas.paint(canvas.area(8, 36, 16, 2) & (canvas.x % 4 == 1), FLAME[2])
    canvas.box("b0603c", 3, 32, 26, 1)
    return canvas.surface()


def _steam(phase: float) -> pygame.Surface:
    canvas = Canvas(32, 64)
    rise = 63 - canvas.y
    curls = noise(random.Random(2), canvas.x / 6, canvas.y / 8 + phase / math.tau * 4, period=4)
    across = canvas.x - 15.5 - np.sin(rise * 0.13 - phase) * rise * 0.07
    thick = 1 - (across / (6 + rise * 0.14)) ** 2 - rise / 90 - (rise / 66) ** 6 + curls * 0.45
    for level, alpha in ((0.15, 36), (0.4, 72), (0.7, 120)):
        canvas.paint(thick > level, "f0e8f4", alpha)
    return canvas.surface()


def _burst(age: float, colours: Sequence[Colour]) -> pygame.Surface:
    canvas, chance = Canvas(64, 64), random.Random(1)
    for spark in range(34 * (age < 1)):
        angle, speed = (
            spark * math.tau / 17 + chance.random() * 0.2,
            (28, 16)[spark // 17] * (0.85 + chance.random() * 0.15),
        )
        for lag in range(5):
            time = max(age - lag * 0.035 + 0.05, 0)
            reach = speed * (1 - (1 - min(time, 1)) ** 3)
            spot = canvas.area(31 + math.cos(angle) * reach, 28 + math.sin(angle) * reach * 0.9 + time**2 * 8, 1, 1)
            canvas.paint(spot, colours[max(round(4.4 - age * 2.6 - lag * 0.4), 0)], 255 - lag * 36)
    return canvas.surface()
