"""Skies, rock, floors and weather that several scenes share."""

import math
import random
from itertools import pairwise

import numpy as np

from bakery.arenas.canvas import blend
from bakery.painting.geometry import Point
from bakery.painting.palette import ramp
from bakery.painting.pixels import Mask
from bakery.story.nature import cloud, crown, mountain
from bakery.story.plate import Plate, edge, noise


def sky(scene: Plate, colours: str, x: int, y: int, reach: int = 460) -> None:
    """Brightest about a point, and drawn out into streaks."""
    share = 1 - scene.distance(x, y, reach, reach * 0.42) + scene.noise(x, 110, 7) * 0.04
    stops = ramp(colours)
    bands = [blend(dark, light, step) for dark, light in pairwise(stops) for step in (0, 0.5)] + stops[-1:]
    scene.tones(scene.y >= 0, bands, share * len(bands) + (scene.chequer - 0.5) * 0.2)


def shafts(scene: Plate, x: int, y: int, reach: int, colour: str, strength: float) -> None:
    """Uneven beams of light from a point."""
    bearing = np.arctan2(scene.x - x, y - scene.y)
    beams = np.digitize(noise(x, bearing * 5, bearing * 0), (0.08, 0.34)) / 2
    scene.wash(beams * (1 - scene.distance(x, y, reach, reach)), colour, strength)


def sun(scene: Plate, x: int, y: int, radius: int, colour: str = "fff6d8") -> None:
    shafts(scene, x, y, 300, "ffe0b0", 0.3)
    scene.wash((1 - scene.distance(x, y, radius * 2.2, radius * 2.2)) * 1.5, "ffe0b0", 0.6, 4)
    scene.paint(scene.oval(x, y, radius), colour)


def sweep(scene: Plate, pivot: Point, radius: int, degrees: tuple[int, int], colours: str) -> None:
    """The crescent that a weapon leaves as it swings clockwise from one bearing to another."""
    start, end = degrees
    swung = (start - np.degrees(np.arctan2(pivot[1] - scene.y, scene.x - pivot[0]))) / (start - end)
    depth = (radius - scene.distance(pivot[0], pivot[1])) / (swung.clip(0.01) ** 2 * radius * 0.42)
    streaks = scene.distance(pivot[0], pivot[1]) % 5 < 3 + (0.5 - depth) * 6
    scene.blend((swung > 0) & (swung < 1) & (depth > 0) & (depth < 1) & streaks, colours, depth, 0)


def stars(scene: Plate, down_to: int) -> None:
    chance = random.Random(down_to)
    for _ in range(70):
        x, y = int(chance.random() * scene.width), int(chance.random() ** 1.5 * down_to)
        scene.box("e8e0ff" if chance.random() < 0.3 else "8078b8", x, y, 1, 1)


