"""Wu Ying: long-limbed and low to the floor, under a ragged cloak."""

from functools import partial
from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, Streamer, paint_jacket
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, on_toe, turned_out
from bakery.fighters.schools import taj, wang
from bakery.fighters.skeleton import Build
from bakery.fighters.trailing import Strand

# fmt: off
_STANCE = Pose((-8, 36), (16, 34), (30, 24), Arm(-30, 24, "claw", 1, 0), Arm(22, -26, "claw"), turned_out(-26),
               Leg(34, bend=1), neck=3)
_SHROUDED = Pose((0, 64), (4, 14), (60, 80), Arm(17, 6, "claw"), Arm(8, -30, "claw"), Leg(-7), Leg(6), "bow", 2)
_HUDDLED = _SHROUDED.but(hip=(-4, 24), lean=(30, 56), back=on_toe(-14, -40), lead=on_toe(4, -30))
_UNFURLED = Pose((0, 68), (-2, -6), (22, 8), Arm(-36, 18, "claw", 1), Arm(36, 19, "claw"), on_toe(-8, -40),
                 on_toe(3, -40))
_THROAT = _STANCE.shifted(y=4, lean=-14).but(near=Arm(22, -2, "spear", angle=0))
_REAPED = _THROAT.but(near=Arm(-36, 2, "spear", 1))
_FOLDED = _SHROUDED.but(lean=(-2, -2), yaw=(45, 40), near=Arm(17, -12, "spear", angle=45),
                        far=Arm(-4, -12, "spear", 1, 135, True), face="calm", neck=1)
_CRAWLING = Pose((-22, 22), (-34, -52), (30, 24), Arm(-20, -26, "claw"), Arm(20, -6, "claw"), turned_out(-30), Leg(34),
                 roll=14)
# fmt: on

_CLOAK = tuple(
    Streamer((-5, 39), Strand(reach, breeze), (9, 16, 17, 12, 1), "sash", ripple=2)
    for reach, breeze in ((60, 3.2), (64, 1.6), (56, 0.8))
)

FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.84, belly=0.7, arm=0.78, leg=0.8, stride=1.035, trunk=1.02, size=1.1, reach=1.16, hunch=8),
    costume=Costume(
        partial(paint_jacket, drop=0.4), True, cuff=garments.paint_long_sleeve, streamers=_CLOAK, trousers=SLIM
    ),
    stance=_STANCE,
    blocks={zone: block.shifted(y=-15) for zone, block in wang.SCHOOL.blocks.items()},
    sway=_CRAWLING,
    idle=lambda t: _STANCE.shifted(round(4 * sin(t)), -round(2 * dip(t)), lean=3 * sin(t)).gesturing(
        (4 * dip(t), 2 * sin(t)), (-3 * sin(t), 2 * dip(t))
    ),
    gait=lambda swing: _SHROUDED.shifted(lean=8 + 2 * swing).but(face="focus"),
    entrance=[Beat(_SHROUDED, 100), Beat(_HUDDLED, 320), Beat(_UNFURLED, 380, "whoosh")],
    taunt=[
        Beat(_THROAT, 240),
        Beat(_REAPED, 280, "whoosh", smear=Smear("near", (_THROAT, _THROAT.but(near=Arm(-4, -14))), True)),
    ],
    victory=[Beat(_HUDDLED, 200), Beat(_UNFURLED.carried(y=14), 140, "jump"), Beat(_UNFURLED, 260, "land")],
    triumph=lambda t: _FOLDED.shifted(round(2 * sin(t)), -round(dip(t))),
)
