"""Hu Li: light on her toes with her paws up, and a great brush of a tail."""

from functools import partial
from math import sin

from bakery.fighters.body import gear
from bakery.fighters.body.costumes import Costume, paint_jacket
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, on_toe
from bakery.fighters.schools import taj
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((-4, 55), (20, 10), (52, 40), Arm(18, -10, "beak"), Arm(26, 2, "beak"), Leg(-14), on_toe(16, -45),
               "smile", 2)
_LURKING = Pose((-10, 30), (44, 50), (60, 55), Arm(8, -34, "claw"), Arm(22, -28, "claw"), on_toe(-20), on_toe(4),
                "smile", 3)
_POUNCING = Pose((6, 88), (48, 40), (60, 45), Arm(30, -12, "claw"), Arm(34, 4, "claw"), Leg(-36, 56, -110),
                 Leg(-14, 46, -80), "laugh", 2)
_TITTERING = Pose((0, 64), (-2, -8), (45, 30), Arm(-2, -24, angle=-45), Arm(12, 4, "blade", over=True), Leg(-6),
                  on_toe(12, -45), "laugh")
_NOTING = _TITTERING.but(lean=(2, 8), near=Arm(20, -8, "beak"), far=Arm(22, -16, "spear", angle=0), face="bow")
# fmt: on

FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.78, belly=0.68, arm=0.74, leg=0.86, stride=1.035, trunk=0.88, size=0.94, reach=0.92),
    costume=Costume(partial(paint_jacket, drop=0.36), True, behind=gear.paint_brush, trousers=SLIM),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(3 * sin(t)), -round(3 * dip(t)), lean=-8 * sin(t)).gesturing(
        (0, 6 * dip(2 * t)), (0, -6 * dip(2 * t))
    ),
    entrance=[Beat(_LURKING, 260), Beat(_POUNCING, 200, "jump"), Beat(_LURKING, 130, "land"), Beat(_TITTERING, 260)],
    taunt=[*(Beat(_NOTING.gesturing((stroke, 0), (0, 0)), 100) for stroke in (0, 5, 0, 5)), Beat(_TITTERING, 180)],
    victory=[Beat(_LURKING, 130), Beat(_POUNCING.carried(y=8), 220, "shout"), Beat(_LURKING, 110, "land")],
    triumph=lambda t: _TITTERING.shifted(round(2 * sin(t)), -round(2 * dip(2 * t)), lean=6 * dip(2 * t)),
)
