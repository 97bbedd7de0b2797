"""The fist and the foot on the cards of a strike, both coming straight at the player."""

import numpy as np
import pygame

from bakery.interface.canvas import GOLD, Picture, SpriteCanvas, stacked
from bakery.painting.cel import Cel
from bakery.painting.geometry import Curve, Points, disc, heading, ribbon, spline
from bakery.painting.palette import DEEP, LIGHT, SHADOW

_SIZE = 36


def _tilted(points: Points, degrees: float, right: float = 0) -> Curve:
    turned: Curve = np.array(points, float) @ np.array([heading(degrees), heading(degrees + 90)]) + (right, 0)
    return turned


def _with_impact(cel: Cel, *ticks: tuple[float, float, float]) -> pygame.Surface:
    """Add slivers of light, each given as degrees, start and end."""
    canvas = SpriteCanvas(_SIZE, _SIZE)
    for degrees, start, end in ticks:
        canvas.paint(canvas.shard((0, 0), degrees, start, end, 2.2), GOLD[3])
    return stacked(canvas.surface(), cel.surface(None))


def _fist() -> pygame.Surface:
    cel = Cel(_SIZE, _SIZE, (18, 18))
    wrap = cel.part(np.array([(-8, -17), (-9, -6), (8, -6), (7, -17)], float), "linen", bias=0.25)
    for points in (((-9, -12), (8, -15)), ((-9, -17), (8, -11))):
        cel.dye(wrap & cel.stroke(points), "linen", DEEP)
    palm = [(-12, 8), (-13, -2), (-8, -9), (0, -9.5), (8, -9), (13, -2), (11, 9), (0, 11)]
    cel.part(spline(palm), "skin", cast=1, bias=0.3)
    for left, right, top, foot in ((-14, -7, 13, 1), (-8, -1, 15, 0), (-2, 5, 16, 0), (5, 12, 15, 1)):
        knuckle = [(left, top - 2), (left + 2, top), (right - 2, top), (right, top - 2)]
        finger = np.array([*knuckle, (right, foot + 1.5), (right - 1.5, foot), (left + 1.5, foot), (left, foot + 1.5)])
        cel.part(finger, "skin", cast=0, bias=0.22)
        cel.dye(cel.stroke([(left + 2, top - 1.5), (right - 2.5, top - 1.5)]), "skin", LIGHT)
    cel.dye(cel.stroke([(0, -2), (-1.5, -4.5), (-1, -7)]), "skin", SHADOW)
    thumb = [(6, -8), (12, -5), (15.5, 2), (13, 6), (5, 5.5), (-1, 4.5), (-1.5, 0.5), (3, -0.5), (7, -1), (4, -4)]
    cel.part(spline(thumb), "skin", joint=((6, -7), 5), cast=1, bias=0.22)
    cel.dye(cel.fill(disc((1, 2.5), 1.8)), "pale", LIGHT)
    return _with_impact(cel, (-24, 14, 18.5), (-47, 16, 22), (204, 14.5, 18.5), (227, 16, 22))


def _kick() -> pygame.Surface:
    def foot(*points: tuple[float, float]) -> Curve:
        return _tilted(points, -17, right=3)

    cel = Cel(_SIZE, _SIZE, (18, 18))
    trousers = cel.part(spline([(-16.5, -9), (-13, -3), (-7, -4), (-5, -13), (-10, -16.5), (-15, -15)]), "saffron")
    cel.fold([(-16, -12), (-10, -8)], 1.6, trousers)
    wrap = cel.part(ribbon([(-10, -10), (1, -6)], (9, 12)), "linen", cast=1, bias=0.2)
    for points in (((-9, -4), (-6, -14)), ((-4, -2), (-9, -14))):
        cel.dye(wrap & cel.stroke(points), "linen", DEEP)
    for x, y, radius in ((-8.4, 7.2, 1.9), (-5.6, 10, 2), (-2.2, 12, 2.1), (1.4, 13.4, 2.2), (6.4, 13.8, 3.4)):
        toe = spline(foot((x - radius, y), (x, y + radius * 1.1), (x + radius, y), (x * 0.9, y - 5)))
        cel.part(toe, "skin", cast=0, bias=0.3)
    outer, heel = ((-8.6, 2), (-7, -5), (-6, -11)), ((-4, -15.5), (1, -16.5), (4.6, -13), (4.4, -8))
    sole = spline(foot(*outer, *heel, (4.4, -3), (8.4, 2), (9, 7.5), (4, 9.6), (-2, 8.4), (-7, 5.4)))
    pads = [spline(foot((-8, 3), (-2, 8), (7, 9), (8.5, 3), (3, 0))), disc(foot((-0.6, -11.5))[0], 5)]
    skin = cel.part(sole, "skin", bumps=pads, cast=0, line=DEEP, bias=0.14)
    cel.dye(skin & cel.fill(spline(foot((6, -0.5), (1, -1), (0, -4), (2, -6.5), (6, -7)))), "skin", SHADOW)
    return _with_impact(cel, (128, 13, 21), (160, 10, 17), (-22, 12, 18), (-50, 13, 21))


def pictures() -> dict[str, Picture]:
    return {"fist": Picture([_fist()]), "kick": Picture([_kick()])}
