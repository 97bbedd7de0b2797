"""What sets one costume apart from the next in silhouette: gowns, sleeves, furs and things carried on the back."""

import numpy as np

from bakery.fighters.body.arms import paint_upper_arm
from bakery.fighters.pose import Pair
from bakery.fighters.skeleton import Bones, Chain, Skeleton
from bakery.painting.cel import Cel
from bakery.painting.geometry import Curve, Vector, angle_of, disc, heading, length, ribbon, spline, unit, vec
from bakery.painting.palette import DEEP, LIGHT


def paint_gown(cel: Cel, skeleton: Skeleton, drop: float, flare: float, hem: str, material: str = "top") -> None:
    """Down to `drop` bones along each leg, with cloth slung between the two."""
    chains, hip = (skeleton.limbs["lead"], skeleton.limbs["back"]), skeleton.hip
    legs = [Bones((chain.root, chain.middle, chain.end), skeleton.build.leg) for chain in chains]
    lead, back = (leg.at(drop, 0) for leg in legs)
    sag = hip + ((lead + back) / 2 - hip) * min(1.04, 1.5 - length(lead - back) / 130)
    edge = spline([lead, sag, back], closed=False)
    between = cel.part(np.vstack([legs[1].at(1, 0), hip, legs[0].at(1, 0), edge]), material, bias=-0.12, line=None)
    cel.dye(between & cel.fill(ribbon(edge, (8, 8))), hem)
    for leg in legs:
        side = ((-0.15, 8.5), (0.4, 10.5), (1, 9 + flare / 2), (drop, 9 + flare), (drop, 9 + flare))
        outline = leg.shape(*side, (drop + 0.04, 0), *((along, -across - 1) for along, across in reversed(side)))
        panel = cel.part(outline, material, joint=(hip, 14), bias=0.05, cast=1, line=DEEP)
        for fold in (((0.2, -4), (0.8, -1), (drop, -5)), ((0.6, 5), (1.1, 4), (drop, 6))):
            cel.fold(leg.path(*fold), 2.6, panel)
        cel.dye(panel & cel.fill(ribbon(leg.path((drop, 30), (drop, -30)), (8, 8))), hem)


def paint_bell_skirt(cel: Cel, skeleton: Skeleton) -> None:
    """Stiff and studded. It hangs from the waist whatever the legs do."""
    down = unit(sum((skeleton.limbs[leg].end for leg in ("back", "lead")), vec(0, -60)) - 2 * skeleton.hip)
    down = unit(down + unit(skeleton.hip - skeleton.trunk(0, 20)) * 0.6)
    bell = Bones((skeleton.trunk(0, 8), skeleton.trunk(0, 8) + down * 34), 1)
    side = ((0, 16), (0.3, 23), (0.7, 27), (1, 35), (1, 35))
    skirt = cel.part(bell.shape(*side, (1.1, 0), *((t, -s) for t, s in reversed(side))), "top", bias=0.1)
    rim = skirt & cel.fill(ribbon(bell.path((0.95, 40), (1.04, 0), (0.95, -40)), (8, 8)))
    cel.dye(rim, "sash")
    cel.shade(skirt & cel.stroke(bell.path((0.74, 30), (0.83, 0), (0.74, -30))), -2)
    for along, across in ((t, s * (0.8 + t / 2)) for t in (0.32, 0.55) for s in (-17, -8, 2, 11, 19)):
        stud = skirt & cel.fill(disc(bell.at(along + 0.06 - abs(across) / 300, across), 1.7))
        cel.lay(stud, cast=1, line=None)
        cel.dye(stud, "sash", LIGHT)


def paint_hanging_sleeve(cel: Cel, skeleton: Skeleton, chain: Chain) -> None:
    """On the arm that the robe covers."""
    if chain is skeleton.limbs["far"]:
        paint_upper_arm(cel, skeleton, chain, sleeved=True, bias=0)
        paint_wide_sleeve(cel, skeleton, chain)


def paint_wide_sleeve(cel: Cel, skeleton: Skeleton, chain: Chain, hang: float = 24) -> None:
    bone = Bones((chain.middle, chain.end), 1)
    wrist = bone.at(0.8, 0)
    hang *= min(max(1.5 + 1.5 * heading(chain.angle)[1], 0.25), 1)  # Under a hanging arm it would be a spike.
    tip = vec(wrist[0] - 3, max(wrist[1] - hang, 1))
    drape = spline([chain.middle, wrist, wrist + vec(1, -hang / 2), tip, tip, chain.middle + vec(0, -9)])
    cloth = cel.part(drape, "top", joint=(chain.middle, 9), bias=-0.02, cast=1)
    cel.dye(cloth & cel.fill(ribbon([wrist, wrist + vec(1, -hang / 2), tip], (5, 5))), "sash")
    paint_long_sleeve(cel, skeleton, chain, 6.5)


def paint_long_sleeve(cel: Cel, skeleton: Skeleton, chain: Chain, width: float = 4.6) -> None:
    bone = Bones((chain.middle, chain.end), 1)
    side = ((0, 5.4), (0.4, (5.6 + width) / 2), (0.88, width), (0.88, width))
    outline = bone.shape((-0.26, 0), *side, *((along, -across) for along, across in reversed(side)))
    sleeve = cel.part(outline, "top", joint=(chain.middle, 8), bias=0.1, cast=1, line=DEEP)
    cel.dye(sleeve & cel.fill(bone.path((0.68, 12), (0.68, -12), (1.2, -12), (1.2, 12))), "sash")


