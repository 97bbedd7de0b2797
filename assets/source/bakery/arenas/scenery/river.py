"""What goes by the Reed Ferry: water, islands, other boats and reeds."""

import math
import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, wobble
from bakery.arenas.scenery import weather
from bakery.arenas.scenery.peaks import limestone
from bakery.arenas.scenery.roofs import far_building
from bakery.arenas.scenery.trees import grove
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import Colour, ramp

_SKY = ramp("5c8898 68949c 78a0a4 88aca8 9cb8ac b0c4b0 c4d0b4 d4d8b8 dcdcbc d0d8bc")
_WATER = ramp("b4c8b4 80a8a0 548888 3c6c74 2c5864 204454")
_FAR = ramp("94b4ac 9cb8b0 a8c0b4 c4d4bc c8d4bc")
_MID = ramp("507c80 5c8888 709890 a8c0a8 9cb8ac")
_FAR_REEDS = ramp("3c6468 4c7470 648878 8ca488 b8c4a0")
_REEDS = ramp("142c34 244440 406048 8c9468 dcd4a4")


def water() -> Sheet:
    sheet = Sheet("water", 20)
    weather.add_bands(sheet, "sky", _SKY)
    weather.add_bands(sheet, "water", _WATER)
    for index in range(3):
        sheet.add(f"ripples {index}", _ripples(random.Random(index)))
        sheet.animate(f"glitter {index}", [_glitter(random.Random(index * 9 + frame)) for frame in range(4)], 190)
    return sheet


def tileset() -> Collection:
    collection = Collection("river")
    collection.add("sun", weather.sun(20, ramp("fffce8 fff8d8 f8f0c8")))
    crags = ((0.3, 0.1, 0.95), (0.56, 0.11, 0.7), (0.16, 0.08, 0.5), (0.78, 0.1, 0.52))
    collection.add("far hills", limestone(Canvas(198, 72), crags, _FAR, random.Random(2)))
    collection.add("island", _afloat(_island()))
    collection.add("junk", _afloat(_junk()))
    collection.add("fisher", _afloat(_fisher()))
    collection.add("far reeds", _afloat(_reeds(128, 22, _FAR_REEDS)))
    collection.add("reeds", _reeds(144, 68, _REEDS))
    collection.add("mist", weather.mist(198, 22, "e0e8d0", 150))
    collection.add("egrets", _egrets())
    return collection


