"""The hall of Magistrate Bao: its floor and beams, the files on everyone, and the roofs of the capital outside."""

import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, cycle
from bakery.arenas.colours import BRASS, TIMBER
from bakery.arenas.scenery.grounds import SLANTS, flagstones
from bakery.arenas.scenery.weather import add_bands
from bakery.arenas.tilesets import Sheet
from bakery.painting.palette import ramp
from bakery.painting.pixels import shift

VERMILION = ramp("2c0c14 6c1418 a82418 d8401c f87840")
EBONY = ramp("080a12 10141e 1a202c 28303c 485460")
PAPER = ramp("382c2c 847058 bca880 e4d8b0")
AZURITE = ramp("0c1430 14244c 1c3868 2c548c 5c8cb8")
_MALACHITE = ramp("081c20 10383c 1c5850 388068 80b890")
_SKY = ramp("4880b8 4880b8 5088c0 5c94c4 70a4c8 88b4cc a0c0cc b8c8c4 c8c8b4 c8b8a0")
_FLOOR = ramp("141c24 28383c 2c3e42 324446 384a4c 4c6060")
_SLATE = ramp("203440 344c58 3c5864 4c6c74 88a4a8")
_COURSES = (7, 8, 10, 12, 15, 18, 21, 25, 28)


def tileset() -> Sheet:
    sheet = Sheet("archive", 20)
    for slant in SLANTS:
        sheet.add(f"floor {slant}", flagstones(slant, _FLOOR, _COURSES, 4, 0))
    add_bands(sheet, "sky", _SKY)
    for painter in (_ring, _beam, _coffers, _pillar, _pillar_foot, _dado, _fret):
        sheet.add(painter.__name__[1:].replace("_", " "), painter())
    for index in range(7):
        sheet.add(f"files {index}", _files(index))
    return sheet


def notices() -> Sheet:
    sheet = Sheet("notices", 6, (96, 40))
    sheet.animate("warrants", [_warrants(phase) for phase in cycle(6)], 190)
    return sheet


def _ring() -> pygame.Surface:
    """The top left quarter of a square of brass keys, on which the accused stand."""
    canvas = Canvas(208, 32)
    across, down = 207.5 - canvas.x, 31.5 - canvas.y
    inset = np.minimum((204 - across) / 3.4, 29 - down)
    inset = np.minimum(inset, (232 - across - down * 2.6) / 4.4)
    canvas.paint(inset > 0, _SLATE[3], 90)
    canvas.paint((inset > 0) & (inset < 6), VERMILION[1], 170)
    canvas.paint((inset > 0) & (inset < 1) | (inset > 5) & (inset < 6), BRASS[3], 140)
    canvas.paint((inset > 2) & (inset < 4) & (across % 12 < 6), BRASS[3], 90)
    return canvas.surface()


