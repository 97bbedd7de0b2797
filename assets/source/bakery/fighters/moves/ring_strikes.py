"""Strikes as the unarmed ring plays them: aimed at a rival of a given stature."""

from collections.abc import Mapping
from dataclasses import replace

from bakery.fighters.moves import arts
from bakery.fighters.moves.aiming import aimed, foot_tip, jumped
from bakery.fighters.moves.school import School, Strike
from bakery.fighters.moves.strikes import timed
from bakery.fighters.moves.timeline import Animation
from bakery.fighters.pose import Arm, Leg, Pose, Zone, nudged, on_toe, turned_out
from bakery.fighters.skeleton import Skeleton

_BACK, _LEAD = turned_out(-28), Leg(25)
_STILL_TO_GO = 14

# fmt: off
_UPPERCUT = Strike(
    "near",
    Pose((-6, 41), (16, 28), (20, 8), Arm(-8, -26), Arm(18, 4), _BACK, _LEAD, "grit", 2),
    Pose((8, 47), (12, 16), (55, 90), Arm(30, -20), Arm(2, -16), Leg(-28, bend=0.3), _LEAD, "grit", 2),
    Pose((21, 59), (12, 8), (80, 134), Arm(36, 12, angle=45), Arm(-16, -18), on_toe(-22, -50), Leg(27), "shout"),
    Pose((16, 64), (2, -6), (70, 124), Arm(19, 33, angle=90), Arm(-12, -20), on_toe(-14, -55), Leg(25), "grit", -1),
    arcs=True,
)
_SHIN_KICK = Strike(
    "lead",
    Pose((-3, 59), (0, 8), (40, 36), Arm(9, -14), Arm(20, 4), turned_out(-6), Leg(14, 36, -10), "grit"),
    Pose((6, 57), (-14, -4), (36, 30), Arm(-8, -20), Arm(21, 4), turned_out(-2), Leg(46, 36, 40), "grit"),
    Pose((17, 52), (-30, -16), (28, 16), Arm(-30, -8, bend=1), Arm(17, 12), turned_out(-2), Leg(77, 26, 72),
         "shout", 3),
    Pose((4, 58), (-8, 2), (32, 28), Arm(2, -18), Arm(20, 4), turned_out(-2), Leg(26, 24, -20)),
)
# fmt: on

_SHARED = {"punch_rising": _UPPERCUT, "kick_low": _SHIN_KICK}
_ZONES: dict[str, Zone] = {"high": "high", "mid": "mid", "low": "low", "rising": "high"}


def animations(school: School, heights: Mapping[Zone, int]) -> dict[str, Animation]:
    """`heights` are the rival's."""
    strikes = {name: (strike, _ZONES[name.split("_")[1]]) for name, strike in {**_SHARED, **school.strikes}.items()}
    strikes |= {f"art_{art}": blow for art, blow in arts.ARTS.items()}
    moves = {name: _at(school, strike, zone, heights[zone]) for name, (strike, zone) in strikes.items()}
    return {**moves, "art_laughing-mountain": _belly(school, heights["mid"])}


def _at(school: School, strike: Strike, zone: Zone, height: int) -> Animation:
    hit, jump = aimed(school.build, strike.hit, strike.limb, height)
    if jump >= 5:
        strike = replace(strike, swing=jumped(strike.swing, jump * 0.7), recoil=jumped(strike.recoil, jump * 0.5))
    return timed(school.stance, replace(strike, swing=_short_of(school, strike, hit)), hit, zone)


def _short_of(school: School, strike: Strike, hit: Pose) -> Pose:
    """The swing, with the foot not yet there. The game holds it for the evade die, and a high kick has less reach."""
    part = getattr(strike.swing, strike.limb)
    if isinstance(part, Arm):
        return strike.swing
    swung, landed = (foot_tip(school.build, pose, strike.limb)[0] for pose in (strike.swing, hit))
    excess = max(swung - (landed - _STILL_TO_GO), 0) / school.build.size
    return strike.swing.but(**{strike.limb: nudged(part, -excess, 0)})


def _belly(school: School, height: int) -> Animation:
    strike = arts.BELLY
    short = height - Skeleton(school.build, strike.hit).trunk(0, 13)[1]
    hit = strike.hit.carried(y=max(short / school.build.size, -12))
    animation = timed(school.stance, strike, hit, "mid")
    return replace(animation, beats=[replace(beat, smear=None) for beat in animation.beats], limb=None)
