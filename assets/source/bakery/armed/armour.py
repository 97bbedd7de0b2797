"""Armour, painted over a fighter's own clothes: a studded jerkin, steel lamellar, and a general's gilded harness."""

from collections.abc import Sequence
from dataclasses import dataclass

from bakery.fighters.body.trunk import paint_sash
from bakery.fighters.pose import Limb, Pair
from bakery.fighters.skeleton import Bones, Chain, Skeleton
from bakery.painting.cel import Cel
from bakery.painting.geometry import Vector, disc, perp, ribbon, spline, unit
from bakery.painting.palette import BASE, DEEP, LIGHT
from bakery.painting.pixels import Mask, grow


@dataclass(frozen=True)
class Suit:
    plate: str
    trim: str
    bulk: float  # Pixels by which it stands off the body.
    tasset: float  # The share of the thigh that it covers.
    lames: Sequence[Pair]  # A pauldron's plates, lowest first: how far down the arm each ends, and its half width.
    scaled: bool = True
    bias: float = (
        0.12  # Black lacquer needs more light than steel to show its form; leather less, or it looks like skin.
    )
    full: bool = False  # With gorget, greaves and horned shoulders.


SUITS = {
    "light": Suit("wood", "gold", 1.8, 0.4, ((0.34, 8.2),), scaled=False, bias=-0.34),
    "medium": Suit("slate", "top", 2.2, 0.62, ((0.62, 8), (0.32, 8.4))),
    "heavy": Suit("ink", "gold", 3.6, 0.98, ((0.86, 9.4), (0.58, 10.4), (0.28, 11)), bias=0.3, full=True),
}
_NECKLINE = ((-260, 40), (-100, 41), (-45, 38.5), (0, 34.5), (45, 38.5), (90, 41))
_DEEP_NECKLINE = ((-260, 40), (-100, 41), (-45, 38), (0, 29), (45, 38), (90, 41))


