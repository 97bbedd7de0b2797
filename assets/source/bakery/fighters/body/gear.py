"""What the campaign's rivals carry on their backs, as the sign of each one's trade."""

import numpy as np

from bakery.fighters.pose import Pair
from bakery.fighters.skeleton import Bones, Skeleton
from bakery.painting.cel import Cel
from bakery.painting.geometry import angle_of, disc, heading, length, ribbon

_BLADES = 26  # Up the trunk.


def paint_oar(cel: Cel, skeleton: Skeleton) -> None:
    oar = _paint_slung(cel, skeleton, (-10, -16), (-34, 76))
    side = ((0.58, 1.5), (0.7, 6.5), (1, 7), (1, 7))
    blade = cel.part(oar.shape(*side, *((t, -s) for t, s in reversed(side))), "wood", bias=0.35, cast=0)
    cel.dye(blade & cel.fill(ribbon(oar.path((0.9, 9), (0.9, -9)), (5, 5))), "sash")
    cel.shade(blade & cel.stroke(oar.path((0.6, 0), (0.85, 0))), -1)


def paint_hammer(cel: Cel, skeleton: Skeleton) -> None:
    hammer = _paint_slung(cel, skeleton, (-18, -6), (-29, 62))
    corners = ((0.74, 15), (0.98, 15), (0.98, -15), (0.74, -15))
    head = cel.part(hammer.path(*corners), "ink", bias=0.5, cast=1)
    for across in (-9, 9):
        cel.dye(head & cel.fill(ribbon(hammer.path((0.7, across), (1, across)), (3.5, 3.5))), "gold")


def paint_ringed_staff(cel: Cel, skeleton: Skeleton) -> None:
    staff = _paint_slung(cel, skeleton, (-10, -24), (-25, 74))
    for centre, radius in ((staff.at(0.81, 8), 4), (staff.at(0.81, -8), 4), (staff.at(0.91, 0), 8)):
        hoop = disc(centre, radius)
        cel.part(ribbon([*hoop, hoop[0]], (2.4, 2.4)), "gold", bias=0.3, cast=0)


def paint_pennants(cel: Cel, skeleton: Skeleton) -> None:
    """A dispatch rider's, which stand upright when he leans into a run."""
    for top, material in (((-42, 50), "gold"), ((-28, 68), "sash")):
        pole = _paint_shaft(cel, skeleton, (-6, 14), top, 2.2)
        flag = pole.shape((0.98, 0), (0.98, 0), (0.84, 9), (0.72, 20), (0.72, 20), (0.68, 9), (0.6, 0), (0.6, 0))
        cloth = cel.part(flag, material, bias=0.25, cast=0)
        cel.dye(cloth & cel.fill(disc(pole.at(0.78, 6), 2.4)), "linen")


def paint_halo(cel: Cel, skeleton: Skeleton) -> None:
    centre = skeleton.trunk(-3, 52)
    hoop = disc(centre, 23)
    cel.part(ribbon([*hoop, hoop[0]], (3.4, 3.4)), "gold", bias=0.4, cast=0)


def paint_plumes(cel: Cel, skeleton: Skeleton) -> None:
    root = skeleton.trunk(-5, 34)
    up = angle_of(skeleton.trunk(-5, 40) - skeleton.trunk(-5, 20))
    for turn in (92, 70, 48, 26):
        plume = Bones((root, root + heading(up + turn) * 42), 1)
        vane = cel.part(plume.path((0, 2), (0.78, 3.4), (1, 0), (0.78, -3.4), (0, -2)), "linen", bias=0.15, cast=0)
        cel.dye(vane & cel.fill(disc(root, 21)), "sash")


def paint_brush(cel: Cel, skeleton: Skeleton) -> None:
    """A fox's tail."""
    root = skeleton.trunk(-6, 4)
    up = angle_of(skeleton.trunk(0, 10) - skeleton.hip)
    bend = root + heading(up + 100) * 22
    tip = bend + heading(up + 42) * 32
    fur = cel.part(ribbon([root, bend, tip], (4, 12, 19, 21, 14, 1)), "top", bias=0.1)
    cel.dye(fur & cel.fill(disc(tip, 14)), "linen")
    cel.fold([root, bend, (bend + tip) / 2], 2.4, fur)


def _paint_slung(cel: Cel, skeleton: Skeleton, foot: Pair, top: Pair) -> Bones:
    """A shaft that rests on his shoulder blades, even when he turns side-on and his back is narrow."""
    back = -length(skeleton.back(_BLADES) - skeleton.trunk(0, _BLADES))
    gap = max(back - float(np.interp(_BLADES, (foot[1], top[1]), (foot[0], top[0]))), 0)
    return _paint_shaft(cel, skeleton, (foot[0] + gap, foot[1]), (top[0] + gap, top[1]))


def _paint_shaft(cel: Cel, skeleton: Skeleton, foot: Pair, top: Pair, width: float = 3.6) -> Bones:
    """Its ends are ahead of the spine and up the trunk. It stays straight however he bends."""
    chest = Bones((skeleton.trunk(0, 12), skeleton.trunk(0, 36)), 1)
    shaft = Bones(tuple(chest.at((height - 12) / 24, -across) for across, height in (foot, top)), 1)
    cel.part(ribbon(shaft.joints, (width, width)), "wood", bias=0.3, cast=0)
    return shaft
