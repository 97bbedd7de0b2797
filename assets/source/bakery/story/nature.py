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
    """A heap of billows in four tones, lit from the upper left."""
    plate, chance = Plate(width, height), random.Random(seed)
    count = max(round(width / height * 1.1), 3)
    plate.paint(plate.oval(width / 2, height * 0.8, width / 2, height * 0.13), ramp(colours)[1])
    for tier, (share, spread) in enumerate(((1.0, 0.5), (0.6, 0.74))):
        for puff in sorted(range(count), key=lambda _: chance.random()):
            along = (puff + 0.2 + chance.random() * 0.6) / count
            rise = (0.3 + 0.7 * math.sin(math.pi * along)) * (0.7 + 0.3 * chance.random()) * share * height * 0.9
            x, y = width * (0.5 + spread * (along - 0.5)), height * (0.86 + 0.1 * tier) - rise / 2
            across = max(rise * 0.95, width / count * 0.5)
            depth = plate.distance(x - across * 0.2, y - rise * 0.4, across, rise / 2)
            tone = 3 - np.digitize(depth, (0.72, 1.15, 1.6))
            plate.tones(plate.oval(x, y, across, rise / 2), ramp(colours), tone)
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
