"""The Grandmaster: tall and still under a golden ring, with sleeves to his knees. He hardly needs the floor."""

from functools import partial
from math import sin

from bakery.fighters.body import garments, gear
from bakery.fighters.body.costumes import Costume, paint_jacket
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, on_toe, turned_out
from bakery.fighters.schools import wang
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.cel import Cel

# fmt: off
_STANCE = Pose((0, 57), (0, 2), (30, 22), Arm(-37, 6, "beak", 1, 180), Arm(29, -6, "blade"), turned_out(-25), Leg(22))
_RISEN = Pose((0, 84), (0, -4), (24, 14), Arm(-36, 6, "palm", 1, 180), Arm(36, 8, "palm"), Leg(-3, 24, -70),
              Leg(8, 34, -65), "calm")
_GATHERED = Pose((0, 64), (0, 0), (50, 50), Arm(19, -13, "blade"), Arm(13, -12, "blade"), Leg(-8), Leg(8), "calm")
_ON_TOES = _RISEN.but(hip=(0, 69), back=on_toe(-8, -45), lead=on_toe(5, -45), near=Arm(-32, -18, "loose", 1),
                      far=Arm(32, -16, "loose"))
_INVITING = _STANCE.shifted(2, 3).but(near=Arm(-8, -28, "loose"), far=Arm(40, -4, "spear", angle=0))
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    garments.paint_gown(cel, skeleton, drop=1.7, flare=6, hem="sash")
    paint_jacket(cel, skeleton, drop=0)


FIGHTER = person(
    wang.SCHOOL,
    build=Build(chest=1.02, belly=0.92, arm=0.92, leg=0.9, trunk=1.06, size=1.08, reach=1.05),
    costume=Costume(
        _dress, True, behind=gear.paint_halo, cuff=partial(garments.paint_wide_sleeve, hang=32), trousers=SLIM
    ),
    stance=_STANCE,
    standing=_GATHERED.but(face="focus"),
    idle=lambda t: _STANCE.shifted(round(2 * sin(t)), -round(3 * dip(t))).gesturing(
        (2 * dip(t), -6 * dip(t)), (-2 * sin(t), 7 * dip(t))
    ),
    gait=lambda swing: _GATHERED.shifted(lean=2 + swing, yaw=10),
    entrance=[
        Beat(_ON_TOES, 130),
        Beat(_RISEN, 160, "whoosh"),
        Beat(_RISEN.carried(y=5), 300),
        Beat(_ON_TOES, 110),
        Beat(_GATHERED.shifted(y=-6).but(face="shout"), 220, "thud"),
    ],
    taunt=[Beat(_INVITING, 260), Beat(_INVITING.but(far=Arm(34, 2, "spear", angle=90), face="smile"), 260)],
    victory=[Beat(_GATHERED, 300), Beat(_ON_TOES, 200, "whoosh"), Beat(_RISEN.carried(y=-6), 140)],
    triumph=lambda t: _RISEN.carried(y=5 * dip(t)).gesturing((0, -5 * dip(t)), (0, -5 * dip(t))),
)
