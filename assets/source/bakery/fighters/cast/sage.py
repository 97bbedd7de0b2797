"""Master Pei: small and bent, in a long robe, with his hat on his back and one hand behind it."""

from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_robe
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose
from bakery.fighters.schools import wang
from bakery.fighters.skeleton import Build, Skeleton
from bakery.painting.cel import Cel

# fmt: off
_TUCKED = Arm(-19, -25, "loose", -1, 180)
_STANCE = Pose((-4, 56), (4, 6), (55, 50), _TUCKED, Arm(28, -8, "blade"), Leg(-14), Leg(13), neck=3)
_STANDING = _STANCE.but(hip=(-3, 61), lean=(0, 0), far=Arm(-12, -26, "loose"), back=Leg(-8), lead=Leg(7))
_ACHING = _STANDING.but(lean=(-16, -46), near=Arm(-12, -24), face="wince", neck=1)
_STROKING = _STANCE.shifted(lean=-12).but(near=Arm(20, 3, "beak"), far=Arm(-10, -27, "loose"), face="calm")
_DOZING = _STANCE.shifted(y=-2, lean=10).but(far=Arm(12, -30, "loose"), face="bow")
_FLOATING = Pose((0, 40), (-6, -26), (20, 26), Arm(-22, -27, "beak", 1, 180), Arm(24, -25, "beak"),
                 Leg(2, 27, bend=-0.85), Leg(-1, 27, bend=0.85, toe=-1), "calm")
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    garments.paint_gown(cel, skeleton, drop=1.62, flare=4, hem="sash")
    paint_robe(cel, skeleton, drop=0)


FIGHTER = person(
    wang.SCHOOL,
    build=Build(chest=0.8, belly=0.86, arm=0.74, leg=0.84, trunk=0.88, size=0.84, reach=0.9, hunch=38),
    costume=Costume(_dress, behind=garments.paint_slung_hat, cuff=garments.paint_hanging_sleeve),
    stance=_STANCE,
    standing=_STANDING,
    idle=lambda t: _STANCE.shifted(round(sin(t)), -round(2 * dip(t)), lean=3 * dip(t)).gesturing(
        (0, 0), (3 * sin(t), 5 * dip(t))
    ),
    gait=lambda swing: _STANDING.shifted(lean=8 + 2 * swing, yaw=12),
    entrance=[
        Beat(_STANDING.shifted(y=-4, lean=14).but(face="spent"), 220),
        Beat(_ACHING, 300, "step"),
        Beat(_STANDING.but(face="smile"), 120),
        Beat(wang.SCHOOL.salute.but(face="bow"), 320),
    ],
    taunt=[
        Beat(_DOZING, 220),
        Beat(_DOZING.shifted(y=-3, lean=8), 260),
        Beat(_STANCE.shifted(y=2, lean=-10).but(face="gasp"), 140),
    ],
    victory=[
        *(Beat(_STROKING.gesturing((0, -drop), (0, 0)), 130) for drop in (0, 5, 0, 5)),
        Beat(_FLOATING.carried(y=-18), 160, "land"),
        Beat(_FLOATING.carried(y=-10), 110),
        Beat(_FLOATING.carried(y=-4), 110),
    ],
    triumph=lambda t: _FLOATING.carried(y=5 * dip(t)),
)
