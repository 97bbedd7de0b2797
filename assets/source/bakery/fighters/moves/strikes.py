"""Punches and kicks: anticipation, contact and recovery."""

from dataclasses import replace

from bakery.fighters.moves.aiming import STRIKING_EDGE
from bakery.fighters.moves.school import School, Strike
from bakery.fighters.moves.timeline import Animation, Beat, Smear, flowing
from bakery.fighters.pose import ZONE_HEIGHT, Arm, Pose, Zone, mix
from bakery.fighters.skeleton import Skeleton

_ZONES: dict[str, Zone] = {"punch_high": "high", "punch_mid": "mid", "kick_high": "high", "kick_mid": "mid"}


def animations(school: School) -> dict[str, Animation]:
    return {
        name: timed(school.stance, school.strikes[name], _aimed(school, school.strikes[name], zone), zone)
        for name, zone in _ZONES.items()
    }


def timed(stance: Pose, strike: Strike, hit: Pose, zone: Zone) -> Animation:
    """The game holds the wind-up while the dice fall, and the swing for the evade die, so that one's smear is short."""
    if strike.arcs:
        early = Smear(strike.limb, tuple(mix(strike.wind_up, strike.swing, share) for share in (0.6, 0.8)), arcs=True)
        over = (hit.but(**{strike.limb: strike.apex}),) if strike.apex else ()
        late = Smear(strike.limb, (early.path[0], strike.swing, *over), arcs=True)
    else:
        early, late = Smear(strike.limb, (strike.hit,), arcs=False), Smear(strike.limb, (hit,), arcs=False)
    last = strike.gathering[-1].pose if strike.gathering else stance
    lead_in = flowing(Beat(stance, 0), *strike.gathering, ms=45)[1:]
    before = [*lead_in, Beat(mix(last, strike.wind_up, 0.55), 45), Beat(strike.wind_up, 75)]
    after = [Beat(strike.recoil, 55), *strike.finish]
    beats = [
        *before,
        Beat(strike.swing, 50, "whoosh", smear=early, echoes=tuple(_drawn_in(arm) for arm in strike.echoes[1::2])),
        Beat(hit, 80, "shout", smear=late, echoes=strike.echoes),
        Beat(mix(hit, strike.recoil, 0.05).shifted(y=-1), 45, echoes=strike.echoes[::2]),
        *after,
        Beat(mix(after[-1].pose, stance, 0.65), 45),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=len(before) + 1, zone=zone, limb=strike.limb)


def _drawn_in(arm: Arm) -> Arm:
    return replace(arm, x=arm.x * 0.7)


def _aimed(school: School, strike: Strike, zone: Zone) -> Pose:
    pose = strike.hit
    if isinstance(getattr(pose, strike.limb), Arm):
        # Raising an arm also lifts its shoulder, so the first correction overshoots.
        for _ in range(3):
            arm = getattr(pose, strike.limb)
            wrist = Skeleton(school.build, pose).limbs[strike.limb].end
            error = ZONE_HEIGHT[zone] - STRIKING_EDGE.get(arm.hand, 0) - wrist[1]
            pose = pose.but(**{strike.limb: replace(arm, y=arm.y + error, angle=0)})
    return pose
