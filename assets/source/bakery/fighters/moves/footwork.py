"""Idling, walking and hopping."""

import math
from dataclasses import replace

from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat
from bakery.fighters.pose import Leg, nudged, on_toe

_IDLE_FRAMES = 12
_STEP = 7  # Pixels a frame. A planted foot moves back by exactly this much.
# One foot through the walk: heel strike, flat, push off, and swing through.
_FOOTFALLS = (
    Leg(20, pitch=18),
    *(Leg(21 - _STEP * frame) for frame in range(1, 6)),
    on_toe(-21, -22),
    on_toe(-28, -52),
    Leg(-13, 17, -48),
    Leg(-1, 14, -26),
    Leg(11, 11, -6),
    Leg(20, 10, 12),
)
_BOB = (-2, -2, 0, 1, 1, 0)


def animations(school: School) -> dict[str, Animation]:
    idle = [Beat(school.idle(math.tau * frame / _IDLE_FRAMES), 75) for frame in range(_IDLE_FRAMES)]
    return {
        "idle": Animation(idle, loops=True),
        "walk": _walk(school),
        "advance": _hop(school, 1),
        "retreat": _hop(school, -1),
    }


def _walk(school: School) -> Animation:
    count, beats, step = len(_FOOTFALLS), [], round(_STEP * school.build.size)
    # Steps are whole pixels on legs of any size.
    feet = [replace(foot, x=foot.x * step / (_STEP * school.build.size)) for foot in _FOOTFALLS]
    for frame in range(count):
        upper = school.gait(math.cos(math.tau * frame / count)).shifted(y=_BOB[frame % len(_BOB)])
        pose = upper.but(lead=feet[frame], back=feet[(frame + count // 2) % count])
        beats.append(Beat(pose, 62, "step" if frame % (count // 2) == 0 else None, dx=step))
    return Animation(beats, loops=True)


def _hop(school: School, way: int) -> Animation:
    stance, build = school.stance, school.build
    lift = max(1, build.size**-2, build.leg / 1.18)  # Short legs and large shoes must still clear the floor.
    # The foot that pushes off trails, toes down, while the other reaches for the landing.
    back_pitch, lead_pitch = (-35, 10) if way > 0 else (-10, -30)
    rising = stance.shifted(4 * way, 5, lean=17 * way).but(
        back=replace(nudged(stance.back, 2, 8 * lift), pitch=back_pitch),
        lead=replace(nudged(stance.lead, -1, 9 * lift), pitch=lead_pitch),
    )
    falling = stance.shifted(way, 4, lean=10 * way).but(
        back=replace(nudged(stance.back, 5, 6 * lift), pitch=-18),
        lead=replace(nudged(stance.lead, -3, 5 * lift), pitch=-8),
    )
    return Animation(
        [
            Beat(stance.shifted(3 * way, -3, lean=7 * way), 25, "jump"),
            Beat(rising.gesturing((-2 * way, 0), (-3 * way, 0)), 40, air=True, drift=20 * way),
            Beat(falling, 40, air=True, drift=25 * way),
            Beat(stance.shifted(way, -3, lean=2 * way).gesturing((0, -2), (0, -2)), 25, "land", drift=15 * way),
            Beat(stance, 20),
        ]
    )
