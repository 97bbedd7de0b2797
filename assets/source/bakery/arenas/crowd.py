"""The crowd tileset: monks of the three brotherhoods who breathe, blink, fidget and cheer."""

from typing import NamedTuple

import pygame

from bakery.arenas.faces import paint_head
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
# The near and the far arm in each frame.
Arms = tuple[str, str]
_SCRATCH = (("scratch", "lap"), ("rub", "lap"))
_PONDER = (("cross", "chin"), ("cross", "stroke"))
_PRAY = (("pray", "pray"), ("pray", "pray"))
_HOORAY = (("pump", "pump"), ("half", "half"), ("up", "up"), ("half", "half"))
_FIST = (("pump", "hip"), ("half", "hip"), ("up", "hip"), ("up", "hip"))
_WAVE = (("up", "pump"), ("half", "half"), ("pump", "up"), ("half", "half"))
_CLAP = (("open", "open"), ("pray", "pray"), ("open", "open"), ("pray", "pray"))
_SALUTE = (("pump", "hold"), ("half", "hold"), ("up", "hold"), ("half", "hold"))


class Monk(NamedTuple):
    robe: str
    sash: str
    skin: str
    trimmings: tuple[tuple[str, str], ...]
    rest: Arms
    fidget: tuple[Arms, Arms]
    cheer: tuple[Arms, ...]
    legs: int = 0  # Their length; 0 sits cross-legged.
    girth: float = 1
    torso: int = 20
    sleeves: bool = False


_LAP, _KNEES, _CROSSED = ("lap", "lap"), ("knee", "knee"), ("cross", "cross")
_BEARD, _WHITE_BEARD = ("beard", "ink"), ("long beard", "linen")
_STAFF = (("hip", "hold"), ("hip", "hold"))
_CROWD = {
    "wang monk": Monk("saffron", "crimson", "skin", (), _LAP, _PRAY, _HOORAY),
    "wang cook": Monk("saffron", "crimson", "tan", (), _KNEES, _SCRATCH, _CLAP, girth=1.35),
    "wang novice": Monk("saffron", "crimson", "pale", (), _LAP, _SCRATCH, _WAVE, girth=0.75, torso=14),
    "wang guard": Monk("saffron", "crimson", "umber", (), ("hang", "hold"), _STAFF, _SALUTE, legs=27),
    "taj monk": Monk("linen", "indigo", "tan", (("turban", "indigo"), _BEARD), _KNEES, _PONDER, _FIST, sleeves=True),
    "taj scholar": Monk(
        "indigo", "linen", "umber", (("turban", "linen"),), _LAP, _PRAY, _CLAP, girth=0.9, sleeves=True
    ),
    "taj guard": Monk("linen", "indigo", "skin", (("topknot", "ink"),), _CROSSED, _PONDER, _HOORAY, 28, sleeves=True),
    "kung monk": Monk("jade", "gold", "skin", (("queue", "ink"),), _CROSSED, _SCRATCH, _WAVE),
    "kung wrestler": Monk("jade", "gold", "tan", (_BEARD,), _KNEES, _PONDER, _HOORAY, girth=1.4, torso=22),
    "kung novice": Monk("jade", "gold", "pale", (("topknot", "ink"),), ("hang", "hang"), _SCRATCH, _WAVE, 15, 0.75, 15),
    "kung guard": Monk("jade", "gold", "umber", (("band", "gold"),), ("hip", "hip"), _PONDER, _FIST, 26, 1.2),
    "master": Monk("slate", "gold", "pale", (_WHITE_BEARD,), _LAP, _PONDER, _CLAP, girth=1.1, sleeves=True),
}


def tileset() -> Sheet:
    sheet = Sheet("crowd", 10, (48, 80))
    for index, (name, monk) in enumerate(_CROWD.items()):
        hops = (0, 1, 3, 2) if monk.legs else (0, 0, 0, 0)
        cheers = [
            _figure(monk, arms, "shout", rise, hop)
            for arms, rise, hop in zip(monk.cheer, (0, 1, 2, 1), hops, strict=True)
        ]
        cheer = sheet.animate(f"{name} cheering", cheers, 105 + index % 4 * 14)
        idle = [
            _figure(monk, monk.rest, mood, rise)
            for mood, rise in (("calm", 0), ("calm", 1), ("blink", 0), ("glance", 0))
        ]
        idle += [_figure(monk, monk.fidget[0], "calm", 0), _figure(monk, monk.fidget[1], "blink", 0)]
        breath = [(0, 820 + index * 37), (1, 640 + index * 23)]
        fidget = [(4, 260), (5, 260)] * 3
        timing = [*breath, (2, 130), *breath, (3, 900), *breath, *breath, (2, 130), *fidget, *breath]
        sheet.animate(name, idle, timing, cheer=cheer)
    return sheet


