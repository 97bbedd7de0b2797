"""What stands on the land between the cities: mountains, woods and clouds."""

import random
from collections.abc import Mapping

import numpy as np

from bakery.painting.pixels import Mask
from bakery.story.nature import cloud, crown, mountain
from bakery.story.plate import Plate, edge
from bakery.story.road_map.ground import HORIZON, Regions

_FAR = "74508e 7c5490 8c5c94 a86c98 c07c9c"
_ROCK = "302c58 40396a 5c4c7c 8c6c8c bc8c94"
_SNOW = "68609c 8880b8 c0a8cc f4ccc8 fff0dc"
_HILL = "28444c 305450 426c54 608858 8ca460"
_MESA = "6c4058 84505c a86c60 cc9064 e8b478"
_CLOUD = "8870a8 b090bc dcb4c8 fce0d4"
# The middle of the foot, width and height.
_PEAKS = "444,88,100,42 496,106,116,52 660,134,130,62 316,78,90,34 208,80,70,26 372,72,80,28 282,74,70,36"
_SPURS = "470,140,84,40 636,196,130,78 560,196,104,50 596,228,96,42 524,204,60,24 650,244,80,36"
_HILLS = "206,124,50,20 296,124,54,22 188,140,40,14 346,150,40,13 578,250,56,18 356,238,46,16 22,226,50,14"
_MESAS = "26,92,56,22 62,98,36,13 150,92,44,16 14,150,40,14"


def raise_mountains(plate: Plate, cities: Mapping[str, tuple[int, int]]) -> None:
    for index, x in enumerate(range(-10, 680, 34)):
        plate.put(mountain(84, 10 + index * 7 % 13, index, _FAR), x, HORIZON + 12)
    _range(plate, _MESAS, _MESA)
    _range(plate, _PEAKS, _ROCK, _SNOW)
    x, y = cities["summit"]
    plate.glow(x, y - 10, 70, "ffb060", 0.7)
    plate.put(mountain(230, 122, 12, _ROCK, _SNOW, 0.5), x, y + 132)
    x, y = cities["terrace"]
    plate.put(mountain(100, 46, 5, _ROCK), x, y + 28)
    _range(plate, _SPURS, _ROCK)
    _range(plate, _HILLS, _HILL)


def _range(plate: Plate, peaks: str, rock: str, snow: str = "") -> None:
    places = [[int(number) for number in peak.split(",")] for peak in peaks.split()]
    for x, y, width, height in sorted(places, key=lambda place: place[1]):
        plate.wash(plate.oval(x + width * 0.14, y - width * 0.09, width * 0.44, width * 0.085), "28284c", 0.3)
        plate.put(mountain(width, height, x, rock, snow if height > 40 else ""), x, y)


def plant(plate: Plate, regions: Regions, clearings: Mask, chance: random.Random) -> None:
    thick = plate.noise(41, 30, 16) * 0.45

    def wood(*ovals: tuple[int, int, int, int]) -> Mask:
        inside: Mask = np.any([plate.distance(*oval) + thick < 1 for oval in ovals], 0)
        return inside

    pines = wood((310, 300, 84, 52), (290, 250, 50, 20), (540, 222, 36, 16), (452, 150, 34, 12), (256, 136, 50, 12))
    leafy = wood((90, 222, 54, 13), (380, 204, 30, 12), (236, 330, 28, 30), (420, 350, 60, 16), (170, 200, 16, 20))
    kinds = (
        (pines, [_pine(height) for height in (10, 12, 14)]),
        (wood((388, 124, 60, 26)), [_tree(seed, "5c2c5c 944470 c86488 f094ac fcc8cc") for seed in range(3)]),
        (
            leafy | (plate.noise(42, 7, 5) > 0.66),
            [_tree(seed, "1c3c40 28543f 3c7448 609850 98b860") for seed in range(3)],
        ),
    )
    free = regions.meadow & ~clearings & (plate.pixels[..., 1] > plate.pixels[..., 2]) & ~plate.area(470, 0, 170, 200)
    plate.wash(pines & free, "1c3440", 0.45)
    for row in range(HORIZON + 44, plate.height - 2, 4):
        for column in range(row % 8, plate.width - 4, 7):
            x, y, pick = column + int(chance.random() * 4), row + int(chance.random() * 3), chance.random()
            trees = next((trees for where, trees in kinds if where[y, x]), None)
            if trees and free[y, x] and pick < 0.8:
                plate.put(trees[int(pick * 30) % 3], x, y + 2)
    reeds = regions.shore & (plate.y > 215) & (plate.x < 260) & (plate.noise(43, 1.2, 3, 1) > 0.5) & (plate.x % 2 == 0)
    for up, colour in enumerate(("28543f", "3c7448", "609850", "d8c070")):
        plate.paint(np.roll(reeds, -up, 0), colour)


def _shadowed(tree: Plate) -> Plate:
    plate = Plate(tree.width + 6, tree.height + 1)
    plate.paint(plate.oval(plate.width / 2 + 3, tree.height - 1, 5, 2), "1c3440", 110)
    plate.put(tree, plate.width / 2, tree.height)
    return plate


def _pine(height: int) -> Plate:
    plate = Plate(11, height + 2)
    across = plate.x - 5
    boughs = (abs(across) <= plate.y * 0.24 + plate.y % 3 * 0.55) & (plate.y < height)
    plate.box("341a2c", 5, height, 1, 2)
    plate.blend(boughs, "142c38 1c4444 2c6050 54885c", 0.5 - across * 0.13 - edge(boughs, 0, 1) * 0.4, 0)
    return _shadowed(plate)


def _tree(seed: int, colours: str) -> Plate:
    plate = Plate(14, 14)
    plate.box("341a2c", 6, 9, 2, 5)
    plate.put(crown(3, 2 + seed % 2, seed, colours, 2.3), 7, 13 + seed % 2)
    return _shadowed(plate)


def drift_clouds(plate: Plate, cities: Mapping[str, tuple[int, int]]) -> None:
    x, y = cities["gate"]
    for left, down, width, height in ((-44, -42, 70, 13), (112, -26, 90, 18), (34, 2, 64, 15), (-22, 15, 60, 11)):
        plate.put(cloud(width, height, width, _CLOUD), x + left, y + down)
    for x, y, width in ((420, 62, 60), (620, 200, 70), (300, 30, 80), (470, 26, 56)):
        plate.put(cloud(width, 11, x, _CLOUD), x, y)
