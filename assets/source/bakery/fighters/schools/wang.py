"""The Order of Wang: long fist. Deep stances, straight lines, and a springy rhythm."""

import math

from bakery.fighters.body.costumes import ROBE
from bakery.fighters.heads.wang import LOOKS
from bakery.fighters.moves.school import School, Strike
from bakery.fighters.moves.timeline import Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, mix, on_toe, turned_out
from bakery.fighters.skeleton import Build

_BACK, _LEAD = turned_out(-28), Leg(25)

# fmt: off
_STANCE = Pose((0, 54), (4, 10), (25, 28), Arm(12, -15, angle=0), Arm(25, -2, "palm"), _BACK, _LEAD)
_STANDING = Pose((0, 65), (0, -1), (40, 36), Arm(-1, -36), Arm(5, -36), Leg(-9), Leg(8))
_SALUTE = _STANDING.but(yaw=(55, 58), near=Arm(22, -7, angle=0), far=Arm(19, -10, "blade"))

_LUNGE_PUNCH = Strike(
    "far",
    Pose((-11, 48), (-4, -4), (30, 36), Arm(-3, -19, angle=0), Arm(12, 3, angle=90), _BACK, _LEAD, "grit"),
    Pose((3, 52), (8, 12), (28, 28), Arm(-17, -22), Arm(31, 8, angle=0), _BACK, Leg(28, 9, 10), "grit"),
    Pose((14, 52), (14, 17), (22, 8), Arm(-34, -9, bend=1), Arm(42, 12), Leg(-28, toe=-1), Leg(33), "shout", 0),
    Pose((7, 52), (9, 13), (25, 22), Arm(-6, -19, angle=0), Arm(24, 3), _BACK, Leg(33)),
)
_REVERSE_PUNCH = Strike(
    "near",
    Pose((-7, 49), (-2, -3), (15, 4), Arm(-4, -17, angle=0), Arm(31, 0, "palm"), _BACK, _LEAD, "grit"),
    Pose((4, 48), (10, 15), (55, 92), Arm(31, -8, angle=0), Arm(-2, -16, angle=0), Leg(-28, bend=0.3), _LEAD, "grit"),
    Pose((14, 46), (17, 24), (80, 138), Arm(43, 0), Arm(-12, -15, angle=0), on_toe(-41), Leg(31), "shout", 3),
    Pose((7, 50), (10, 16), (55, 78), Arm(19, -11, angle=0), Arm(14, -9), Leg(-28, bend=0.5), Leg(27)),
)
_RISING_KICK = Strike(
    "lead",
    Pose((-2, 59), (4, 12), (35, 35), Arm(10, -14), Arm(21, 5), turned_out(-5), Leg(12, 28, -50), "grit"),
    Pose((6, 65), (-24, -12), (30, 25), Arm(-12, -21), Arm(22, 8), turned_out(2), Leg(63, 60, 35), "grit"),
    Pose((14, 67), (-48, -34), (25, 20), Arm(-31, -17, bend=1), Arm(19, 14), turned_out(2), Leg(73, 97, 96),
         "shout", 2),
    Pose((2, 63), (-14, -4), (30, 28), Arm(2, -18), Arm(21, 4), turned_out(2), Leg(27, 46, -35)),
    arcs=True,
)
_SIDE_KICK = Strike(
    "back",
    Pose((13, 61), (-8, 4), (75, 60), Arm(8, -12), Arm(19, 2), Leg(17, 42, -25), Leg(20), "grit"),
    Pose((19, 63), (-32, -22), (100, 85), Arm(10, -15), Arm(-4, -18), Leg(64, 67, 75), Leg(20, toe=-0.6, bend=-0.4),
         "grit"),
    Pose((23, 64), (-56, -42), (125, 118), Arm(27, -2), Arm(-27, -13, bend=1), Leg(88, 72, 92), turned_out(20),
         "shout", 3),
    Pose((14, 62), (-18, -6), (80, 62), Arm(10, -14), Arm(16, -4), Leg(22, 42, -15), Leg(22)),
)

