"""The fist and the foot on the cards of a strike."""

import pygame

from bakery.interface.canvas import Picture
from bakery.painting.cel import Cel
from bakery.painting.geometry import disc, ribbon, spline
from bakery.painting.palette import DEEP, LIGHT, SHADOW


def _fist() -> pygame.Surface:
    cel = Cel(36, 36, (18, 18))
    wrap = cel.part(spline([(-9, -17), (-9, -17), (-8, -6), (8, -6), (7, -17), (7, -17)]), "linen", bias=0.2)
    for points in (((-9, -11), (8, -14)), ((-9, -16), (8, -10))):
        cel.dye(wrap & cel.stroke(points), "linen", DEEP)
    palm = [(-13, 8), (-13, -2), (-8, -9), (0, -9.5), (8, -9), (13, -2), (12, 9), (0, 11)]
    cel.part(spline(palm), "skin", bumps=[disc((-7, -3), 6)], cast=1, bias=0.1)
    for x, top, foot, width in ((-11, 12, 0.5, 3.1), (-5, 15, -0.5, 3.3), (1.5, 16.5, 0, 3.4), (8.2, 15, 1, 3.5)):
        left, right = x - width, x + width
        finger = [(left, top - 2), (x, top), (right, top - 2), (right, foot + 2), (x + 0.5, foot), (left + 0.5, foot + 2)]
        cel.part(spline(finger), "skin", cast=1, bias=0.16)
    thumb = [(6, -8), (12, -5), (15.5, 2), (13, 6), (5, 5.5), (-1, 4), (-1.5, 0.5), (3, -0.5), (7, -1), (4, -4)]
    cel.part(spline(thumb), "skin", joint=((6, -7), 5), cast=1, bias=0.22)
    cel.dye(cel.stroke([(0, 3), (2, 3)]), "skin", LIGHT)
    return cel.surface(None)


def _kick() -> pygame.Surface:
    cel = Cel(36, 36, (18, 18))
    foot = [(-5, -2), (0, 1), (3, 6), (5, 11), (10, 12), (14.5, 9), (14, 4), (12, -1), (13.5, -6), (13, -11), (8, -12.5)]
    cel.part(spline([*foot, (3, -10), (-3, -11)]), "skin", bumps=[disc((10, -8), 4.5), disc((12, 7), 4)], bias=0.16)
    for x, y, radius in ((4, 11, 1.8), (6, 13, 2), (8.6, 14, 2.1), (12.4, 13.6, 3.1)):
        toe = spline([(x - radius, y), (x - 0.6, y + radius), (x + radius, y + 0.4), (x + radius, y - 4), (x - 1, y - 4)])
        cel.part(toe, "skin", joint=((x + 2, y - 6), 5), cast=0, line=DEEP, bias=0.25)
    cel.dye(cel.stroke([(4, -3), (6, -4), (5, -6)]), "skin", SHADOW)
    wrap = cel.part(ribbon([(-12, -9), (0, -5)], (12, 10.5)), "linen", cast=1, bias=0.2)
    for points in (((-9, -2), (-2, -11)), ((-3, -1), (-6, -13))):
        cel.dye(wrap & cel.stroke(points), "linen", DEEP)
    cuff = [(-17, 0), (-17, 0), (-13, 0), (-10, -4), (-8, -11), (-9, -16), (-17, -17), (-17, -17)]
    trousers = cel.part(spline(cuff), "saffron", cast=1, bias=0.1)
    cel.fold([(-17, -6), (-10, -7)], 1.6, trousers)
    cel.fold([(-16, -14), (-9, -11)], 1.6, trousers)
    return cel.surface(None)


def pictures() -> dict[str, Picture]:
    return {"fist": Picture([_fist()]), "kick": Picture([_kick()])}
