"""Bends a pose until a hand or a foot is where it should be, whatever the build."""

import math
from dataclasses import replace

import numpy as np

from bakery.fighters.body.legs import shoe_outline
from bakery.fighters.heads.head import head_centre
from bakery.fighters.pose import Arm, Limb, Pair, Pose
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.geometry import disc

# How far above the wrist a hand that is bent back meets its target.
STRIKING_EDGE = {"palm": 6, "blade": 6, "claw": 2}
_ARM, _LEG = 43, 66  # At full stretch.
_HEAD = 12  # Its radius.
_ARM_RISE, _ARM_DROP, _LEG_RISE = 20, 18, 36  # From the limb's root; for more he jumps or crouches.


def reaching(build: Build, pose: Pose, limb: Limb, wrist: Pair) -> Pose:
    # Raising an arm also lifts its shoulder, so the first correction overshoots.
    for _ in range(3):
        x, y = (wrist - Skeleton(build, pose).limbs[limb].root) / build.reach
        pose = pose.but(**{limb: replace(getattr(pose, limb), x=x, y=y)})
    return pose


def aimed(build: Build, pose: Pose, limb: Limb, height: float) -> tuple[Pose, float]:
    """The blow landing at that height, and how far he had to jump for it."""
    part, root = getattr(pose, limb), Skeleton(build, pose).limbs[limb].root
    if isinstance(part, Arm):
        wrist = height - STRIKING_EDGE.get(part.hand, 0) - 5 * math.sin(math.radians(part.angle or 0))
        rise = wrist - root[1]
        jump = max(rise - _ARM_RISE * build.reach, 0) / build.size
        crouch = min(max(-rise - _ARM_DROP * build.reach, 0) / build.size, max(pose.hip[1] - 32, 0))
        pose = jumped(pose, jump).shifted(y=-crouch)
        arm = getattr(reaching(build, pose, limb, (0, wrist)), limb)
        arm = replace(arm, x=min(part.x, math.sqrt(max(_ARM**2 - arm.y**2, 100))), angle=part.angle or 0)
        return pose.but(**{limb: arm}), jump
    ankle = part.y + (height - foot_tip(build, pose, limb)[1]) / build.size
    jump = max(ankle - pose.hip[1] - _LEG_RISE, 0)
    pose = jumped(pose, jump)
    ahead = math.sqrt(max((_LEG * build.stride) ** 2 - (ankle - pose.hip[1]) ** 2, 100))
    return pose.but(**{limb: replace(part, x=min(part.x, pose.hip[0] + ahead), y=ankle)}), jump


def foot_tip(build: Build, pose: Pose, limb: Limb) -> Pair:
    """The middle of the shoe's leading edge: the toe of a pointed foot, or the sole of a flexed one."""
    skeleton = Skeleton(build, pose)
    x, y = shoe_outline(skeleton, skeleton.limbs[limb], getattr(pose, limb)).T
    edge = y[x > x.max() - 2]
    return float(x.max()), float(edge.min() + edge.max()) / 2


def front(build: Build, pose: Pose, low: float, high: float) -> float:
    """How far forward any part of him comes between two heights."""
    skeleton = Skeleton(build, pose)
    parts = [skeleton.outline(4, 46), disc(head_centre(skeleton), _HEAD)]
    for limb, chain in skeleton.limbs.items():
        girth = 7 * build.arm if limb in ("near", "far") else 9 * build.leg
        bones = np.linspace((chain.root, chain.middle), (chain.middle, chain.end), 6).reshape(-1, 2)
        parts += [disc(point, girth) for point in bones]
    x, y = np.concatenate(parts).T
    return float(x[(low <= y) & (y <= high)].max(initial=-math.inf))


def jumped(pose: Pose, height: float) -> Pose:
    """For a little he only stretches; for more his feet leave the floor, toes down."""
    if height < 5:
        return pose.shifted(y=height)
    feet = {
        name: replace(leg, x=leg.x * 0.8, y=leg.y + height + 6, pitch=-45, bend=1, toe=1)
        for name, leg in (("back", pose.back), ("lead", pose.lead))
        if leg.grounded
    }
    return pose.carried(y=height).but(**feet)
