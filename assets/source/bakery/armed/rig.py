"""A pose with a weapon in it: where the hands close, and where the weapon lies."""

from dataclasses import replace

from bakery.armed.moves.style import Style
from bakery.armed.weapons import AIM_STEP
from bakery.fighters.pose import Arm, Leg, Limb, Pose
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.geometry import Vector, heading

_PALM = 5  # From the wrist to the middle of a fist.


def stepped(aim: float) -> int:
    return round(aim / AIM_STEP) * AIM_STEP % 360


def fist(skeleton: Skeleton, limb: Limb) -> Vector:
    chain, arm = skeleton.limbs[limb], getattr(skeleton.pose, limb)
    return chain.end + heading(round(chain.angle / 45) * 45 if arm.angle is None else arm.angle) * _PALM


class Rig:
    def __init__(self, build: Build, style: Style, pose: Pose) -> None:
        self.aim, grip = stepped(pose.grip.aim), pose.grip
        self.holding = bool(style.weapons) and grip.away < 0.5
        self.two_handed = self.holding and grip.both >= 0.5
        pose = _rounded(pose)
        if self.holding:
            pose = pose.but(**{style.hand: replace(getattr(pose, style.hand), hand="fist", angle=None)})
        self.skeleton = Skeleton(build, pose)
        hand = fist(self.skeleton, style.hand)
        self.origin = hand + heading(self.aim) * grip.slide
        if self.two_handed:
            self._close(style.free, hand + heading(self.aim) * grip.spread)

    def along(self, distance: float) -> Vector:
        return self.origin + heading(self.aim) * distance

    def _close(self, limb: Limb, place: Vector) -> None:
        """Bring a fist to `place`. Its offset from the wrist depends on the answer, so this takes a few tries."""
        for _ in range(3):
            pose, chain = self.skeleton.pose, self.skeleton.limbs[limb]
            x, y = place - (fist(self.skeleton, limb) - chain.end) - chain.root
            arm = Arm(x, y, bend=getattr(pose, limb).bend, over=x < 8)
            self.skeleton = Skeleton(self.skeleton.build, pose.but(**{limb: arm}))


def _rounded(pose: Pose) -> Pose:
    """Poses that differ by less than a pixel can then share their legs and trunk."""

    def leg(leg: Leg) -> Leg:
        return Leg(round(leg.x), round(leg.y), round(leg.pitch), round(leg.bend, 1) or 0.1, round(leg.toe, 1))

    return pose.but(
        hip=(round(pose.hip[0]), round(pose.hip[1])),
        lean=tuple(round(angle / 2) * 2 for angle in pose.lean),
        yaw=tuple(round(angle / 4) * 4 for angle in pose.yaw),
        back=leg(pose.back),
        lead=leg(pose.lead),
    )
