"""The Order of Kung: iron body. Rooted, hunched, and every blow thrown with the whole weight."""

import math

from bakery.fighters.body.costumes import VEST
from bakery.fighters.heads.kung import LOOKS
from bakery.fighters.moves.school import School, Strike
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, mix, on_toe, turned_out
from bakery.fighters.skeleton import Build

_BACK, _LEAD = turned_out(-29), Leg(25)

# fmt: off
_STANCE = Pose((-3, 51), (5, 15), (22, 24), Arm(-14, 17, bend=1, angle=90), Arm(24, -12, "claw"), _BACK, _LEAD, neck=2)
_STANDING = Pose((0, 62.5), (-2, -2), (30, 28), Arm(-5, -35), Arm(8, -35), turned_out(-13), Leg(12))
_SALUTE = _STANDING.but(yaw=(50, 56), near=Arm(27, -9, angle=0), far=Arm(19, -11, "blade"))

_HAYMAKER = Strike(
    "near",
    Pose((-12, 47), (-10, -18), (15, 2), Arm(-28, 14, bend=1), Arm(31, 4, "claw"), _BACK, Leg(25, pitch=15), "grit", 3),
    Pose((4, 57), (6, 10), (32, 30), Arm(-7, 37, bend=1), Arm(20, -14), Leg(-29, bend=0.3), _LEAD, "grit", 4),
    Pose((17, 61), (20, 24), (80, 140), Arm(42, 8), Arm(-34, -8, bend=1), Leg(-36, 30, -95), Leg(26), "shout", 0),
    Pose((9, 51), (14, 24), (60, 95), Arm(22, -10), Arm(6, -18), Leg(-29, bend=0.5), Leg(27), neck=3),
    arcs=True,
    apex=Arm(22, 34),
)
_TWIN_PALMS = Strike(
    "near",
    Pose((-10, 47), (-4, -2), (20, 18), Arm(-3, -19, "claw"), Arm(-14, -19, "claw", over=True), _BACK,
         Leg(22, 14, 5), "grit", 2),
    Pose((2, 46), (8, 14), (45, 62), Arm(33, -7, "palm"), Arm(23, -19, "palm"), Leg(-29, bend=0.2), Leg(28, 8, 8),
         "grit", 2),
    Pose((13, 45), (18, 26), (70, 104), Arm(43, -4, "palm"), Arm(39, -23, "palm"), on_toe(-38, -25), Leg(31),
         "shout", 3),
    Pose((5, 48), (10, 18), (45, 58), Arm(21, -15, "claw"), Arm(20, -3, "claw"), Leg(-29, bend=0.4), Leg(29), neck=2),
)
_ROUNDHOUSE = Strike(
    "back",
    Pose((11, 57), (8, 16), (35, 12), Arm(-22, -8, bend=1), Arm(18, 2), Leg(-20, 26, -65), Leg(21), "grit", 2),
    Pose((18, 62), (-26, -16), (85, 65), Arm(-8, -20), Arm(14, 2), Leg(72, 56, 5), Leg(21, toe=0.6), "grit", 2),
    Pose((24, 64), (-52, -38), (115, 62), Arm(-27, -25), Arm(22, 13), Leg(80, 94, 56), turned_out(21),
         "shout", 4),
    Pose((14, 60), (-18, -8), (80, 60), Arm(2, -21), Arm(16, -2), Leg(27, 38, -35), Leg(22), neck=2),
    arcs=True,
)
_GATE_BREAKER = Strike(
    "lead",
    Pose((-5, 59), (-4, 8), (40, 34), Arm(4, -16), Arm(17, 8), turned_out(-6), Leg(17, 46, 10), "grit", 2),
    Pose((3, 61), (-18, -6), (38, 28), Arm(-10, -20), Arm(18, 4), turned_out(-2), Leg(53, 66, 70), "grit", 2),
    Pose((14, 61), (-34, -18), (35, 18), Arm(-29, -14, bend=1), Arm(14, 15), turned_out(-2), Leg(81, 72, 90),
         "shout", 3),
    Pose((3, 59), (-8, 2), (32, 28), Arm(0, -20), Arm(18, 4), turned_out(-2), Leg(30, 32, 5), neck=2),
)

