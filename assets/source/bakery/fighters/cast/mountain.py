"""Da Fu: as round as he is tall, with a gourd on his back, and always shaking with laughter."""

from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, paint_vest
from bakery.fighters.body.legs import PUFFED
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, turned_out
from bakery.fighters.schools import kung
from bakery.fighters.skeleton import Build

# fmt: off
_STANCE = Pose((-4, 56), (-5, -9), (42, 36), Arm(10, -29, "loose", angle=0), Arm(31, 12, "palm"), turned_out(-26),
               Leg(22), "smile", 2)
_LAUGHING = _STANCE.shifted(lean=-10).but(far=Arm(26, -24, "loose"), face="laugh")
_DRINKING = _STANCE.shifted(lean=-16).but(far=Arm(10, 22, angle=180, over=True), face="laugh")
_STOMPING = _STANCE.but(hip=(-14, 60), lean=(-14, -18), near=Arm(-30, 6, "loose", 1), lead=Leg(40, 50, 30))
_SQUATTING = _STANCE.shifted(y=-14, lean=18).but(near=Arm(-16, -28, "loose"), far=Arm(24, -24, "loose"))
_PATTING = _LAUGHING.but(near=Arm(-12, -16, "loose", angle=0), face="smile")
_SINKING = _STANCE.shifted(-24, -18, lean=-22).but(near=Arm(-24, -22, "loose"), far=Arm(16, -18, "loose"), face="laugh")
_SEATED = Pose((-6, 14), (-8, -16), (50, 40), Arm(12, -28, "loose", angle=0), Arm(26, 22, "palm"), Leg(44, 9, 70),
               Leg(52, 14, 70), "laugh", 2)
# fmt: on

FIGHTER = person(
    kung.SCHOOL,
    build=Build(chest=1.42, belly=1.85, pot=9, arm=1.36, leg=1.34, stride=0.965, trunk=1.16, size=0.78, reach=1.02),
    costume=Costume(paint_vest, behind=garments.paint_gourd, trousers=PUFFED),
    stance=_STANCE,
    sway=_SINKING,
    idle=lambda t: (
        _STANCE.shifted(y=-3 * dip(3 * t), lean=-4 * dip(t))
        .gesturing((0, 2 * dip(3 * t)), (-2 * dip(t), 2 * sin(t)))
        .but(face="laugh" if dip(t) > 0.4 else "smile")
    ),
    gait=lambda swing: kung.SCHOOL.gait(swing).shifted(lean=-8 + 3 * swing).but(face="smile"),
    entrance=[
        Beat(_STOMPING, 220),
        Beat(_SQUATTING, 200, "thud"),
        *(Beat(_LAUGHING.shifted(y=-shake), 85) for shake in (0, 3, 0, 3, 0)),
    ],
    taunt=[
        Beat(_PATTING, 100),
        Beat(_LAUGHING.shifted(y=-2), 110, "step"),
        Beat(_PATTING, 80),
        Beat(_LAUGHING.shifted(y=-2), 200, "step"),
    ],
    victory=[
        Beat(_DRINKING, 320),
        Beat(_LAUGHING.shifted(-4, lean=-14), 140, "shout"),
        Beat(_SEATED.shifted(y=-1), 90, "thud"),
        Beat(_SEATED.carried(y=5), 80),
    ],
    triumph=lambda t: _SEATED.shifted(y=2 * dip(2 * t), lean=-6 * dip(t)).gesturing(
        (0, 3 * dip(2 * t)), (3 * sin(t), 0)
    ),
)
