"""Legs: shoe, bound shin, and trousers gathered below the knee."""

import math
from functools import partial
from typing import TypeAlias

import numpy as np

from bakery.fighters.pose import Leg, Pair
from bakery.fighters.skeleton import Bones, Chain, Skeleton
from bakery.painting.cel import Cel
from bakery.painting.geometry import Curve, heading, spline, vec
from bakery.painting.palette import BASE, SHADOW
from bakery.painting.pixels import Mask

# fmt: off
_SHIN = ((1.2, 4.5), (1.6, 4), (1.92, 3), (2.1, 3), (2.1, -3), (1.88, -3.2), (1.55, -5.6), (1.2, -5.5))
_LACES = (((1.58, 5), (1.68, -6)), ((1.68, -6), (1.8, 4)), ((1.8, 4), (1.9, -4)))
_SHOE = ((-3.5, 1), (0, 0.6), (3, 1.4), (8, -1), (13, -2), (14.5, -4.5), (13, -6), (4, -6), (-4, -6), (-5, -3))
_FOLDS = ((3.4, ((0.1, -8), (0.42, -2), (0.8, 4))), (2.8, ((0.5, -10), (0.75, -5), (0.95, 1))),
          (2.6, ((1.02, -9), (1.12, -2), (1.2, 4))), (2.4, ((1.52, 0), (1.4, 1), (1.28, 4.5))))

# Outlines of a trouser leg.
Cut: TypeAlias = tuple[Pair, ...]
GATHERED: Cut = ((-0.25, 0), (-0.05, 8.5), (0.35, 9.6), (0.72, 8.6), (1, 8), (1.25, 7.6), (1.43, 6.8), (1.5, 3.6),
                 (1.49, -1), (1.53, -5.5), (1.44, -8.8), (1.24, -8.6), (1, -8.6), (0.7, -10.6), (0.35, -11), (0, -9))
WIDE: Cut = ((-0.25, 0), (-0.05, 8.5), (0.4, 10), (1, 10.5), (1.4, 12), (1.86, 14), (1.86, 14), (1.9, 0), (1.84, -15),
             (1.84, -15), (1.4, -13), (1, -12), (0.4, -11.5), (0, -9))
SLIM: Cut = ((-0.25, 0), (-0.05, 8), (0.35, 8.6), (0.72, 7), (1, 5.8), (1.25, 5.2), (1.5, 4.6), (1.53, 0), (1.52, -6),
             (1.26, -6.8), (1, -5.8), (0.7, -7.6), (0.3, -10), (0, -9.5))
PUFFED: Cut = ((-0.25, 0), (-0.05, 9), (0.4, 12.5), (0.8, 13), (1, 10.5), (1.2, 8), (1.26, 3.6), (1.26, -4),
               (1.16, -9), (1, -11), (0.75, -14), (0.35, -13.5), (0, -9))
# fmt: on


def paint_leg(cel: Cel, skeleton: Skeleton, chain: Chain, leg: Leg, bias: float, cut: Cut = GATHERED) -> Mask:
    """Returns the shoe."""
    bones = Bones((chain.root, chain.middle, chain.end), math.copysign(skeleton.build.leg, leg.bend))
    shin = cel.part(bones.shape(*_SHIN), "linen", bias=bias + 0.08)
    for lace in _LACES:
        cel.dye(shin & cel.stroke(bones.path(*lace)), "ink", BASE)
    shoe = _paint_shoe(cel, skeleton, chain, leg)
    cloth = cel.part(bones.shape(*cut), "trousers", joint=(skeleton.hip, 9), bias=bias)
    for width, path in _FOLDS:
        cel.fold(bones.path(*path), width, cloth)
    return shoe


def shoe_outline(skeleton: Skeleton, chain: Chain, leg: Leg) -> Curve:
    return spline(_on_foot(skeleton, chain, leg, *_SHOE))


def _on_foot(skeleton: Skeleton, chain: Chain, leg: Leg, *points: Pair) -> Curve:
    # A foot that pivots through the line of sight is shortened, but never vanishes.
    size = (skeleton.build.leg + 1) / 2 * max(abs(leg.toe), 0.6)
    facing = vec(math.copysign(1, leg.toe), 1)
    along, up = heading(leg.pitch) * facing * size, heading(leg.pitch + 90) * facing
    return np.array([np.round(chain.end) + along * forward + up * height for forward, height in points])


def _paint_shoe(cel: Cel, skeleton: Skeleton, chain: Chain, leg: Leg) -> Mask:
    foot = partial(_on_foot, skeleton, chain, leg)
    shoe = cel.part(shoe_outline(skeleton, chain, leg), "ink", bias=0.04, cast=0)
    cel.dye(shoe & cel.fill(foot((-7, -4.7), (17, -4.7), (17, -8), (-7, -8))), "linen", SHADOW)
    cel.dye(shoe & cel.fill(spline(foot((0, 2), (6, 1), (7, -1.6), (2, -1.4)))), "linen", BASE)
    return shoe
