"""Solves a pose into joints, and maps points on limbs and trunk into the picture."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bakery.fighters.pose import ANKLE, FOREARM, UPPER_ARM, Arm, Leg, Limb, Pair, Pose, Zone, resting_height
from bakery.painting.geometry import Curve, Vector, angle_of, heading, length, perp, spline, unit, vec

_STRETCH = 1.12
_SHOULDER, _NECK = 33.5, 43.5
_SPINE = range(0, 50, 2)
# The trunk is a stack of ellipses: height over the hip, half width, half depth, and how far forward the centre lies.
_SECTIONS = np.array(
    [
        (3, 10, 8.8, 0),
        (13, 10.7, 8.6, 1),
        (22, 13.2, 10, 1.6),
        (30, 15, 11, 1.4),
        (37, 13.6, 9, 0),
        (41, 6.6, 5.6, 0),
        (46, 4.2, 4.2, 1),
    ]
)


@dataclass(frozen=True)
class Build:
    """Girths and lengths, as multiples of the athletic build's."""

    chest: float = 1
    belly: float = 1
    arm: float = 1
    leg: float = 1
    stride: float = 1
    trunk: float = 1
    size: float = 1  # Of the legs, and with them of every step and jump in a pose.
    reach: float = 1  # The same for the arms.
    hunch: float = 0  # Degrees by which the upper back is always bent.
    pot: float = 0  # Pixels by which a round belly swells over the sash.

    def placed(self, x: float, y: float, floor: float = ANKLE) -> Vector:
        """Where a pose's hip or ankle is on legs of this size. Feet are as thick on everyone."""
        return vec(x * self.size, floor + (y - floor) * self.size)


@dataclass(frozen=True)
class Bones:
    """A chain of joints. Points on it are (t, s): t counts bones along the chain, s is pixels across it."""

    joints: tuple[Vector, ...]
    girth: float

    def at(self, t: float, s: float) -> Vector:
        index = min(max(math.floor(t), 0), len(self.joints) - 2)
        start, end = self.joints[index], self.joints[index + 1]
        along = unit(end - start)
        if t == 1 and index == 1:
            along = unit(along + unit(start - self.joints[0]))
        return start + (end - start) * (t - index) + perp(along) * s * self.girth

    def path(self, *points: Pair) -> Curve:
        return np.array([self.at(*point) for point in points])

    def shape(self, *points: Pair) -> Curve:
        return spline(self.path(*points))


@dataclass(frozen=True)
class Chain:
    """Shoulder, elbow and wrist, or hip, knee and ankle."""

    root: Vector
    middle: Vector
    end: Vector

    @property
    def angle(self) -> float:
        return angle_of(self.end - self.middle)


