"""Kung Tie Shan: a barrel of a man with a sledge on his back, one fist raised over the anvil of the other."""

from math import sin

from bakery.fighters.body import garments, gear
from bakery.fighters.body.costumes import Costume, paint_skirt, paint_vest
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import kung
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.cel import Cel

# fmt: off
_STANCE = Pose((-2, 56), (0, 2), (26, 22), Arm(14, -24, angle=0), Arm(24, 14, angle=90), turned_out(-27), Leg(24),
               "smile", 3)
_RAISED = _STANCE.shifted(-3, 4, lean=-12).but(near=Arm(26, -20, "spear", angle=0), far=Arm(12, 38, angle=90),
                                               face="grit")
_STRUCK = _STANCE.shifted(3, -6, lean=16).but(near=Arm(32, -24, "spear", angle=0), far=Arm(14, -16, angle=0, over=True),
                                              face="shout")
_FORGING = (Beat(_RAISED, 150), Beat(_STRUCK, 130, "thud"))
_ROARING = _STANCE.shifted(y=4, lean=-16).but(near=Arm(1, -25, angle=-45), far=Arm(7, -26, bend=1, angle=-135),
                                              face="laugh")
_POINTING = _ROARING.but(far=Arm(40, 2, "spear", angle=0))
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    paint_skirt(cel, skeleton, 0.75, hem="wrap")
    paint_vest(cel, skeleton)


FIGHTER = person(
    kung.SCHOOL,
    build=Build(chest=1.62, belly=1.62, arm=1.7, leg=1.18, stride=0.965, trunk=1.24, size=1.02, reach=1.18),
    costume=Costume(_dress, behind=gear.paint_hammer, cuff=garments.paint_bracer),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(sin(t)), -round(3 * dip(t)), lean=4 * dip(t)).gesturing(
        (0, 2 * dip(t)), (4 * dip(t), -9 * dip(t))
    ),
    entrance=[*_FORGING * 2, Beat(_ROARING, 260, "shout")],
    taunt=[Beat(_POINTING.shifted(y=-shake), 95) for shake in (0, 3, 0, 3, 0)],
    victory=[*_FORGING, Beat(_RAISED.but(near=Arm(-18, 34, bend=1, angle=90), face="shout"), 320, "shout")],
    triumph=lambda t: _ROARING.shifted(y=-round(3 * dip(2 * t)), lean=5 * dip(2 * t)),
)
