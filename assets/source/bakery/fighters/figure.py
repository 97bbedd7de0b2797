"""Paints a whole figure, back to front."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from bakery.fighters import smears
from bakery.fighters.body.arms import paint_to_wrist, paint_upper_arm
from bakery.fighters.body.costumes import Costume
from bakery.fighters.body.hands import paint_hand
from bakery.fighters.body.legs import paint_leg
from bakery.fighters.body.trunk import knot_of, paint_sash, paint_trunk
from bakery.fighters.heads.head import Head
from bakery.fighters.heads.look import Look
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat, Smear
from bakery.fighters.pose import Arm, Limb
from bakery.fighters.skeleton import Chain, Skeleton
from bakery.fighters.trailing import Strand, trail
from bakery.painting import palette
from bakery.painting.cel import Cel
from bakery.painting.geometry import Curve, Vector, vec
from bakery.painting.pixels import Mask

SASH_ENDS = (Strand(29, 0.08), Strand(23, 0.5))
_MARGIN = 24
_DRAPE = 38  # A sleeve hangs this far below its wrist.
_LONGEST_HAIR = 48
_LONGEST_LOAD = 60  # From the neck to the end of whatever is carried on the back.


@dataclass(frozen=True)
class PaintedFrame:
    beat: Beat
    skeleton: Skeleton
    origin: tuple[int, int]  # Column and row of the fighter's origin in the pictures.
    pictures: dict[str, NDArray[np.uint8]]  # Palette indices, by face.
    extremities: dict[Limb, Mask]  # Hands and shoes.


def paint_animation(school: School, animation: Animation, looks: Mapping[str, Look]) -> list[PaintedFrame]:
    skeletons = [Skeleton(school.build, beat.pose) for beat in animation.beats]
    knots = [knot_of(skeleton) for skeleton in skeletons]
    sash = [_follow(strand, knots, animation) for strand in SASH_ENDS]
    hair = {
        face: [
            _follow(tail.strand, [Head(look, skeleton).place(*tail.root) for skeleton in skeletons], animation)
            for tail in look.tails
        ]
        for face, look in looks.items()
    }
    frames = []
    for index, (beat, skeleton) in enumerate(zip(animation.beats, skeletons, strict=True)):
        body = cel_around(school, skeleton, beat.smear)
        smear = paint_smear(body.copy(), school, skeleton, beat.smear)
        extremities = paint_body(body, school, skeleton, [shapes[index] for shapes in sash])
        pictures = {}
        for face, look in looks.items():
            cel = body.copy()
            Head(look, skeleton).paint(cel, [shapes[index] for shapes in hair[face]])
            extremities |= paint_foreground(cel, school, skeleton)
            picture = cel.indices()
            pictures[face] = np.where(picture > 0, picture, smear)
        frames.append(PaintedFrame(beat, skeleton, body.origin, pictures, extremities))
    return frames


def _follow(strand: Strand, roots: Sequence[Vector], animation: Animation) -> list[Curve]:
    """The strand's points in each frame."""
    shapes = trail(strand, travelled(roots, animation), [beat.ms for beat in animation.beats], animation.loops)
    return [root + shape for root, shape in zip(roots, shapes, strict=True)]


def travelled(roots: Sequence[Vector], animation: Animation) -> list[Vector]:
    """Where in the world each frame's root is; for a loop, the first comes again at the end."""
    beats, places = list(animation.beats), list(roots)
    if animation.loops:
        beats, places = [*beats, beats[0]], [*places, places[0]]
    travel = np.cumsum([beat.dx + beat.drift for beat in beats])
    return [place + vec(x, 0) for place, x in zip(places, travel, strict=True)]


