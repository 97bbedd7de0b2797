"""Hei Xiong: the giant, stooping under a pelt, with both paws raised."""

from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_vest
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, on_toe, turned_out
from bakery.fighters.schools import kung
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((-6, 57), (6, 12), (30, 34), Arm(-17, 19, "claw", 1, 0), Arm(27, 12, "claw"), turned_out(-27), Leg(21),
               neck=4)
_ROARING = Pose((0, 61), (-10, -34), (22, 14), Arm(-30, 22, "claw", 1), Arm(30, 24, "claw"), turned_out(-22), Leg(20),
                "shout", 2)
_PROWLING = Pose((-14, 44), (44, 58), (60, 60), Arm(4, -42, angle=-90), Arm(16, -39, angle=-90), on_toe(-34), Leg(8),
                 "grit", 4)
_LOOMING = _STANCE.shifted(6, -3, lean=20).but(near=Arm(-30, -12, "claw", 1), far=Arm(22, -26, "claw"), face="shout")
_POUNDING = [
    _ROARING.but(near=Arm(12, -8, angle=0), far=Arm(26, 4, angle=90)),
    _ROARING.shifted(y=-1).but(near=Arm(-22, 2, bend=1, angle=90), far=Arm(-6, -9, bend=1, angle=180, over=True)),
]
# fmt: on

FIGHTER = person(
    kung.SCHOOL,
    build=Build(chest=1.58, belly=1.6, arm=1.56, leg=1.36, stride=0.965, trunk=1.32, size=1.2, reach=1.26, hunch=20),
    costume=Costume(paint_vest, behind=garments.paint_pelt, shoulder=garments.paint_fur_shoulder),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(2 * sin(t)), -round(3 * dip(t)), lean=4 * dip(t), yaw=6 * sin(t)).gesturing(
        (0, 3 * sin(t)), (0, -3 * sin(t))
    ),
    gait=lambda swing: kung.SCHOOL.gait(swing).shifted(lean=12).but(neck=4),
    entrance=[
        Beat(_PROWLING, 300, "thud"),
        Beat(_ROARING, 130, "shout"),
        *(Beat(_ROARING.shifted(shake), 80) for shake in (1, -1, 1, -1)),
    ],
    taunt=[
        Beat(_STANCE.shifted(-3, 2, lean=-12).but(face="grit"), 140),
        Beat(_LOOMING, 110, "shout"),
        *(Beat(_LOOMING.shifted(shake), 70) for shake in (1, -1, 1, -1)),
    ],
    victory=[*(Beat(pose, 80, "step") for pose in _POUNDING * 2), Beat(_ROARING.shifted(y=2), 260, "shout")],
    triumph=lambda t: _ROARING.shifted(y=-round(2 * dip(t)), lean=6 * dip(t)).gesturing(
        (2 * dip(t), -4 * dip(t)), (-2 * dip(t), -4 * dip(t))
    ),
)
