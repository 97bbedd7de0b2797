"""Li Shan: a lanky youth on one leg, with his wings spread."""

from functools import partial
from math import sin

from bakery.fighters.body.costumes import Costume, paint_robe
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import wang
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((0, 60), (4, 8), (32, 16), Arm(-30, 20, "beak", 1, 180), Arm(29, 19, "beak"), Leg(-3), Leg(17, 33, -65))
_LANDED = Pose((0, 36), (16, 26), (25, 14), Arm(-38, -8, "spear", 1), Arm(38, -6, "spear"), turned_out(-24), Leg(22),
               "bow")
_SOARING = Pose((0, 96), (-2, -6), (25, 12), Arm(-24, 32, "beak", 1, 180), Arm(24, 33, "beak"), Leg(-6, 40, -70),
                Leg(14, 68, -60), "shout")
_PECK = _STANCE.shifted(4, -4, lean=22).but(far=Arm(37, 8, "beak"), face="smile")
_SKYWARD = Pose((-2, 64), (0, -3), (28, 16), Arm(-2, -20, angle=0), Arm(12, 37, angle=90), turned_out(-5),
                Leg(14, 44, -55), "smile")
# fmt: on

FIGHTER = person(
    wang.SCHOOL,
    build=Build(chest=0.9, belly=0.84, arm=0.92, leg=0.92, trunk=0.97, reach=1.03),
    costume=Costume(partial(paint_robe, drop=0.3)),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(y=-round(3 * dip(t))).gesturing(
        (-3 * dip(t), -8 * dip(t) + 2 * sin(t)), (3 * dip(t), -8 * dip(t) + 2 * sin(t))
    ),
    entrance=[
        Beat(_LANDED, 130),
        Beat(_SOARING, 90, "jump"),
        Beat(_SOARING.carried(y=5), 150),
        Beat(_LANDED, 200, "land"),
        Beat(wang.SCHOOL.salute, 260),
    ],
    taunt=[Beat(_PECK, 90, "whoosh"), Beat(_STANCE.but(face="smile"), 80), Beat(_PECK, 170, "whoosh")],
    victory=[
        Beat(_LANDED, 130),
        Beat(_SOARING, 100, "shout"),
        Beat(_SOARING.carried(y=6), 150),
        Beat(_SKYWARD.shifted(y=-7, lean=8), 90, "land"),
    ],
    triumph=lambda t: _SKYWARD.shifted(y=-round(2 * dip(t))).gesturing((0, 0), (dip(t), -3 * dip(t))),
)
