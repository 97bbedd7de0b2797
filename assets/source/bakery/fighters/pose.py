"""Poses. The fighter faces right, y is up and the floor is at y = 0. The near side is the one towards the viewer."""

import cmath
import math
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Literal, TypeAlias

Pair: TypeAlias = tuple[float, float]
Limb: TypeAlias = Literal["near", "far", "back", "lead"]
Zone: TypeAlias = Literal["high", "mid", "low"]

UPPER_ARM, FOREARM = 21.0, 19.0
ANKLE = 6.0  # Height of the ankle over a flat foot.
BALL = 11.0  # How far the ball of the foot is ahead of the ankle.
ZONE_HEIGHT: dict[Zone, int] = {"high": 101, "mid": 76}


@dataclass(frozen=True)
class Arm:
    """The wrist's place relative to the shoulder."""

    x: float
    y: float
    hand: str = "fist"
    bend: float = -1  # Which side the elbow is on; between -1 and 1 it points at the viewer and is foreshortened.
    angle: int | None = None  # Of the hand, when it does not follow the forearm.
    over: bool = False  # Brings the far forearm in front of the body.


@dataclass(frozen=True)
class Leg:
    """The ankle's place relative to the origin."""

    x: float
    y: float = ANKLE
    pitch: float = 0  # Toes up is positive.
    bend: float = 1
    toe: float = 1  # -1 points the foot backwards.

    @property
    def grounded(self) -> bool:
        return self.y <= resting_height(self.pitch) + 0.5


def resting_height(pitch: float) -> float:
    """Height of the ankle when the foot touches the floor with its heel or its ball."""
    sin, cos = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
    return ANKLE * cos + (4 * sin if pitch > 0 else -(BALL + 2) * sin)


def turned_out(x: float) -> Leg:
    """A planted leg with knee and toes pointing backwards, as in a horse stance."""
    return Leg(x, bend=-1, toe=-1)


def on_toe(x: float, pitch: float = -35) -> Leg:
    """A foot that was flat at `x`, with its heel raised."""
    sin, cos = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
    return Leg(x + BALL * (1 - cos) - ANKLE * sin, resting_height(pitch), pitch)


@dataclass(frozen=True)
class Grip:
    """How a weapon is held. All are numbers, so that they mix; a flag counts from a half upwards."""

    aim: float = 0  # Degrees anticlockwise from forward. Not wrapped, so it also says which way a swing goes.
    both: float = 0  # Flag: the other hand is on the haft or the string, wherever its own arm was put.
    spread: float = 0  # From the holding hand to the other, along the weapon.
    slide: float = 0  # From the holding hand to the weapon's own origin.
    behind: float = 0  # Flag: it passes behind the body.
    away: float = 0  # Flag: it is not in the hand.


@dataclass(frozen=True)
class Pose:
    hip: Pair
    lean: Pair  # Degrees forward, at the waist and at the chest.
    yaw: Pair  # Of hips and chest: 0 faces the viewer, 90 is a profile, and beyond that the back shows.
    near: Arm
    far: Arm
    back: Leg  # The near leg.
    lead: Leg
    face: str = "focus"
    neck: float = 1  # Slides the head forward on the shoulders.
    roll: float = 0  # Tips the whole trunk backwards, for falls.
    head_turn: int = 0  # In whole quarter turns, which keep every pixel of the face.
    grip: Grip = Grip()

    def but(self, **changes: Any) -> "Pose":
        return replace(self, **changes)

    def shifted(self, x: float = 0, y: float = 0, lean: float = 0, yaw: float = 0) -> "Pose":
        """Move the trunk over planted feet."""
        return self.but(
            hip=(self.hip[0] + x, self.hip[1] + y),
            lean=(self.lean[0] + lean / 2, self.lean[1] + lean),
            yaw=(self.yaw[0] + yaw / 3, self.yaw[1] + yaw),
        )

    def carried(self, x: float = 0, y: float = 0) -> "Pose":
        """Move the whole body, feet and all."""
        return self.shifted(x, y).but(back=nudged(self.back, x, y), lead=nudged(self.lead, x, y))

    def gesturing(self, near: Pair, far: Pair) -> "Pose":
        """Move the wrists a little."""
        return self.but(
            near=replace(self.near, x=self.near.x + near[0], y=self.near.y + near[1]),
            far=replace(self.far, x=self.far.x + far[0], y=self.far.y + far[1]),
        )


def nudged(leg: Leg, x: float, y: float) -> Leg:
    return replace(leg, x=leg.x + x, y=leg.y + y)


def mix(a: Pose, b: Pose, share: float) -> Pose:
    """An in-between. A foot that changes its place on the floor steps there instead of sliding."""
    pose: Pose = _mixed(a, b, share)
    for name in ("near", "far"):
        start, end = getattr(a, name), getattr(b, name)
        if start.bend * end.bend < 0:
            pose = pose.but(**{name: _swung(start, end, share)})
    for name in ("back", "lead"):
        start, end = getattr(a, name), getattr(b, name)
        if start.grounded and end.grounded and abs(end.x - start.x) > 8:
            pose = pose.but(**{name: nudged(getattr(pose, name), 0, 4 * math.sin(math.pi * share))})
    return pose


def _swung(start: Arm, end: Arm, share: float) -> Arm:
    """An elbow that changes side swings past the hip, where a wrist moved straight would go through the shoulder."""
    shoulder, elbow = _mixed(_joint_angles(start), _joint_angles(end), share)
    wrist = cmath.rect(UPPER_ARM, shoulder) + cmath.rect(FOREARM, shoulder + elbow)
    nearest = start if share < 0.5 else end
    bend = -math.copysign(1, elbow)
    longest = max(math.hypot(start.x, start.y), math.hypot(end.x, end.y))
    if (start.over or end.over) and abs(wrist) > longest:  # From across the chest it unfolds towards the viewer.
        wrist, bend = wrist * longest / abs(wrist), bend / 2
    return replace(nearest, x=wrist.real, y=wrist.imag, bend=bend, angle=None)


def _joint_angles(arm: Arm) -> Pair:
    """In radians. The shoulder's is cut overhead, so that mixing two never swings the arm over the top."""
    span = min(math.hypot(arm.x, arm.y), UPPER_ARM + FOREARM)
    cosine = (span**2 - UPPER_ARM**2 - FOREARM**2) / (2 * UPPER_ARM * FOREARM)
    elbow = -math.copysign(math.acos(min(max(cosine, -1), 1)), arm.bend)
    shoulder = math.atan2(arm.y, arm.x) - cmath.phase(UPPER_ARM + cmath.rect(FOREARM, elbow))
    return (shoulder - math.pi / 2) % math.tau - 3 * math.pi / 2, elbow


def _mixed(a: Any, b: Any, share: float, name: str = "") -> Any:
    if is_dataclass(a) and not isinstance(a, type):
        return replace(a, **{f.name: _mixed(getattr(a, f.name), getattr(b, f.name), share, f.name) for f in fields(a)})
    if isinstance(a, tuple):
        return tuple(_mixed(x, y, share) for x, y in zip(a, b, strict=True))
    if name in ("hand", "angle", "over", "face", "head_turn"):
        return a if share < 0.5 else b
    return a + (b - a) * share
