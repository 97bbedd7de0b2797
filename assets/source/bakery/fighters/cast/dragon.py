"""Shen Long: tall and bolt upright in a long gown. He does not trouble to raise his hands."""

from math import sin

from bakery.fighters.body import garments
from bakery.fighters.body.costumes import Costume, Streamer, paint_robe
from bakery.fighters.body.legs import SLIM
from bakery.fighters.fighter import dip, person
from bakery.fighters.moves.timeline import Beat
from bakery.fighters.pose import Arm, Leg, Pose
from bakery.fighters.schools import taj, wang
from bakery.fighters.skeleton import Build, Skeleton
from bakery.fighters.trailing import Strand
from bakery.painting.cel import Cel

# fmt: off
_STANCE = Pose((0, 65), (-3, -8), (58, 56), Arm(-5, -28, "fist", -1, -90), Arm(-18, -28, "fist", -1, -90),
               Leg(-7), Leg(15, pitch=0), neck=0)
_SWEEPING = Pose((-8, 56), (22, 48), (50, 40), Arm(-34, 14, "spear", 1), Arm(4, -22, "spear", angle=180), Leg(-16),
                 Leg(24, pitch=22), "bow", 2)
_FLOURISH = _STANCE.but(yaw=(35, 22), far=Arm(22, 32, "spear"), face="smile")
_DUSTING = _STANCE.but(yaw=(45, 30), far=Arm(-12, -2, "spear", 1, 180, True), face="calm")
_WAGGING = _STANCE.but(far=Arm(24, 4, "spear", angle=90), face="smile")
_YAWNING = _STANCE.shifted(lean=-8).but(far=Arm(13, 6, "blade", over=True), face="laugh")
# fmt: on


def _dress(cel: Cel, skeleton: Skeleton) -> None:
    garments.paint_gown(cel, skeleton, drop=1.5, flare=2, hem="trousers")
    paint_robe(cel, skeleton, drop=0)


FIGHTER = person(
    wang.SCHOOL,
    build=Build(chest=0.92, belly=0.8, arm=0.9, leg=0.84, trunk=1.08, size=1.13, reach=1.08),
    costume=Costume(_dress, streamers=(Streamer((-6, 8), Strand(52, 0.42), (8, 13, 15, 2), "top"),), trousers=SLIM),
    stance=_STANCE,
    standing=_STANCE.but(lead=Leg(7), lean=(-1, -3)),
    strikes={**wang.SCHOOL.strikes, "punch_high": taj.SCHOOL.strikes["punch_high"]},
    sway=taj.SCHOOL.sway.but(near=_STANCE.near, far=_STANCE.far, face="smile"),
    idle=lambda t: _STANCE.shifted(round(2 * sin(t)), -round(2 * dip(t)), lean=-3 * sin(t)),
    gait=lambda swing: _STANCE.shifted(lean=4, yaw=8 + 4 * swing),
    entrance=[Beat(_FLOURISH, 200, "whoosh"), Beat(_SWEEPING, 420), Beat(_STANCE.but(face="smile"), 180)],
    taunt=[Beat(_WAGGING.gesturing((0, 0), (wag, 0)), 110) for wag in (0, 5, -3, 5, -3)],
    victory=[
        *(Beat(_DUSTING.gesturing((0, 0), (flick, -flick / 3)), 110) for flick in (0, 9, 0, 9)),
        Beat(_YAWNING, 380),
    ],
    triumph=lambda t: _FLOURISH.but(far=Arm(24 + 5 * sin(t), 18 - 2 * dip(t), "palm")).shifted(y=-round(dip(t))),
)
