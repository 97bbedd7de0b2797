"""Magistrate Bao: a wall of official robe, with a hoop for a belt and a finger that accuses."""

from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_jacket
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import kung, wang
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.cel import Cel
from bakery.painting.geometry import ribbon

# fmt: off
_STANCE = Pose((0, 59), (-2, -4), (28, 24), Arm(-6, -25, angle=-45), Arm(26, 0, "spear", angle=45), turned_out(-21),
               Leg(20), neck=2)
_STRIDING = _STANCE.but(hip=(-8, 62), near=Arm(-30, -6, "palm", 1, 180), far=Arm(12, -26), lead=Leg(40, 44, 60))
_GAVEL = _STANCE.shifted(y=3, lean=-8).but(far=Arm(16, 34, angle=90), face="grit")
_RULED = _STANCE.shifted(3, -8, lean=18).but(far=Arm(32, -18, angle=0), face="shout")
_ACCUSING = _STANCE.shifted(5, -2, lean=14).but(far=Arm(42, 6, "spear", angle=0), face="shout")
_SETTLED = _STANCE.shifted(y=4, lean=-4).but(near=Arm(16, -18, angle=0), far=Arm(-2, -19, bend=1, angle=180, over=True),
                                             face="calm")
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    garments.paint_gown(cel, skeleton, drop=1.6, flare=3, hem="sash")
    paint_jacket(cel, skeleton, drop=0)
    hoop = [skeleton.trunk(across, height) for across, height in ((-17, 7), (-13, 0), (3, -3), (18, -1), (20, 6))]
    cel.part(ribbon(hoop, (3, 4.4, 4.4, 3)), "gold", bias=0.25, cast=1)


FIGHTER = person(
    wang.SCHOOL,
    build=Build(chest=1.3, belly=1.42, arm=1.14, leg=1.1, trunk=1.1, reach=1.05),
    costume=Costume(_dress, True, cuff=garments.paint_wide_sleeve),
    stance=_STANCE,
    strikes={**wang.SCHOOL.strikes, "kick_mid": kung.SCHOOL.strikes["kick_mid"]},
    idle=lambda t: _STANCE.shifted(round(sin(t)), -round(2 * dip(t)), lean=3 * dip(t)).gesturing(
        (0, 0), (4 * dip(2 * t), -3 * dip(2 * t))
    ),
    entrance=[Beat(_STRIDING, 300), Beat(_STANCE.shifted(y=-8), 150, "thud"), Beat(_ACCUSING, 340, "shout")],
    taunt=[Beat(_ACCUSING, 150, "whoosh"), Beat(_ACCUSING.gesturing((0, 0), (-9, 4)), 90), Beat(_ACCUSING, 240)],
    victory=[Beat(_GAVEL, 200), Beat(_RULED, 130, "thud"), Beat(_GAVEL, 110), Beat(_RULED, 240, "thud")],
    triumph=lambda t: _SETTLED.shifted(y=-round(2 * dip(t)), lean=4 * dip(t)),
)
