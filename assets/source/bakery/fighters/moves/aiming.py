"""Bends a pose until a hand or a foot is where it should be, whatever the build."""

import math
from dataclasses import replace

from bakery.fighters.pose import Arm, Limb, Pair, Pose
from bakery.fighters.skeleton import Build, Skeleton

# How far above the wrist a hand that is bent back meets its target.
STRIKING_EDGE = {"palm": 6, "blade": 6, "claw": 2}
_ARM, _LEG = 43, 66  # At full stretch.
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
    ankle = pose.hip[1] + (height - 5 * math.sin(math.radians(part.pitch)) - root[1]) / build.size
    jump = max(ankle - pose.hip[1] - _LEG_RISE, 0)
    pose = jumped(pose, jump)
    ahead = math.sqrt(max((_LEG * build.stride) ** 2 - (ankle - pose.hip[1]) ** 2, 100))
    return pose.but(**{limb: replace(part, x=min(part.x, pose.hip[0] + ahead), y=ankle)}), jump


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
