"""Fei Yan: a runner on his mark, under two pennants, who cannot keep still."""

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
_STANCE = Pose((-4, 53), (22, 26), (55, 36), Arm(-24, -18, "spear", -1, -90), Arm(22, -6, "spear", angle=45),
               on_toe(-36, -50), Leg(14), neck=2)
_UPRIGHT = Pose((0, 66), (4, 4), (60, 50), Arm(16, -12), Arm(-14, -22), on_toe(-4), Leg(16, 40, -40), "grit")
_JOGGING = [Beat(pose, 75, "step") for pose in (
    _UPRIGHT, _UPRIGHT.but(near=Arm(-18, -20), far=Arm(18, -8), back=Leg(12, 40, -40), lead=on_toe(-2)))]
_SKIDDING = Pose((-10, 46), (-22, -20), (40, 24), Arm(-32, 4, "loose", 1), Arm(30, 10, "palm"), Leg(-18),
                 Leg(36, pitch=30), "gasp", 3)
_WAITING = Pose((-2, 64), (-3, -6), (40, 30), Arm(-2, -24, angle=-45), Arm(7, -26, bend=1, angle=-135), Leg(-8),
                Leg(16),
                "calm")
_DELIVERED = _WAITING.but(far=Arm(16, 8, "spear", angle=135, over=True), lead=Leg(8), face="smile")
# fmt: on

FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.88, belly=0.76, arm=0.82, leg=0.92, stride=1.035, trunk=0.95, size=1.06),
    costume=Costume(partial(paint_jacket, drop=0.25), True, behind=gear.paint_pennants, trousers=SLIM),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(3 * sin(t)), -round(4 * dip(2 * t)), lean=3 * sin(t)).gesturing(
        (4 * sin(2 * t), 0), (-3 * sin(2 * t), 0)
    ),
    entrance=[Beat(_SKIDDING, 240, "land"), *_JOGGING * 3],
    taunt=[Beat(_WAITING.but(lead=Leg(16, pitch=tap)), 110, None if tap else "step") for tap in (30, 0, 30, 0, 30)],
    victory=[*_JOGGING * 2, Beat(_UPRIGHT.carried(y=22).but(far=Arm(14, 37, angle=90), face="shout"), 240, "jump")],
    triumph=lambda t: _DELIVERED.shifted(y=-round(2 * dip(2 * t))).gesturing((0, 0), (8 * dip(t), 4 * dip(t))),
)
