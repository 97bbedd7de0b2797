"""Animations as timed poses."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from bakery.fighters.pose import Arm, Limb, Pose, Zone, mix

Cue: TypeAlias = Literal["step", "jump", "land", "whoosh", "shout", "thud"]

_SMOOTH = 16  # Pixels that a hand or foot may move in one frame.


@dataclass(frozen=True)
class Smear:
    limb: Limb
    path: tuple[Pose, ...]  # The poses that a swung limb came through, or the one that a thrust is bound for.
    arcs: bool


@dataclass(frozen=True)
class Beat:
    pose: Pose
    ms: int
    cue: Cue | None = None
    dx: int = 0
    air: bool = False
    drift: int = 0  # About how far the game carries the fighter into this frame, so that cloth trails behind.
    smear: Smear | None = None
    echoes: tuple[Arm, ...] = ()


@dataclass(frozen=True)
class Animation:
    beats: Sequence[Beat]
    loops: bool = False
    contact: int | None = None
    zone: Zone | None = None
    limb: Limb | None = None  # The one that strikes.


def flowing(*keys: Beat, ms: int = 55) -> list[Beat]:
    """The keys, with an in-between before each one that is far from the last."""
    beats = [keys[0]]
    for before, key in pairwise(keys):
        if _distance(before.pose, key.pose) > _SMOOTH and key.smear is None:
            beats.append(Beat(mix(before.pose, key.pose, 0.6), ms))
        beats.append(key)
    return beats


def _distance(a: Pose, b: Pose) -> float:
    limbs = ((a.near, b.near), (a.far, b.far), (a.back, b.back), (a.lead, b.lead))
    return max(math.dist(a.hip, b.hip) * 2, *(math.hypot(one.x - other.x, one.y - other.y) for one, other in limbs))
