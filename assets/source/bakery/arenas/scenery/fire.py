"""The fire tileset: a brazier, bare flames, and steam."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle, noise
from bakery.arenas.colours import FLAME, STONE
from bakery.arenas.tilesets import Sheet

BRAZIER_RISE = 38  # From the bottom of a brazier's tile to its flame.


def tileset() -> Sheet:
    sheet = Sheet("fire", 12, (32, 64))
    sheet.animate("brazier", [_brazier(phase) for phase in cycle(12)], 80)
    sheet.animate("flames", [_flames(63, phase).surface() for phase in cycle(12)], 80)
    sheet.animate("steam", [_steam(phase) for phase in cycle(12)], 130)
    return sheet


def _flames(foot: int, phase: float) -> Canvas:
    canvas = Canvas(32, 64)
    rise = foot - canvas.y
    licks = noise(random.Random(1), canvas.x / 3, canvas.y / 6 + phase / math.tau * 6, period=6)
    sway = np.sin(rise * 0.25 - phase * 2) * rise * 0.1
    heat = 1 - (abs(canvas.x - 15.5 - sway) / 10) ** 2 - rise / 23 + licks * (0.15 + rise / 50)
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
    thick = 1 - (across / (6 + rise * 0.14)) ** 2 - rise / 70 + curls * 0.45
    for level, alpha in ((0.15, 36), (0.4, 72), (0.7, 120)):
        canvas.paint(thick > level, "f0e8f4", alpha)
    return canvas.surface()
