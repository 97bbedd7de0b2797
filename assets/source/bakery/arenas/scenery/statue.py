"""The great statue of Wang, seated on a lotus with his open hand raised."""

import numpy as np
import pygame

from bakery.arenas.canvas import Canvas
from bakery.arenas.shapes import ellipse
from bakery.painting.cel import Cel
from bakery.painting.geometry import disc, ribbon, spline
from bakery.painting.palette import DEEP, LIGHT, LINE, SHADOW, ramp
from bakery.painting.pixels import shift

_METALS = {
    "gold": ramp("3c2440 6c4450 986054 c48c5c f0c478"),
    "saffron": ramp("30203c 4c3450 6c4858 8c6060 c08c68"),
    "ink": ramp("241c3c 342c50 443c64 5c5078 907888"),
    "rose": ramp("2c2448 4c385c 684868 8c5c78 c08490"),
}


def statue() -> pygame.Surface:
    cel = Cel(160, 168, (80, 164))
    _body(cel)
    _head(cel)
    _raised_hand(cel)
    _throne(cel)
    canvas = Canvas.of(cel, _METALS)
    # The sun is behind him.
    body = canvas.painted
    canvas.paint(body & ~(shift(body, 1, 1) & shift(body, -1, 1)) & (canvas.y < 84), "ffe8a8")
    canvas.haze((72, 84, 128), 70, 250)
    return canvas.surface()


def _body(cel: Cel) -> None:
    side = [(24, 48), (25, 76), (35, 98), (28, 108), (9, 114)]
    chest = [ellipse(x, 94, 13, 10) for x in (-12, 12)]
    cel.part(spline(side + [(-x, y) for x, y in reversed(side)]), "gold", chest)
    cel.part(ribbon([(-30, 103), (-41, 86), (-44, 66)], (15, 18, 14)), "gold", joint=((-28, 102), 11))
    robe = cel.part(
        spline([(10, 115), (29, 109), (37, 96), (28, 70), (26, 46), (-26, 46), (-26, 77), (-8, 86), (4, 100)]),
        "saffron",
    )
    for step in range(5):
        cel.fold([(15 + step * 3, 110 - step * 4), (8 + step * 3, 90 - step * 7), (-22, 73 - step * 6)], 1.8, robe)
    cel.part(ribbon([(11, 114), (4, 99), (-8, 86), (-26, 77)], (4, 4)), "gold", cast=1, bias=0.15)
    side = [(0, 50), (20, 54), (48, 54), (61, 43), (58, 31), (30, 26)]
    knees = [ellipse(x, 42, 19, 11) for x in (-42, 42)]
    legs = cel.part(spline(side + [(-x, y) for x, y in side[:0:-1]]), "saffron", knees)
    for sign in (-1, 1):
        for step in range(3):
            cel.fold([(sign * (50 - step * 12), 52), (sign * (38 - step * 11), 40), (sign * 4, 30 + step * 5)], 2, legs)
    sleeve = cel.part(
        ribbon([(30, 103), (41, 80), (38, 62), (18, 54)], (15, 20, 19, 12)), "saffron", joint=((28, 102), 12)
    )
    for step in range(4):
        cel.fold([(31, 92 - step * 9), (40, 85 - step * 9), (49, 84 - step * 8)], 1.8, sleeve)
    cel.part(ribbon([(19, 54), (4, 51), (-11, 54)], (9, 9, 4)), "gold")
    cel.part(ribbon([(11, 57), (5, 59), (-1, 59)], (4, 3)), "gold", cast=1)


def _head(cel: Cel) -> None:
    cel.part(ribbon([(0, 109), (0, 120)], (19, 15)), "gold", joint=((0, 106), 12), bias=-0.1)
    for sign in (-1, 1):
        cel.part(ribbon([(16 * sign, 134), (17.5 * sign, 126), (16 * sign, 112)], (4, 5, 3, 4)), "gold", cast=1)
    cel.part(ellipse(0, 150, 8, 8), "ink")
    cel.part(ellipse(0, 137, 17, 13), "ink", cast=0)
    cel.shade(cel.made_of("ink") & ((cel.x + cel.y // 3 * 2) % 4 < 1.1) & (cel.y % 3 < 2), 1)
    cel.part(disc((0, 158), 2.4), "gold", cast=0, bias=0.4)
    side = [(8, 115), (14, 123), (14.5, 134), (10, 140)]
    cel.part(spline([(0, 112), *side, (0, 139), *((-x, y) for x, y in reversed(side))]), "gold", bias=0.12)
    for sign in (-1, 1):
        for points, tone in (
            ([(3.5, 132.5), (7, 134), (11.5, 133)], DEEP),
            ([(4.5, 129.5), (7.5, 128.5), (10.5, 129.5)], LINE),
            ([(0.5, 122.5), (2.5, 122.5), (3.5, 123.5)], DEEP),
            ([(0.5, 118.5), (3, 118.5), (5.5, 119.5)], LINE),
            ([(0.5, 116.5), (2.5, 116.5)], SHADOW),
        ):
            cel.dye(cel.stroke([(x * sign, y) for x, y in points]), "gold", tone)
    cel.dye(cel.stroke([(-2.5, 129), (-2.5, 124)]), "gold", SHADOW)
    cel.dye(cel.stroke([(0.5, 131), (0.5, 124)]), "gold", LIGHT)
    cel.dye((abs(cel.x) < 1) & (abs(cel.y - 136) < 1), "rose", SHADOW)


def _raised_hand(cel: Cel) -> None:
    cel.part(ribbon([(-44, 64), (-40, 72), (-37, 85)], (13, 15, 10)), "gold", bias=0.05)
    for x, lean, top in ((-44, -2, 110), (-39.5, -1, 115), (-35, 0, 117), (-30.5, 1, 114)):
        finger = [(x, 97), (x + lean * 0.6, top - 6), (x + lean, top)]
        cel.part(ribbon(finger, (4.4, 4, 3.8, 2.4)), "gold", bias=0.3, cast=1)
    cel.part(ribbon([(-32, 87), (-25, 93), (-23, 102)], (7, 5, 3)), "gold", bias=0.3, cast=1)
    palm = spline([(-42, 83), (-46, 91), (-46, 100), (-37, 102), (-28.5, 100), (-28, 90), (-32, 83)])
    cel.part(palm, "gold", bias=0.3, cast=0, joint=((-35, 99), 13))
    cel.dye(abs(np.hypot(cel.x + 37.5, cel.y - 93.5) - 3) < 0.6, "gold", SHADOW)


def _throne(cel: Cel) -> None:
    cel.part(ellipse(0, 6, 62, 8), "ink")
    for count, spread, foot, tip in ((8, 70, 10, 33), (7, 59, 3, 26)):
        for x in sorted(np.linspace(-spread, spread, count), key=lambda each: -abs(each)):
            spine = [(x * 0.72, foot), (x * 0.92, foot + 10), (x * 1.08, tip + abs(x) * 0.06)]
            cel.part(ribbon(spine, (9, 20, 18, 0.5)), "rose", bias=0.05)