def _figure(monk: Monk, arms: Arms, mood: str, rise: int, hop: int = 0) -> pygame.Surface:
    """`rise` lifts the chest and head; `hop` lifts the whole monk."""
    cel = Cel(48, 80, (24, 78 - hop))
    waist = monk.legs or 6
    neck, half = waist + monk.torso + rise, 7.5 * monk.girth
    belly = half * monk.girth**0.5 - 1
    near, far = vec(0.5 - half, neck - 4), vec(half, neck - 4)
    if monk.rest[1] == "hold":
        cel.part(ribbon([(half + 7, 0), (half + 7, neck - rise + 18)], (2, 2)), "wood", bias=0.3)
    _legs(cel, monk, belly)
    side = [(belly, waist), (belly + 0.5, waist + 7), (half + 0.5, neck - 4), (3, neck)]
    chest = spline([*side, *((0.5 - x, y) for x, y in reversed(side)), (0, waist - 1)])
    body = cel.part(chest, monk.robe, line=1, cast=1, bias=0.05)
    # The robe crosses from the far shoulder to the near hip.
    lapel = cel.y - neck + 3 - (cel.x - 2) * 1.1
    if not monk.sleeves:
        cel.dye(body & (lapel > 0), monk.skin)
    cel.dye(body & ((abs(lapel) < 1.6) | (abs(cel.y - waist - 2) < 1.6)), monk.sash)
    cel.fold([(-1, waist + 5), (3, waist + 8), (5, neck - 7)], 1, body & cel.made_of(monk.robe))
    _arm(cel, monk, far, 1, arms[1])
    paint_head(cel, (1, neck), monk.skin, mood, monk.trimmings)
    _arm(cel, monk, near, -1, arms[0])
    return cel.surface(None)


def _legs(cel: Cel, monk: Monk, belly: float) -> None:
    if not monk.legs:
        knee = belly + 7
        outline = [(-knee, 1), (-knee, 6), (-6, 10), (7, 10), (knee + 1, 6), (knee, 1), (0, 0)]
        lap = cel.part(spline(outline), monk.robe)
        cel.fold([(3 - knee, 6), (-2, 4), (5, 0)], 1.4, lap)
        cel.part(ribbon([(2, 2.5), (8, 3)], (3, 2.4)), monk.skin, line=1, cast=0)
        return
    trousers = monk.sash if monk.robe == "linen" else monk.robe
    for side in (1, -1):
        x = side * (belly * 0.5 + 1.5)
        cel.part(ribbon([(x, 2), (x, monk.legs * 0.45)], (3.4, 4.6)), "linen", line=1, cast=0)
        cel.part(ribbon([(x - 2, 1.5), (x + 5, 1.2)], (3.4, 2.4)), "ink", line=1, cast=0, bias=0.2)
        leg = [(side * belly * 0.4, monk.legs + 2), (x, monk.legs * 0.6), (x, monk.legs * 0.3)]
        cel.part(ribbon(leg, (belly * 1.2, belly * 1.25, belly * 1.2, 5)), trousers, line=1, cast=1)


def _arm(cel: Cel, monk: Monk, shoulder: Vector, side: int, pose: str) -> None:
    reach = vec(side, 1) * monk.torso / 20
    elbow, hand = (shoulder + reach * offset for offset in _ARMS[pose])
    width = 4.6 * monk.girth**0.6
    material, cuff = (monk.robe, width + 0.6) if monk.sleeves else (monk.skin, width * 0.72)
    outline = ribbon([shoulder, elbow, hand], (width + 0.4, width, cuff))
    cel.part(disc(shoulder, width / 2 + 0.3), material, line=None, cast=0, bias=0.1)
    cel.part(outline, material, joint=(shoulder, 3), line=1, cast=1, bias=0.1)
    cel.part(disc(hand, 2.3), monk.skin, line=None, cast=0, bias=0.2)
