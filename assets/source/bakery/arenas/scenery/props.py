"""The props tileset: the furniture of a temple, each piece facing right."""

import math

import numpy as np
import pygame

from bakery.arenas.shapes import ellipse
from bakery.arenas.tilesets import Collection
from bakery.painting.cel import Cel
from bakery.painting.geometry import Points, disc, ribbon, spline

_FOOT = 2  # Empty rows under a prop.


def tileset() -> Collection:
    collection = Collection("props")
    for painter in (_drum, _gong, _censer, _rack, _vase, _seat, _stone_lantern, _rocks):
        collection.add(painter.__name__[1:].replace("_", " "), painter())
    return collection


def _cel(width: int, height: int) -> Cel:
    return Cel(width, height, (width // 2, height - _FOOT))


def _bar(cel: Cel, points: Points, width: float, material: str = "wood") -> None:
    cel.part(ribbon(points, (width, width)), material, cast=1)


def _drum() -> pygame.Surface:
    cel = _cel(64, 72)
    _bar(cel, [(-20, 1), (12, 34)], 5)
    _bar(cel, [(20, 1), (-12, 34)], 5)
    _bar(cel, [(-22, 7), (22, 7)], 4)
    cel.part(spline([(-20, 27), (-25, 44), (-20, 61), (-4, 66), (12, 63), (12, 25), (-4, 22)]), "crimson")
    cel.part(ellipse(11, 44, 15, 21), "gold", bias=-0.3)
    cel.part(ellipse(12.5, 44, 12, 18), "pale", cast=0, line=1, bias=0.15)
    cel.dye(cel.fill(ellipse(13, 44, 6, 9)) & ~cel.fill(ellipse(13, 44, 4.4, 7)), "crimson", 2)
    cel.dye(cel.fill(ellipse(13, 44, 2.4, 4)), "crimson", 2)
    for degrees in range(-60, 61, 20):
        angle = math.radians(degrees)
        for centre, bulge, height in ((8, 17, 21), (-12, 9, 17)):
            cel.dye(cel.fill(disc((centre - bulge * math.cos(angle), 44 + height * math.sin(angle)), 1.1)), "gold", 4)
    return cel.surface(None)


def _gong() -> pygame.Surface:
    cel = _cel(72, 80)
    for side in (-1, 1):
        _bar(cel, [(25 * side, 0), (25 * side, 68)], 5)
        _bar(cel, [(19 * side, 2), (31 * side, 2)], 4)
        _bar(cel, [(8 * side, 66), (6 * side, 52)], 1.5, "linen")
    _bar(cel, [(-25, 10), (25, 10)], 4)
    cel.part(ribbon([(-34, 73), (-22, 67), (22, 67), (34, 73)], (3, 6, 6, 3)), "crimson")
    for radius, bias in ((19, 0.1), (15, -0.25), (6, 0.25)):
        cel.part(spline(disc((0, 37), radius)), "gold", bias=bias, line=1, cast=0)
    return cel.surface(None)


def _censer() -> pygame.Surface:
    cel = _cel(56, 48)
    for side in (-1, 1):
        cel.part(
            ribbon([(8 * side, 14), (13 * side, 7), (11 * side, 2), (14 * side, 0)], (7, 4, 4)), "gold", bias=-0.25
        )
        handle = [(12 * side, 22), (20 * side, 26), (19 * side, 33), (23 * side, 37)]
        cel.part(ribbon(handle, (4, 3.5, 3)), "gold", bias=-0.15)
    bowl = cel.part(spline([(-12, 29), (-17, 19), (-11, 10), (0, 8), (11, 10), (17, 19), (12, 29)]), "gold", bias=-0.2)
    cel.shade(bowl & (abs(cel.y - 20) < 3) & (abs(cel.x % 6 - 3) + abs(cel.y - 20) > 2.5), -1)
    _bar(cel, [(-15, 29), (15, 29)], 4, "gold")
    for x in (-4, 0, 4):
        cel.dye(cel.stroke([(x * 0.6, 32), (x, 41)]), "crimson", 3)
        cel.dye(cel.stroke([(x, 41), (x, 42)]), "saffron", 4)
    return cel.surface(None)


def _rack() -> pygame.Surface:
    """A spear, a glaive, a staff and a crescent spade."""
    cel = _cel(48, 104)
    for x, height in ((-13, 84), (-4, 72), (5, 88), (13, 72)):
        _bar(cel, [(x, 4), (x, height)], 2)
    cel.part(spline([(-13, 99), (-13, 99), (-10.5, 88), (-13, 83), (-15.5, 88)]), "linen", bias=0.2)
    cel.part(spline([(-13, 83), (-10, 76), (-13, 74), (-16, 76)]), "crimson")
    cel.part(spline([(-5, 72), (-6, 84), (-7, 95), (-7, 95), (0, 86), (0, 76)]), "linen", bias=0.2)
    cel.part(ribbon([(8, 82), (9.5, 75), (13, 73), (16.5, 75), (18, 82)], (1, 3.5, 1)), "linen", bias=0.2)
    for x, y in ((-4, 71), (5, 87), (13, 70)):
        cel.part(disc((x, y), 2), "gold", cast=0)
    for x in (-19, 19):
        _bar(cel, [(x, 0), (x, 50)], 4, "crimson")
    for y in (6, 44):
        _bar(cel, [(-22, y), (22, y)], 4, "crimson")
    return cel.surface(None)


def _vase() -> pygame.Surface:
    """Plum blossom in blue and white porcelain."""
    cel = _cel(56, 88)
    for twig in (
        [(0, 36), (-3, 52), (4, 64), (2, 80)],
        [(-2, 50), (-12, 58), (-17, 70)],
        [(2, 61), (12, 64), (21, 73)],
    ):
        cel.part(ribbon(twig, (2.6, 1.4)), "wood", cast=0, line=None)
        for index, (x, y) in enumerate(spline(twig, closed=False, steps=3)[2:]):
            cel.part(
                disc((x + (-2.5, 2, 0.5)[index % 3], y + 1), 2.3 - index % 2 * 0.7), "rose", bias=0.3, cast=0, line=None
            )
    half = [(6, 40), (4, 35), (7, 30), (13, 24), (12, 13), (7, 3), (8, 0)]
    body = cel.part(spline(half + [(-x, y) for x, y in reversed(half)]), "linen", bias=0.1)
    scroll = (abs(cel.x % 8 - 4) + abs(cel.y - 18.5)).astype(int) % 4 == 1
    cel.dye(body & ((scroll & (abs(cel.y - 18.5) < 6)) | (abs(cel.y - 28) < 1) | (abs(cel.y - 7) < 2)), "indigo")
    return cel.surface(None)


def _stone_lantern() -> pygame.Surface:
    cel = _cel(40, 68)
    for half, bottom, top in ((12, 0, 5), (8, 5, 9), (4, 9, 26), (10, 26, 30), (7, 30, 43)):
        corners = [(-half, bottom), (-half, top), (half, top), (half, bottom)]
        cel.part(np.array(corners, float), "slate", bias=-0.15, cast=1)
    window = (abs(cel.x) < 5) & (abs(cel.y - 36) < 4)
    cel.dye(window, "saffron", 4)
    cel.dye(window & (abs(cel.x) < 2) & (cel.y < 38), "gold", 4)
    cel.dye(window & (abs(abs(cel.x) - 2.5) < 0.5), "saffron", 2)
    eaves = [(17, 48), (17, 48), (13, 43), (0, 42), (-13, 43), (-17, 48), (-17, 48), (-9, 48), (0, 56), (9, 48)]
    cel.part(spline(eaves), "slate", bias=-0.15, cast=1)
    cel.part(spline([(0, 64), (0, 64), (3, 58), (0, 55), (-3, 58)]), "slate", cast=0)
    return cel.surface(None)


def _rocks() -> pygame.Surface:
    cel = _cel(72, 32)
    for x, half, height in ((-10, 20, 25), (12, 14, 15), (-20, 11, 10), (26, 7, 7)):
        top = [(x - half * 0.7, height * 0.7), (x - half * 0.1, height), (x + half * 0.6, height * 0.75)]
        rock = cel.part(np.array([(x - half, 0), *top, (x + half, 0)]), "ink", bias=-0.05)
        cel.fold([top[1], (x + 2, height * 0.5), (x - 2, 1)], 1.4, rock)
    return cel.surface(None)


def _seat() -> pygame.Surface:
    """The master's high seat."""
    cel = _cel(56, 64)
    back = cel.part(spline([(-19, 16), (-20, 46), (-11, 54), (0, 59), (11, 54), (20, 46), (19, 16)]), "gold", bias=-0.2)
    cel.part(
        spline([(-16, 16), (-17, 45), (-9, 51), (0, 55), (9, 51), (17, 45), (16, 16)]), "crimson", bias=-0.4, clip=back
    )
    for side in (-1, 1):
        cel.part(ribbon([(19 * side, 14), (22 * side, 7), (20 * side, 0)], (7, 4, 5)), "wood")
    _bar(cel, [(-24, 14), (24, 14)], 6)
    cel.part(spline([(-11, 17), (11, 17), (11, 17), (10, 5), (0, 2), (-10, 5), (-11, 17)]), "gold", bias=-0.1)
    return cel.surface(None)
