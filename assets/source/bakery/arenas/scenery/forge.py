"""Ironwood Forge: a hall of pegged timber, its great bell, its furnace and its staves."""

import math
import random

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas, noise
from bakery.arenas.colours import FLAME, IRONWOOD, ROPE
from bakery.arenas.emblems import EMBLEMS
from bakery.arenas.tilesets import Collection, Sheet
from bakery.painting.palette import ramp
from bakery.painting.pixels import grow, shift

_BRONZE = ramp("101418 242824 40402c 6c6034 a88c44 e8d080")
_PATINA = ramp("101418 14302e 1c4840 2c6854 4c9070 90c898")
_IRON = ramp("0c0c14 1c1c28 303040 585868")
_FIREBRICK = ramp("140e14 281c20 382628 483230 5c4038")


def timber() -> Sheet:
    sheet = Sheet("timber", 20)
    for painter in (_brace, _rafters, _fence, _post_foot, _lashing):
        sheet.add(painter.__name__[1:].replace("_", " "), painter())
    sheet.add("ring", _ring())
    for index in range(2):
        sheet.add(f"post {index}", _post(index).surface())
        sheet.add(f"beam {index}", _beam(index))
        sheet.add(f"planks {index}", _planks(index))
    return sheet


def tileset() -> Collection:
    collection = Collection("forge")
    for painter in (_bell, _striker, _furnace, _anvil, _staves):
        collection.add(painter.__name__[1:], painter())
    return collection


def _ring() -> pygame.Surface:
    """The top left quarter of an octagon of bronze, let into the floor."""
    canvas = Canvas(208, 32)
    across, down = (207.5 - canvas.x) / 204, (31.5 - canvas.y) / 31
    reach = np.maximum(across + down * 0.414, down + across * 0.414)
    canvas.paint(reach < 1, _PATINA[1], 70)
    canvas.paint(abs(reach - 0.94) < 0.06, _PATINA[2], 170)
    for share in (1, 0.88):
        inside = reach < share
        canvas.paint(inside & ~(shift(inside, 2, 0) & shift(inside, 0, 1)), _BRONZE[4], 150)
    return canvas.surface()


def _post(variant: int) -> Canvas:
    canvas = Canvas(32, 32)
    grain = noise(random.Random(variant), canvas.x / 1.5, canvas.y / 16, period=8)
    profile = np.interp(canvas.x, (4, 6, 10, 22, 26, 27), (0, 1.6, 1.8, 3.4, 4.3, 0))
    canvas.tones(canvas.area(4, 0, 24, 32), IRONWOOD, profile + grain * 0.8 * (profile > 0))
    return canvas


