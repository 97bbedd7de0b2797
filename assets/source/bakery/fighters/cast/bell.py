"""Bo Tan: square and rooted, palms together, in a studded skirt the shape of a temple bell."""

from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_vest
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import kung
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.cel import Cel

# fmt: off
_STANCE = Pose((0, 56), (0, 0), (14, 16), Arm(17, -9, "blade"), Arm(-11, -10, "blade", 1, 180, True), turned_out(-24),
               Leg(24), neck=2)
_WIDE = _STANCE.but(near=Arm(-36, 8, "palm", 1, 180), far=Arm(36, 8, "palm"), face="grit")
_CLAPPED = _STANCE.shifted(y=-5).but(face="shout")
_DRUMMING = _STANCE.shifted(lean=-8).but(near=Arm(-18, 10, bend=1, angle=90), far=Arm(14, -26), face="grit")
_STRUCK = _DRUMMING.shifted(y=-2).but(near=Arm(13, -10, angle=0), face="shout")
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    garments.paint_bell_skirt(cel, skeleton)
    paint_vest(cel, skeleton)


FIGHTER = person(
    kung.SCHOOL,
    build=Build(chest=1.26, belly=1.4, arm=1.26, leg=1.1, stride=0.965, trunk=1.04, size=0.92),
    costume=Costume(_dress),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(2 * sin(t)), -round(2 * dip(2 * t)), lean=-5 * sin(t)),
    gait=lambda swing: _STANCE.but(hip=(0, 62), lean=(3 * swing, 2 * swing), yaw=(45, 30)),
    entrance=[
        Beat(_WIDE, 220),
        Beat(_CLAPPED, 160, "thud"),
        Beat(_STANCE.but(face="calm"), 120),
        Beat(_STANCE.shifted(-3, lean=30).but(face="bow"), 320),
    ],
    taunt=[Beat(_DRUMMING, 110), Beat(_STRUCK, 110, "step"), Beat(_DRUMMING, 70), Beat(_STRUCK, 170, "step")],
    victory=[Beat(_WIDE, 150), Beat(_CLAPPED, 140, "thud"), Beat(_WIDE, 110), Beat(_CLAPPED, 240, "thud")],
    triumph=lambda t: _STANCE.shifted(round(3 * sin(t)), 4, lean=-9 * sin(t)).but(
        near=Arm(-6, -26, angle=-45), far=Arm(22, 14, "blade"), face="calm"
    ),
)
