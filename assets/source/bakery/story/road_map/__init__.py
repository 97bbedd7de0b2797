"""The map of the land in the last light of day. The game draws the roads and the names on it."""

import random
from collections.abc import Mapping

import numpy as np

from bakery.story.plate import Plate
from bakery.story.road_map import ground, landmarks, wilds

_SIZE = (640, 360)
_FOOTING = 6  # A city's point lies this far above the foot of its landmark.


def paint_map(cities: Mapping[str, tuple[int, int]]) -> Plate:
    plate = Plate(*_SIZE)
    regions = ground.paint(plate, cities)
    wilds.raise_mountains(plate, cities)
    clearings = np.any([plate.oval(x, y + 6, 32, 20) for x, y in cities.values()], 0)
    wilds.plant(plate, regions, clearings, random.Random(4))
    wilds.drift_clouds(plate, cities)
    plate.light(1 - plate.distance(120, 30, 420, 250), "ff9a50", 0.16)
    plate.wash((plate.distance(320, 150, 400, 270) - 0.62) * 2, "1c1438", 0.55)
    for city, (x, y) in cities.items():
        plate.wash(plate.oval(x + 5, y + _FOOTING - 3, 22, 4), "28284c", 0.35)
        plate.put(landmarks.paint(city), x, y + _FOOTING)
    for x, y in ((204, 214), (552, 336), (604, 306)):
        plate.put(landmarks.junk(), x, y)
    return plate
