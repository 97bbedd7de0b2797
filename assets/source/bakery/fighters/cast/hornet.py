"""Xiao Yu: the smallest of all, bouncing on her toes, with a bow on her back like wings."""

from functools import partial
from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_jacket
from bakery.fighters.body.legs import PUFFED
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, on_toe
from bakery.fighters.schools import taj
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((4, 56), (16, 18), (42, 26), Arm(17, -14, "beak"), Arm(37, 9, "spear", angle=0), on_toe(-42, -35),
               on_toe(24, -35))
_SQUAT = Pose((-2, 34), (20, 30), (40, 30), Arm(-28, -20, "loose"), Arm(14, -26, "loose"), on_toe(-14), on_toe(10),
              "smile")
_STAR = Pose((0, 112), (0, -4), (20, 10), Arm(-28, 28, "loose", 1), Arm(28, 29, "loose"),
             Leg(-42, 72, -20, -1, -1), Leg(42, 72, -20), "laugh")
_WAVING = Pose((0, 67), (-2, -6), (35, 22), Arm(-3, -24, angle=-45), Arm(18, 33, "palm"), Leg(-8), Leg(9), "smile")
_JEER = Pose((-8, 62), (24, 44), (45, 30), Arm(-10, 19, "palm", 1), Arm(17, 18, "palm"), Leg(-10), Leg(10, pitch=25),
             "laugh", 3)
_CHEER = _WAVING.but(far=Arm(14, 37, angle=90), back=on_toe(-8, -40), lead=Leg(-12, 34, -110), face="laugh")
# fmt: on

FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.7, belly=0.7, arm=0.68, leg=0.72, stride=1.035, trunk=0.74, size=0.72, reach=0.76),
    costume=Costume(partial(paint_jacket, drop=0.3), True, behind=garments.paint_bow, trousers=PUFFED),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(2 * sin(t), -8 * dip(2 * t)).gesturing(
        (2 * sin(t), 4 * dip(2 * t)), (-5 * dip(t), 3 * dip(2 * t))
    ),
    gait=lambda swing: _WAVING.but(yaw=(70, 55 + 15 * swing), near=Arm(26 * swing, -28), far=Arm(-26 * swing, -28)),
    entrance=[
        Beat(_SQUAT, 90),
        Beat(_STAR, 200, "jump"),
        Beat(_SQUAT, 90, "land"),
        *(Beat(_WAVING.gesturing((0, 0), (wave, -abs(wave) / 2)), 100) for wave in (0, 10, 0, 10)),
    ],
    taunt=[Beat(_JEER.shifted(wag).gesturing((wag, wag), (wag, -wag)), 100) for wag in (0, 4, -3, 4, -3)],
    victory=[
        Beat(_SQUAT, 90),
        Beat(_STAR, 170, "jump"),
        Beat(_SQUAT, 80, "land"),
        Beat(_STAR.carried(y=18), 220, "shout"),
        Beat(_SQUAT, 90, "land"),
    ],
    triumph=lambda t: _CHEER.carried(y=16 * abs(sin(t / 2))).gesturing((0, 0), (0, -10 * dip(t + 3))),
)