_GATHERED = Pose((-3, 60), (0, 0), (25, 15), Arm(-30, 14, "spear", 1), Arm(30, 16, "spear"),
                 turned_out(-16), Leg(14, 32, -40))
_HIGH_BLOCK = Pose((-8, 54), (-8, -4), (25, 28), Arm(8, -17, angle=0), Arm(21, 18, angle=90), _BACK, _LEAD)
_LOW_BLOCK = Pose((-12, 55), (-2, 2), (28, 24), Arm(0, -19, angle=0), Arm(22, -21, bend=1, angle=-90), _BACK, _LEAD)
_DROP = Pose((-19, 37), (-20, -30), (20, 18), Arm(-16, -33, "loose"), Arm(21, -2, "palm"), _BACK, _LEAD, neck=2)
_SPRING = Pose((-33, 63), (16, 26), (45, 40), Arm(-27, -14, "loose"), Arm(19, 27, "spear"),
               Leg(-46, 16, -35), Leg(-9, 19, -30), "grit")
_BRACED = _STANCE.shifted(y=-3, yaw=-12).but(near=Arm(-3, -20, angle=0), far=Arm(19, 4), face="grit")

_CROUCHED = Pose((-3, 44), (14, 24), (30, 45), Arm(12, -18), Arm(4, -22), _BACK, _LEAD, "grit")
_SOARING = Pose((0, 84), (-2, -6), (25, 12), Arm(-20, -22, bend=1), Arm(9, 38), Leg(-10, 28, -55), Leg(16, 56, -45),
                "shout")
_ROOSTER = Pose((-2, 64), (0, -3), (28, 16), Arm(-2, -20, angle=0), Arm(12, 36, angle=90), turned_out(-5),
                Leg(14, 44, -55), "smile")
# fmt: on


def _idle(phase: float) -> Pose:
    dip, lag = (1 - math.cos(phase)) / 2, math.sin(phase)
    return _STANCE.shifted(y=-round(4 * dip), lean=2 * dip).gesturing((dip, 1.5 * lag), (2 * dip, 2 * lag))


def _gait(swing: float) -> Pose:
    """One hand upright before the chest, as a monk walks."""
    near = Arm(13 * swing + 1, -35 + 2 * abs(swing))
    return _STANDING.but(lean=(2, 3), yaw=(68, 52 + 7 * swing), near=near, far=Arm(15, -10, "blade"))


SCHOOL = School(
    build=Build(arm=1.06),
    costume=ROBE,
    looks=LOOKS,
    stance=_STANCE,
    standing=_STANDING,
    salute=_SALUTE,
    idle=_idle,
    gait=_gait,
    flourish=(
        Beat(mix(_STANDING, _GATHERED, 0.45), 50),
        Beat(_GATHERED, 110, "whoosh"),
        Beat(mix(_GATHERED, _STANCE, 0.6), 60),
    ),
    strikes={
        "punch_high": _LUNGE_PUNCH,
        "punch_mid": _REVERSE_PUNCH,
        "kick_high": _RISING_KICK,
        "kick_mid": _SIDE_KICK,
    },
    blocks={"high": _HIGH_BLOCK, "mid": _LOW_BLOCK},
    sway=_DROP,
    leap=_SPRING,
    defiance=_BRACED,
    victory=(
        Beat(mix(_STANCE, _CROUCHED, 0.6), 60),
        Beat(_CROUCHED, 130),
        Beat(_SOARING.carried(y=-12), 60, "jump", smear=Smear("far", (_SOARING,), arcs=False)),
        Beat(_SOARING, 90, "shout"),
        Beat(_SOARING.carried(y=3), 110),
        Beat(mix(_SOARING, _ROOSTER, 0.5), 70),
        Beat(_ROOSTER.shifted(y=-7, lean=8).gesturing((0, 0), (3, -8)), 80, "land"),
        Beat(_ROOSTER.shifted(y=-2), 80),
        Beat(_ROOSTER, 120),
    ),
    victory_loop=[
        Beat(_ROOSTER.shifted(y=-dip).gesturing((0, 0), (dip / 2, -dip)), 110) for dip in (0, 0, 1, 2, 2, 2, 1, 0)
    ],
)
