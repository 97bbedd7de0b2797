"""Sets a look's head on a skeleton."""

from collections.abc import Sequence

import numpy as np

from bakery.fighters.heads.expressions import EXPRESSIONS
from bakery.fighters.heads.look import KEY, Look, Patch, Tail
from bakery.fighters.skeleton import Skeleton
from bakery.painting.cel import Cel, Joint
from bakery.painting.geometry import Curve, Vector, disc, heading, ribbon, spline
from bakery.painting.palette import DEEP
from bakery.painting.pixels import Mask, around, grid

_NECK = (8, 18)
_CENTRE = (10, 11)
_NEAR_EYE = (11, 11)
_MOUTH = (13, 17)


def _place(skeleton: Skeleton, column: float, row: float) -> Vector:
    angle = EXPRESSIONS[skeleton.pose.face].tilt + skeleton.pose.head_turn
    return skeleton.neck + heading(angle) * (column - _NECK[0]) + heading(angle + 90) * (_NECK[1] - row)


def head_centre(skeleton: Skeleton) -> Vector:
    return _place(skeleton, *_CENTRE)


class Head:
    def __init__(self, look: Look, skeleton: Skeleton) -> None:
        self._look, self._skeleton = look, skeleton
        self._expression = EXPRESSIONS[skeleton.pose.face]
        self.angle = self._expression.tilt + skeleton.pose.head_turn

    def place(self, column: float, row: float) -> Vector:
        """Where a place on the skull's grid is in the picture."""
        return _place(self._skeleton, column, row)

    @property
    def nape(self) -> Joint:
        return self.place(5, 18), 3.5

    def cast_shadow(self, cel: Cel) -> None:
        """On a body that is baked without its head."""
        skull = cel.copy().stamp(grid(self._look.skull), _NECK, self._skeleton.neck, KEY, self.angle)
        cel.lay(skull, self.nape, line=None)

    def paint(self, cel: Cel, trails: Sequence[Curve]) -> None:
        self.paint_tails(cel, trails)
        self.paint_face(cel)

    def paint_tails(self, cel: Cel, trails: Sequence[Curve]) -> None:
        behind = ~cel.painted
        for tail, points in zip(self._look.tails, trails, strict=True):
            paint_tail(cel, tail, points, behind)

    def paint_face(self, cel: Cel) -> None:
        look = self._look
        self._paint_skull(cel)
        for patch in look.under:
            self._lay(cel, patch)
        self._set_feature(cel, self._expression.eyes or look.eyes, _NEAR_EYE)
        mouth = self._expression.mouth
        self._set_feature(cel, look.mouth if mouth is None else mouth.fine if look.fine_jaw else mouth.broad, _MOUTH)
        for patch in look.over:
            self._lay(cel, patch)

    def _paint_skull(self, cel: Cel) -> None:
        empty = ~cel.painted
        skull = cel.stamp(grid(self._look.skull), _NECK, self._skeleton.neck, KEY, self.angle, joint=self.nape, cast=2)
        # Tilting leaves single pixels standing on the crown, which the outline would turn into tufts.
        cel.material[skull & empty & (np.sum(around(skull), 0) < 2)] = 0

    def _lay(self, cel: Cel, patch: Patch) -> None:
        pivot = (_NECK[0] - patch.column, _NECK[1] - patch.row)
        cel.stamp(grid(patch.cells), pivot, self._skeleton.neck, KEY, self.angle, cast=0, line=None)

    def _set_feature(self, cel: Cel, patch: Patch, anchor: tuple[int, int]) -> None:
        """Features move with the head's tilt, but do not turn with it."""
        pivot = (anchor[0] - patch.column, anchor[1] - patch.row)
        cel.stamp(grid(patch.cells), pivot, self.place(*anchor), KEY, self._skeleton.pose.head_turn, cast=0, line=None)


def paint_tail(cel: Cel, tail: Tail, points: Curve, clip: Mask) -> None:
    curve = spline(points, closed=False, steps=8)
    if tail.braided:
        cel.part(ribbon(curve[-7:], (2, 4.5, 1)), tail.material, bias=0.15, cast=0, clip=clip)
        widths = np.interp(np.linspace(0, 1, len(curve)), np.linspace(0, 1, len(tail.widths)), tail.widths)
        for index in range(len(curve) - 7, -1, -3):
            material = "sash" if index == len(curve) - 7 else tail.material
            cel.part(disc(curve[index], widths[index] / 2), material, bias=0.2, cast=0, line=DEEP, clip=clip)
        return
    strand = cel.part(
        ribbon(points, tail.widths), tail.material, bias=0.15 * (tail.material == "sash"), cast=0, clip=clip
    )
    if max(tail.widths) > 5:
        cel.shade(strand & cel.stroke(curve[6:-4]), -1)
