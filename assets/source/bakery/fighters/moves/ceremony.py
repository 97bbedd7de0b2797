"""Before and after the fighting."""

import math

from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat
from bakery.fighters.pose import mix

_BREATH_FRAMES = 8


def animations(school: School) -> dict[str, Animation]:
    landing = [Beat(school.stance.shifted(y=-3).gesturing((1, -1), (2, -2)), 50, "land"), Beat(school.stance, 30)]
    return {
        "stand": _stand(school),
        "bow": _bow(school),
        "ready": Animation([*school.flourish, *landing]),
        "victory": Animation([Beat(school.stance, 40), *school.victory]),
        "victory_loop": Animation(school.victory_loop, loops=True),
    }


def _stand(school: School) -> Animation:
    beats = []
    for frame in range(_BREATH_FRAMES):
        breath = (1 - math.cos(math.tau * frame / _BREATH_FRAMES)) / 2
        pose = school.standing.shifted(y=-round(breath), lean=2 * breath).gesturing((breath, 0), (breath, 0))
        beats.append(Beat(pose, 170))
    return Animation(beats, loops=True)


def _bow(school: School) -> Animation:
    standing, salute = school.standing, school.salute
    low = salute.shifted(-6, -1, lean=42).gesturing((-2, -7), (-2, -7)).but(face="bow", neck=2)
    return Animation(
        [
            Beat(standing, 40),
            Beat(mix(standing, salute, 0.55), 60),
            Beat(salute, 130),
            Beat(mix(salute, low, 0.3).but(face="calm"), 60),
            Beat(mix(salute, low, 0.75), 60),
            Beat(low, 130),
            Beat(low.shifted(lean=2), 130),
            Beat(mix(salute, low, 0.6), 70),
            Beat(mix(salute, low, 0.15), 80),
            Beat(mix(standing, salute, 0.45), 70),
            Beat(standing, 70),
        ]
    )
