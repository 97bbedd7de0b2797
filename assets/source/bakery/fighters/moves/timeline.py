"""Animations as timed poses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bakery.fighters.pose import Limb, Pose, Zone

Cue: TypeAlias = Literal["step", "jump", "land", "whoosh", "shout", "thud"]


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


@dataclass(frozen=True)
class Animation:
    beats: Sequence[Beat]
    loops: bool = False
    contact: int | None = None
    zone: Zone | None = None
    limb: Limb | None = None  # The one that strikes.