def _between(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """`np.interp`, which is slow for one number."""
    at = bisect(xs, x)
    if at in (0, len(xs)):
        return ys[max(at - 1, 0)]
    return (ys[at] - ys[at - 1]) / (xs[at] - xs[at - 1]) * (x - xs[at - 1]) + ys[at - 1]


def solve(root: Vector, target: Vector, upper: float, lower: float, bend: float) -> Chain:
    """Two-bone IK. Limbs stretch a little, so that strikes overshoot and feet stay planted."""
    along, span = unit(target - root), max(length(target - root), 3)
    if span >= upper + lower:
        span = min(span, (upper + lower) * _STRETCH)
        return Chain(root, root + along * span * upper / (upper + lower) + perp(along) * bend, root + along * span)
    run = (upper**2 - lower**2 + span**2) / (2 * span)
    return Chain(root, root + along * run + perp(along) * bend * math.sqrt(max(upper**2 - run**2, 0)), target)


class Skeleton:
    def __init__(self, build: Build, pose: Pose) -> None:
        self.build, self.pose = build, pose
        self.hip = build.placed(*pose.hip)
        self._sections: dict[float, tuple[float, float, float]] = {}
        steps = [heading(90 - self._lean(height + 1) + pose.roll) * 2 * build.trunk for height in _SPINE[:-1]]
        self._spine = (self.hip + np.vstack([vec(0, 0), np.cumsum(steps, 0)])).T.tolist()
        self.neck = np.round(self.trunk(pose.neck, _NECK))
        self.limbs: dict[Limb, Chain] = {
            "near": self.arm(pose.near, -1),
            "far": self.arm(pose.far, 1),
            "back": self._leg(pose.back, -1),
            "lead": self._leg(pose.lead, 1),
        }

    def trunk(self, across: float, height: float) -> Vector:
        """A point `across` pixels ahead of the spine."""
        x, y = (_between(height, _SPINE, axis) for axis in self._spine)
        # Shoulders that followed the whole of a lean would hump.
        tilt = self._lean(height) * (1 if self.build.pot else _between(height, (14, 36), (1, 0.62)))
        angle = math.radians(self.pose.roll - tilt)
        return vec(x + math.cos(angle) * across, y + math.sin(angle) * across)

    def outline(self, low: float, high: float, slack: float = 0) -> Curve:
        """The trunk's silhouette between two heights, `slack` pixels looser than the skin."""
        heights = [low, *(height for height in _SECTIONS[:, 0] if low + 1 < height < high - 1), high]
        sides = []
        for side in (-1, 1):
            for height in heights[::-side]:
                centre, radius, _ = self._section(height)
                sides.append(self.trunk(centre + side * (radius + slack), height))
        return spline(sides)

    def back(self, height: float) -> Vector:
        """The rear edge of that silhouette."""
        centre, radius, _ = self._section(height)
        return self.trunk(centre - radius, height)

    def surface(self, *points: Pair) -> Curve:
        """A path on the skin, as (degrees round from the breastbone, height). The near side is negative.

        What has turned out of sight is pushed just beyond the silhouette, where a clip removes it.
        """
        path = []
        for around, height in points:
            centre, radius, turned = self._section(height)
            seen = min(max(around + turned, -90), 90)
            beyond = min(max((around + turned - seen) / 4, -5), 5)
            path.append(self.trunk(centre + radius * math.sin(math.radians(seen)) + beyond, height))
        return np.array(path)

    def seam(self, *points: Pair) -> Curve:
        """A straight-sided `surface` path, in steps fine enough to wrap round the body."""
        steps = [vec(*a) + (vec(*b) - vec(*a)) * share for a, b in pairwise(points) for share in np.arange(4) / 4]
        return self.surface(*((around, height) for around, height in steps), points[-1])

    def in_sight(self, around: float, height: float) -> bool:
        return abs(around + self._section(height)[2]) < 100

    def target(self, zone: Zone, height: float) -> Vector:
        """The point on the front of the face, the ribs or the leading leg where a blow at that height lands."""
        if zone == "low":
            legs = [self.limbs["back"], self.limbs["lead"]]
            points = [point for leg in legs for point in np.linspace((leg.root, leg.middle), (leg.middle, leg.end), 30)]
            level = [x for x, y in np.concatenate(points) if abs(y - height) < 3]
            return vec(round(max(level, default=self.hip[0]) + 5 * self.build.leg), height)
        if zone == "high":
            return vec(self.neck[0] + 10, height)
        front = np.array([self.trunk(sum(self._section(level)[:2]), level) for level in range(3, 38, 2)])
        return vec(round(float(np.interp(height, front[:, 1], front[:, 0]))), height)

    def _lean(self, height: float) -> float:
        if self.build.pot:  # A round trunk tips as one piece, and less: bent, its wide sections would cross in a wedge.
            return 0.36 * sum(self.pose.lean)
        hunch = self.build.hunch * math.cos(math.radians(self.pose.roll))
        return _between(height, (6, 32), self.pose.lean) + _between(height, (12, 40), (0, hunch))

    def _section(self, height: float) -> tuple[float, float, float]:
        """The trunk at one height as the viewer sees it: centre, half width, and degrees that its front has turned."""
        if height not in self._sections:
            self._sections[height] = self._cut(height)
        return self._sections[height]

    def _cut(self, height: float) -> tuple[float, float, float]:
        build = self.build
        width, depth, forward = (float(np.interp(height, _SECTIONS[:, 0], _SECTIONS[:, i])) for i in (1, 2, 3))
        girths = (build.leg, build.belly, build.chest, build.chest, build.arm)
        girth = _between(height, (-6, 13, 30, 38, 44), girths)
        paunch = max(build.belly - 1, 0) * _between(height, (0, 14, 30), (2, 6, 0))
        cos, sin = heading(_between(height, (6, 30), self.pose.yaw))
        turned = math.degrees(math.atan2(depth * sin, width * cos))
        pot = build.pot * _between(height, (3, 13, 22, 30, 37, 41), (0, 1, 1, 0.75, 0.25, 0))
        return (forward + paunch) * sin, math.hypot(width * cos, depth * sin) * girth + pot, turned

    def arm(self, arm: Arm, side: int) -> Chain:
        across = side * 12.5 * self.build.chest * math.cos(math.radians(self.pose.yaw[1]))
        raised = min(max(arm.y / 12, 0), 2.5)
        shoulder = self.trunk(across, _SHOULDER + raised)
        reach = self.build.reach
        return solve(shoulder, shoulder + vec(arm.x, arm.y) * reach, UPPER_ARM * reach, FOREARM * reach, arm.bend)

    def _leg(self, leg: Leg, side: int) -> Chain:
        root = self.trunk(side * 4.5 * self.build.leg * math.cos(math.radians(self.pose.yaw[0])), 0)
        floor, stride = resting_height(leg.pitch), self.build.stride * self.build.size
        return solve(root, self.build.placed(leg.x, max(leg.y, floor), floor), 30 * stride, 29.5 * stride, leg.bend)
