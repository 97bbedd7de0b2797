"""The fox who sits on the roof of Cloud Gate, and the stone ones who guard it."""

import math

import pygame

from bakery.arenas.canvas import Canvas, cycle
from bakery.arenas.colours import LACQUER
from bakery.arenas.scenery.gatehouse import GRANITE
from bakery.arenas.tilesets import Sheet
from bakery.painting.cel import Cel
from bakery.painting.geometry import disc, ribbon, spline
from bakery.painting.palette import ramp


def tileset() -> Sheet:
    sheet = Sheet("foxes", 6, (48, 56))
    wagging = [_fox(math.sin(phase) * 4).surface(None) for phase in cycle(6)]
    cheer = sheet.animate("cheering", wagging, 60)
    sheet.animate("fox", wagging, [(0, 1400), *((frame, 170) for frame in range(1, 6))], cheer=cheer)
    sheet.add("statue", _statue())
    return sheet


def _fox(wag: float, rise: int = 0) -> Cel:
    """Facing right, `rise` above the foot of its tile."""
    cel = Cel(48, 56, (26, 54 - rise))
    tail = cel.part(ribbon([(-5, 3), (-13, 5), (-16 - wag / 2, 13), (-13 - wag, 23)], (3, 8, 8, 1)), "saffron")
    cel.dye(tail & (cel.y > 16), "linen")
    body = cel.part(spline([(-8, 0), (-8, 8), (-2, 16), (1, 22), (7, 20), (8, 12), (5, 0)]), "saffron", cast=1)
    cel.dye(body & (cel.x > 4) & (cel.y > 10), "linen")
    leg = cel.part(ribbon([(3, 12), (5, 0)], (4, 2.6)), "saffron", joint=((3, 12), 4), cast=0, line=1)
    cel.dye(leg & (cel.y < 5), "ink")
    for x in (5, 0):
        ear = cel.part(ribbon([(x + 1, 24), (x, 33)], (5, 0.6)), "saffron", cast=0, line=1)
        cel.dye(ear & (cel.y > 30), "ink")
    head = cel.part(
        spline([(-2, 21), (0, 27), (6, 27), (9, 23.5), (15, 21.5), (7, 18)]), "saffron", cast=0, line=1, bias=0.1
    )
    cel.dye(head & (cel.y < 21.5) & (cel.x > 1), "linen", 3)
    cel.dye(cel.stroke([(5, 24.5), (7, 23.5)]) | cel.fill(disc((14, 21.5), 1)), "ink", 0)
    return cel


def _statue() -> pygame.Surface:
    cel = _fox(0, 17)
    cel.part(spline([(0, 19), (9, 18), (9, 13), (6, 9), (2, 13)]), "crimson", cast=1)
    stone = ramp("141020 383450 585470 807890 c0a0a0")
    canvas = Canvas.of(cel, {"saffron": stone, "linen": stone, "ink": GRANITE, "crimson": LACQUER})
    for half, top, tall in ((11, 41, 10), (14, 37, 3), (14, 51, 4)):
        canvas.solid(canvas.area(24 - half, top, 2 * half, tall), GRANITE[:1] + GRANITE[2:])
    return canvas.surface()
