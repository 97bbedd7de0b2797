"""The magistrate's bench, the painted screen behind it, and the rest of a court's furniture."""

import random
from collections.abc import Sequence

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, blend
from bakery.arenas.colours import BRASS, OAK, ROPE
from bakery.arenas.scenery.archive import AZURITE, EBONY, PAPER, VERMILION
from bakery.arenas.scenery.roofs import far_building, roof
from bakery.arenas.tilesets import Collection
from bakery.arenas.writing import written
from bakery.painting.palette import Colour, ramp
from bakery.painting.pixels import grow, shift

_YELLOW_GLAZE = ramp("6c4030 a86c30 d89c38 f4c850 fff0a0")


def tileset() -> Collection:
    collection = Collection("bench")
    for painter in (_screen, _plaque, _desk, _ladder, _heap, _placard):
        collection.add(painter.__name__[1:], painter())
    collection.add("palace", _palace())
    collection.add("far palace", far_building(40, 3, ramp("c8a868 b87870 ecd898 986068")))
    collection.add("far tower", far_building(18, 6, ramp("a8a088 b08884 e0d8b0 907080")))
    return collection


def _screen() -> pygame.Surface:
    """A red sun rising from the sea, which is what every magistrate sits before."""
    canvas = Canvas(176, 148)
    side = abs(canvas.x - 87.5)
    silk = (side < 82) & (canvas.y > 6) & (canvas.y < 141)
    canvas.solid(canvas.area(1, 1, 174, 146), EBONY)
    canvas.tones(silk, AZURITE, 4.4 - canvas.distance(88, 56, 34, 26) * 0.8 + canvas.check * 0.12)
    canvas.paint(canvas.oval(88, 54, 25, 25), BRASS[4])
    canvas.tones(canvas.oval(88, 54, 23, 23), VERMILION, 4.4 - (canvas.y - 31 + canvas.y % 2 * 3) / 26)
    for x, y in ((46, 52), (130, 44), (30, 26), (146, 66)):
        cloud = canvas.oval(x, y + 4, 19, 2.4)
        for right, up, size in ((-8, 0, 5), (0, 3, 6.4), (8, 0, 5)):
            cloud |= canvas.oval(x + right, y - up, size, size * 0.8)
        canvas.paint(grow(cloud), BRASS[3])
        canvas.tones(cloud, AZURITE, 3 + (canvas.y < y + 1))
        canvas.paint((abs(canvas.distance(x, y - 2) - 2.6) < 0.6) & (canvas.x + canvas.y < x + y), BRASS[4])
    for row, y in enumerate(range(84, 160, 8)):
        ring = np.hypot((side + row % 2 * 13) % 26 - 13, (canvas.y - y) * 1.15)
        wave = silk & (ring < 14)
        canvas.tones(wave, AZURITE, 2 + (ring % 4.5 < 1.6) * 1)
        canvas.paint(wave & (ring > 12.8), blend(ramp("d8e8e8")[0], AZURITE[3], min(row * 0.3, 1)))
    canvas.paint(grow(silk) & ~silk & (canvas.y > 2), BRASS[3])
    return canvas.surface()


def _plaque() -> pygame.Surface:
    """Fair, public, upright and bright, to be read from the right."""
    canvas = Canvas(112, 32)
    canvas.solid(canvas.area(1, 1, 110, 30), BRASS)
    canvas.box(EBONY[1], 4, 4, 104, 24)
    for index, word in enumerate(("bright", "upright", "fair", "public")):
        canvas.paint(written(canvas, word, 10 + index * 25, 7, 2), BRASS[2])
    return canvas.surface()


