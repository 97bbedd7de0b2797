"""The landscape tileset: limestone peaks at three distances, and what grows or is built on them."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas import trees
from bakery.arenas.canvas import Canvas, blend, wobble
from bakery.arenas.tilesets import Collection
from bakery.painting.geometry import ribbon
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import shift

# Crevice, shade, lit face, rim, and the mist at the foot.
_AIR = {
    "dusk far": ramp("8c5494 945896 b06898 d88494 c4789c"),
    "dusk mid": ramp("4e3c80 5a448a 74508e b06c94 8460a0"),
    "dusk near": ramp("282254 342c68 463a7a 745090 54488c"),
    "night far": ramp("44387c 4a3c82 5a488e 8068a8 7c5c9c"),
    "night mid": ramp("201e50 2a265e 3c3674 7468ac 6c5498"),
    "night near": ramp("100f2e 19183e 282656 54508c 383270"),
}
# Each crag's centre and half-width as shares of the width, and its height as a share of the height; back ones first.
_RANGE = ((0.36, 0.11, 0.95), (0.66, 0.12, 0.8), (0.2, 0.1, 0.6), (0.52, 0.12, 0.58), (0.82, 0.09, 0.5))
_SPIRE = ((0.48, 0.19, 0.96), (0.68, 0.15, 0.68), (0.3, 0.16, 0.52), (0.56, 0.2, 0.34))
_TWINS = ((0.34, 0.15, 0.95), (0.66, 0.16, 0.78), (0.5, 0.13, 0.5), (0.2, 0.1, 0.42))
_PEAKS = (
    ("dusk far", "range", 112, 48, _RANGE),
    ("dusk mid", "spire", 64, 80, _SPIRE),
    ("dusk mid", "twins", 80, 64, _TWINS),
    ("dusk near", "twins", 96, 64, _TWINS),
    ("night far", "range", 160, 64, _RANGE),
    ("night mid", "spire", 96, 128, _SPIRE),
    ("night mid", "twins", 112, 96, _TWINS),
)


def tileset() -> Collection:
    collection = Collection("landscape")
    for air, shape, width, height, crags in _PEAKS:
        name = f"{air} {shape}"
        collection.add(name, _peak(Canvas(width, height), crags, _AIR[air], random.Random(name)))
    collection.add("pagoda", _pagoda())
    collection.add("summit", _summit())
    collection.add("pine", _pine())
    collection.add("plum tree", trees.trunk())
    collection.add("bamboo", trees.bamboo())
    return collection


def _peak(
    canvas: Canvas, crags: Sequence[tuple[float, float, float]], colours: Sequence[Colour], chance: random.Random
) -> pygame.Surface:
    """Crags lit from the right, dissolving into mist at the foot."""
    x, y, height = canvas.x, canvas.y, canvas.height
    tone = np.full(x.shape, -1)
    for centre, half, tall in crags:
        top = height * (1 - tall)
        depth = ((y - top) / (height * tall)).clip(0)
        reach = half * canvas.width * (0.5 * np.minimum(depth * 6, 1) ** 0.7 + depth**0.85 * 1.15)
        across = x - centre * canvas.width + wobble(chance, y, 11) * 2 + wobble(chance, y, 3) * 0.8
        rock = (abs(across) < reach) & (y > top + wobble(chance, x, 2))
        ribs = wobble(chance, across / (0.7 + depth * 0.6), 2.2)
        facing = across / (reach + 0.1) + ribs * 0.55 + wobble(chance, y + x * 0.8, 5) * 0.3
        tone[rock] = np.digitize(facing - depth * 0.35, (-0.85, 0.05))[rock]
        tone[rock & ~shift(rock, -1, 1) & (across > -2) & (depth < 0.7)] = 3
        for _ in range(int(half * canvas.width * tall * 0.6)):  # Scrub clings to the ledges.
            down = chance.random() ** 1.5 * 0.7
            side = (chance.random() * 2 - 1) * half * canvas.width * (0.25 + down * 1.1)
            scrub = canvas.distance(centre * canvas.width + side, top + 3 + down * height * tall, 3.4, 1.6) < 1
            tone[scrub] = 0
            tone[scrub & ~shift(scrub, -1, 1) & (side > 0)] = 2
    haze = np.floor(((y / height - 0.5) * 9 + y % 2 * 0.45).clip(0, 4)).astype(int)
    hazed = [blend(colour, colours[4], step / 4) for step in range(5) for colour in colours[:4]]
    canvas.tones(tone >= 0, hazed, haze * 4 + tone)
    return canvas.surface()


def _pagoda() -> pygame.Surface:
    canvas = Canvas(24, 40)
    canvas.box("241e50", 11, 1, 1, 9)
    for storey in range(5):
        y, half = 34 - storey * 6, 9 - storey
        canvas.box("342c68", 14 - half, y, 2 * half - 5, 6)
        for window in (10, 12) if storey < 3 else (11,):
            canvas.box("ffc878", window, y + 2, 1, 2)
        eaves = [(10 - half, y - 2), (13 - half, y), (9 + half, y), (12 + half, y - 2)]
        canvas.paint(canvas.polygon([*eaves, (8 + half, y - 1), (11, y - 3), (14 - half, y - 1)]), "241e50")
    return canvas.surface()


def _summit() -> pygame.Surface:
    """The temple on its rock, and the lamplit stair that climbs to it."""
    crags = ((0.5, 0.27, 0.78), (0.26, 0.14, 0.5), (0.76, 0.13, 0.44))
    picture = _peak(Canvas(128, 80), crags, _AIR["night near"], random.Random(3))
    canvas = Canvas(128, 80)
    bends = [(64, 28), (72, 35), (55, 44), (75, 54), (60, 68)]
    stair = canvas.polygon(ribbon(bends, (2, 6)))
    canvas.tones(stair, ramp("4c3c68 a07478"), canvas.y % 2)
    for x, y in bends[1:]:
        canvas.paint(canvas.distance(x + 4.5, y - 2.5) < 3, "f87c34", 70)
        canvas.box("ffd27a", x + 4, y - 4, 1, 2)
    canvas.box("282656", 47, 26, 35, 3)
    for y, half, wall in ((19, 19, 7), (10, 13, 4)):
        canvas.box("62182c", 69 - half, y, 2 * half - 9, wall)
        canvas.paint(canvas.area(70 - half, y + 2, 2 * half - 11, wall - 2) & (canvas.x % 4 != 2), "ffc45c")
        eaves = [(63 - half, y - 3), (67 - half, y), (61 + half, y), (65 + half, y - 3), (59 + half, y - 2)]
        canvas.paint(canvas.polygon([*eaves, (55 + half, y - 5), (73 - half, y - 5), (69 - half, y - 2)]), "14143a")
    picture.blit(canvas.surface())
    return picture


def _pine() -> pygame.Surface:
    canvas, chance = Canvas(64, 72), random.Random(2)
    colours = ramp("181438 221c4a 322a62 54447e")
    canvas.paint(canvas.polygon(ribbon([(8, 72), (22, 54), (17, 38), (28, 24), (32, 12)], (7, 4, 1))), colours[0])
    for x, y, half, root in ((33, 11, 13, 22), (15, 26, 11, 38), (44, 28, 14, 32), (40, 45, 12, 54), (10, 45, 7, 52)):
        canvas.paint(canvas.polygon(ribbon([(x, y), ((x + 21) / 2, root - 2), (21, root)], (1, 2))), colours[0])
        pad = canvas.distance(x, y + 1, half, 2.2) < 1
        for offset in range(2 - half, half, 4):
            pad |= canvas.distance(x + offset, y - (half - abs(offset)) / 3 + chance.random(), 3.4, 2.6) < 1
        canvas.tones(pad, colours, 1 + ~shift(pad, -1, 3) * 1 + ~shift(pad, -1, 1) - ~shift(pad, 0, -1))
    return canvas.surface()
