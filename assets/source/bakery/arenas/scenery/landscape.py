"""The landscape tileset: limestone peaks at three distances, and what grows or is built on them."""

import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas
from bakery.arenas.scenery import trees
from bakery.arenas.scenery.peaks import alps, limestone
from bakery.arenas.scenery.roofs import far_building
from bakery.arenas.tilesets import Collection
from bakery.painting.geometry import ribbon
from bakery.painting.palette import ramp
from bakery.painting.pixels import shift

# Crevice, shade, lit face, rim, and the mist at the foot.
_AIR = {
    "dusk far": ramp("8c5494 945896 b06898 d88494 c4789c"),
    "dusk mid": ramp("4e3c80 5a448a 74508e b06c94 8460a0"),
    "dusk near": ramp("282254 342c68 463a7a 745090 54488c"),
    "night far": ramp("44387c 4a3c82 5a488e 8068a8 7c5c9c"),
    "night mid": ramp("201e50 2a265e 3c3674 7468ac 6c5498"),
    "night near": ramp("100f2e 19183e 282656 54508c 383270"),
    "sunrise far": ramp("a48ca4 ac90a8 c09ca8 f4c4a8 b098ac"),
    "sunrise mid": ramp("5c648c 687094 847ca0 e0ac9c 8884a4"),
    "gorge far": ramp("64888c 6c9090 789c98 9cbcac 84a4a0"),
    "gorge mid": ramp("345860 3c6468 4c7874 78a08c 5c8084"),
    "noon far": ramp("749cc4 7ca4cc 90b4d4 b8d4e4 a8c8e0"),
    "golden far": ramp("a08c98 a8909c c0a09c f0c89c d0b09c"),
}
# Shaded rock, shaded snow, lit rock, lit snow, and mist.
_ALPINE_AIR = {
    "frost far": ramp("24406c 305080 406494 6c94bc 2c507c"),
    "frost mid": ramp("121e44 284070 344c7c 90b4d8 203864"),
    "dawn far": ramp("48508c 5c64a0 b07890 fcc0a0 6468a0"),
    "dawn mid": ramp("242858 404c88 6c486c d89084 444c88"),
}
_MASSIF = ((0.36, 0.36, 0.96), (0.66, 0.33, 0.76), (0.2, 0.2, 0.5), (0.52, 0.3, 0.5))
_HORN = ((0.5, 0.46, 0.98), (0.7, 0.28, 0.58), (0.3, 0.28, 0.46))
# Roof, wall, lit edge and window.
_FAR_BUILDINGS = {
    "sunrise tower": (18, 4, ramp("4c5480 6c6488 e0ac9c 4c5480")),
    "sunrise hall": (30, 2, ramp("4c5480 6c6488 e0ac9c 4c5480")),
    "city tower": (22, 7, ramp("14163c 2c2450 70507c fcb858")),
    "city hall": (38, 3, ramp("14163c 2c2450 70507c fcb858")),
    "city house": (26, 2, ramp("10122c 241c40 4c4070 ec9040")),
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
    ("sunrise far", "range", 160, 52, _RANGE),
    ("sunrise mid", "twins", 112, 72, _TWINS),
    ("gorge far", "spire", 112, 176, _SPIRE),
    ("gorge mid", "twins", 144, 144, _TWINS),
    ("noon far", "range", 176, 88, _RANGE),
    ("golden far", "range", 176, 80, _RANGE),
)


def tileset() -> Collection:
    collection = Collection("landscape")
    for air, shape, width, height, crags in _PEAKS:
        name = f"{air} {shape}"
        collection.add(name, limestone(Canvas(width, height), crags, _AIR[air], random.Random(name)))
    collection.add("pagoda", _pagoda())
    collection.add("summit", _summit())
    collection.add("pine", _pine())
    collection.add("plum tree", trees.trunk())
    collection.add("bamboo", trees.bamboo())
    for air, colours in _ALPINE_AIR.items():
        for shape, size, summits in (("massif", (198, 84), _MASSIF), ("horn", (176, 116), _HORN)):
            name = f"{air} {shape}"
            collection.add(name, alps(Canvas(*size), summits, colours, random.Random(name)))
    for name, building in _FAR_BUILDINGS.items():
        collection.add(name, far_building(*building))
    collection.add("sunrise grove", trees.grove(ramp("44587c 506484 6c7890 b0a090")))
    collection.add("golden grove", trees.grove(ramp("384444 4c5848 747848 c0a850")))
    collection.add("trunk", trees.forked_trunk())
    for index, width in enumerate((168, 112)):
        collection.add(f"cumulus {index}", _cumulus(width))
    collection.add("birds", _birds())
    return collection


def _cumulus(width: int) -> pygame.Surface:
    canvas, chance = Canvas(width, width * 3 // 8), random.Random(width)
    base, colours = canvas.height - 3, ramp("a0bce0 c0d4ec e4ecf8 fffcf4")
    for tier, spread in ((0.62, 0.12), (0.42, 0.24), (0.22, 0.34), (0.08, 0.4)):
        for x in np.linspace(0.5 - spread, 0.5 + spread, int(spread * 15) + 1) * width:
            size = width * (0.045 + tier * 0.05 + chance.random() * 0.055)
            y = base - (tier + chance.random() * 0.1) * canvas.height
            light = (
                3.9
                + tier * 1.5
                - canvas.distance(x + size * 0.4, y - size * 0.9, size * 1.3, size) * 2.2
                + canvas.check * 0.15
            )
            puff = canvas.oval(x, y, size * 1.15, size * 0.9) & (canvas.y < base)
            canvas.tones(puff, colours, np.minimum(light, 0.4 + (base - canvas.y) / 4))
    return canvas.surface()


def _birds() -> pygame.Surface:
    """A skein, gliding."""
    canvas = Canvas(64, 24)
    for index, (x, y) in enumerate(((56, 11), (45, 6), (42, 16), (30, 3), (26, 19), (12, 21))):
        lift = (2, 1, 0)[index % 3]
        canvas.paint(
            canvas.line([(x - 4, y - lift), (x - 2, y - 2), (x, y), (x + 2, y - 2), (x + 4, y - lift)]), "4c446c"
        )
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
    picture = limestone(Canvas(128, 80), crags, _AIR["night near"], random.Random(3))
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