def _lashing() -> pygame.Surface:
    canvas = _post(0)
    coil = (canvas.y + canvas.x // 12) % 4
    turns = canvas.area(3, 8, 26, 16) & ((coil > 0) | (abs(canvas.x - 15.5) < 12))
    canvas.tones(turns, ROPE, (coil > 0) * (1.2 + canvas.x / 14 - ((canvas.x + canvas.y) % 3 == 0) * 0.8))
    return canvas.surface()


def _post_foot() -> pygame.Surface:
    canvas = _post(1)
    canvas.erase(canvas.y > 22)
    canvas.solid(canvas.area(4, 10, 24, 5), _IRON)
    canvas.paint((canvas.y == 12) & (canvas.x % 6 == 1) & canvas.painted, _BRONZE[4])
    canvas.solid(
        (abs(canvas.x - 15.5) / 15) ** 4 + (abs(canvas.y - 26) / 5) ** 3 < 1, ramp("0c1418 1c2c30 2c4044 4c6864")
    )
    return canvas.surface()


def _beam(variant: int) -> pygame.Surface:
    canvas = Canvas(64, 16)
    grain = noise(random.Random(variant), canvas.x / 16, canvas.y / 1.3, period=4)
    canvas.tones(
        canvas.y >= 0, IRONWOOD, np.interp(canvas.y, (0, 1, 3, 13, 14, 15), (0, 3.6, 2.8, 2, 3.4, 0)) + grain * 0.7
    )
    if variant:
        canvas.solid(canvas.area(26, 1, 12, 14), _IRON)
        canvas.paint(canvas.area(26, 3, 12, 10) & (canvas.x % 7 == 0) & (canvas.y % 7 == 4), _BRONZE[4])
    return canvas.surface()


def _brace() -> pygame.Surface:
    """A crooked knee between a post and the beam to its right."""
    canvas = Canvas(48, 48)
    depth = canvas.distance(60, 60) - 58
    grain = noise(random.Random(1), depth / 1.3, (canvas.x - canvas.y) / 18)
    canvas.tones(
        (depth > 0) & (depth < 11),
        IRONWOOD,
        np.interp(depth, (0.9, 1.1, 3, 9.9, 10), (0, 4, 2.8, 1.8, 0)) + grain * 0.6,
    )
    return canvas.surface()


def _rafters() -> pygame.Surface:
    canvas = Canvas(32, 32, IRONWOOD[0])
    canvas.paint(canvas.y % 5 == 0, IRONWOOD[1])
    for tier, half in enumerate((15, 10, 5)):
        canvas.solid(canvas.area(16 - half, 10 + tier * 8, 2 * half, 4), IRONWOOD[:1] + IRONWOOD[2:])
        for x in (16 - half, 14, 12 + half):
            canvas.solid(canvas.area(x, 6 + tier * 8, 4, 3), _PATINA)
    return canvas.surface()


def _planks(variant: int) -> pygame.Surface:
    canvas = Canvas(32, 32)
    grain = noise(random.Random(variant), canvas.x / 1.4, canvas.y / 16, period=8)
    canvas.tones(canvas.y >= 0, IRONWOOD, (1.7 + canvas.x // 8 % 2 * 0.3 + grain * 0.6) * (canvas.x % 8 > 0))
    return canvas.surface()


def _fence() -> pygame.Surface:
    canvas = Canvas(64, 32)
    for points in ([(0, 27), (64, 13)], [(0, 13), (64, 27)]):
        canvas.solid(canvas.stroke(points, (2, 2)), IRONWOOD[:4])
    canvas.rows(IRONWOOD, "04320", 8)
    canvas.rows(IRONWOOD, "0321", 28)
    canvas.solid(canvas.area(1, 4, 6, 27), IRONWOOD)
    canvas.rows(ROPE, "21212", 8, canvas.x < 8)
    return canvas.surface()


def _bell() -> pygame.Surface:
    canvas, chance = Canvas(112, 144), random.Random(2)
    across = canvas.x - 55.5
    for link in range(2, 22, 7):
        canvas.solid(canvas.oval(56, link, 4 - link % 2 * 2, 5), _IRON)
    canvas.solid(canvas.oval(56, 30, 13, 11) & ~canvas.oval(56, 31, 6, 6), _BRONZE[1:])
    half = np.interp(canvas.y, (31, 33, 38, 47, 62, 100, 116, 128, 140), (0, 15, 27, 34, 38, 41, 44, 50, 54)) + 0.01
    turn = np.arcsin((across / half).clip(-1, 1))
    # Bands sag towards the viewer.
    level = canvas.y - np.cos(turn) * 4
    body = (abs(across) < half) & (canvas.y > 31) & (level < 136 - abs(np.sin(turn * 4)) * 4)
    tone = np.interp(turn, (-1.57, -1.1, -0.7, 0.1, 0.5, 0.62, 0.9, 1.3, 1.57), (2.8, 1.6, 1.9, 3, 4.2, 5, 3.6, 2.8, 4))
    tone += canvas.check * 0.22 + (44 - level).clip(0) * 0.07
    for row in (46, 72, 76, 110, 114, 124):
        tone += (abs(level - row) < 0.8) * 1.1 - (abs(level - row - 1.6) < 0.8) * 1.5
    stud = np.hypot((turn % 0.3 - 0.15) * 36, (level - 49) % 7 - 3.5) < 2.1
    stud &= (level > 49) & (level < 70)
    tone += stud * 1.1 - (shift(stud, -1, 2) & ~stud) * 1.4
    tone -= (abs(level - 119.5 - np.sin(turn * 16) * 2) < 0.8) * 1.3
    tone -= (abs(abs(turn) - 0.62) < 0.03) * (abs(level - 94) < 16) * 1.3
    worn = noise(chance, canvas.x / 5, canvas.y / 20) + noise(chance, canvas.x / 2, canvas.y / 3) * 0.3 - turn * 0.55
    canvas.paint(grow(body), _BRONZE[0])
    canvas.tones(body, _BRONZE, tone.clip(1))
    canvas.tones(body & (worn > 0.1), _PATINA, tone.clip(1))
    canvas.tones(canvas.oval(56, 97, 14, 14), [_PATINA[1]] * 6 + [_BRONZE[4]], canvas.distance(56, 97) / 2.08)
    canvas.paint(canvas.pattern(EMBLEMS["kung"], 49, 90), _BRONZE[5])
    return canvas.surface()


def _striker() -> pygame.Surface:
    """The log that rings the bell, slung from the beam."""
    canvas = Canvas(56, 112)
    canvas.solid(canvas.area(2, 98, 52, 10), IRONWOOD[1:])
    canvas.solid(canvas.area(2, 97, 4, 12), _IRON)
    for x in (14, 42):
        canvas.tones(canvas.area(x, 0, 2, 98) | canvas.area(x - 1, 96, 4, 13), ROPE, 1 + (canvas.x + canvas.y) % 3 // 2)
    return canvas.surface()


def _furnace() -> pygame.Surface:
    canvas, chance = Canvas(96, 176), random.Random(3)
    side = abs(canvas.x - 47.5)
    half = np.interp(canvas.y, (0, 60, 100, 112, 176), (15, 18, 38, 42, 45))
    course = canvas.y // 6
    brick = (canvas.x + course * 7) // 12
    tone = 2 + noise(chance, brick, course) * 1.1 + (canvas.y % 6 == 1) + (48 - canvas.x) / 60
    body = side < half
    canvas.paint(grow(body), _FIREBRICK[0])
    canvas.tones(body, _FIREBRICK, tone.clip(1) * ((canvas.y % 6 > 0) & ((canvas.x + course * 7) % 12 > 0)))
    for y in (56, 100):
        canvas.solid((side < half + 1) & (abs(canvas.y - y) < 2.5), _IRON)
    arch = np.hypot(side, (canvas.y - 136).clip(None, 0))
    wedges = np.arctan2(side, 136 - canvas.y) * 4 % 1 > 0.16
    canvas.tones((arch < 28) & (canvas.y < 152), _FIREBRICK, 4 * wedges)
    mouth = (arch < 21) & (canvas.y < 152)
    canvas.tones(mouth, ramp("200810 380c14 581418 882420"), 4.6 - canvas.distance(48, 152, 8, 8) + canvas.check * 0.3)
    canvas.solid(canvas.area(16, 152, 64, 4), _IRON)
    return canvas.surface()


def _anvil() -> pygame.Surface:
    canvas = Canvas(48, 40)
    canvas.solid(canvas.polygon([(15, 22), (33, 22), (36, 38), (12, 38)]), IRONWOOD)
    corners = [(2, 7), (42, 7), (42, 12), (31, 14), (29, 18), (34, 21), (14, 21), (19, 18), (17, 13), (9, 11)]
    canvas.solid(canvas.polygon(corners), _IRON)
    canvas.tones(canvas.area(18, 4, 20, 2), FLAME, 4.9 - abs(canvas.x - 23) / 3)
    return canvas.surface()


def _staves() -> pygame.Surface:
    canvas = Canvas(48, 96)
    for index, x in enumerate(range(9, 42, 6)):
        top, lean = 4 + index * 5 % 11, math.sin(index * 2.1) * 3
        staff = (abs(canvas.x - x - lean * (1 - canvas.y / 60)) < 1) & (canvas.y > top) & (canvas.y < 92)
        canvas.solid(staff, IRONWOOD[:1] + ROPE[:3])
        canvas.paint(staff & (canvas.y < top + 7), (_BRONZE[4], _PATINA[4])[index % 2])
    for form in (
        canvas.area(2, 54, 44, 3),
        canvas.area(2, 88, 44, 5),
        canvas.area(2, 50, 3, 44),
        canvas.area(43, 50, 3, 44),
    ):
        canvas.solid(form, IRONWOOD)
    return canvas.surface()
