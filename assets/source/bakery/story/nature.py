"""Mountains, clouds and foliage in any size and any light. Colours are hex codes, from dark to light."""

import math
import random

import numpy as np

from bakery.painting.palette import ramp
from bakery.painting.pixels import around
from bakery.story.plate import Plate, edge, noise

_TILT = 0.2  # How much of a mountain's depth shows as height on the page.


def mountain(width: int, height: int, seed: int, rock: str, snow: str = "", snowline: float = 0.6) -> Plate:
    """A ridged cone lit from the left. It is built as a relief, then seen from the front and a little above."""
    radius = width / 2
    plate = Plate(width, height + round(radius * _TILT))
    near, across = np.meshgrid(np.arange(radius, -radius / 2, -0.5), np.arange(width) - radius, indexing="ij")
    reach = np.hypot(across, near) / radius
    bearing = np.arctan2(across, near) + noise(seed, across / radius * 5, near / radius * 5) * 0.3
    spurs = abs(noise(seed + 1, bearing * 1.9, reach * 0.8, 1))
    gullies = abs(noise(seed + 2, bearing * 6, reach * 3, 1))
    crags = noise(seed + 3, across / 9, near / 9)
    slope = (1 - reach * (1.02 + spurs * 0.55 + gullies * 0.16) + crags * 2.2 / radius).clip(0)
    relief = height * (np.minimum(slope, 0.95) / 0.95) ** 1.2
    towards, rightwards = np.gradient(relief / height * radius)
    lit = (rightwards + towards * 0.25) / np.sqrt(1 + rightwards**2 + 4 * towards**2)
    rows = np.where(slope > 0.03, height + near * _TILT - relief, plate.height + 1)
    seen = np.stack([np.searchsorted(-line, -plate.y[:, 0]) for line in np.minimum.accumulate(rows).T], 1)
    body = (seen < len(rows)) & (plate.y <= np.where(slope > 0.03, rows, -1).max(0))
    at = seen.clip(0, len(rows) - 1), plate.x
    tone = np.digitize(lit[at], (-0.62, -0.12, 0.25, 0.66))
    neighbours = around(tone)
    tone = np.where(np.all([other != tone for other in neighbours], 0), neighbours[0], tone)
    plate.tones(body, ramp(rock), tone)
    if snow:
        capped = (relief / height + spurs * 0.22 + gullies * 0.2 + crags * 0.06)[at] > snowline + 0.15
        plate.tones(body & capped, ramp(snow), tone)
    return plate


def cloud(width: int, height: int, seed: int, colours: str) -> Plate:
    """A flat-bottomed heap of billows in four tones, lit from the upper left."""
    plate, chance = Plate(width, height), random.Random(seed)
    plate.paint(plate.oval(width / 2, height - 2.5, width / 2, 2), ramp(colours)[1])
    for row in (1.0, 0.62, 0.3):
        count = max(round(width / height * 1.6), 3)
        for puff in range(count):
            along = (puff + chance.random()) / count
            rise = math.sin(math.pi * along) ** 1.4 * (0.65 + 0.35 * chance.random()) * row * (height - 4) + 2
            size = min(rise * 0.5 + 1.5, height * 0.32)
            x, y = width * (0.12 + 0.76 * along), height - 2 - rise + size
            billow = plate.oval(x, y, size * 1.8, size) | plate.oval(x, y + size, size * 2.2, size)
            depth = plate.distance(x - size * 0.5, y - size * 0.8, size * 1.8, size)
            plate.tones(billow & (plate.y < height - 1), ramp(colours), 3 - np.digitize(depth, (0.7, 1.45)))
    plate.paint(edge(plate.painted, 1, 2), ramp(colours)[0])
    return plate


def crown(across: int, down: int, seed: int, colours: str, leaf: float = 3) -> Plate:
    """The leafy head of a tree: tufts, each lit on its upper left."""
    plate, chance = Plate(2 * across + 8, 2 * down + 8), random.Random(seed)
    count = max(round(across * down / leaf**2 * 2.4), 5)
    spots = [(math.sqrt((index + 0.5) / count), index * 2.4 + chance.random()) for index in range(count)]
    for v, u in sorted(((reach * math.sin(angle), reach * math.cos(angle)) for reach, angle in spots), reverse=True):
        tuft = plate.oval(across + 4 + u * across, down + 4 + v * down, leaf * 1.15, leaf * 0.9)
        tone = 2.1 - u * 0.6 - v * 1.0 + edge(tuft, -1, -1) * 0.9 - edge(tuft, 1, 1) * 0.9
        plate.tones(tuft, ramp(colours), tone)
    return plate
