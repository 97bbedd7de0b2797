"""What makes one class of weapon's handling its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bakery.fighters.pose import Arm, Grip, Limb, Pose, Zone, mix


@dataclass(frozen=True)
class Hold:
    """Arms and weapon, to go on any trunk. An arm left out stays as it was."""

    near: Arm | None = None
    far: Arm | None = None
    grip: Grip = field(default_factory=Grip)

    def on(self, pose: Pose) -> Pose:
        return pose.but(near=self.near or pose.near, far=self.far or pose.far, grip=self.grip)

    def towards(self, other: "Hold", share: float, pose: Pose) -> Pose:
        return mix(self.on(pose), other.on(pose), share)


@dataclass(frozen=True)
class Style:
    weapons: tuple[str, ...]
    guard: Hold  # The stance.
    weary: Hold  # The stance once he is hurt.
    low: Hold  # In one hand, and sagging.
    planted: Hold  # Leant on.
    carry: Hold  # Standing and walking.
    trail: Hold  # Sprinting.
    ward: Hold  # Held out, to keep someone behind him safe.
    point: Hold  # At the foe's cheek.
    aloft: Hold
    salute: Grip
    blocks: Mapping[Zone, Hold]
    hand: Limb = "near"
    swung: bool = False  # It strikes and smears with its own length.
    flat: float = 0  # The aim at which it lies on the floor.

    @property
    def free(self) -> Limb:
        return "far" if self.hand == "near" else "near"

    def gesture(self, pose: Pose, arm: Arm) -> Pose:
        """Do something with the hand that has no weapon."""
        return pose.but(**{self.free: arm}, grip=replace(pose.grip, both=0))


def turned(pose: Pose, degrees: float) -> Pose:
    """Turn the weapon in the hand."""
    return pose.but(grip=replace(pose.grip, aim=pose.grip.aim + degrees))


def put_away(pose: Pose) -> Pose:
    return pose.but(grip=replace(pose.grip, away=1))
