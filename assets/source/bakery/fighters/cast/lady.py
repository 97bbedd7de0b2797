"""Lady Taj Yin: straight as a blade in a long gown, with a fan of white plumes behind her head."""

from math import sin

from bakery.fighters.body import garments, gear
from bakery.fighters.body.costumes import Costume, paint_jacket
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, on_toe
from bakery.fighters.schools import taj
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.cel import Cel

# fmt: off
_STANCE = Pose((-4, 59), (-2, -4), (40, 22), Arm(-26, -26, "spear", 1), Arm(38, 4, "spear", angle=0), Leg(-10),
               on_toe(20, -40))
_POISED = Pose((0, 66), (0, -3), (42, 36), Arm(12, -26, "spear", angle=0), Arm(6, -26, "spear", angle=0), Leg(-6),
               Leg(6))
_CROSSED = _POISED.but(near=Arm(17, -6, "spear", angle=45), far=Arm(-4, -8, "spear", 1, 135, True), face="calm")
_OPENED = _POISED.shifted(y=-8).but(near=Arm(-36, -16, "spear", 1), far=Arm(36, -16, "spear"), lead=Leg(16))
_RAISED = _POISED.but(far=Arm(14, 34, "spear"))
_SLICE = Beat(_OPENED, 300, "whoosh", smear=Smear("far", (_RAISED, _POISED.but(far=Arm(38, 12, "spear"))), arcs=True))
_NAILS = _POISED.but(far=Arm(27, 0, "palm"), near=Arm(-2, -24, angle=-45), face="bow")
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    garments.paint_gown(cel, skeleton, drop=1.72, flare=3, hem="sash")
    paint_jacket(cel, skeleton, drop=0)


FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.78, belly=0.64, arm=0.72, leg=0.76, stride=1.035, trunk=0.94, size=1.06, reach=0.98),
    costume=Costume(_dress, True, behind=gear.paint_plumes, cuff=garments.paint_long_sleeve, trousers=SLIM),
    stance=_STANCE,
    standing=_POISED,
    idle=lambda t: _STANCE.shifted(round(2 * sin(t)), -round(2 * dip(t))).gesturing((0, 3 * sin(t)), (-3 * dip(t), 0)),
    gait=lambda swing: _POISED.shifted(lean=2, yaw=8 + 4 * swing),
    entrance=[Beat(_CROSSED, 340, "step"), Beat(_RAISED, 110), _SLICE],
    taunt=[Beat(_NAILS, 340), Beat(_NAILS.but(far=Arm(36, -10, "loose"), face="calm"), 200, "whoosh")],
    victory=[Beat(_RAISED, 200), _SLICE, Beat(_POISED, 120, "step")],
    triumph=lambda t: _CROSSED.shifted(y=-round(dip(t)), lean=-3 * dip(t)),
)
