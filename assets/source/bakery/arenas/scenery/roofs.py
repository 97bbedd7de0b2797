"""Tiled roofs of any size, bare or under snow, and the far buildings that are little more than their roofs."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, wobble
from bakery.arenas.colours import SNOW, TIMBER
from bakery.painting.palette import Colour
from bakery.painting.pixels import grow, shift


def roof(width: int, height: int, glaze: Sequence[Colour], snowy: bool = False) -> pygame.Surface:
    """A hipped roof with upswept corners. Away from its ends it repeats every tile."""
    canvas, chance = Canvas(width, height), random.Random(width)
    x, y = canvas.x, canvas.y
    end, inset = np.minimum(x, width - 1 - x), height * 0.95
    sweep = ((inset - end).clip(0) / inset) ** 2.4
    eave = height - 9 - sweep * height * 0.27
    top = eave - 3 - (eave - 12) * np.minimum(end / inset, 1) ** 2.4
    under = (y >= eave) & (y < eave + 7 + sweep * 6) & (end > 5 + (y - eave) * 1.8)
    canvas.paint(under, TIMBER[0])
    canvas.paint(under & (y < eave + 5) & (x % 4 < 2), TIMBER[3])
    slope = (y >= top) & (y < eave + 1) & (end > 1)
    run = (x + np.sign(width / 2 - x) * (1.4 - end / inset).clip(0) * (y - 9) * 0.6).astype(int) % 8
    course = (y + sweep * height * 0.27).astype(int) % 5
    tone = np.array([0, 2, 3, 3, 2, 1, 1, 1])[run] - (course == 0) + ((run == 3) & (course > 2)) - (y < top + 4)
    canvas.tones(slope, glaze, tone)
    canvas.paint((end > 1) & (abs(y - eave) < 1.2), glaze[2])
    canvas.tones((end > 1) & (np.hypot(run - 2.5, y - eave) < 2.3), glaze, 3 + (y < eave))
    ridge = (abs(y - top + 1) < 2.2) & (end > 1)
    ridge |= shift(ridge, 0, -1) & (end > inset * 0.6)
    for side in (1, -1):
        middle = (width - 1) / 2
        horn = [(inset + 4, 8), (inset - 2, 6), (inset - 3, 2)]
        tip = [(8, top[0, 8]), (3, top[0, 3] - 2), (2, top[0, 3] - 6)]
        for points in (horn, tip):
            ridge |= canvas.stroke([(middle + side * (middle - u), v) for u, v in points], (4, 3, 1))
    canvas.paint(grow(ridge), glaze[0])
    canvas.tones(ridge, glaze, 2 + 2 * ~shift(ridge, 0, 1) - ~shift(ridge, 0, -1))
    if snowy:
        hem = eave - 4 + wobble(chance, x, 7) * 2 - (run < 2)
        snow = (y > top - 5) & (y < hem) & (end > 4)
        swell = 2.6 + (x / width - 0.5) * 1.2 + (y - top) / height * 1.5 - (run < 1) * (y > top + 8) * 0.8
        canvas.tones(snow, SNOW, swell + canvas.check * 0.2 - ~shift(snow, 0, -2) * 1.6 - (abs(y - top - 2) < 1.5))
        canvas.paint(snow & ~shift(snow, 0, 1), SNOW[4])
        for column in range(8, width - 8, 3):
            length = chance.random() ** 3 * 9
            canvas.box(SNOW[3], column, eave[0, column] + 1, 1, length)
            canvas.box(SNOW[1], column - 1, eave[0, column] + 1, 1, length / 2)
    return canvas.surface()


def far_building(half: int, storeys: int, colours: Sequence[Colour]) -> pygame.Surface:
    """`colours` are the roof, the wall, the roof's lit edge and the windows."""
    canvas, chance = Canvas(2 * half + 4, storeys * 13 + 10), random.Random(half)
    side = abs(canvas.x + 0.5 - canvas.width / 2)
    for storey in range(storeys):
        reach, eave = half - storey * half * 0.45 / storeys, canvas.height - 8 - storey * 13
        wall = (side < reach - 4) & (canvas.y >= eave) & (canvas.y < eave + 8)
        canvas.paint(wall, colours[1])
        lamps = (canvas.x % 4 < 2) & (wobble(chance, canvas.x, 4) > -0.35) & (side < reach - 5)
        canvas.paint(wall & lamps & (abs(canvas.y - eave - 4) < 2), colours[3])
        inward = reach - side
        lip = eave + 1 - ((6 - inward).clip(0) / 6) ** 2 * 4
        rise = np.minimum(1.5 + (inward / 5).clip(0) ** 1.9, 10 if storey == storeys - 1 else 6)
        tiles = (inward > 0) & (canvas.y < lip) & (canvas.y >= lip - rise)
        canvas.paint(tiles, colours[0])
        canvas.paint(tiles & ~shift(tiles, 0, 1), colours[2])
    canvas.paint((side < 1) & (canvas.y < 12) & (half < 24), colours[0])
    return canvas.surface()