def _afloat(picture: pygame.Surface) -> pygame.Surface:
    """The picture over its own broken reflection."""
    width, height = picture.size
    whole = pygame.Surface((width, height + height // 2), pygame.SRCALPHA)
    whole.blit(picture)
    for depth in range(height // 2):
        row = picture.subsurface(0, height - 1 - depth * 2, width, 1).copy()
        row.fill((190, 205, 210, (170 - depth * 240 // height) * (depth % 4 < 3)), None, pygame.BLEND_RGBA_MULT)
        whole.blit(row, (round(math.sin(depth * 1.7) * 1.4), height + depth))
    return whole


def _ripples(chance: random.Random) -> pygame.Surface:
    canvas = Canvas(64, 16)
    for y in (2, 7, 12):
        x, half = 14 + chance.random() * 36, 4 + chance.random() * 9
        row = y + int(chance.random() * 3)
        canvas.paint(canvas.area(x - half, row, 2 * half, 1), "c8e0d0", 70)
        canvas.paint(canvas.area(x - half + 3, row + 1, half * 1.5, 1), "14384c", 60)
    return canvas.surface()


def _glitter(chance: random.Random) -> pygame.Surface:
    canvas = Canvas()
    for y in range(0, 16, 3):
        canvas.paint(canvas.area(chance.random() * 9, y, 1 + chance.random() * 7, 1), "fff8d8", 170)
    return canvas.surface()


def _island() -> pygame.Surface:
    crags = ((0.36, 0.12, 0.96), (0.56, 0.1, 0.62), (0.22, 0.08, 0.46))
    picture = limestone(Canvas(176, 88), crags, _MID, random.Random(5))
    picture.blit(far_building(13, 4, ramp("3c646c 548084 88a89c 34545c")), (112, 16))
    trees = grove(ramp("406c70 4c7874 608c7c 90b094"))
    picture.fblits([(trees, (64, 62)), (trees, (2, 66))])
    return picture


def _junk() -> pygame.Surface:
    canvas, cloth = Canvas(64, 52), ramp("645c60 8c7068 a88870")
    for x, top, half in ((32, 2, 11), (13, 18, 7), (52, 22, 5)):
        canvas.box("3c5860", x, top - 2, 1, 46 - top)
        sail = canvas.polygon([(x - half * 0.6, top + 7), (x + half * 0.6, top), (x + half, 40), (x - half * 0.7, 41)])
        canvas.tones(sail, cloth, (canvas.y + (canvas.x - x) * 0.25) % 6 / 2)
    canvas.paint(canvas.polygon([(2, 42), (14, 46), (46, 45), (50, 41), (62, 39), (57, 51), (9, 51)]), "34505c")
    return canvas.surface()


def _fisher() -> pygame.Surface:
    canvas = Canvas(56, 26)
    raft = canvas.stroke([(2, 21), (12, 24), (44, 24), (52, 22)], (1, 2, 2, 1))
    man = canvas.polygon([(19, 8), (25, 4), (31, 8)]) | canvas.polygon([(24, 8), (27, 9), (29, 18), (21, 18)])
    bird = canvas.oval(43, 19, 2, 3.4) | canvas.line([(43, 17), (44, 13), (47, 13)])
    legs = canvas.area(23, 18, 1, 6) | canvas.area(27, 18, 1, 6)
    canvas.paint(raft | man | bird | legs | canvas.line([(34, 0), (12, 25)]), "284450")
    return canvas.surface()


def _reeds(width: int, height: int, colours: Sequence[Colour]) -> pygame.Surface:
    """A clump, tallest in its middle, whose plumes all lean one way."""
    canvas, chance = Canvas(width, height), random.Random(width)
    size = height / 68
    hump = (1 - (abs(canvas.x - width / 2) / (width / 2 - 8)) ** 2).clip(0)
    thicket = height - canvas.y < hump * height * (0.3 + wobble(chance, canvas.x, 1.3) * 0.16)
    canvas.tones(thicket, colours, 0.9 + wobble(chance, canvas.x, 1.1))
    for stalk in range(width // 3):
        x = 10 + chance.random() * (width - 34)
        tall = (height - 12 * size) * (0.35 + 0.65 * hump[0, int(x)] * (0.4 + chance.random() * 0.6))
        lean, top = (2 + chance.random() * 8) * size, height - tall
        canvas.paint(
            canvas.line([(x, height), (x + lean * 0.3, top + tall / 2), (x + lean, top)]), colours[1 + stalk % 2]
        )
        side, y = (-9, 11)[stalk % 3 > 0] * size, top + tall * 0.55
        leaf = [(x + lean * 0.3, y), (x + side * 0.6, y - 7 * size), (x + side * 1.3, y - 6 * size)]
        canvas.paint(canvas.stroke(leaf, (0, 1.4 * size, 0)), colours[2])
        if stalk % 3:
            course = [(x + lean, top), (x + lean + 3 * size, top - 7 * size), (x + lean + 10 * size, top - 8 * size)]
            plume = canvas.stroke(course, (0, 3.4 * size, 0))
            canvas.tones(plume, colours, np.where(canvas.y < top - 5 * size - canvas.check * 2, 4, 3))
    return canvas.surface()


def _egrets() -> pygame.Surface:
    canvas = Canvas(80, 28)
    for x, y, lift in ((12, 12, -8), (38, 18, 6), (62, 10, -6)):
        canvas.paint(canvas.polygon([(x - 2, y), (x + 1, y + lift * 0.7), (x + 7, y + lift), (x + 4, y)]), "dce8e0")
        canvas.paint(canvas.oval(x + 1, y + 0.5, 5, 1.6) | canvas.area(x - 7, y - 1, 4, 2), "fffcf0")
        canvas.paint(canvas.area(x + 6, y + 1, 6, 1) | canvas.area(x - 10, y, 3, 1), "405860")
    return canvas.surface()
