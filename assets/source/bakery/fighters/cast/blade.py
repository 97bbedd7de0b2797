"""Jin Yao: winged shoulders, wide trousers, and a hand kept at his hip like a sword in its sheath."""

from functools import partial
from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_jacket
from bakery.fighters.body.legs import WIDE
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import taj, wang
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((4, 49), (10, 14), (35, 24), Arm(8, -24, "spear", angle=0), Arm(20, -22, "spear", angle=-45),
               Leg(-38, bend=-0.3, toe=-1), Leg(27), neck=2)
_KNEELING = Pose((-2, 30), (0, 2), (50, 30), Arm(6, -30, "spear"), Arm(18, -24, "spear"), Leg(-26, 12, -70), Leg(24),
                 "calm")
_DRAWN = _STANCE.shifted(4, yaw=50).but(near=Arm(36, 22, "spear"), far=Arm(-20, -22), face="shout")
_LOW = _STANCE.shifted(yaw=20).but(near=Arm(34, -22, "spear"))
_CUT = Beat(_DRAWN, 240, "whoosh", smear=Smear("near", (_STANCE, _LOW), arcs=True))
_POINTING = _STANCE.shifted(-4, 5, lean=-14).but(far=Arm(41, 6, "spear", angle=0))
_SHAKEN = _STANCE.shifted(-2, 6, lean=-12).but(near=Arm(-32, -24, "spear", 1), face="calm")
_SHEATHED = Pose((0, 65), (0, -2), (30, 20), Arm(10, -24, "spear", angle=0), Arm(12, 4, "spear", angle=90),
                 turned_out(-13), Leg(12), "calm")
# fmt: on

FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.95, belly=0.82, arm=0.9, leg=0.95, stride=1.02, size=1.05, trunk=1.03, reach=1.04),
    costume=Costume(partial(paint_jacket, drop=0), True, shoulder=garments.paint_shoulder_wing, trousers=WIDE),
    stance=_STANCE,
    strikes={**taj.SCHOOL.strikes, "kick_high": wang.SCHOOL.strikes["kick_high"]},
    blocks=wang.SCHOOL.blocks,
    idle=lambda t: _STANCE.shifted(round(sin(t)), -round(2 * dip(t)), lean=2 * dip(t)).gesturing(
        (-2 * dip(t), 0), (0, sin(t))
    ),
    entrance=[
        Beat(_KNEELING, 300, "step"),
        Beat(_KNEELING.shifted(lean=30).but(face="bow"), 300),
        Beat(_KNEELING.but(face="focus"), 200),
    ],
    taunt=[Beat(_POINTING, 260, "whoosh"), Beat(_POINTING.but(far=Arm(36, -18, "spear"), face="calm"), 240)],
    victory=[
        Beat(_STANCE.shifted(y=-3).but(face="bow"), 160),
        _CUT,
        Beat(_SHAKEN, 260, "whoosh"),
        Beat(_SHEATHED.shifted(y=-2), 120, "step"),
    ],
    triumph=lambda t: _SHEATHED.shifted(y=-round(dip(t)), lean=2 * dip(t)),
)
