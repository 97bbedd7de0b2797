"""Abbot Wang Kong: gaunt, with one hand raised in blessing and a ringed staff on his back."""

from math import sin

from bakery.fighters.body import garments, gear
from bakery.fighters.body.costumes import Costume, paint_robe
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import wang
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.cel import Cel

# fmt: off
_STANCE = Pose((0, 58), (0, 2), (30, 30), Arm(18, -24, "spear", angle=0), Arm(21, 4, "palm"), turned_out(-19), Leg(18))
_PRAYING = wang.SCHOOL.standing.but(yaw=(55, 58), near=Arm(20, -9, "blade"), far=Arm(15, -9, "blade"), face="calm")
_BLESSING = _STANCE.shifted(3, 4, lean=6).but(far=Arm(34, 20, "palm"), face="calm")
_BOWING = _PRAYING.shifted(-5, -2, lean=44).but(face="bow")
_PREACHING = _PRAYING.but(yaw=(36, 30), near=Arm(-14, -32, "palm", 1, -90), far=Arm(20, 14, "palm"))
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    garments.paint_gown(cel, skeleton, drop=1.3, flare=1, hem="sash")
    paint_robe(cel, skeleton, drop=0)


FIGHTER = person(
    wang.SCHOOL,
    build=Build(chest=0.8, belly=0.72, arm=0.7, leg=0.8, trunk=1.08, size=1.04, reach=1.08, hunch=6),
    costume=Costume(_dress, behind=gear.paint_ringed_staff, cuff=garments.paint_hanging_sleeve, trousers=SLIM),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(sin(t)), -round(3 * dip(t))).gesturing((2 * sin(t), 0), (0, 4 * dip(t))),
    entrance=[Beat(_PRAYING, 220, "step"), Beat(_BOWING, 420), Beat(_PRAYING, 200)],
    taunt=[Beat(_BLESSING, 240), Beat(_BLESSING.gesturing((0, 0), (4, -22)), 280, "whoosh")],
    victory=[Beat(_BLESSING, 280), Beat(_PRAYING, 140, "step"), Beat(_BOWING, 300)],
    triumph=lambda t: _PREACHING.shifted(y=-round(dip(t)), lean=-3 * dip(t)).gesturing((0, 0), (0, 3 * dip(t))),
)
