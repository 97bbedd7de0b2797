"""Lei Zhen: a wedge of muscle on short legs, one fist cocked, under the thunder god's drums."""

from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_vest
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import kung, wang
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((-2, 52), (2, 6), (22, 18), Arm(-24, 10, bend=1, angle=90), Arm(32, -14, angle=0), turned_out(-32),
               Leg(28), neck=3)
_SKY = _STANCE.shifted(y=7, lean=-10).but(near=Arm(-10, 40, bend=1, angle=90), far=Arm(14, -28), face="shout")
_GROUNDED = Pose((-4, 28), (34, 54), (50, 80), Arm(12, -41, angle=-90), Arm(-28, 10, bend=1), Leg(-36, 12, -70),
                 Leg(24), "grit", 3)
_FLEXED = _STANCE.shifted(lean=-8, yaw=-8).but(near=Arm(-21, 16, bend=1, angle=90), far=Arm(21, 17, angle=90),
                                               face="grit")
_CRAB = _STANCE.shifted(y=-4, lean=18).but(near=Arm(9, -27, angle=0), far=Arm(-2, -28, bend=1, angle=180, over=True),
                                           face="shout")
_BOLT = _STANCE.shifted(-4, lean=-14).but(near=Arm(-14, 12, bend=1, angle=45), far=Arm(27, 31), face="smile")
# fmt: on

FIGHTER = person(
    kung.SCHOOL,
    build=Build(chest=1.56, belly=1.08, arm=1.6, leg=1.04, stride=0.965, trunk=1.16, size=0.9, reach=1.12),
    costume=Costume(paint_vest, behind=garments.paint_drums, cuff=garments.paint_bracer),
    stance=_STANCE,
    strikes={**kung.SCHOOL.strikes, "punch_mid": wang.SCHOOL.strikes["punch_mid"]},
    idle=lambda t: _STANCE.shifted(y=-round(3 * dip(t)), lean=3 * dip(t), yaw=4 * sin(t)).gesturing(
        (3 * sin(2 * t), 3 * dip(2 * t)), (0, 2 * dip(t))
    ),
    entrance=[Beat(_SKY, 300, "shout"), Beat(_GROUNDED, 420, "thud"), Beat(_FLEXED, 160)],
    taunt=[Beat(_FLEXED, 140), Beat(_FLEXED.shifted(y=2).gesturing((3, 1), (-3, 1)), 110), Beat(_CRAB, 280, "shout")],
    victory=[Beat(_CRAB, 220, "step"), Beat(_FLEXED, 220), Beat(_SKY, 260, "shout")],
    triumph=lambda t: _BOLT.shifted(y=-round(2 * dip(t))).gesturing((3 * dip(2 * t), 0), (0, dip(t))),
)
