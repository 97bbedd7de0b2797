"""The bare trunk and the sash. Points are (degrees round from the breastbone, height), so they turn with a twist."""

from collections.abc import Sequence

from bakery.fighters.skeleton import Skeleton
from bakery.painting.cel import Cel
from bakery.painting.geometry import Curve, Vector, disc, ribbon, spline
from bakery.painting.pixels import Mask

_PECTORAL = ((66, 34), (28, 36.5), (3, 35), (2, 27), (28, 24.5), (62, 27))
_SHOULDER_BLADE = ((118, 35), (150, 37), (172, 33), (168, 24), (140, 22), (120, 28))
_PAUNCH = ((-62, 19), (0, 24), (62, 19), (66, 10), (0, 6), (-66, 10))
_CREASES = (((62, 27), (32, 24.4), (4, 26)), ((60, 37.4), (32, 36.8), (8, 36)), ((165, 33), (160, 25), (135, 23)))
_MIDLINES = (((0, 34), (0, 27)), ((-180, 38), (-180, 24), (-180, 10)), ((-60, 43), (-35, 39.5), (-6, 37)))


def paint_trunk(cel: Cel, skeleton: Skeleton) -> Mask:
    muscles = [
        spline(skeleton.surface(*((around * side, height) for around, height in muscle)))
        for muscle, side in ((_PECTORAL, -1), (_PECTORAL, 1), (_SHOULDER_BLADE, -1))
    ]
    if skeleton.build.belly > 1.2:
        muscles.append(spline(skeleton.surface(*_PAUNCH)))
    skin = cel.part(skeleton.outline(4, 46), "skin", muscles, bias=0.05)
    creases = [[(around * side, height) for around, height in crease] for crease in _CREASES for side in (-1, 1)]
    for crease in (*creases, *_MIDLINES):
        cel.shade(skin & cel.stroke(skeleton.surface(*crease)), -1)
    return skin


def knot_of(skeleton: Skeleton) -> Vector:
    """The sash is tied on the near hip."""
    knot: Vector = skeleton.surface((-50, 7))[0]
    return knot


def paint_sash(cel: Cel, skeleton: Skeleton, tails: Sequence[Curve]) -> None:
    band = cel.part(skeleton.outline(4, 10.5, slack=0.6), "sash", bias=0.08)
    cel.fold([skeleton.trunk(-10, 9), skeleton.trunk(-2, 6.5), skeleton.trunk(9, 8)], 1.4, band)
    paint_knot(cel, knot_of(skeleton), tails)


def paint_knot(cel: Cel, knot: Vector, tails: Sequence[Curve]) -> None:
    for tail in tails:
        cel.part(ribbon(tail, (2.5, 4.4, 5.2, 5, 1.5)), "sash", bias=0.12, cast=1)
    cel.part(disc(knot, 3), "sash", bias=0.1, cast=1)
