"""The spectators' tilesets: monks and townsfolk who breathe, blink, fidget and cheer."""

from collections.abc import Mapping

import pygame

from bakery.arenas.scenery.faces import paint_head
from bakery.arenas.scenery.spectators import Arms, Spectator
from bakery.arenas.tilesets import Sheet
from bakery.painting.cel import Cel
from bakery.painting.geometry import Vector, disc, ribbon, spline, vec

# Elbow and hand from the shoulder: outwards, and up.
_ARMS = {
    "lap": ((2, -9), (-6, -13)),
    "knee": ((3, -8), (4, -15)),
    "hang": ((2, -9), (1, -18)),
    "hip": ((6, -8), (0, -14)),
    "cross": ((2, -9), (-10, -7)),
    "pray": ((2, -9), (-7, -4)),
    "open": ((3, -9), (-1, -2)),
    "chin": ((0, -8), (-5, 1)),
    "stroke": ((0, -9), (-5, -3)),
    "scratch": ((6, 5), (-2, 11)),
    "rub": ((6, 5), (-1, 9)),
    "hold": ((3, -8), (7, -4)),
    "pump": ((6, -3), (6, 6)),
    "half": ((6, 1), (6, 10)),
    "up": ((4, 6), (4, 15)),
}


def tileset(title: str, cast: Mapping[str, Spectator]) -> Sheet:
    sheet = Sheet(title, 10, (48, 80))
    for index, (name, who) in enumerate(cast.items()):
        hops = (0, 1, 3, 2) if who.legs else (0, 0, 0, 0)
        cheers = [
            _figure(who, arms, "shout", rise, hop)
            for arms, rise, hop in zip(who.cheer, (0, 1, 2, 1), hops, strict=True)
        ]
        cheer = sheet.animate(f"{name} cheering", cheers, 105 + index % 4 * 14)
        idle = [
            _figure(who, who.rest, mood, rise) for mood, rise in (("calm", 0), ("calm", 1), ("blink", 0), ("glance", 0))
        ]
        idle += [_figure(who, who.fidget[0], "calm", 0), _figure(who, who.fidget[1], "blink", 0)]
        breath = [(0, 820 + index * 37), (1, 640 + index * 23)]
        fidget = [(4, 260), (5, 260)] * 3
        timing = [*breath, (2, 130), *breath, (3, 900), *breath, *breath, (2, 130), *fidget, *breath]
        sheet.animate(name, idle, timing, cheer=cheer)
    return sheet


def _figure(who: Spectator, arms: Arms, mood: str, rise: int, hop: int = 0) -> pygame.Surface:
    """`rise` lifts the chest and head; `hop` lifts the whole figure."""
    cel = Cel(48, 80, (24, 78 - hop))
    waist = who.legs or 6
    neck, half = waist + who.torso + rise, 7.5 * who.girth
    belly = half * who.girth**0.5 - 1
    near, far = vec(0.5 - half, neck - 4), vec(half, neck - 4)
    if who.rest[1] == "hold":
        cel.part(ribbon([(half + 7, 0), (half + 7, neck - rise + 18)], (2, 2)), "wood", bias=0.3)
    _legs(cel, who, belly)
    side = [(belly, waist), (belly + 0.5, waist + 7), (half + 0.5, neck - 4), (3, neck)]
    chest = spline([*side, *((0.5 - x, y) for x, y in reversed(side)), (0, waist - 1)])
    body = cel.part(chest, who.robe, line=1, cast=1, bias=0.05)
    # The robe crosses from the far shoulder to the near hip.
    lapel = cel.y - neck + 3 - (cel.x - 2) * 1.1
    if not who.sleeves:
        cel.dye(body & (lapel > 0), who.skin)
    cel.dye(body & ((abs(lapel) < 1.6) | (abs(cel.y - waist - 2) < 1.6)), who.sash)
    cel.fold([(-1, waist + 5), (3, waist + 8), (5, neck - 7)], 1, body & cel.made_of(who.robe))
    _arm(cel, who, far, 1, arms[1])
    paint_head(cel, (1, neck), who.skin, mood, who.trimmings)
    _arm(cel, who, near, -1, arms[0])
    return cel.surface(None)


def _legs(cel: Cel, who: Spectator, belly: float) -> None:
    if not who.legs:
        knee = belly + 7
        outline = [(-knee, 1), (-knee, 6), (-6, 10), (7, 10), (knee + 1, 6), (knee, 1), (0, 0)]
        lap = cel.part(spline(outline), who.robe)
        cel.fold([(3 - knee, 6), (-2, 4), (5, 0)], 1.4, lap)
        cel.part(ribbon([(2, 2.5), (8, 3)], (3, 2.4)), who.skin, line=1, cast=0)
        return
    trousers = who.sash if who.robe == "linen" else who.robe
    for side in (1, -1):
        x = side * (belly * 0.5 + 1.5)
        cel.part(ribbon([(x, 2), (x, who.legs * 0.45)], (3.4, 4.6)), "linen", line=1, cast=0)
        cel.part(ribbon([(x - 2, 1.5), (x + 5, 1.2)], (3.4, 2.4)), "ink", line=1, cast=0, bias=0.2)
        leg = [(side * belly * 0.4, who.legs + 2), (x, who.legs * 0.6), (x, who.legs * 0.3)]
        cel.part(ribbon(leg, (belly * 1.2, belly * 1.25, belly * 1.2, 5)), trousers, line=1, cast=1)
    if who.gown:
        hem = [(belly + 4, 4), (belly + 4, 4), (0, 3), (-belly - 4, 4), (-belly - 4, 4)]
        gown = cel.part(spline([(-belly, who.legs + 2), (belly, who.legs + 2), *hem]), who.robe, line=1, cast=1)
        for x in (-3, 3):
            cel.fold([(x * 0.6, who.legs - 2), (x, who.legs / 2), (x * 1.5, 4)], 1.3, gown)


def _arm(cel: Cel, who: Spectator, shoulder: Vector, side: int, pose: str) -> None:
    reach = vec(side, 1) * who.torso / 20
    elbow, hand = (shoulder + reach * offset for offset in _ARMS[pose])
    width = 4.6 * who.girth**0.6
    material, cuff = (who.robe, width + 0.6) if who.sleeves else (who.skin, width * 0.72)
    outline = ribbon([shoulder, elbow, hand], (width + 0.4, width, cuff))
    cel.part(disc(shoulder, width / 2 + 0.3), material, line=None, cast=0, bias=0.1)
    cel.part(outline, material, joint=(shoulder, 3), line=1, cast=1, bias=0.1)
    cel.part(disc(hand, 2.3), who.skin, line=None, cast=0, bias=0.2)
