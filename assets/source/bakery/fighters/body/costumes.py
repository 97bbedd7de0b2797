"""What each brotherhood wears above the sash. Points on the trunk are (degrees round from the breastbone, height)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from bakery.fighters.body.legs import GATHERED, Cut
from bakery.fighters.pose import Limb, Pair
from bakery.fighters.skeleton import Bones, Chain, Skeleton
from bakery.fighters.trailing import Strand
from bakery.painting.cel import Cel
from bakery.painting.geometry import ribbon, spline
from bakery.painting.palette import DEEP
from bakery.painting.pixels import Mask, grid

_SMALL_BEAD = grid(".22. 2432 2332 .11.")
_LARGE_BEAD = grid(".233. 23443 23332 12221 .111.")


Dresser: TypeAlias = Callable[[Cel, Skeleton], None]
ArmDresser: TypeAlias = Callable[[Cel, Skeleton, Chain], None]


@dataclass(frozen=True)
class Streamer:
    """Cloth that trails behind the body."""

    root: Pair  # Ahead of the spine, and height on the trunk.
    strand: Strand
    widths: tuple[float, ...]
    material: str
    ripple: float = 0  # How far it waves from side to side.


@dataclass(frozen=True)
class Costume:
    paint: Dresser
    sleeved: bool = False
    behind: Dresser | None = None  # Carried on the back.
    shoulder: ArmDresser | None = None  # Over each upper arm.
    cuff: ArmDresser | None = None  # Over each forearm.
    streamers: tuple[Streamer, ...] = ()
    trousers: Cut = GATHERED


def paint_robe(cel: Cel, skeleton: Skeleton, drop: float = 0.42) -> None:
    paint_skirt(cel, skeleton, drop, hem="sash")
    edge = ((-230, 43), (-185, 31), (-145, 23), (-90, 18.5), (-40, 22), (-6, 30), (25, 43))
    cloth = _paint_cloth(cel, skeleton, bare=(*edge, (25, 49), (-230, 49)))
    for fold in (
        ((-70, 11), (-8, 18), (26, 32)),
        ((-16, 10), (22, 15), (48, 25)),
        ((-120, 11), (-165, 18), (-200, 28)),
    ):
        cel.fold(skeleton.surface(*fold), 2.4, cloth)
    _trim(cel, skeleton, cloth, edge, 5.5, "sash")
    _paint_beads(cel, skeleton, large=False)


def paint_jacket(cel: Cel, skeleton: Skeleton, drop: float = 0.55) -> None:
    paint_skirt(cel, skeleton, drop, hem="wrap")
    collar = ((-260, 42), (-110, 42), (-45, 38), (0, 31))
    lapel = ((75, 43), (30, 37), (0, 30), (-32, 20), (-58, 9))
    cloth = _paint_cloth(cel, skeleton, bare=(*collar, (30, 37), (75, 43), (75, 49), (-260, 49)))
    for fold in (
        ((-70, 10), (-66, 18), (-76, 27)),
        ((4, 10), (26, 16), (38, 25)),
        ((-150, 10), (-165, 20), (-150, 32)),
    ):
        cel.fold(skeleton.surface(*fold), 2.2, cloth)
    _trim(cel, skeleton, cloth, collar, 4.4, "wrap")
    _trim(cel, skeleton, cloth, lapel, 3.4, "wrap")


def paint_vest(cel: Cel, skeleton: Skeleton) -> None:
    near = ((-70, 43), (-38, 37), (-32, 29), (-38, 18), (-46, 3))
    far = tuple((-around, height) for around, height in reversed(near))
    cel.shade(cel.stroke(skeleton.surface((-2, 14), (3, 13.6))) & cel.made_of("skin"), -2)
    cloth = _paint_cloth(cel, skeleton, bare=(*near, *far, (70, 49), (-70, 49)))
    for fold in (((-85, 11), (-100, 17), (-95, 25)), ((-140, 11), (-165, 19), (-150, 32))):
        cel.fold(skeleton.surface(*fold), 2.4, cloth)
    for edge in (near, far):
        _trim(cel, skeleton, cloth, edge, 4, "sash")
    _paint_beads(cel, skeleton, large=True)


def _paint_cloth(cel: Cel, skeleton: Skeleton, bare: tuple[Pair, ...]) -> Mask:
    opening = cel.fill(skeleton.seam(*bare, bare[0]))
    return cel.part(skeleton.outline(6, 42.5, slack=1.2), "top", bias=0.06, line=DEEP, clip=~opening)


def _trim(cel: Cel, skeleton: Skeleton, cloth: Mask, edge: tuple[Pair, ...], width: float, material: str) -> None:
    cel.dye(cloth & cel.fill(ribbon(skeleton.seam(*edge), (width, width))), material)


def paint_skirt(cel: Cel, skeleton: Skeleton, drop: float, hem: str) -> None:
    """Two panels that hang from the waist and ride on the thighs."""
    if not drop:
        return
    panels: tuple[tuple[Limb, int], ...] = (("lead", 1), ("back", -1))
    leading = 1 if skeleton.limbs["lead"].middle[0] >= skeleton.limbs["back"].middle[0] else -1
    for limb, order in panels:
        side, chain = order * leading, skeleton.limbs[limb]
        thigh = Bones((chain.root, chain.middle), skeleton.build.leg * side)
        outer, middle, inner = thigh.path((drop, 11.5), (drop + 0.07, 3), (drop, -7))
        waist = [skeleton.trunk(-2 * side, 8), skeleton.trunk(9.5 * side * skeleton.build.belly, 8)]
        outline = spline([*waist, thigh.at(drop * 0.4, 10.8), outer, outer, middle, inner, inner])
        panel = cel.part(outline, "top", bias=0.05, line=DEEP)
        cel.fold([skeleton.trunk(5 * side, 6), thigh.at(drop / 2, 5), thigh.at(drop, 5)], 2, panel)
        border = ribbon([outer * 1.4 - middle * 0.4, middle, inner * 1.4 - middle * 0.4], (4.5, 4.5))
        cel.dye(panel & cel.fill(border), hem)


def _paint_beads(cel: Cel, skeleton: Skeleton, large: bool) -> None:
    bead, material, gap = (_LARGE_BEAD, "crimson", 4.6) if large else (_SMALL_BEAD, "ink", 3.6)
    key = {str(tone): (material, tone) for tone in range(5)}
    half = ((-190, 40.5), (-130, 41), (-70, 40.5), (-36, 35), (-20, 28.5))
    loop = spline([*half, (0, 26), (20, 28.5), (32, 35), (60, 41)], closed=False, steps=10)
    last = None
    for around, height in loop:
        place = skeleton.surface((around, height))[0]
        if skeleton.in_sight(around, height) and (last is None or np.hypot(*(place - last)) >= gap):
            cel.stamp(bead, (2, 2), place, key, cast=0, line=DEEP if large else None)
            last = place


ROBE = Costume(paint_robe)
JACKET = Costume(paint_jacket, sleeved=True)
VEST = Costume(paint_vest)