def paint_iron_rings(cel: Cel, skeleton: Skeleton, chain: Chain) -> None:
    bone = Bones((chain.middle, chain.end), skeleton.build.arm)
    for along in (0.3, 0.55, 0.8):
        ring = bone.path((along, 6.6), (along + 0.05, 0), (along, -6.6))
        cel.part(ribbon(ring, (3, 4, 4, 3)), "gold", bias=0.2, cast=0)


def paint_bracer(cel: Cel, skeleton: Skeleton, chain: Chain) -> None:
    bone = Bones((chain.middle, chain.end), skeleton.build.arm)
    side = ((0.3, 6.4), (0.3, 6.4), (0.65, 4.6), (1, 4.2), (1, 4.2))
    bracer = cel.part(bone.shape(*side, *((t, -s) for t, s in reversed(side))), "sash", bias=0.1, cast=1)
    cel.shade(bracer & cel.stroke(bone.path((0.48, 7), (0.52, 0), (0.48, -7))), -2)


def paint_shoulder_wing(cel: Cel, skeleton: Skeleton, chain: Chain) -> None:
    """Starched, and out to a point."""
    side = 1 if chain is skeleton.limbs["far"] else -1
    points = ((7, 41), (17, 41.5), (28, 44), (28, 44), (20, 35), (11, 26), (8, 33))
    wing = cel.part(spline(_on_trunk(skeleton, points, side)), "trousers", bias=0.15, cast=1)
    cel.dye(wing & cel.fill(ribbon(_on_trunk(skeleton, points[:3], side), (4, 4))), "sash")


def paint_fur_shoulder(cel: Cel, skeleton: Skeleton, chain: Chain) -> None:
    _paint_fur(cel, chain.root + (chain.middle - chain.root) * 0.08, 8 * skeleton.build.arm, 11)


def paint_pelt(cel: Cel, skeleton: Skeleton) -> None:
    for across, height, radius in ((-17, 14, 15), (-13, 33, 23)):
        _paint_fur(cel, skeleton.trunk(across, height), radius, 15)


def paint_slung_hat(cel: Cel, skeleton: Skeleton) -> None:
    hat = Bones((skeleton.trunk(-11, 27), skeleton.trunk(-29, 29)), 1)
    side = ((0, 27), (0, 27), (0.45, 14), (1, 0))
    straw = cel.part(hat.shape(*side, (1, 0), *((t, -s) for t, s in side[2::-1]), (-0.2, 0)), "gold", bias=0.25)
    for across in (-16, -6, 6, 16):
        cel.shade(straw & cel.stroke(hat.path((1, 0), (0, across))), -1)


def paint_gourd(cel: Cel, skeleton: Skeleton) -> None:
    back = -12 * skeleton.build.belly - 3
    stopper = _on_trunk(skeleton, ((back - 6, 42), (back - 8, 53)))
    cel.part(ribbon(stopper, (4, 6)), "wood", bias=0.3)
    cel.part(disc(skeleton.trunk(back - 2, 19), 13), "gold")
    cel.part(disc(skeleton.trunk(back - 5, 37), 8.5), "gold", cast=1)
    cel.part(ribbon(_on_trunk(skeleton, ((back - 11, 29), (back + 4, 31))), (3, 3)), "sash", bias=0.2, cast=0)


def paint_bow(cel: Cel, skeleton: Skeleton) -> None:
    """The sash, tied at the back as large as a pair of wings."""
    knot = skeleton.trunk(-6, 11)
    up = angle_of(skeleton.trunk(-6, 24) - knot)
    for turn, span in ((88, 25), (42, 34)):
        wing = Bones((knot, knot + heading(up + turn) * span), 1)
        loop = cel.part(wing.shape((0, 0), (0.5, 5), (0.85, 6.5), (1, 0), (0.85, -6.5), (0.5, -5)), "sash", bias=0.25)
        cel.fold(wing.path((0.2, 0), (0.55, 0.5), (0.85, 0)), 3, loop)


def paint_drums(cel: Cel, skeleton: Skeleton) -> None:
    """The thunder god's hoop."""
    centre = skeleton.trunk(-3, 39)
    up = angle_of(skeleton.trunk(-3, 44) - skeleton.trunk(-3, 24))
    hoop = [centre + heading(up + turn) * 33 for turn in range(-140, 141, 20)]
    cel.part(ribbon(hoop, (3, 3)), "wood", bias=0.3)
    for place in (centre + heading(up + turn) * 33 for turn in (-60, -20, 20, 60, 100)):
        cel.part(disc(place, 6.6), "crimson", bias=0.1, cast=0)
        cel.part(disc(place + vec(1, 0), 4.8), "gold", bias=0.2, cast=0, line=DEEP)
        cel.dye(cel.stroke(place + np.array([(3, 3), (0, 0), (0, 0), (3, 0), (3, 0), (0, -3)])), "wood", DEEP)


def _on_trunk(skeleton: Skeleton, points: tuple[Pair, ...], side: int = 1) -> Curve:
    return np.array([skeleton.trunk(across * side, height) for across, height in points])


def _paint_fur(cel: Cel, centre: Vector, radius: float, tufts: int) -> None:
    edge = [
        centre + heading(180 * step / tufts) * (radius + (2 + step % 3) * (1 if step % 2 else -0.5)) - (0, step % 2 * 2)
        for step in range(2 * tufts)
    ]
    fur = cel.part(np.array(edge), "hair", [disc(centre, radius - 2)], bias=0.12)
    for tip in edge[1::4]:
        cel.fold([centre + (tip - centre) * share for share in (0.3, 0.6, 0.95)], 2.2, fur)
