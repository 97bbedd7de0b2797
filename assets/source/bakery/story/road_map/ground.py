"""Everything flat: the sky, grassland, desert, paddies and water."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from bakery.painting.palette import ramp
from bakery.painting.pixels import Mask
from bakery.story.plate import Plate, edge, moved, widened

HORIZON = 52


@dataclass(frozen=True)
class Regions:
    meadow: Mask
    shore: Mask
    sand: Mask


def paint(plate: Plate, cities: Mapping[str, tuple[int, int]]) -> Regions:
    _sky(plate)
    land = plate.y >= HORIZON
    _grass(plate, land)
    sand = _desert(plate, land)
    water = _waters(plate, cities)
    dry = ~widened(water, 5)
    fields = _paddies(plate, dry & ~np.any([plate.oval(x, y, 30, 14) for x, y in cities.values()], 0))
    _flood(plate, water)
    for x, y in cities.values():
        yard = (plate.distance(x, y + 5, 29, 8) + plate.noise(x, 5, 2) * 0.3 < 1) & ~water
        plate.wash(yard, "b8a070", 0.6)
    plate.wash(land * (1 - (plate.y - HORIZON) / 70), "b0709c", 0.8, 8)
    return Regions(land & dry & ~sand & ~widened(fields, 2), widened(water, 3) & ~water, sand)


def _roughened(plate: Plate, mask: Mask, seed: int, pixels: float) -> Mask:
    rows = (plate.y + plate.noise(seed, 22, 14, 3) * pixels * 0.6).astype(int).clip(0, plate.height - 1)
    columns = (plate.x + plate.noise(seed + 1, 22, 7, 3) * pixels).astype(int).clip(0, plate.width - 1)
    rough: Mask = mask[rows, columns]
    return rough


def _sky(plate: Plate) -> None:
    sky = plate.y < HORIZON
    height = 1 - plate.distance(110, HORIZON, 760, 78)
    plate.blend(sky, "2c2460 3c2c6c 54347a 74387c a0467e cc5c7c ec8478 fcb07e fcc890", height)
    plate.paint(plate.oval(110, 36, 13), "ffecbc")
    plate.wash(sky & (plate.noise(3, 60, 2.5) > 0.45), "a84c86", 0.4)


def _grass(plate: Plate, land: Mask) -> None:
    swell = plate.noise(1, 70, 30, 3)
    plate.blend(land, "35604e 3e6e50 4a7c52 588a54 689656", 0.52 + swell * 0.5, 0.2)
    for level in (-0.25, 0.15, 0.42):  # Low banks, lit along their brow.
        bank = land & (swell > level)
        broken = plate.noise(7, 18, 9) > 0
        plate.wash(edge(bank, 0, 2) & broken, "24484a", 0.4)
        plate.wash(edge(bank, 0, -1) & broken, "a8bc68", 0.25)
    tufts = land & (plate.noise(2, 1.3, 1.1, 1) > 0.86)
    plate.wash(tufts | moved(tufts, 1, 1) | moved(tufts, 2, 0), "24484a", 0.3)


def _desert(plate: Plate, land: Mask) -> Mask:
    outline = plate.shape("-20,30! 215,30! 200,84 176,120 160,160 128,192 70,196 -20,208!")
    sand = _roughened(plate, outline, 11, 14) & land
    verge = _roughened(plate, widened(outline, 9), 13, 16) & land
    plate.paint(verge, "7c9058")
    plate.paint(widened(sand, 3) & land, "9c9460")
    phase = (abs(plate.y - 20) ** 0.75 / 3.7 + plate.noise(5, 34, 26, 1) * 0.9 + abs(plate.x % 46 - 23) / 60) % 1
    lee = (plate.noise(6, 26, 9, 1) + 0.35).clip(0) * 0.5
    plate.blend(sand, "d8a468 cc9862 c08c60", phase)
    plate.paint(sand & (phase > 1 - lee), "a06c60")
    plate.paint(edge(sand & (phase > 1 - lee), 0, -1), "ecc080")
    return sand


def _waters(plate: Plate, cities: Mapping[str, tuple[int, int]]) -> Mask:
    (lake_x, lake_y), (ferry_x, ferry_y) = cities["temple"], cities["ferry"]
    upper = f"500,178 456,176 420,164 380,176 352,196 316,186 {lake_x + 40},{lake_y}"
    lower = f"{lake_x - 16},{lake_y + 14} 206,240 208,262 {ferry_x + 16},{ferry_y + 4} 176,314 196,340 184,372"
    rivers = plate.strip(upper, 2, 6, 9) | plate.strip(lower, 10, 15, 24)
    rivers |= plate.strip("316,70 326,108 310,140 322,164 316,186; 560,226 540,252 556,276 548,310", 1, 4, 6)
    lake = plate.oval(lake_x, lake_y + 6, 54, 25)
    sea = plate.shape("470,380! 492,338 536,306 580,290 610,268 660,258! 660,380!")
    island = plate.oval(lake_x, lake_y + 5, 25, 6)
    return (_roughened(plate, rivers, 21, 3) | _roughened(plate, lake | sea, 23, 12)) & ~island


def _flood(plate: Plate, water: Mask) -> None:
    plate.paint(widened(water, 2), "a09c68")
    plate.paint(edge(~water, 0, 2), "5c4848")
    depth = sum((~widened(~water, pixels)).astype(float) for pixels in (2, 5, 12))
    plate.tones(water, ramp("5c9cb0 4480a8 386c9c 305890"), np.asarray(depth))
    plate.paint(edge(water, 0, -1), "2c4470")
    plate.paint(edge(water, 0, 1) & (plate.noise(8, 6, 6) > -0.2), "b4dcd4")
    ripples = ~widened(~water, 3) & (plate.noise(9, 7, 1, 1) > 0.66) & (plate.y % 2 == 0)
    plate.wash(ripples, "f8c8b0", 0.45)


def _paddies(plate: Plate, free: Mask) -> Mask:
    """Plots between curving dykes, some flooded and some ripe."""
    wanted = plate.shape("-10,284 60,282 124,246 176,238 150,280 156,320 140,370 -10,370; 392,262 450,250 516,256 "
                         "510,292 462,328 404,322")  # fmt: skip
    down = (plate.y + plate.noise(31, 46, 60, 1) * 13 + plate.x * 0.12) / 9
    row = np.floor(down).astype(int)
    plot = row * 100 + np.floor((plate.x + plate.y * 0.6 + row * row * 7) / 25).astype(int)
    fields = np.zeros(free.shape, bool)
    crops = [
        ramp(crop) for crop in ("6c9c50 5c8c4c", "84a854 709850", "64989c 5c8c80", "a8a858 949850", "5c9058 508054")
    ]
    for number in np.unique(plot[wanted]).tolist():
        field = plot == number
        if (field & wanted & free).sum() > 0.8 * field.sum():
            plate.tones(field & free, crops[(number * 7 + number // 100 * 3) % 5], (down * 9 % 3 < 1) * (plate.x % 2))
            plate.paint(edge(field, 1, 0) & free | edge(field, 0, 1) & free, "3c6048")
            plate.wash(edge(field, 0, -1) & free, "d8dc90", 0.3)
            fields |= field
    return fields
