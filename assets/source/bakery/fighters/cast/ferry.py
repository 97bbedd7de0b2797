"""Auntie Gu: short and broad, with an oar on her back, riding a deck that is no longer there."""

from functools import partial
from math import sin

from bakery.fighters.body import gear
from bakery.fighters.body.costumes import Costume, paint_jacket
from bakery.fighters.body.legs import PUFFED
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import kung
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((-2, 52), (2, 4), (28, 24), Arm(-2, -24, angle=-45), Arm(24, -4, angle=45), turned_out(-26), Leg(23),
               neck=2)
_REACHING = _STANCE.shifted(8, -6, lean=26, yaw=40).but(near=Arm(36, -8, angle=0), far=Arm(32, -6, angle=0),
                                                        face="grit")
_HAULING = _STANCE.shifted(-10, -4, lean=-26, yaw=20).but(near=Arm(4, -16, angle=0), far=Arm(8, -14, angle=0),
                                                          face="shout")
_AKIMBO = _STANCE.shifted(y=5, lean=-10).but(far=Arm(7, -26, bend=1, angle=-135), face="laugh")
_FARE = _STANCE.shifted(3, lean=12).but(far=Arm(36, -10, "spear", angle=0), face="smile")
_SMOKING = _AKIMBO.but(far=Arm(19, 3, "beak"), face="calm")
# fmt: on

FIGHTER = person(
    kung.SCHOOL,
    build=Build(chest=1.22, belly=1.5, arm=1.22, leg=1.16, stride=0.965, trunk=0.96, size=0.82, reach=0.94, hunch=10),
    costume=Costume(partial(paint_jacket, drop=0.6), True, behind=gear.paint_oar, trousers=PUFFED),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(5 * sin(t)), -round(3 * dip(2 * t)), lean=-7 * sin(t)),
    entrance=[*(Beat(_REACHING, 130), Beat(_HAULING, 170, "whoosh")) * 2, Beat(_AKIMBO, 260, "step")],
    taunt=[
        Beat(_FARE.but(far=Arm(36 - 6 * curl, -10 + 5 * curl, "spear", angle=45 * curl)), 130) for curl in (0, 1, 0, 1)
    ],
    victory=[Beat(_HAULING, 160, "shout"), *(Beat(_AKIMBO.shifted(y=-shake), 90) for shake in (0, 3, 0, 3, 0))],
    triumph=lambda t: _SMOKING.shifted(round(2 * sin(t)), -round(2 * dip(t)), lean=-3 * sin(t)),
)