def _desk() -> pygame.Surface:
    """On its dais, with the empty chair, the tallies, the brushes and the iron seal."""
    canvas = Canvas(144, 92)
    side = abs(canvas.x - 71.5)
    chair = (side < 15) & (side > 11) | (side < 5) | (side < 20) & (abs(canvas.y - 10 + (side / 12) ** 2) < 2)
    canvas.solid(chair & (canvas.y > 5) & (canvas.y < 50), OAK)
    for half, top in ((58, 74), (69, 83)):
        canvas.solid((side < half) & (canvas.y >= top) & (canvas.y < top + 8), EBONY[:1] + EBONY[2:])
        canvas.tones(
            (side < 20 + top - 74) & (canvas.y >= top) & (canvas.y < top + 8), VERMILION, 1 + (canvas.y < top + 2)
        )
    burner = (abs(side - 51) < 5) & (abs(canvas.y - 66) < 3) | (abs(abs(side - 51) - 3) < 1) & (abs(canvas.y - 70) < 4)
    canvas.solid(burner, BRASS[:1] + BRASS[2:])
    cloth = (side < 40) & (canvas.y > 43) & (canvas.y < 74)
    canvas.paint(grow(cloth), VERMILION[0])
    canvas.tones(cloth, VERMILION, 1.9 + np.sin(side * 0.55) * (canvas.y - 48) / 40)
    canvas.rows(BRASS, "32", 50, cloth & ((canvas.y == 50) | (canvas.x % 2 == 0)))
    canvas.paint(abs(canvas.distance(72, 62.5) - 8) < 0.7, BRASS[3])
    canvas.paint(written(canvas, "public", 68, 58), BRASS[4])
    canvas.solid((side < 46) & (abs(canvas.y - 42) < 2), EBONY[:1] + EBONY[2:])
    for index, lean in enumerate((-5, -2, 1, 4)):
        canvas.paint(canvas.stroke([(39, 32), (39 + lean, 18)], (1, 1.6)), (VERMILION[3], PAPER[3])[index % 2])
    canvas.solid(canvas.area(35, 30, 9, 10), BRASS)
    canvas.solid(canvas.area(96, 31, 13, 9) | canvas.oval(102.5, 28, 3, 4), ramp("slate")[:1] + ramp("slate")[2:])
    canvas.solid(canvas.area(60, 37, 24, 3), PAPER)
    return canvas.surface()


def _ladder() -> pygame.Surface:
    canvas, wood = Canvas(40, 168), OAK[:1] + OAK[2:]
    for y in range(10, 164, 12):
        canvas.solid(canvas.area(3 + y * 0.1, y, 16, 2), wood)
    for x in (2, 18):
        canvas.solid(canvas.stroke([(x, 2), (x + 17, 165)], (1.4, 1.4)), wood)
    return canvas.surface()


def _heap() -> pygame.Surface:
    """Files that wait to be read, tied in bundles."""
    canvas, chance = Canvas(64, 56), random.Random(3)
    covers: Sequence[Sequence[Colour]] = (AZURITE, OAK, VERMILION)
    for x, bundles in ((4, 6), (32, 4)):
        for bundle in range(bundles):
            left, top = x + int(chance.random() * 6), 47 - bundle * 8
            canvas.solid(canvas.area(left, top, 22, 7), covers[int(chance.random() * 3)])
            canvas.rows(PAPER, "32321", top + 1, canvas.area(left + 1, 0, 21, 56))
            canvas.box(ROPE[1], left + 6 + bundle % 3 * 3, top, 1, 7)
    return canvas.surface()


def _placard() -> pygame.Surface:
    canvas = Canvas(28, 96)
    canvas.solid(canvas.area(13, 30, 2, 60), VERMILION)
    canvas.solid(canvas.area(5, 88, 18, 6), EBONY[:1] + EBONY[2:])
    board = canvas.polygon([(2, 9), (8, 2), (19, 2), (25, 9), (25, 48), (2, 48)])
    canvas.solid(board, BRASS)
    canvas.paint(board & shift(board, 2, 2) & shift(board, -2, -2) & (canvas.y > 4), EBONY[1])
    canvas.paint(written(canvas, "public", 5, 7, 2) | written(canvas, "upright", 5, 27, 2), PAPER[2])
    return canvas.surface()


def _palace() -> pygame.Surface:
    canvas = Canvas(144, 104)
    side = abs(canvas.x - 71.5)
    walls = (canvas.y > 22) & (side < np.where(canvas.y < 56, 32, 54))
    canvas.tones(walls, VERMILION, 3 - (side % 12 > 3) - (side % 12 > 3) * (canvas.x % 2) * (canvas.y % 34 < 12))
    picture = canvas.surface()
    picture.fblits([(roof(144, 34, _YELLOW_GLAZE), (0, 38)), (roof(104, 32, _YELLOW_GLAZE), (20, 0))])
    picture.fill((200, 195, 190), None, pygame.BLEND_RGB_MULT)
    picture.fill((22, 22, 28), None, pygame.BLEND_RGB_ADD)
    return picture
