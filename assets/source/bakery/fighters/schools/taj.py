"""The Order of Taj: crane and snake. Light on the front foot, open hands, and long reaching lines."""

import math

from bakery.fighters.body.costumes import JACKET
from bakery.fighters.heads.taj import LOOKS
from bakery.fighters.moves.school import School, Strike
from bakery.fighters.moves.timeline import Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, mix, on_toe, turned_out
from bakery.fighters.skeleton import Build

_BACK, _LEAD = Leg(-17), on_toe(18, -38)

# fmt: off
_STANCE = Pose((-8, 54), (8, 11), (50, 26), Arm(-35, 9, "beak", 1, 180), Arm(27, -3, "blade"), _BACK, _LEAD)
_STANDING = Pose((0, 67), (0, -2), (48, 44), Arm(-2, -38, "spear"), Arm(4, -38, "spear"), Leg(-6), Leg(5))
_SALUTE = _STANDING.but(yaw=(60, 62), near=Arm(21, -9, "blade"), far=Arm(14, -8, "blade"))

_SPEAR_HAND = Strike(
    "far",
    Pose((-13, 53), (-6, -10), (45, 34), Arm(-33, 3, "beak", 1, 180), Arm(13, 9, "beak"), _BACK, Leg(14, 22, -50)),
    Pose((4, 55), (8, 12), (40, 22), Arm(-35, 0, "spear", 1), Arm(32, 9, "spear", angle=0), _BACK, Leg(31, 13, 5),
         "grit"),
    Pose((21, 53), (18, 22), (25, 8), Arm(-38, -4, "spear", 1), Arm(42, 12, "spear"), on_toe(-26), Leg(39),
         "shout", 0),
    Pose((9, 54), (8, 10), (32, 22), Arm(-34, 5, "beak", 1, 180), Arm(22, 5, "beak"), _BACK, Leg(32, 9, -15)),
)
_SINKING_PALM = Strike(
    "near",
    Pose((-11, 51), (0, -2), (40, 8), Arm(0, -21, "blade"), Arm(29, 4, "beak"), _BACK, Leg(15, 18, -45), "grit"),
    Pose((6, 48), (12, 16), (60, 92), Arm(29, -8, "palm"), Arm(-20, -14, "spear"), on_toe(-17, -20),
         Leg(31, 9, 8), "grit"),
    Pose((19, 44), (20, 27), (85, 136), Arm(43, 0, "palm"), Arm(-33, 14, "beak", 1, 180), on_toe(-36, -48), Leg(36),
         "shout", 3),
    Pose((8, 50), (10, 14), (55, 70), Arm(14, -8, "blade"), Arm(14, -4, "spear"), Leg(-17), Leg(30, 8, -10)),
)
_FLYING_KICK = Strike(
    "lead",
    Pose((-2, 43), (16, 26), (45, 45), Arm(-28, -10, "spear"), Arm(14, -18, "spear"), _BACK, Leg(17), "grit"),
    Pose((8, 79), (-12, -2), (35, 30), Arm(-33, 8, "beak", 1, 180), Arm(22, 4, "spear"), Leg(-8, 28, -60),
         Leg(55, 82, 55), "grit"),
    Pose((16, 88), (-46, -24), (28, 20), Arm(-36, 8, "beak", 1, 180), Arm(33, -3, "blade"), Leg(14, 64, -60),
         Leg(83, 97, 88), "shout", 2),
    Pose((6, 74), (-10, 0), (35, 28), Arm(-32, 16, "beak", 1, 180), Arm(26, 8, "spear"), Leg(-8, 21, -45),
         Leg(30, 46, -35)),
)
_WHIP_KICK = Strike(
    "back",
    Pose((9, 62), (6, 12), (45, 20), Arm(-36, -2, "beak", 1, 180), Arm(22, 0, "blade"), Leg(-18, 34, -80),
         Leg(17), "grit"),
    Pose((16, 65), (-16, -8), (85, 60), Arm(-24, -25, "spear"), Arm(22, 0, "blade"), Leg(66, 46, -20),
         Leg(17, toe=0.6), "grit"),
    Pose((20, 66), (-42, -28), (118, 100), Arm(-33, -20, "spear"), Arm(25, 6, "blade"), Leg(85, 76, 16),
         turned_out(17), "shout", 3),
    Pose((12, 64), (-14, -4), (80, 55), Arm(-26, -22, "spear"), Arm(22, 0, "blade"), Leg(20, 42, -55), Leg(17)),
    arcs=True,
)

