"""Arms: muscle, sleeve, wrist wrap and hand."""

from bakery.fighters.skeleton import Bones, Chain, Skeleton
from bakery.painting.cel import Cel, Joint
from bakery.painting.geometry import unit
from bakery.painting.pixels import grow

# fmt: off
_UPPER = ((-0.27, 0), (-0.13, 5), (0.15, 6), (0.37, 4.7), (0.62, 5.5), (0.92, 3.6), (1.14, 0), (0.98, -3.8),
          (0.6, -5.4), (0.38, -5.1), (0.14, -6), (-0.14, -5))
_DELTOID = ((-0.26, 0), (-0.12, 5.2), (0.18, 6), (0.46, 1), (0.2, -6), (-0.12, -5.2))
_BICEPS = ((0.3, 3), (0.6, 5.8), (0.95, 3), (0.88, -0.5), (0.55, -0.8))
_SLEEVE = ((-0.28, 0), (-0.14, 5.6), (0.3, 6.6), (0.86, 7), (0.86, 7), (0.92, 0), (0.98, -9), (0.98, -9),
           (0.4, -7.6), (-0.12, -6))
_FOREARM = ((-0.18, 0), (0, 3.8), (0.27, 5), (0.65, 3.6), (1.04, 2.9), (1.04, -2.9), (0.65, -3.6), (0.25, -4.6),
            (-0.04, -3.8))
# fmt: on


def paint_upper_arm(cel: Cel, skeleton: Skeleton, chain: Chain, sleeved: bool, bias: float) -> None:
    girth = skeleton.build.arm
    bone = Bones((chain.root, chain.middle), girth)
    armpit: Joint = (chain.root + unit(skeleton.trunk(0, 37) - chain.root) * 5, 5 * girth)
    if sleeved:
        cel.part(bone.shape((0.6, 4), (0.95, 3.6), (1.14, 0), (0.98, -3.8), (0.6, -4)), "skin", cast=0)
        sleeve = cel.part(bone.shape(*_SLEEVE), "top", joint=armpit, bias=bias + 0.05)
        cel.fold(bone.path((0.1, -6), (0.35, -1), (0.62, 3)), 2.2, sleeve)
        cel.dye(sleeve & cel.fill(bone.path((0.72, 12), (0.82, -12), (1.3, -12), (1.3, 12))), "wrap")
        return
    upper = cel.part(bone.shape(*_UPPER), "skin", [bone.shape(*_BICEPS), bone.shape(*_DELTOID)], armpit, bias + 0.05)
    cel.shade(upper & cel.stroke(bone.path((0.3, 5), (0.44, 2), (0.46, 0))), -1)


def paint_to_wrist(cel: Cel, skeleton: Skeleton, chain: Chain, bias: float) -> None:
    girth = skeleton.build.arm
    bone = Bones((chain.middle, chain.end), girth)
    forearm = cel.part(bone.shape(*_FOREARM), "skin", joint=(chain.middle, 5.5 * girth), bias=bias + 0.08, cast=1)
    wrap = forearm & cel.fill(bone.path((0.5, 8), (0.42, -8), (1.3, -8), (1.3, 8)))
    cel.dye(wrap, "wrap")
    cel.shade(forearm & grow(wrap) & ~wrap, -1)
    for turn in (0.64, 0.84):
        cel.shade(wrap & cel.stroke(bone.path((turn + 0.06, 5), (turn - 0.06, -5))), -1)