def _lace(cel: Cel, suit: Suit, mask: Mask, origin: Vector, towards: Vector) -> None:
    """Rows of small plates, or of studs, across the line from `origin`."""
    along = unit(towards - origin)
    u, v = (axis[0] * (cel.x - origin[0]) + axis[1] * (cel.y - origin[1]) for axis in (along, perp(along)))
    if not suit.scaled:
        cel.dye(mask & (u % 6 < 1) & ((v + u // 6 * 3) % 6 < 1) & (cel.tone > DEEP), suit.trim, BASE)
        return
    seams, slits = mask & (u % 5 < 1), (v + u // 5 * 2) % 4 < 1
    cel.shade(seams, -2)
    cel.shade(mask & ~seams & slits, -1)
    if suit.full:
        cel.dye(mask & (abs(u % 5 - 2.5) < 0.5) & ((v + u // 5 * 2 + 2) % 4 < 1), suit.trim, 2)


def _hem(cel: Cel, suit: Suit, mask: Mask, edge: Sequence[Vector], width: float) -> None:
    cel.dye(mask & cel.fill(ribbon(edge, (width, width))), suit.trim)


def paint_harness(cel: Cel, suit: Suit, skeleton: Skeleton) -> None:
    """Everything but the arms' share."""
    leading = 1 if skeleton.limbs["lead"].middle[0] >= skeleton.limbs["back"].middle[0] else -1
    legs: tuple[tuple[Limb, int], ...] = (("lead", leading), ("back", -leading))
    bindings = cel.made_of("linen") | cel.made_of("ink")
    for limb, side in legs:
        if suit.full:
            _paint_greave(cel, suit, skeleton, skeleton.limbs[limb], bindings)
        _paint_tasset(cel, suit, skeleton, skeleton.limbs[limb], side)
    _paint_cuirass(cel, suit, skeleton)
    paint_sash(cel, skeleton, ())


def _paint_greave(cel: Cel, suit: Suit, skeleton: Skeleton, chain: Chain, bindings: Mask) -> None:
    shin = Bones((chain.middle, chain.end), skeleton.build.leg)
    outline = shin.shape((0.4, 6.5), (0.7, 5), (0.98, 4.8), (0.98, -4.8), (0.7, -5.6), (0.4, -6.5))
    clip = grow(bindings) & ~cel.made_of("trousers") | ~cel.painted
    greave = cel.part(outline, suit.plate, bias=suit.bias, cast=0, clip=clip)
    for t in (0.58, 0.95):
        _hem(cel, suit, greave, list(shin.path((t, 8), (t, -8))), 2.2)


def _paint_tasset(cel: Cel, suit: Suit, skeleton: Skeleton, chain: Chain, side: int) -> None:
    thigh, drop = Bones((chain.root, chain.middle), skeleton.build.leg * side), suit.tasset
    outer, middle, inner = thigh.path((drop, 10.5 + suit.bulk * 1.2), (drop + 0.08, 4), (drop, -5))
    waist = [skeleton.trunk(0, 8), skeleton.trunk((9 * skeleton.build.belly + suit.bulk / 2) * side, 8)]
    outline = spline([*waist, thigh.at(drop * 0.4, 10 + suit.bulk), outer, outer, middle, inner, inner])
    panel = cel.part(outline, suit.plate, bias=suit.bias)
    _lace(cel, suit, panel, chain.root, chain.middle)
    _hem(cel, suit, panel, [outer * 1.4 - middle * 0.4, middle, inner * 1.4 - middle * 0.4], 5 if suit.scaled else 2.6)


def _paint_cuirass(cel: Cel, suit: Suit, skeleton: Skeleton) -> None:
    neckline = _NECKLINE if suit.scaled else _DEEP_NECKLINE
    # The opening is cut wider than the body, as the armour stands off it.
    rim = skeleton.seam(*neckline)
    opening = cel.fill(spline([*rim, *(skeleton.trunk(across, 52) for across in (22, 22, -22, -22))], steps=1))
    outline = skeleton.outline(7, 42, slack=suit.bulk)
    # A jerkin is faced with his own colour.
    cuirass = cel.part(outline, suit.plate if suit.scaled else "top", bias=max(suit.bias, -0.04), clip=~opening)
    _lace(cel, suit, cuirass, skeleton.trunk(0, 10), skeleton.trunk(0, 36))
    if not suit.scaled:
        for strap in (rim, skeleton.seam((0, 28), (0, 8)), skeleton.seam((-260, 13), (-90, 13), (0, 13), (100, 13))):
            cel.part(ribbon(strap, (6, 6)), suit.plate, bias=suit.bias, cast=0, line=DEEP, clip=cuirass)
        for buckle in skeleton.surface((0, 23), (0, 17)):
            cel.dye(cuirass & cel.fill(disc(buckle, 1.6)), suit.trim, LIGHT)
        return
    _hem(cel, suit, cuirass, list(rim), 5)
    if skeleton.in_sight(20, 26):
        heart = skeleton.surface((0, 25))[0]
        cel.part(disc(heart, 6.4 if suit.full else 4.8), "gold", bias=0.1, cast=1, clip=grow(cuirass))
        cel.part(disc(heart, 3.4), "crimson" if suit.full else "linen", bias=0.2, cast=0, line=DEEP, clip=cuirass)
    if suit.full:
        girth = skeleton.build.arm
        collar = [
            skeleton.trunk(x * girth, y)
            for x, y in ((-12, 37), (-13, 49), (-13, 49), (-4, 44), (8, 42), (9, 36), (0, 35))
        ]
        cel.part(spline(collar), "crimson", bias=0.1)


def paint_pauldron(cel: Cel, suit: Suit, skeleton: Skeleton, chain: Chain) -> None:
    arm = Bones((chain.root, chain.middle), (skeleton.build.arm + 0.9) / 2)
    for end, width in suit.lames:
        top = end - 0.6 - 0.04 * suit.bulk * (end < 0.4)
        left, middle, right = arm.path((end, width), (end + 0.08, 0), (end, -width))
        crown = arm.path((top + 0.18, -width * 0.75), (top, 0), (top + 0.18, width * 0.75))
        lame = cel.part(spline([left, left, middle, right, right, *crown]), suit.plate, bias=suit.bias, cast=1)
        _hem(
            cel, suit, lame, [left * 1.2 - middle * 0.2, middle, right * 1.2 - middle * 0.2], 4 if suit.scaled else 2.6
        )
    if suit.full:
        for side in (-1, 1):
            horn = ribbon(arm.path((0.2, 8 * side), (0.16, 11.5 * side), (-0.02, 14 * side)), (5, 3.6, 0.8))
            cel.part(horn, suit.trim, bias=0.15, cast=0, line=None)
    cel.part(disc(arm.at(-0.04, 0), 3.2 if suit.full else 1.6), "gold", bias=0.2, cast=0, line=DEEP)


def paint_bracer(cel: Cel, suit: Suit, skeleton: Skeleton, chain: Chain) -> None:
    arm = Bones((chain.middle, chain.end), skeleton.build.arm)
    start, flare = (0.22, 6.4) if suit.full else (0.38, 5.2)
    outline = spline(arm.path((start, flare), (1, 3.6), (1, -3.6), (start, -flare)), steps=1)
    bracer = cel.part(outline, suit.plate, bias=suit.bias + 0.1, cast=0, line=DEEP)
    _hem(cel, suit, bracer, list(arm.path((start + 0.06, 8), (start + 0.06, -8))), 2.2)