def peaks(scene: Plate, places: str, rock: str, mist: str) -> None:
    """Mountains, each as the middle of its foot, width and height, which sink into mist."""
    layer = Plate(scene.width, scene.height)
    sizes = [[int(number) for number in place.split(",")] for place in places.split()]
    for x, y, width, height in sizes:
        layer.put(mountain(width, height, x + 99, rock), x, y + width // 10)
    foot, tallest = max(size[1] for size in sizes), max(size[3] for size in sizes)
    layer.wash((layer.y - foot) / (tallest * 0.7) + 1, mist)
    scene.paste(layer)


def cloud_sea(scene: Plate, top: int, colours: str, seed: int = 0) -> None:
    chance = random.Random(seed)
    scene.paint(scene.y >= top, ramp(colours)[1])
    y, height = top + 5, 12
    while y < scene.height + height:
        for x in range(0, scene.width + 60, height * 3):
            scene.put(cloud(height * 5, height, x + y, colours), x - chance.random() * 40, y + chance.random() * 5)
        y, height = y + height * 2 // 3, height + 6


def crag(scene: Plate, mask: Mask, colours: str, size: float = 16, side: int = -1) -> None:
    """Fill a shape with broken rock in five tones, lit from one `side` and from above."""
    u, v = (
        (scene.x + scene.y * 0.25 + scene.noise(1, 9, 9) * 2) / size,
        (scene.y + scene.noise(2, 7, 7) * 2) / size / 0.8,
    )
    nearest, block, slope = np.full(u.shape, 9.0), np.zeros(u.shape), np.zeros(u.shape)
    for right, down in np.ndindex(3, 3):
        column, row = np.floor(u) + right - 1, np.floor(v) + down - 1
        luck = (column * 37 + row * 61 + column * row * 17) % 23 / 23
        across, below = u - column - luck, v - row - luck * 7 % 1
        closer = abs(across) + abs(below) < nearest
        nearest[closer], block[closer] = (abs(across) + abs(below))[closer], luck[closer]
        slope[closer] = np.maximum(across * side - 0.12, -below - 0.1)[closer]
    sunk = np.cumsum(mask, 0) / (size * 3.5)
    tone = 1.9 + block * 0.7 + (slope > 0.12) - sunk.clip(0, 1.1)
    crack = (block != np.roll(block, -1, 0)) | (block != np.roll(block, side, 1))
    scene.tones(mask, ramp(colours), tone - crack)
    scene.paint(edge(mask, 0, -3), ramp(colours)[3])
    scene.paint(edge(mask, side, -1), ramp(colours)[4])


def paving(scene: Plate, top: int, colours: str, slab: float = 0.42) -> None:
    """Flagstones in perspective, from a row down to the foot of the picture. Small `slab`s make planks."""
    depth = (scene.y - top).clip(0) + 46
    row = np.floor(np.log(depth) * (11 if slab > 0.3 else 2.2))
    column = np.floor((scene.x - scene.width / 2) / depth / slab / 2 + row * 0.5 * (slab > 0.3))
    joint = (row != np.roll(row, 1, 0)) | (column != np.roll(column, 1, 1))
    wear = (column * 5 + row * 3) % 4 * 0.2 + scene.noise(3, 14, 1.5) * 0.35
    scene.tones(scene.y >= top, ramp(colours), np.where(joint, 0, 1.6 + wear + np.roll(joint, 1, 0) * 0.7))


def reflect(scene: Plate, thing: Plate, line: int, within: Mask, strength: float = 0.4) -> None:
    """Mirror a picture in water or polish."""
    rows = (2 * line - scene.y).clip(0, scene.height - 1)
    ripple = np.round(np.sin(scene.y * 1.3) * (scene.y - line).clip(0, 30) / 12).astype(int)
    image = Plate(scene.width, scene.height)
    image.pixels[:] = thing.pixels[rows, (scene.x + ripple).clip(0, scene.width - 1)]
    image.pixels[..., 3] = image.pixels[..., 3] * strength * (within & (scene.y >= line))
    scene.paste(image)


def tree(scene: Plate, limbs: str, girth: float, heads: str, colours: str) -> None:
    """Dark limbs, the first of them the trunk, under `foliage`."""
    trunk, _, boughs = limbs.partition(";")
    wood = scene.strip(trunk, girth, girth * 0.6, 2) | scene.strip(boughs, girth * 0.4, 1.5)
    scene.blend(wood, "140c20 241428 3c2434", 0.4 + scene.noise(4, 2, 9) * 0.5 + edge(wood, 2, -2) * 0.5, 0)
    foliage(scene, heads, colours)


def foliage(scene: Plate, heads: str, colours: str) -> None:
    """Heads of leaves or blossom, each given as its centre and radii."""
    for head in heads.split():
        x, y, across, down = map(int, head.split(","))
        scene.put(crown(across, down, x, colours, 2.6), x, y + down + 4)


def scatter(scene: Plate, colours: str, count: int, length: float, degrees: float, spread: float = 40) -> None:
    """Petals, leaves, sparks or rain, all over the picture."""
    chance, tones = random.Random(count), colours.split()
    for index in range(count):
        x, y = chance.random() * scene.width, chance.random() * scene.height
        angle, reach = math.radians(degrees + (chance.random() - 0.5) * spread), length * (0.4 + chance.random())
        mark = scene.line([(x, y), (x + math.cos(angle) * reach, y + math.sin(angle) * reach)])
        scene.paint(mark, tones[index % len(tones)])


def burst(scene: Plate, x: float, y: float, near: float, far: float, colours: str, count: int) -> None:
    """Slivers flying out from a point."""
    chance, tones = random.Random(count), colours.split()
    for index in range(count):
        angle, start = chance.random() * math.tau, near + chance.random() ** 1.5 * (far - near)
        along, size = np.array([math.cos(angle), math.sin(angle)]), (far - start) * 0.22 * chance.random() + 2
        tail, across = np.array([x, y]) + along * start, along[::-1] * (-1, 1) * size * 0.07
        belly = tail + along * size * 0.75
        scene.paint(
            scene.polygon([tail, belly + across, tail + along * size, belly - across]), tones[index % len(tones)]
        )


def birds(scene: Plate, places: str, colour: str) -> None:
    for index, place in enumerate(places.split()):
        x, y = map(int, place.split(","))
        wings = "##.....## ..##.##.. ....#...." if index % 2 else "..##.##.. .#..#..#. #.......#"
        scene.paint(scene.pattern(wings, x, y), colour)


def vignette(scene: Plate, colour: str = "140c28", strength: float = 0.6) -> None:
    scene.wash((scene.distance(240, 96, 300, 170) - 0.58) * 2.2, colour, strength)