def cel_around(school: School, skeleton: Skeleton, smear: Smear | None) -> Cel:
    """Painting time goes with area, so each frame gets no more room than it can use."""
    chains = (*skeleton.limbs.values(), *(_path_of(school, smear) if smear else []))
    waist = [skeleton.trunk(across, 12) for across in (-26, 26)]
    tails = [skeleton.trunk(*each.root) - vec(0, each.strand.length) for each in school.costume.streamers]
    joints = np.array([*waist, *tails, *(joint for chain in chains for joint in (chain.middle, chain.end))])
    above = _LONGEST_LOAD if school.costume.behind else _LONGEST_HAIR
    around = max([above, *(each.strand.length + 16 for each in school.costume.streamers)])
    left, bottom = np.minimum(joints.min(0) - (_MARGIN, _DRAPE), skeleton.neck - around - 12).astype(int).tolist()
    right, top = np.maximum(joints.max(0) + _MARGIN, skeleton.neck + vec(around, above)).astype(int).tolist()
    return Cel(right - left, top - max(bottom, -10), (-left, top))


def paint_body(cel: Cel, school: School, skeleton: Skeleton, sash: Sequence[Curve]) -> dict[Limb, Mask]:
    """Everything that lies behind the head."""
    pose, limbs, costume = skeleton.pose, skeleton.limbs, school.costume
    extremities: dict[Limb, Mask] = {}
    if costume.behind:
        costume.behind(cel, skeleton)
    paint_shoulder(cel, costume, skeleton, limbs["far"], -0.03)
    if not pose.far.over:
        extremities["far"] = paint_forearm(cel, costume, skeleton, limbs["far"], pose.far, -0.03)
    extremities["lead"] = paint_leg(cel, skeleton, limbs["lead"], pose.lead, 0, costume.trousers)
    extremities["back"] = paint_leg(cel, skeleton, limbs["back"], pose.back, -0.02, costume.trousers)
    paint_trunk(cel, skeleton)
    costume.paint(cel, skeleton)
    paint_sash(cel, skeleton, sash)
    return extremities


def paint_foreground(cel: Cel, school: School, skeleton: Skeleton) -> dict[Limb, Mask]:
    pose, limbs, costume = skeleton.pose, skeleton.limbs, school.costume
    hands: dict[Limb, Mask] = {}
    if pose.far.over:
        hands["far"] = paint_forearm(cel, costume, skeleton, limbs["far"], pose.far, 0)
    paint_shoulder(cel, costume, skeleton, limbs["near"], 0.03)
    hands["near"] = paint_forearm(cel, costume, skeleton, limbs["near"], pose.near, 0.03)
    return hands


def paint_shoulder(cel: Cel, costume: Costume, skeleton: Skeleton, chain: Chain, bias: float) -> None:
    paint_upper_arm(cel, skeleton, chain, costume.sleeved, bias)
    if costume.shoulder:
        costume.shoulder(cel, skeleton, chain)


def paint_forearm(cel: Cel, costume: Costume, skeleton: Skeleton, chain: Chain, arm: Arm, bias: float) -> Mask:
    """Returns the hand."""
    paint_to_wrist(cel, skeleton, chain, bias)
    if costume.cuff:
        costume.cuff(cel, skeleton, chain)
        if arm.hand == "spear" and round((chain.angle if arm.angle is None else arm.angle) / 45) == 2:
            arm = replace(arm, hand="palm", angle=0)  # Upright over a cuff, it would read as one raised finger.
    return paint_hand(cel, arm.hand, chain.end, chain.angle, arm.angle, heavy=skeleton.build.arm > 1.2)


def paint_smear(cel: Cel, school: School, skeleton: Skeleton, smear: Smear | None) -> NDArray[np.uint8]:
    if smear is not None:
        limb, path = skeleton.limbs[smear.limb], _path_of(school, smear)
        if smear.arcs:
            smears.paint_arc(cel, [*path, limb])
        else:
            smears.paint_thrust(cel, limb, path[-1], school.build.arm if smear.limb in ("near", "far") else 1.25)
    return np.where(cel.painted, 1 + palette.MATERIALS.index("linen") * palette.TONES + cel.tone, 0).astype(np.uint8)


def _path_of(school: School, smear: Smear) -> list[Chain]:
    return [Skeleton(school.build, pose).limbs[smear.limb] for pose in smear.path]
