"""The post horses, who nod and swish their tails, and rear when the crowd cheers."""

import math

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas
from bakery.arenas.colours import BRASS, LACQUER
from bakery.arenas.tilesets import Sheet
from bakery.painting.cel import Cel
from bakery.painting.geometry import Curve, Points, disc, ribbon, spline
from bakery.painting.palette import ramp

_COATS = {"bay": ramp("24121c 50282c 7c4030 a86038 d49058"), "grey": ramp("242438 585c74 888ca0 b8b8c0 e8e4d8")}
_HIP = (-21, 37)
_BODY = ((-26, 46), (-14, 47), (0, 45), (13, 49), (23, 42), (22, 30), (10, 25), (-8, 26), (-22, 29), (-30, 37))


def tileset() -> Sheet:
    sheet = Sheet("horses", 4, (96, 96))
    for index, coat in enumerate(_COATS):
        rearing = [_horse(coat, -2, 4, rear) for rear in (9, 18, 25)]
        cheer = sheet.animate(f"{coat} cheering", rearing, [(0, 110), (1, 110), (2, 320), (1, 110)])
        idle = [_horse(coat, nod, swish, 0) for nod, swish in ((0, 0), (1, 5), (5, 2), (10, 0))]
        timing = [(0, 1500 + index * 400), (1, 220), (0, 220), (1, 220), (0, 1100), (2, 160), (3, 1400), (2, 160)]
        sheet.animate(coat, idle, timing, cheer=cheer)
    return sheet


def _horse(coat: str, nod: int, swish: int, rear: int) -> pygame.Surface:
    """Facing right. `rear` is the degrees by which all but the hind legs and tail turn about the hip."""
    cel = Cel(96, 96, (46, 94))
    cos, sin = math.cos(math.radians(rear)), math.sin(math.radians(rear))

    def raised(points: Points) -> Curve:
        turned: Curve = (np.array(points, float) - _HIP) @ np.array([[cos, sin], [-sin, cos]]) + _HIP
        return turned

    def legs(step: int, bias: float) -> None:
        fold = min(rear, 20) / 20
        fore = raised(
            [
                (15, 36),
                (16 + fold * 5, 25),
                (16 + step + fold * 11, 15 + fold * 7),
                (16 + step + fold * 5, 3 + fold * 9),
            ]
        )
        hind = np.array([(-21, 40), (-19 + step / 2, 27), (-25 + step, 17), (-24 + step, 3)], float)
        for course, widths in ((hind, (15, 10, 4.4, 3.6)), (fore, (10, 6.4, 4.2, 3.6))):
            cel.part(ribbon(course, widths), "wood", joint=(course[0], 10), bias=bias, cast=0, line=1)
            cel.part(ribbon([course[-1] + (0, 1), course[-1] + (1, -3)], (4, 5.4)), "ink", cast=0, line=None)

    cel.part(
        ribbon([(-27, 44), (-34, 40), (-35 - swish, 28), (-34 - swish * 2, 14 + swish)], (3, 6, 7, 1)), "ink", bias=0.2
    )
    legs(6, -0.35)
    cel.part(spline(raised(_BODY)), "wood", cast=1)
    legs(-1, 0)
    x, y = 29 + nod * 0.4, 63 - nod
    cel.part(ribbon(raised([(7, 48), (17, 59 - nod / 2), (x - 1, y + 4)]), (3, 8, 5)), "ink", bias=0.2, cast=0)
    neck = raised([(14, 38), (21, 52 - nod / 2), (x, y)])
    cel.part(ribbon(neck, (18, 13, 8)), "wood", joint=(neck[0], 14), cast=0, line=None)
    cel.part(ribbon(raised([(x - 1, y + 2), (x - 1, y + 10)]), (4, 0.6)), "wood", cast=0, line=1)
    head = raised([(x - 1, y + 3), (x + 4, y - 3), (x + 9, y - 9), (x + 12, y - 13)])
    face = cel.part(ribbon(head, (7, 10.4, 6.4, 5.6)), "wood", joint=(head[0], 4), bias=0.1, cast=1, line=1)
    bridle = cel.stroke(raised([(x + 4, y - 12), (x + 13, y - 6)])) | cel.stroke(
        raised([(x - 1, y + 1), (x + 8, y - 10)])
    )
    cel.dye(bridle & face, "crimson", 3)
    cel.dye(cel.fill(disc(raised([(x + 5, y - 1)])[0], 1.1)), "ink", 0)
    cloth = cel.part(raised([(-12, 48), (-13, 32), (6, 32), (7, 48), (-2, 46)]), "sky", cast=1)
    cel.dye(cel.stroke(raised([(-13, 34), (6, 34)])) & cloth, "gold", 3)
    cel.part(ribbon(raised([(-11, 52), (-7, 47), (2, 47), (6, 53)]), (2, 4.4, 4.4, 2)), "crimson", cast=1)
    cel.dye(cel.stroke(raised([(7, 43), (16, 37), (24, 38)])), "crimson", 3)
    ramps = {"wood": _COATS[coat], "ink": ramp("ink"), "sky": ramp("sky"), "crimson": LACQUER, "gold": BRASS}
    return Canvas.of(cel, ramps).surface()
