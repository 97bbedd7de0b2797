"""Paints a body's frames without a head, so that the game can set any head on it."""

from dataclasses import dataclass, replace

import numpy as np

from bakery.fighters.body.trunk import knot_of
from bakery.fighters.figure import (
    SASH_ENDS,
    cel_around,
    paint_body,
    paint_forearm,
    paint_foreground,
    paint_shoulder,
    paint_smear,
)
from bakery.fighters.heads.head import Head
from bakery.fighters.heads.wang import LOOKS
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pack import Cutout, trimmed
from bakery.fighters.pose import Limb
from bakery.fighters.skeleton import Skeleton
from bakery.fighters.sway import Sway, hanging
from bakery.painting.cel import Cel, Joint
from bakery.painting.geometry import perp, ribbon, spline, unit
from bakery.painting.palette import LINE
from bakery.painting.pixels import Mask, grow
from dojo_fights.stage.sheets import IN_FRONT

_FORWARD = 9  # Degrees. A cloak that swung further would vanish behind its wearer.
_HEAD_ROOM = 34  # No hat or beard is further than this from the neck.


@dataclass(frozen=True)
class BodyFrame:
    cutout: Cutout
    tips: dict[Limb, tuple[int, int]]  # The middle of the leading edge of each hand and shoe, outline included.


class _TracingCel(Cel):
    """Remembers where forms have been laid."""

    def __init__(self, cel: Cel) -> None:
        vars(self).update(vars(cel))
        self.laid = np.zeros_like(cel.painted)

    def lay(self, mask: Mask, joint: Joint | None = None, cast: int = 2, line: int | None = LINE) -> None:
        super().lay(mask, joint, cast, line)
        self.laid |= mask


def still(beat: Beat) -> Beat:
    """Only what shows in the picture, so that beats which look alike are painted once."""
    return replace(beat, ms=0, cue=None, dx=0, air=False, drift=0)


def paint_frame(school: School, beat: Beat, sway: Sway) -> BodyFrame:
    skeleton = Skeleton(school.build, beat.pose)
    cel = cel_around(school, skeleton, beat.smear)
    smear = paint_smear(cel.copy(), school, skeleton, beat.smear)
    _paint_streamers(cel, school, skeleton, sway)
    for arm in beat.echoes:
        chain = skeleton.arm(arm, 0)
        paint_shoulder(cel, school.costume, skeleton, chain, -0.2)
        paint_forearm(cel, school.costume, skeleton, chain, arm, -0.2)
    extremities = paint_body(cel, school, skeleton, [knot_of(skeleton) + hanging(end, sway) for end in SASH_ENDS])
    Head(LOOKS["novice"], skeleton).cast_shadow(cel)
    front = _TracingCel(cel)
    extremities |= paint_foreground(front, school, skeleton)
    front.material[front.y < -3] = 0
    if front.painted[[0, -1]].any() or front.painted[:, [0, -1]].any():  # Its outline would wrap to the other side.
        raise ValueError(f"a costume reaches the edge of the room that cel_around leaves for {beat.pose}")
    picture = front.indices()
    by_head = np.hypot(cel.x - skeleton.neck[0], cel.y - skeleton.neck[1]) < _HEAD_ROOM
    picture[grow(front.laid) & by_head & (picture > 0)] += IN_FRONT
    tips = {limb: _tip(mask, cel) for limb, mask in extremities.items()}
    return BodyFrame(trimmed(np.where(picture > 0, picture, smear), cel.origin), tips)


def _paint_streamers(cel: Cel, school: School, skeleton: Skeleton, sway: Sway) -> None:
    sway = min(sway[0], _FORWARD), min(sway[1], _FORWARD)
    for streamer in school.costume.streamers:
        points = skeleton.trunk(*streamer.root) + hanging(streamer.strand, sway)
        if streamer.ripple:
            points = spline(points, closed=False, steps=3)
            along, phase = np.linspace(0, 1, len(points)), skeleton.hip[0] * 0.5 + skeleton.hip[1] * 0.8
            across = perp(unit(points[-1] - points[0])) * streamer.ripple
            points += np.outer(np.sin(along * 11 - phase) * along**0.6, across)
        points[:, 1] = np.maximum(points[:, 1], 2)
        cloth = cel.part(ribbon(points, streamer.widths), streamer.material, bias=0.05, cast=1)
        if max(streamer.widths) > 6:
            cel.fold(spline(points, closed=False)[3::4], 2.4, cloth)


def _tip(mask: Mask, cel: Cel) -> tuple[int, int]:
    rows, columns = np.nonzero(mask)
    edge = rows[columns >= columns.max() - 2]
    return int(columns.max()) + 1 - cel.origin[0], round(float(edge.mean())) - cel.origin[1]
