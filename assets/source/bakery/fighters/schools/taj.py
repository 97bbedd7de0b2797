"""The Order of Taj: crane and snake. Light on the front foot, open hands, and long reaching lines."""

import math

from bakery.fighters.body.costumes import JACKET
from bakery.fighters.heads.taj import LOOKS
from bakery.fighters.moves.school import School, Strike
from bakery.fighters.moves.timeline import Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, mix, on_toe, turned_out
from bakery.fighters.skeleton import Build

_BACK, _LEAD = turned_out(-15), on_toe(17, -38)

# fmt: off
_STANCE = Pose((-3, 55), (3, 7), (38, 26), Arm(-21, 15, "beak", 1, 180), Arm(29, -3, "spear"), _BACK, _LEAD)
_STANDING = Pose((0, 67), (0, -2), (48, 44), Arm(-1, -25, bend=-0.7, angle=0), Arm(3, -37, "spear"), Leg(-6), Leg(5))
_SALUTE = _STANDING.but(yaw=(60, 62), near=Arm(21, -9, "blade"), far=Arm(14, -8, "blade"))

_SPEAR_HAND = Strike(
    "far",
    Pose((-9, 53), (-8, -10), (38, 38), Arm(-24, 6, "beak", 1, 180), Arm(13, 9, "beak"), _BACK, Leg(14, 22, -50)),
    Pose((4, 55), (8, 12), (32, 22), Arm(-30, 0, "spear", 1), Arm(28, 8, "spear", angle=0), _BACK, Leg(31, 13, 5),
         "grit"),
    Pose((21, 53), (18, 22), (25, 8), Arm(-38, -4, "spear", 1), Arm(42, 12, "spear"), Leg(-17, toe=-1), Leg(38),
         "shout", 0),
    Pose((9, 54), (8, 10), (32, 22), Arm(-28, 6, "beak", 1, 180), Arm(22, 5, "beak"), _BACK, Leg(32, 9, -15)),
)
_SINKING_PALM = Strike(
    "near",
    Pose((-7, 52), (0, -2), (25, 8), Arm(-9, -14, "blade"), Arm(29, 4, "beak"), _BACK, Leg(15, 18, -45), "grit"),
    Pose((6, 48), (12, 16), (55, 72), Arm(20, -9, "blade"), Arm(8, 4, "beak"), Leg(-15, bend=0.4), Leg(31, 9, 8), "grit"),
    Pose((19, 42), (20, 27), (85, 136), Arm(43, 0, "palm"), Arm(-33, 14, "beak", 1, 180), on_toe(-28, -48), Leg(36),
         "shout", 3),
    Pose((8, 50), (10, 14), (55, 70), Arm(14, -8, "blade"), Arm(14, -4, "spear"), Leg(-17, bend=0.5), Leg(30, 8, -10)),
)
_FLYING_KICK = Strike(
    "lead",
    Pose((-2, 43), (16, 26), (45, 45), Arm(-28, -10, "spear"), Arm(14, -18, "spear"), _BACK, Leg(17), "grit"),
    Pose((8, 79), (-12, -2), (35, 30), Arm(-27, 8, "spear", 1), Arm(22, 4, "spear"), Leg(-8, 28, -60), Leg(38, 70, 20),
         "grit"),
    Pose((16, 88), (-46, -24), (28, 20), Arm(-33, 8, "beak", 1, 180), Arm(30, 2, "spear"), Leg(20, 62, -50),
         Leg(80, 98, 88), "shout", 2),
    Pose((6, 74), (-10, 0), (35, 28), Arm(-28, 16, "spear", 1), Arm(26, 8, "spear"), Leg(-8, 21, -45), Leg(30, 46, -35)),
)
_WHIP_KICK = Strike(
    "back",
    Pose((9, 62), (6, 12), (45, 20), Arm(-28, 4, "spear", 1), Arm(22, 0, "spear"), Leg(-18, 34, -80), Leg(17), "grit"),
    Pose((16, 65), (-16, -8), (85, 60), Arm(-10, -16, "spear"), Arm(17, 4, "spear"), Leg(48, 40, -35),
         Leg(17, toe=0.6), "grit"),
    Pose((20, 66), (-42, -28), (118, 100), Arm(-24, -26, "spear"), Arm(20, 12, "spear"), Leg(78, 75, 22),
         turned_out(17), "shout", 3),
    Pose((12, 64), (-14, -4), (80, 55), Arm(-18, -10, "spear"), Arm(22, 0, "spear"), Leg(20, 42, -55), Leg(17)),
    arcs=True,
)

_WINGS = Pose((-4, 65), (0, -3), (30, 14), Arm(-33, 17, "beak", 1, 180), Arm(33, 19, "beak"), turned_out(-7),
              Leg(11, 42, -65))
_HIGH_BLOCK = Pose((-12, 56), (-8, -8), (36, 30), Arm(-25, 2, "beak", 1, 180), Arm(22, 16, "spear", angle=90),
                   _BACK, _LEAD)
_SHIN_BLOCK = Pose((-16, 63), (-6, 4), (38, 32), Arm(-25, 12, "beak", 1, 180), Arm(19, -24, "spear", 1, -90),
                   _BACK, Leg(3, 36, -60))
_BACKBEND = Pose((-7, 50), (-36, -66), (45, 30), Arm(-16, -32, "spear"), Arm(16, -12, "spear"), _BACK, Leg(24),
                 "calm", 2)
_FLIGHT = Pose((-28, 76), (12, 18), (40, 22), Arm(-30, 18, "beak", 1, 180), Arm(20, 26, "beak"),
               Leg(-36, 26, -60), Leg(-18, 44, -60))
_BECKONING = _STANCE.shifted(y=2, lean=-6).but(near=Arm(-4, -23, angle=0), far=Arm(24, 2, "blade"), face="grit")

_COILED = Pose((-4, 44), (10, 20), (50, 70), Arm(20, -16, "spear"), Arm(8, -20, "spear"), _BACK, Leg(15), "calm")
_POISED = _WINGS.but(face="calm")
# fmt: on


def _idle(phase: float) -> Pose:
    """A slow weave, the hands circling against the hips."""
    sway, dip = math.sin(phase), (1 - math.cos(phase)) / 2
    body = _STANCE.shifted(round(2 * sway), -round(3 * dip), lean=-2 * sway)
    return body.gesturing((2 * sway, 3 * dip), (-2 * sway - 2 * dip, 5 * dip))


def _gait(swing: float) -> Pose:
    """Hands behind the back, the shoulders quiet."""
    return _STANDING.but(
        lean=(1, 0), yaw=(72, 62 + 4 * swing), near=Arm(-6, -26, bend=-0.7, angle=-90), far=Arm(-11, -25, bend=-0.5)
    )


def _wingbeat(phase: float) -> Pose:
    lift = 4 * math.cos(phase) - 4
    return _POISED.shifted(y=round(math.sin(phase) * 0.8)).gesturing((lift / 4, lift), (-lift / 4, lift))


SCHOOL = School(
    build=Build(chest=0.86, belly=0.82, arm=0.86, leg=0.88, stride=1.035, trunk=0.98),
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
            _WHIP_KICK.hit.but(back=Leg(38, 126, 110), yaw=(100, 80), lean=(-52, -44)),
            160,
            "shout",
            smear=Smear("back", (_WHIP_KICK.swing, _WHIP_KICK.hit)),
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