_WINGS = Pose((-4, 65), (0, -3), (30, 14), Arm(-33, 17, "beak", 1, 180), Arm(33, 19, "beak"), turned_out(-7),
              Leg(11, 42, -65))
_HIGH_BLOCK = Pose((-12, 56), (-8, -8), (36, 30), Arm(-35, 0, "beak", 1, 180), Arm(22, 16, "spear", angle=90),
                   _BACK, _LEAD)
_SHIN_BLOCK = Pose((-16, 63), (-6, 4), (38, 32), Arm(-34, 12, "beak", 1, 180), Arm(22, -21, "spear", 1, -90),
                   _BACK, Leg(-12, 26, -60))
_BACKBEND = Pose((-9, 48), (-26, -42), (60, 34), Arm(-22, -30, "spear"), Arm(2, 34, "beak"), _BACK, Leg(24),
                 "calm", 1, roll=14)
_FLIGHT = Pose((-38, 72), (12, 18), (40, 22), Arm(-33, 19, "beak", 1, 180), Arm(24, 28, "beak"),
               Leg(-50, 22, -60), Leg(-26, 28, -60))
_BECKONING = _STANCE.shifted(y=2, lean=-6).but(near=Arm(-20, -30, "spear"), far=Arm(26, -6, "spear"), face="grit")

_SKYWARD = [
    _WHIP_KICK.hit.but(back=foot, yaw=(100, 60), lean=(-52, -44))
    for foot in (Leg(81, 78), Leg(68, 108), Leg(38, 126, 110))
]
_COILED = Pose((-4, 44), (10, 20), (50, 70), Arm(21, -9, "blade"), Arm(16, -9, "blade"), _BACK, Leg(15), "calm")
_POISED = _WINGS.but(face="calm")
# fmt: on


def _idle(phase: float) -> Pose:
    """A slow weave, the hands circling against the hips."""
    sway, dip = math.sin(phase), (1 - math.cos(phase)) / 2
    body = _STANCE.shifted(round(2 * sway), -round(3 * dip), lean=-2 * sway)
    return body.gesturing((sway + dip, 4 * dip), (-2 * sway - 2 * dip, 5 * dip))


def _gait(swing: float) -> Pose:
    """Straight-backed and quiet."""
    near, far = Arm(10 * swing - 1, -37 + swing, "spear"), Arm(2 - 10 * swing, -37 - swing, "spear")
    return _STANDING.but(lean=(1, 0), yaw=(72, 60 + 8 * swing), near=near, far=far)


def _wingbeat(phase: float) -> Pose:
    lift = 4 * math.cos(phase) - 4
    return _POISED.shifted(y=round(math.sin(phase) * 0.8)).gesturing((lift / 4, lift), (-lift / 4, lift))


SCHOOL = School(
    build=Build(chest=0.81, belly=0.78, arm=0.82, leg=0.88, stride=1.035, trunk=0.98),
    costume=JACKET,
    looks=LOOKS,
    stance=_STANCE,
    standing=_STANDING,
    salute=_SALUTE,
    idle=_idle,
    gait=_gait,
    flourish=(
        Beat(mix(_STANDING, _COILED, 0.45), 50),
        Beat(mix(_COILED, _WINGS, 0.7), 50, "whoosh"),
        Beat(_WINGS, 80),
        Beat(mix(_WINGS, _STANCE, 0.6), 50),
    ),
    strikes={"punch_high": _SPEAR_HAND, "punch_mid": _SINKING_PALM, "kick_high": _FLYING_KICK, "kick_mid": _WHIP_KICK},
    blocks={"high": _HIGH_BLOCK, "mid": _SHIN_BLOCK},
    sway=_BACKBEND,
    leap=_FLIGHT,
    defiance=_BECKONING,
    victory=(
        Beat(mix(_STANCE, _WHIP_KICK.wind_up, 0.6), 70),
        Beat(_WHIP_KICK.swing, 60, "whoosh"),
        Beat(
            _SKYWARD[-1],
            160,
            "shout",
            smear=Smear("back", (_WHIP_KICK.swing, *_SKYWARD[:-1]), arcs=True),
        ),
        Beat(_WHIP_KICK.recoil, 70),
        Beat(mix(_WHIP_KICK.recoil, _COILED, 0.65), 70),
        Beat(_COILED, 150, "step"),
        Beat(mix(_COILED, _POISED, 0.4), 80),
        Beat(mix(_COILED, _POISED, 0.8), 80),
        Beat(_POISED.gesturing((2, 5), (-2, 5)), 110),
        Beat(_POISED, 110),
    ),
    victory_loop=[Beat(_wingbeat(math.tau * frame / 10), 130) for frame in range(10)],
)
