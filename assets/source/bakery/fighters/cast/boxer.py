"""Gao Feng: all arms, hung with iron rings, and his fists never still."""

from functools import partial
from math import cos, sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_robe
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, on_toe, turned_out
from bakery.fighters.schools import wang
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((-2, 57), (8, 14), (50, 62), Arm(20, -4, angle=45), Arm(30, 5, angle=45), on_toe(-22, -22), Leg(15),
               neck=3)
_CLASH = Pose((0, 60), (0, 2), (25, 22), Arm(15, -12, angle=0), Arm(-4, -13, bend=1, angle=180, over=True),
              turned_out(-16), Leg(15), "grit")
_SPREAD = _CLASH.but(near=Arm(-30, -12, bend=1), far=Arm(30, -12))
_JAB = _STANCE.shifted(3, yaw=-30).but(far=Arm(42, 8, angle=0), near=Arm(14, -8), face="grit")
_CROSS = _STANCE.shifted(5, yaw=40).but(near=Arm(42, 8, angle=0), far=Arm(12, -6), face="shout")
_BECKON = _STANCE.shifted(-3, 3, lean=-18).but(near=Arm(-2, -34), far=Arm(30, -8, "spear", angle=0), face="smile")
_CHAMPION = _CLASH.but(lean=(-2, -6), near=Arm(-17, 33, bend=1, angle=90), far=Arm(17, 34, angle=90), face="shout")
_BLUR = (Arm(38, 20, angle=0), Arm(39, -8, angle=0))
# fmt: on


def _rolling(phase: float) -> Pose:
    """The fists circle each other, twice to a breath."""
    x, y = 5 * sin(2 * phase), 8 * dip(2 * phase)
    return _STANCE.shifted(y=-round(3 * dip(phase))).gesturing((x + y / 2, y), (-x - y / 2, -y))


FIGHTER = person(
    wang.SCHOOL,
    build=Build(chest=1.12, belly=0.92, arm=1.2, leg=0.92, size=0.94, trunk=1.02, reach=1.12, hunch=10),
    costume=Costume(partial(paint_robe, drop=0), cuff=garments.paint_iron_rings, trousers=SLIM),
    stance=_STANCE,
    idle=_rolling,
    gait=lambda swing: _STANCE.but(hip=(0, 64), near=Arm(14 + 5 * swing, -14), far=Arm(16 - 5 * swing, -12)),
    entrance=[
        Beat(_SPREAD, 110),
        Beat(_CLASH, 130, "step"),
        Beat(_SPREAD, 70),
        Beat(_CLASH, 160, "step"),
        Beat(_JAB, 70, "whoosh"),
        Beat(_CROSS, 160, "whoosh", echoes=_BLUR),
    ],
    taunt=[
        Beat(_BECKON.but(far=Arm(30 - 6 * curl, -8 + 8 * curl, "spear", angle=90 * curl)), 130) for curl in (0, 1, 0, 1)
    ],
    victory=[
        *(Beat(pose, 60, "whoosh", echoes=_BLUR) for pose in (_JAB, _CROSS, _JAB, _CROSS)),
        Beat(_CLASH, 200, "step"),
        Beat(_CHAMPION.shifted(y=3), 120, "shout"),
    ],
    triumph=lambda t: _CHAMPION.shifted(y=-round(2 * dip(2 * t))).gesturing(
        (0, -8 * dip(t)), (0, -8 * dip(t) * cos(t))
    ),
)
