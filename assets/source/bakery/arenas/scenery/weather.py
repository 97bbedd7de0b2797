"""Painters of skies, mist and heavy cloud, in the colours of any one city."""

import random
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, noise
from bakery.arenas.scenery.sky import band
from bakery.arenas.tilesets import Sheet
from bakery.painting.palette import Colour


def add_bands(sheet: Sheet, name: str, colours: Sequence[Colour]) -> None:
    for index, (top, bottom) in enumerate(pairwise(colours)):
        sheet.add(f"{name} {index}", band(top, bottom))


def mist(width: int, height: int, colour: str, thickest: int) -> pygame.Surface:
    """A streak that thins to nothing at its edges. `thickest` is its alpha."""
    canvas, chance = Canvas(width, height), random.Random(width + height)
    thick = 1 - canvas.distance(width / 2, height / 2, width / 2, height / 2) ** 1.5
    thick += noise(chance, canvas.x / 30, canvas.y / 3) * 0.45 * (thick * 4).clip(0, 1)
    for step, level in enumerate((0.12, 0.38, 0.66), 1):
        canvas.paint(thick + canvas.y % 2 * 0.06 > level, colour, thickest * step // 3)
    return canvas.surface()


def billows(width: int, height: int, colours: Sequence[Colour], sunward: int) -> pygame.Surface:
    """Banks of cloud, one before another. `colours` run from shade to rim; `sunward` is 1 for a sun on the right."""
    canvas, chance = Canvas(width, height), random.Random(width * height)
    curls = noise(chance, canvas.x / 4.5, canvas.y / 3) * 0.12
    ragged = noise(chance, canvas.x / 26, canvas.y / 2.2) * 0.3
    for level, middle, spread in ((0.44, 0.52, 0.17), (0.62, 0.36, 0.22), (0.68, 0.66, 0.2), (0.82, 0.48, 0.3)):
        foot = height * level
        bank = canvas.distance(width * middle, foot, width * (spread + 0.09), height * 0.13) + ragged < 1
        light = np.zeros(bank.shape)
        for place in (-1, 1, -0.6, 0.65, -0.25, 0.2):
            size = height * (0.27 - abs(place) * 0.13) * (0.7 + chance.random() * 0.5) * (1.4 - level * 0.8)
            x, y = width * (middle + place * spread), foot - size * 0.4
            puff = (canvas.distance(x, y, size * 1.6, size) + curls < 1) & (canvas.y < foot + 2)
            away = canvas.distance(x - sunward * size * 0.6, y + size * 0.7, size * 1.7, size * 1.1) + curls * 2
            light[puff] = ((away - 0.55) * 1.2 * ((foot - canvas.y) / size).clip(0, 1))[puff]
            bank |= puff
        canvas.tones(bank, colours, light * len(colours) * (1.15 - level * 0.5) + 0.8 + canvas.check * 0.15)
    return canvas.surface()


def sun(radius: int, colours: Sequence[Colour]) -> pygame.Surface:
    """A disc in haze. `colours` run from its top to its foot, and the haze takes the last."""
    canvas = Canvas(radius * 3, radius * 3)
    distance = canvas.distance(radius * 1.5, radius * 1.5, radius, radius)
    for reach, alpha in ((1.46, 30), (1.2, 70)):
        canvas.paint(distance + canvas.check * 0.03 < reach, colours[-1], alpha)
    canvas.tones(distance < 1, colours, (canvas.y + canvas.y % 2 * 3 - radius / 2) / radius / 2 * len(colours))
    return canvas.surface()
