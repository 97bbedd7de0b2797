"""The wounded: hurt, clutching, staggering, barely standing, on one knee, and dying."""

import math
from dataclasses import replace

from bakery.armed.moves.gestures import KNEELING
from bakery.armed.moves.shared import reposed
from bakery.armed.moves.style import Hold, Style
from bakery.fighters.moves import footwork
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat
from bakery.fighters.pose import Arm, Grip, Leg, Pose, mix, on_toe

_LIMP = Arm(2, -36, "loose")
_CLUTCH = {"far": Arm(-7, -21, "loose", 1, 180, over=True), "near": Arm(12, -21, "loose", angle=0)}
_ON_KNEE = {"far": Arm(0, -30, "loose", 1, -90), "near": Arm(8, -30, "loose", angle=-45)}

# fmt: off
_HUNCHED = Pose((-5, 50), (14, 30), (44, 40), _LIMP, _LIMP, Leg(-22, bend=0.7), Leg(21), "grit", 2)
_REELING = Pose((-10, 48), (24, 46), (56, 48), _LIMP, _LIMP, on_toe(-25, -30), Leg(15), "strain", 3)
_SPENT = Pose((-15, 42), (34, 58), (64, 56), _LIMP, _LIMP, on_toe(-30, -45), Leg(13), "spent", 4)
_PROPPED = Pose((0, 10), (8, 34), (72, 60), Arm(8, -22, "loose", angle=0), Arm(22, -12, "loose", over=True),
                Leg(56, 6, 50), Leg(38), "strain", roll=68)
# fmt: on
# Frames in a breath, milliseconds in a frame, and pixels of heave and of sway.
_BREATHS = {1: (8, 90, 3, 0), 2: (8, 105, 2, 0), 3: (10, 125, 3, 5), 4: (8, 150, 3, 1)}


def animations(school: School, style: Style) -> dict[str, Animation]:
    stance = style.guard.on(school.stance)
    moves = {"kneel": _kneel(style), "dying": _dying(school, style), "walk@2": _limp(school, style)}
    for wound in _BREATHS:
        pose = _stance(school, style, wound)
        moves[f"idle@{wound}"] = _idle(pose, wound)
        # The game shows the slump on the way into and out of any move that was made for the healthy stance.
        moves[f"slump@{wound}"] = Animation([Beat(style.weary.on(mix(stance, pose, 0.55)), 60)], loops=True)
        for name, way in (("advance", 1), ("retreat", -1)):
            moves[f"{name}@{wound}"] = _stumble(pose, way)
    return moves


def _stance(school: School, style: Style, wound: int) -> Pose:
    if wound == 1:
        return style.weary.on(school.stance.shifted(-1, -1, lean=7)).but(face="grit")
    if wound == 2:
        return style.gesture(style.low.on(_HUNCHED), _CLUTCH[style.free])
    if wound == 3:
        sagging = style.gesture(style.low.on(_REELING), _CLUTCH[style.free])
        arm = Arm(4, -37, "loose")
        return sagging.but(**{style.hand: arm}, grip=replace(sagging.grip, aim=min(sagging.grip.aim - 10, -30)))
    return style.gesture(style.planted.on(_SPENT), _ON_KNEE[style.free])


def _idle(pose: Pose, wound: int) -> Animation:
    count, ms, heave, sway = _BREATHS[wound]
    beats = []
    for frame in range(count):
        phase = math.tau * frame / count
        dip, x = round(heave * (1 - math.cos(phase)) / 2), round(sway * math.sin(phase))
        breath = pose.shifted(x, -dip, lean=2 * dip + x)
        # A weapon that he leans on stays where it is planted.
        breath = breath.gesturing((-x - dip, 2 * dip), (-x - dip, 2 * dip)) if wound == 4 else breath
        beats.append(Beat(breath.but(face="strain") if wound < 3 and dip == heave else breath, ms))
    return Animation(beats, loops=True)


def _stumble(pose: Pose, way: int) -> Animation:
    lurch = pose.carried(2 * way, 4).shifted(lean=6 * way)
    beats = [
        Beat(pose, 25, "jump"),
        Beat(lurch, 80, air=True, drift=30 * way),
        Beat(pose.shifted(y=-3, lean=6), 45, "land", drift=15 * way),
        Beat(pose, 20),
    ]
    return Animation(beats)


def _limp(school: School, style: Style) -> Animation:
    """He sinks each time that his weight is on the bad leg."""
    walk = footwork.animations(school)["walk"]

    def hobble(number: int, pose: Pose) -> Pose:
        sink = (1, 3, 5, 5, 3, 1)[number] if number < 6 else 0
        pose = pose.shifted(-2, -2 - sink, lean=20 + 2 * sink).but(face="strain" if sink > 1 else "grit", neck=2)
        return style.gesture(style.low.on(pose), _CLUTCH[style.free])

    return reposed(walk, hobble)


def _kneel(style: Style) -> Animation:
    reeling = style.gesture(style.low.on(_REELING), _CLUTCH[style.free])
    down = style.gesture(style.planted.on(KNEELING), Arm(12, -22, "loose"))
    beats = [
        Beat(reeling, 120),
        Beat(mix(reeling, down, 0.55).but(face="strain"), 80),
        Beat(down.shifted(y=-2, lean=10).but(face="winded"), 110, "land"),
        Beat(down.shifted(lean=4).but(face="strain"), 140),
        Beat(down, 200),
    ]
    return Animation(beats)


def _dying(school: School, style: Style) -> Animation:
    """He finds the breath to lift a hand and speak, and sinks again."""
    propped = Hold(grip=Grip(style.flat)).on(_PROPPED.shifted(y=(school.build.chest - 1) * 10))
    beats = []
    for lift, face in (
        (0, "strain"),
        (1, "grit"),
        (2, "shout"),
        (3, "focus"),
        (3, "shout"),
        (2, "grit"),
        (1, "calm"),
        (0, "calm"),
    ):
        pose = propped.shifted(lean=2 * (lift // 2)).gesturing((0, -(lift // 2)), (2 * lift, 7 * lift)).but(face=face)
        beats.append(Beat(pose.but(far=Arm(22, -22)) if style.hand == "far" else pose, 230))
    return Animation(beats, loops=True)
