"""The tilesets of things that sway or drift: lanterns, banners and incense smoke."""

import math
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle
from bakery.arenas.colours import BRASS, FLAME, LACQUER, TIMBER
from bakery.arenas.emblems import EMBLEMS
from bakery.arenas.tilesets import Sheet
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow

_FRAMES = 12
_PHASES = cycle(_FRAMES)
_CLOTHS = {
    "wang": ramp("3a1020 84341e ac501e c86c24"),
    "taj": ramp("110e2a 222860 2e3c84 3c54a4"),
    "kung": ramp("0b1a26 143c40 1a5850 26745c"),
}
LANTERN_RISE = 28  # From the bottom of a lantern's tile to its flame.


def lanterns() -> Sheet:
    sheet = Sheet("lanterns", _FRAMES, (32, 64))
    for name, across, down, pace in (("round", 12, 10.5, 210), ("small", 8.5, 7.5, 170), ("tall", 7.5, 12, 190)):
        sheet.animate(name, [_lantern(across, down, phase) for phase in _PHASES], pace)
    return sheet


def banners() -> Sheet:
    sheet = Sheet("banners", _FRAMES, (48, 112))
    for name, cloth in _CLOTHS.items():
        sheet.animate(name, [_banner(cloth, EMBLEMS[name], phase) for phase in _PHASES], 170)
    return sheet


def smoke() -> Sheet:
    sheet = Sheet("smoke", 2 * _FRAMES, (32, 64))
    sheet.animate("incense", [_wisps(frame / _FRAMES * math.pi) for frame in range(2 * _FRAMES)], 110)
    return sheet


def _bend(canvas: Canvas, shifts: Sequence[float]) -> None:
    """Slide each row sideways by whole pixels."""
    for row, amount in enumerate(shifts):
        canvas.pixels[row] = np.roll(canvas.pixels[row], round(amount), 0)


def _lantern(across: float, down: float, phase: float) -> pygame.Surface:
    canvas = Canvas(32, 64)
    x, y = 16, canvas.height - LANTERN_RISE
    top, bottom = round(y - down), round(y + down)
    canvas.box(TIMBER[0], x, 0, 1, y)
    paper = canvas.distance(x + 0.5, y, across, down) < 1
    canvas.paint(grow(paper), LACQUER[1])
    flare = 1 + 0.1 * math.sin(phase * 3) + 0.07 * math.sin(phase * 5 + 1)
    heat = 4 - np.digitize(canvas.distance(x + 0.5, y + 1, across, down * 1.15) / flare, (0.3, 0.56, 0.8))
    around = abs(canvas.x - x) / (across * np.sqrt((1 - ((canvas.y + 0.5 - y) / (down * 1.1)) ** 2).clip(0.05)))
    ribs = (abs(around - 0.3) < 0.55 / across) | (abs(around - 0.72) < 0.55 / across)
    canvas.tones(paper, FLAME, heat - ribs)
    for cap in (top - 2, bottom - 1):
        canvas.rows(BRASS, "231", cap, abs(canvas.x - x) <= across // 2)
    canvas.box(BRASS[3], x, bottom + 2, 1, 3)
    canvas.box(LACQUER[3], x - 1, bottom + 5, 3, 8)
    canvas.box(LACQUER[4], x, bottom + 5, 1, 10)
    # The body swings as one piece, and the tassel trails behind it.
    swing = [1.4 * math.sin(phase) * min(row / (top - 2), 1) for row in range(64)]
    trail = [max(row - bottom - 2, 0) * 0.13 * math.sin(phase - 1) for row in range(64)]
    _bend(canvas, [round(a) + b for a, b in zip(swing, trail, strict=True)])
    return canvas.surface()


def _banner(cloth: Sequence[Colour], emblem: str, phase: float) -> pygame.Surface:
    canvas, x = Canvas(48, 112), 24
    side = abs(canvas.x - x)
    hem = 101 - side * 0.8 - canvas.y
    inside = (side <= 15) & (hem >= 0)
    wave = np.sin(canvas.x * 0.42 + np.sin(canvas.y * 0.07 - phase) * canvas.y / 70 + canvas.y * 0.03)
    canvas.paint(np.roll(inside, (4, 3), (0, 1)), TIMBER[0], 110)
    canvas.tones(inside, cloth, 1 + np.digitize(wave, (-0.72, 0.62)))
    canvas.paint(inside & ((side == 15) | (hem < 1)), cloth[0])
    border = ((side == 13) & (hem >= 3)) | ((side <= 13) & (hem >= 3) & (hem < 4))
    canvas.tones(border, BRASS, 2 + (wave > -0.3))
    canvas.paint(canvas.distance(x + 0.5, 38.5) < 12.4, BRASS[3])
    canvas.paint(canvas.distance(x + 0.5, 38.5) < 11.4, cloth[0])
    canvas.paint(canvas.pattern(emblem, x - 7, 32), BRASS[4])
    for y in (15, 61, 71, 81):
        canvas.paint(side + abs(canvas.y - y) == 3, BRASS[3])
    canvas.rows(BRASS, "3432222221", 101, side <= (canvas.y > 103))
    _bend(canvas, [max(row - 46, 0) / 26 * math.sin(row * 0.06 - phase) for row in range(112)])
    canvas.rows(BRASS, "321", 0, side <= 18)
    return canvas.surface()


def _wisps(phase: float) -> pygame.Surface:
    canvas = Canvas(32, 64)
    rise = 63 - canvas.y
    for start, lag, reach in ((12, 2.1, 44), (20, 4.4, 52), (16, 0, 64)):
        curl = np.sin(rise * 0.17 - phase * 2 + lag) * 0.08 + np.sin(rise * 0.07 - phase + lag) * 0.1
        wisp = abs(canvas.x - start - curl * rise) < 0.55 + rise * 0.025
        for step, alpha in enumerate((120, 84, 54, 26)):
            canvas.paint(wisp & (rise * 4 // reach == step), "c8bce0", alpha)
    return canvas.surface()