_STAMP = Pose((-12, 59), (-12, -6), (18, 14), Arm(-24, 6, bend=1), Arm(22, 12), turned_out(-20), Leg(24, 42, 10),
              "grit", 2)
_HIGH_BLOCK = Pose((-10, 52), (-6, 0), (30, 42), Arm(19, -5), Arm(21, 20, angle=90), _BACK, _LEAD, neck=0)
_SHELL = Pose((-14, 46), (2, 12), (35, 48), Arm(17, -6), Arm(19, 5, angle=90, over=True), _BACK, _LEAD)
_REARING = Pose((-14, 47), (-24, -38), (25, 22), Arm(-22, -20, "loose"), Arm(13, -3, "claw"), _BACK,
                Leg(25, pitch=18), "grit", 1)
_SCRAMBLE = Pose((-34, 59), (14, 28), (45, 40), Arm(-24, -6, "loose", 1), Arm(18, 22, "loose"),
                 Leg(-44, 13, -30), Leg(-8, 16, -20), "grit", 2)
_FLEXED = Pose((-2, 52), (-2, -4), (16, 10), Arm(-19, 15, bend=1, angle=90), Arm(19, 16, angle=90), _BACK, _LEAD,
               "grit", 2)

_AKIMBO = Pose((0, 60), (-5, -10), (22, 18), Arm(1, -25, angle=-45), Arm(7, -26, bend=1, angle=-135),
               turned_out(-21), Leg(20), "laugh", 2)
# fmt: on


def _idle(phase: float) -> Pose:
    """Heavy breaths that roll through the shoulders."""
    dip, roll = (1 - math.cos(phase)) / 2, math.sin(phase)
    body = _STANCE.shifted(y=-round(2 * dip), lean=4 * dip, yaw=5 * roll)
    return body.gesturing((2 * roll, 2 * dip), (-2 * roll, -2 * dip))


def _gait(swing: float) -> Pose:
    """A swagger, belly first."""
    near, far = Arm(14 * swing, -32 + 3 * swing), Arm(6 - 14 * swing, -32 - 3 * swing)
    return _STANDING.but(lean=(-2, 1), yaw=(60, 50 + 18 * swing), near=near, far=far, neck=2)


SCHOOL = School(
    build=Build(chest=1.26, belly=1.56, arm=1.32, leg=1.18, stride=0.965, trunk=1.06),
    costume=VEST,
    looks=LOOKS,
    stance=_STANCE,
    standing=_STANDING,
    salute=_SALUTE,
    idle=_idle,
    gait=_gait,
    flourish=(
        Beat(mix(_STANDING, _STAMP, 0.5), 50),
        Beat(_STAMP, 120),
        Beat(_STANCE.shifted(y=-7, lean=6).but(near=Arm(-6, -26), far=Arm(14, -22), face="shout"), 70, "thud"),
    ),
    strikes={"punch_high": _HAYMAKER, "punch_mid": _TWIN_PALMS, "kick_high": _ROUNDHOUSE, "kick_mid": _GATE_BREAKER},
    blocks={"high": _HIGH_BLOCK, "mid": _SHELL},
    sway=_REARING,
    leap=_SCRAMBLE,
    defiance=_FLEXED,
    victory=(
        Beat(mix(_STANCE, _STAMP, 0.55), 70),
        Beat(_STAMP, 170),
        Beat(_STANCE.shifted(y=-8, lean=12).but(near=Arm(-10, -29), far=Arm(15, -25), face="grit"), 130, "thud"),
        Beat(mix(_STANCE, _FLEXED, 0.6), 60),
        Beat(_FLEXED.shifted(y=3, lean=-4).gesturing((-2, 4), (2, 4)).but(face="shout"), 90, "shout"),
        Beat(_FLEXED.but(face="shout"), 300),
        Beat(mix(_FLEXED, _AKIMBO, 0.4).but(face="smile"), 80),
        Beat(mix(_FLEXED, _AKIMBO, 0.85).but(face="smile"), 80),
        Beat(_AKIMBO, 80),
    ),
    victory_loop=[Beat(_AKIMBO.shifted(y=-dip, lean=2.5 * dip), 85) for dip in (0, 2, 1, 0, 2, 1, 0, 2, 1)],
)
