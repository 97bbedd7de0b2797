"""Punches and kicks: anticipation, contact and recovery."""

from dataclasses import replace

from bakery.fighters.moves.school import School, Strike
from bakery.fighters.moves.timeline import Animation, Beat, Smear
from bakery.fighters.pose import ZONE_HEIGHT, Arm, Pose, Zone, mix
from bakery.fighters.skeleton import Skeleton

_ZONES: dict[str, Zone] = {"punch_high": "high", "punch_mid": "mid", "kick_high": "high", "kick_mid": "mid"}
# How far above the wrist a hand that is bent back meets its target.
_STRIKING_EDGE = {"palm": 6, "blade": 6, "claw": 2}


def animations(school: School) -> dict[str, Animation]:
    return {name: _strike(school, school.strikes[name], zone) for name, zone in _ZONES.items()}


def _strike(school: School, strike: Strike, zone: Zone) -> Animation:
    stance, hit = school.stance, _aimed(school, strike, zone)
    if strike.arcs:
        early = Smear(strike.limb, (strike.wind_up, mix(strike.wind_up, strike.swing, 0.5)), arcs=True)
        late = Smear(strike.limb, (mix(strike.wind_up, strike.swing, 0.6), strike.swing), arcs=True)
    else:
        early = late = Smear(strike.limb, (hit,), arcs=False)
    beats = [
        Beat(mix(stance, strike.wind_up, 0.55), 45),
        Beat(strike.wind_up, 75),
        Beat(strike.swing, 50, "whoosh", smear=early),
        Beat(hit, 80, "shout", smear=late),
        Beat(mix(hit, strike.recoil, 0.05).shifted(y=-1), 45),
        Beat(strike.recoil, 55),
        Beat(mix(strike.recoil, stance, 0.65), 45),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=3, zone=zone, limb=strike.limb)


def _aimed(school: School, strike: Strike, zone: Zone) -> Pose:
    pose = strike.hit
    if isinstance(getattr(pose, strike.limb), Arm):
        # Raising an arm also lifts its shoulder, so the first correction overshoots.
        for _ in range(3):
            arm = getattr(pose, strike.limb)
            wrist = Skeleton(school.build, pose).limbs[strike.limb].end
            error = ZONE_HEIGHT[zone] - _STRIKING_EDGE.get(arm.hand, 0) - wrist[1]
            pose = pose.but(**{strike.limb: replace(arm, y=arm.y + error, angle=0)})
    return pose
