"""One body of the unarmed ring, and everything that it can do."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

from bakery.fighters.heads.head import head_centre
from bakery.fighters.moves import defences, knockouts, repertoire, ring_strikes
from bakery.fighters.moves.aiming import front
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat, flowing
from bakery.fighters.pose import Pose, Zone, mix
from bakery.fighters.skeleton import Skeleton

# Every strike is baked once for each of these, so that it lands on the giant as on the small one.
STATURES: dict[str, Mapping[Zone, int]] = {
    "short": {"high": 83, "mid": 59, "low": 28},
    "middle": {"high": 101, "mid": 76, "low": 28},
    "tall": {"high": 119, "mid": 90, "low": 28},
}
_FACE = 3  # Below the middle of the head.
_CLEARANCE = 10
_TRIUMPH_FRAMES = 8

Cycle: TypeAlias = Callable[[float], Pose]  # The pose at each phase of a loop, in radians.


@dataclass(frozen=True)
class Fighter:
    style: School
    entrance: Sequence[Beat]  # Keys between standing and standing.
    taunt: Sequence[Beat]  # Keys between stance and stance.

    @cached_property
    def stature(self) -> str:
        face = head_centre(Skeleton(self.style.build, self.style.stance))[1] - _FACE
        return min(STATURES, key=lambda name: abs(STATURES[name]["high"] - face))

    @cached_property
    def school(self) -> School:
        """His style, with targets, blocks and dodges that fit his height."""
        school = replace(self.style, heights=STATURES[self.stature])
        blocks = {zone: _covering(school, zone, pose) for zone, pose in school.blocks.items()}
        return replace(school, blocks=blocks, leap=_clear(school))

    def animations(self) -> dict[str, Animation]:
        """All but his strikes."""
        school = self.school
        return {
            **{name: move for name, move in repertoire(school).items() if move.limb is None},
            **defences.ring_animations(school),
            **knockouts.ring_animations(school),
            "entrance": Animation(flowing(Beat(school.standing, 30), *self.entrance, Beat(school.standing, 40))),
            "taunt": Animation(flowing(Beat(school.stance, 20), *self.taunt, Beat(school.stance, 25))),
        }

    def strikes(self, stature: str) -> dict[str, Animation]:
        """Against a rival of that stature."""
        return ring_strikes.animations(self.school, STATURES[stature])


def person(
    school: School,
    *,
    stance: Pose,
    idle: Cycle,
    entrance: Sequence[Beat],
    taunt: Sequence[Beat],
    victory: Sequence[Beat],
    triumph: Cycle,
    **changes: Any,
) -> Fighter:
    """A pupil of that school with ways of his own. `victory` leads into the `triumph`, which he keeps up.

    `changes` replace any other part of the school, such as its build, costume, gait or strikes.
    """
    standing = changes.get("standing", school.standing)
    style = replace(
        school,
        stance=stance,
        idle=idle,
        flourish=[Beat(mix(standing, stance, share), ms) for share, ms in ((0.3, 60), (0.7, 60), (1.08, 100))],
        defiance=stance.shifted(y=1, lean=-7, yaw=-8).gesturing((-2, 2), (2, 3)).but(face="grit"),
        victory=flowing(Beat(stance, 0), *victory, Beat(triumph(0), 80))[1:],
        victory_loop=[Beat(triumph(math.tau * frame / _TRIUMPH_FRAMES), 110) for frame in range(_TRIUMPH_FRAMES)],
    )
    return Fighter(replace(style, **changes), entrance, taunt)


def dip(phase: float) -> float:
    """From 0 up to 1 and back, once in a cycle."""
    return (1 - math.cos(phase)) / 2


def _clear(school: School) -> Pose:
    """His leap, made longer if short legs, a stoop or a paunch would leave him within reach."""
    x, y = school.target("mid")
    excess = front(school.build, school.leap, y - 20, y + 20) - (x - _CLEARANCE)
    return school.leap.carried(-max(excess, 0) / school.build.size)


def _covering(school: School, zone: Zone, block: Pose) -> Pose:
    """The block, raised or lowered if the forearm would miss the blow."""
    for _ in range(2):
        arm, height = Skeleton(school.build, block).limbs["far"], school.heights[zone]
        low, high = sorted((arm.middle[1], arm.end[1]))
        block = block.gesturing((0, 0), (0, height - min(max(height, low), high)))
    return block