def _beam() -> pygame.Surface:
    """Painted in blue and green chevrons round a gilded cloud."""
    canvas = Canvas(80, 32)
    side, down = abs(canvas.x - 39.5), abs(canvas.y - 11.5)
    chevron = side + down * 0.7
    face = canvas.y < 22
    canvas.tones(face, AZURITE, 3 - canvas.y / 14)
    canvas.tones(face & (chevron > 24) & (chevron // 6 % 2 == 0), _MALACHITE, 3.4 - canvas.y / 14)
    canvas.paint(face & (chevron > 23) & (chevron % 6 < 1), BRASS[3])
    curl = np.hypot(side % 10 - 5, canvas.y - 11.5 + (side // 10 * 2 - 1) * 1.5)
    canvas.paint((side < 19) & ((abs(curl - 3.6) < 0.7) | (curl < 1)), BRASS[3])
    canvas.rows(VERMILION, "0321")
    canvas.rows(VERMILION, "032210", 20)
    return canvas.surface()


def _coffers() -> pygame.Surface:
    canvas = Canvas(32, 32, EBONY[0])
    canvas.solid(canvas.area(3, 3, 26, 26), _MALACHITE[:1] + _MALACHITE[:3])
    distance, angle = canvas.distance(16, 16), np.arctan2(canvas.y - 15.5, canvas.x - 15.5)
    canvas.paint(distance < 10, AZURITE[1])
    canvas.tones(distance < 5.5 + np.cos(angle * 8) * 1.6, BRASS, 1 + (distance < 3) * 1)
    return canvas.surface()


def _pillar() -> pygame.Surface:
    canvas = Canvas(32, 16)
    across = (canvas.x - 15.5) / 11
    canvas.tones(
        abs(across) < 1,
        VERMILION,
        np.interp(across, (-1, -0.8, -0.2, 0.3, 0.5, 0.7, 1), (0, 1.2, 2.6, 3.4, 4.2, 3, 0.4)),
    )
    return canvas.surface()


def _pillar_foot() -> pygame.Surface:
    canvas, marble = Canvas(32, 16), ramp("1c202c 545c6c 88909c c0c4c4")
    canvas.solid(canvas.oval(16, 6, 14, 6) & (canvas.y > 1), marble)
    canvas.paint((canvas.y == 6) & (canvas.x % 4 == 2) & canvas.painted, marble[1])
    canvas.solid(canvas.area(1, 11, 30, 4), marble)
    return canvas.surface()


def _dado() -> pygame.Surface:
    """Plain and cool, since the fighters' faces come before it."""
    canvas = Canvas(32, 64, _SLATE[2])
    side = abs(canvas.x - 15.5)
    for top, tall in ((9, 15), (30, 24)):
        panel = canvas.area(4, top, 24, tall)
        canvas.paint(shift(panel, 1, 1), _SLATE[3])
        canvas.paint(shift(panel, -1, -1), _SLATE[0])
        canvas.paint(panel, _SLATE[1])
    lozenge = side + abs(canvas.y - 41.5)
    canvas.paint((lozenge == 8) | (lozenge < 3), _SLATE[3])
    canvas.paint((abs(side - 4.5) + abs(canvas.y - 16) == 3) | (side < 1) & (canvas.y == 16), _SLATE[3])
    canvas.rows(_SLATE, "04331")
    canvas.rows(EBONY, "43210", 59)
    return canvas.surface()


def _fret() -> pygame.Surface:
    canvas = Canvas()
    side = abs(canvas.x - 7.5)
    canvas.solid((canvas.y > 0) & (canvas.y < 8 + (side / 8) ** 3 * 8), VERMILION[:1] + VERMILION[:3])
    canvas.paint((side + abs(canvas.y - 4.5) < 3) | (side > 7) & (abs(canvas.y - 12) < 2), BRASS[3])
    return canvas.surface()


def _files(variant: int) -> pygame.Surface:
    """Two shelves, of scrolls seen from their ends or of books lying in piles, each with its tag."""
    canvas, chance = Canvas(32, 32, TIMBER[0]), random.Random(variant)
    for shelf in (14, 30):
        if chance.random() < 0.55:
            for row in range(2):
                for place in range(5 - row):
                    if not row or chance.random() < 0.75:
                        x, y = 5.5 + place * 5.6 + row * 3, shelf - 2.5 - row * 5
                        canvas.tones(canvas.oval(x, y, 2.6, 2.6), PAPER, 2 + (canvas.y < y - 1) - (canvas.y > y))
                        canvas.box((VERMILION[2], PAPER[0])[chance.random() < 0.7], x - 1, y - 1, 1, 1)
        else:
            for x in (3, 17):
                for book in range(1 + int(chance.random() * 4)):
                    cover = (AZURITE, _MALACHITE, AZURITE, VERMILION)[int(chance.random() * 4)]
                    pile = canvas.area(x + int(chance.random() * 2), 0, 12, 32)
                    canvas.rows([cover[3], PAPER[2], cover[1]], "012", shelf - 3 - book * 3, pile)
        canvas.rows(TIMBER, "42", shelf)
        x = 5 + int(chance.random() * 20)
        canvas.box((PAPER[3], VERMILION[3])[chance.random() < 0.4], x, shelf - 3, 2, 5)
    canvas.tones(canvas.x < 2, TIMBER, 2 + canvas.x * 2)
    return canvas.surface()


def _warrants(phase: float) -> pygame.Surface:
    """Pegged on a line for the ink to dry."""
    canvas = Canvas(96, 40)
    sag = np.round(1 + 6 * (1 - ((canvas.x - 47.5) / 48) ** 2))
    canvas.paint(canvas.y == sag, PAPER[1])
    for index, x in enumerate(range(9, 90, 16)):
        down, long = canvas.y - sag[0, x + 5], 22 + index * 5 % 8
        across = canvas.x - x - np.round(np.sin(phase + index * 1.4 - down * 0.1) * down / 11)
        sheet = (across >= 0) & (across < 11) & (down > 0) & (down < long)
        canvas.tones(sheet, PAPER, 3 - (across == 0) - (down > long - 2) * 2)
        canvas.paint(sheet & (across % 3 == 2) & (down > 2) & (down < long - 4) & ((down + across) % 5 > 0), PAPER[1])
        canvas.paint(sheet & (abs(across - 3.5) < 2) & (abs(down - long + 5.5) < 2), VERMILION[3])
        canvas.box(TIMBER[4], x + 5, sag[0, x + 5] - 1, 1, 4)
    return canvas.surface()
