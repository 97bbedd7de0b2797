"""What makes a brotherhood's way of fighting its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bakery.fighters.body.costumes import Costume
from bakery.fighters.heads.look import Look
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import ZONE_HEIGHT, Arm, Limb, Pose, Zone
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.geometry import Vector


@dataclass(frozen=True)
class Strike:
    limb: Limb
    wind_up: Pose
    swing: Pose
    hit: Pose  # A striking hand is raised or lowered to its zone's height; a foot is taken as posed.
    recoil: Pose
    arcs: bool = False
    apex: Arm | None = None  # What an overarm blow passes through on its way down.
    gathering: Sequence[Beat] = ()  # Before the wind-up.
    finish: Sequence[Beat] = ()  # After the recoil.
    echoes: tuple[Arm, ...] = ()  # More arms than he has, as the blow lands.


@dataclass(frozen=True)
class School:
    build: Build
    costume: Costume
    looks: Mapping[str, Look]
    stance: Pose
    standing: Pose
    salute: Pose
    idle: Callable[[float], Pose]  # The stance at a phase of its loop, in radians; at 0 it is the stance itself.
    gait: Callable[[float], Pose]  # The upper body in a walk, as the near arm swings from back (-1) to front (1).
    flourish: Sequence[Beat]  # Between standing and the stance.
    strikes: Mapping[str, Strike]
    blocks: Mapping[Zone, Pose]  # Slid along the floor until the far forearm is on the target.
    sway: Pose  # Away from a high blow.
    leap: Pose  # Away from a blow to the ribs.
    defiance: Pose  # After a blow that did no harm.
    victory: Sequence[Beat]
    victory_loop: Sequence[Beat]
    heights: Mapping[Zone, int] = field(default_factory=ZONE_HEIGHT.copy)  # At which blows land on him.

    def target(self, zone: Zone) -> Vector:
        return Skeleton(self.build, self.stance).target(zone, self.heights[zone])

    def struck(self, pose: Pose, zone: Zone, give: float) -> Pose:
        """The pose with its face or ribs `give` pixels behind where they are in the stance."""
        error = self.target(zone)[0] - give - Skeleton(self.build, pose).target(zone, self.heights[zone])[0]
        return pose.shifted(error / self.build.size)
