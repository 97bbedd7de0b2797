"""Mei Hua: a dancer on her toes, one arm arched overhead, with long silks that never hang still."""

from functools import partial
from math import sin

from bakery.fighters.body.costumes import Costume, Streamer, paint_jacket
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose, on_toe
from bakery.fighters.schools import taj
from bakery.fighters.skeleton import Build
from bakery.fighters.trailing import Strand

# fmt: off
_STANCE = Pose((2, 57), (10, -4), (50, 30), Arm(-12, 35, "spear", 1, 45), Arm(36, -9, "palm"), on_toe(-34, -62),
               Leg(12))
_TWIRL = Pose((0, 70), (0, -2), (25, 8), Arm(-36, 10, "spear", 1), Arm(36, 12, "spear"), on_toe(-6, -55),
              Leg(4, 36, -70), "smile")
_TURNED = _TWIRL.but(yaw=(130, 165), near=Arm(36, 14, "spear"), far=Arm(-36, 8, "spear", 1), face="calm")
_SPIN = [Beat(pose.carried(x), 75, "whoosh" if x > 0 else None) for pose, x in ((_TWIRL, -4), (_TURNED, 5))]
_CURTSY = Pose((-2, 44), (12, 24), (40, 20), Arm(-32, -18, "spear", 1), Arm(32, -18, "spear"), on_toe(-26, -60),
               Leg(8), "bow")
_KISS = _STANCE.shifted(y=3).but(near=Arm(-4, -24), far=Arm(11, 5, "blade", over=True), face="calm")
_BLOWN = _KISS.shifted(3, lean=16).but(far=Arm(34, 4, "spear", angle=0), face="smile")
_SWALLOW = Pose((2, 66), (44, 22), (60, 30), Arm(-34, 18, "spear", 1), Arm(33, 22, "spear"), Leg(-54, 92, -160),
                Leg(6), "smile")
# fmt: on

_SILKS = (
    Streamer((-5, 36), Strand(62, 3), (3, 5, 3, 6, 3, 6, 2), "sash", ripple=5),
    Streamer((-5, 9), Strand(58, 1.9), (3, 6, 3, 6, 3, 5, 2), "wrap", ripple=5),
)

FIGHTER = person(
    taj.SCHOOL,
    build=Build(chest=0.76, belly=0.66, arm=0.72, leg=0.84, stride=1.035, trunk=0.9, size=1.02, reach=0.95),
    costume=Costume(partial(paint_jacket, drop=0.36), True, streamers=_SILKS, trousers=SLIM),
    stance=_STANCE,
    idle=lambda t: _STANCE.shifted(round(4 * sin(t)), -round(3 * dip(t)), lean=-5 * sin(t)).gesturing(
        (4 * sin(t), -2 * dip(t)), (-3 * dip(t), 8 * dip(t))
    ),
    entrance=[*_SPIN, *_SPIN, Beat(_CURTSY, 380, "step")],
    taunt=[Beat(_KISS, 220), Beat(_BLOWN, 320, "whoosh")],
    victory=[*_SPIN, *_SPIN, Beat(_CURTSY, 160, "step")],
    triumph=lambda t: _SWALLOW.shifted(round(2 * sin(t)), -round(2 * dip(t))).gesturing(
        (0, -6 * dip(t)), (2 * dip(t), -6 * dip(t))
    ),
)
