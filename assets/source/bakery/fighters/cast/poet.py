"""Old Zui: a drunkard, always about to fall over backwards, with a cup that is not there."""

from math import cos, sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_robe
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose
from bakery.fighters.schools import taj, wang
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((4, 54), (-22, -14), (45, 34), Arm(14, -12, "beak"), Arm(30, 8, "beak"), Leg(-16), Leg(26, pitch=24),
               "smile", 4)
_DRINKING = _STANCE.shifted(4, -3, lean=-30).but(near=Arm(-26, -24, "loose", 1), far=Arm(4, 26, "beak"), face="laugh")
_LURCHING = Pose((4, 58), (40, 52), (50, 40), Arm(-30, 6, "loose", 1), Arm(20, -30, "loose"), Leg(-40, 40, -100),
                 Leg(6),
                 "gasp", 3)
_TEETERING = Pose((-6, 60), (-26, -32), (40, 24), Arm(-32, 12, "loose", 1), Arm(26, 24, "loose"), Leg(-10),
                  Leg(36, 34, 40), "gasp", 2)
_TOASTING = _STANCE.shifted(y=5, lean=14).but(near=Arm(-4, -26, angle=-45), far=Arm(24, 30, "beak"), face="laugh")
_LOUNGING = Pose((0, 12), (4, 24), (60, 45), Arm(-4, -24, "loose", angle=180), Arm(24, 22, "beak"), Leg(54, 8, 50),
                 Leg(34), "smile", 2, roll=46)
# fmt: on

FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.9, belly=1.15, arm=0.8, leg=0.9, stride=1.02, trunk=1.02, reach=1.05, hunch=12),
    costume=Costume(paint_robe, behind=garments.paint_gourd, cuff=garments.paint_hanging_sleeve),
    stance=_STANCE,
    blocks=wang.SCHOOL.blocks,
    idle=lambda t: _STANCE.shifted(round(6 * sin(t)), -round(4 * dip(t)), lean=-14 * sin(t) + 8 * dip(t)).gesturing(
        (4 * sin(t), 4 * dip(t)), (-5 * dip(t), 6 * sin(t))
    ),
    gait=lambda swing: taj.SCHOOL.standing.shifted(lean=-6 + 14 * swing).but(
        near=Arm(16 * swing, -32, "loose"), far=Arm(22, 2, "beak"), face="smile"
    ),
    entrance=[Beat(_LURCHING, 240, "step"), Beat(_TEETERING, 260, "whoosh"), Beat(_TOASTING, 320, "step")],
    taunt=[Beat(_DRINKING, 360), Beat(_STANCE.shifted(y=4).but(face="gasp"), 130, "jump")],
    victory=[
        Beat(_DRINKING, 300),
        Beat(_TEETERING, 200, "whoosh"),
        Beat(_LOUNGING.but(face="gasp", lead=Leg(44, 36, 40)), 110, "thud"),
    ],
    triumph=lambda t: _LOUNGING.shifted(lean=4 * dip(t)).gesturing((0, 0), (5 * sin(t), 2 * cos(t) - 2)),
)
