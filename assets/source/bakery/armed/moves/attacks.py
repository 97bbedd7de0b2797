"""Cuts, thrusts, the shot, the throw and the poem: anticipation, contact and recovery."""

from dataclasses import dataclass, replace

from bakery.armed.moves.style import Hold, Style, put_away, turned
from bakery.armed.moves.styles import hilt, pole, string
from bakery.armed.rig import Rig
from bakery.armed.weapons import CUTTING_POINT, WEAPONS
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat, Smear
from bakery.fighters.pose import ZONE_HEIGHT, Arm, Grip, Leg, Pose, Zone, mix, on_toe

_REST = Arm(0, -30)

# fmt: off
# Trunks. One-handed blows turn the near shoulder right through; two-handed ones stop side on.
_STEPPING = Pose((4, 56), (4, 6), (52, 72), _REST, _REST, Leg(-26, bend=0.4), Leg(30, 12, 10), "grit")
_LUNGING = Pose((17, 51), (14, 18), (80, 128), _REST, _REST, on_toe(-36), Leg(37), "shout", 2)
_STRETCHED = Pose((22, 46), (18, 22), (84, 136), _REST, _REST, on_toe(-38, -45), Leg(44), "shout", 3)
_SUNK = Pose((19, 46), (22, 34), (80, 120), _REST, _REST, on_toe(-36), Leg(37), "grit", 3)
_HEWING = Pose((15, 51), (12, 16), (68, 80), _REST, _REST, on_toe(-36), Leg(37), "shout", 2)
_DRIVING = Pose((20, 50), (14, 16), (68, 72), _REST, _REST, on_toe(-38, -45), Leg(42), "shout", 3)
_BOWED = Pose((17, 43), (26, 42), (68, 80), _REST, _REST, on_toe(-36), Leg(37), "grit", 3)
_RECOVERING = Pose((7, 51), (10, 16), (48, 56), _REST, _REST, Leg(-26, bend=0.5), Leg(30), neck=2)


@dataclass(frozen=True)
class _Swing:
    wind_up: Hold
    swing: Hold
    hit: Pose
    follow: Pose
    recoil: Hold
    zone: Zone
    arcs: bool
    weight: int = 0  # Milliseconds more to lift it, and again to stop it.
    lift: Hold | None = None  # On the way to the wind-up, where an in-between would swing the arms apart.


_BACK = Arm(-33, 8, "spear", 1)
_SWINGS = {
    "long-sword": {
        "cut": _Swing(
            Hold(Arm(-22, 26, bend=1), Arm(32, 4, "spear"), Grip(170)),
            Hold(Arm(-8, 36, bend=1), Arm(16, -18, "spear"), Grip(110)),
            Hold(Arm(39, 4), _BACK, Grip(20)).on(_LUNGING),
            Hold(Arm(26, -28), Arm(-28, 20, "spear", 1), Grip(-40)).on(_SUNK),
            Hold(Arm(-12, -28), Arm(22, -10, "spear"), Grip(-30)), "high", arcs=True),
        "thrust": _Swing(
            Hold(Arm(-22, -12, bend=-1), Arm(33, -2, "spear"), Grip(0)),
            Hold(Arm(14, -16), Arm(-6, -20, "spear"), Grip(0)),
            Hold(Arm(43, 0), Arm(-34, 16, "spear", 1), Grip(0)).on(_STRETCHED),
            Hold(Arm(39, -1), Arm(-33, 19, "spear", 1), Grip(0)).on(_STRETCHED.shifted(y=-1)),
            Hold(Arm(-14, -20), Arm(22, -8, "spear"), Grip(0)), "mid", arcs=False),
    },
    "great-sword": {
        "cut": _Swing(
            Hold(Arm(0, 32, bend=1), Arm(-10, 30), hilt(160, behind=1)),
            Hold(Arm(24, 26), Arm(6, 34), hilt(100)),
            Hold(Arm(32, -6), Arm(30, 0), hilt(20)).on(_HEWING),
            Hold(Arm(20, -27), Arm(20, -26), hilt(-30)).on(_BOWED),
            Hold(Arm(16, -29), Arm(14, -24), hilt(0)), "high", arcs=True, weight=35,
            lift=Hold(Arm(36, -6), Arm(14, 6), hilt(90))),
        "thrust": _Swing(
            Hold(Arm(-4, -20), Arm(-10, -20), hilt(0)),
            Hold(Arm(12, -18), Arm(12, -18), hilt(0)),
            Hold(Arm(33, -4), Arm(36, -4), hilt(0)).on(_DRIVING),
            Hold(Arm(30, -4), Arm(33, -4), hilt(0)).on(_DRIVING.shifted(y=-1)),
            Hold(Arm(14, -24), Arm(14, -20), hilt(20)), "mid", arcs=False, weight=25),
    },
    "staff": {
        "cut": _Swing(
            Hold(Arm(-8, 30, bend=1), Arm(-10, 28), replace(pole(160, 26, -16), behind=1)),
            Hold(Arm(26, 14), Arm(12, 30), pole(100, 38, 16)),
            Hold(Arm(22, -12), Arm(34, 0), pole(20, 42, 20)).on(_HEWING),
            Hold(Arm(12, -24), Arm(24, -24), pole(-20, 42, 20)).on(_BOWED),
            Hold(Arm(4, -28), Arm(18, -22), pole(0, 32, 28)), "high", arcs=True, weight=10,
            lift=Hold(Arm(32, -14), Arm(16, 10), pole(80, 28, 22))),
        "thrust": _Swing(
            Hold(Arm(-24, -14), Arm(10, -16), pole(0, 34, 42)),
            Hold(Arm(-2, -18), Arm(26, -14), pole(0, 40, 34)),
            Hold(Arm(29, -4), Arm(38, -4), pole(0, 48, 13)).on(_DRIVING),
            Hold(Arm(25, -4), Arm(36, -4), pole(0, 48, 16)).on(_DRIVING.shifted(y=-1)),
            Hold(Arm(2, -24), Arm(22, -14), pole(10, 32)), "mid", arcs=False),
    },
}
# fmt: on


def animations(school: School, style: Style) -> dict[str, Animation]:
    moves = {"flourish": _flourish(school, style)}
    if style.swung:
        moves |= {name: _strike(school, style, swing) for name, swing in _SWINGS[style.weapons[0]].items()}
    elif "bow" in style.weapons:
        moves["shoot"] = _shoot(school, style)
    elif style.weapons:
        moves["throw"] = _throw(school, style)
    return moves


def _coiled(school: School) -> Pose:
    return school.stance.shifted(-9, -2, lean=-18, yaw=-12).but(face="grit")


def _levelled(school: School, style: Style, pose: Pose, zone: Zone, share: float = 1) -> float:
    """How far the near hand must rise for this share of the weapon's length to be at the zone's height."""
    if not style.swung:
        return ZONE_HEIGHT[zone] - float(Rig(school.build, style, pose).skeleton.limbs["near"].end[1])
    point = Rig(school.build, style, pose).along(WEAPONS[style.weapons[0]].length * share)
    return ZONE_HEIGHT[zone] - float(point[1])


def _strike(school: School, style: Style, move: _Swing) -> Animation:
    stance, wind_up, swing = style.guard.on(school.stance), move.wind_up.on(_coiled(school)), move.swing.on(_STEPPING)
    lift = (0, _levelled(school, style, move.hit, move.zone, CUTTING_POINT if move.arcs else 1))
    hit, recoil = move.hit.gesturing(lift, (0, 0)), move.recoil.on(_RECOVERING)
    lifting = mix(stance, wind_up, 0.6)
    follow = move.follow if move.arcs else move.follow.gesturing(lift, (0, 0))
    beats = [
        Beat(stance, 20),
        Beat(move.lift.on(lifting) if move.lift else lifting, 50),
        Beat(wind_up, 90 + move.weight),
        Beat(swing, 50, "whoosh", smear=Smear("near", (wind_up,), move.arcs)),
        Beat(
            hit,
            70,
            "shout",
            smear=Smear("near", (swing,), move.arcs),
        ),
        Beat(follow, 45, smear=Smear("near", (hit,), arcs=True) if move.arcs else None),
        Beat(follow.but(face="grit"), 45 + move.weight),
        Beat(recoil, 60),
        # A blade that goes back overhead rises point first, clear of the head.
        Beat(turned(mix(recoil, stance, 0.7), 50 * (stance.near.y > 0)), 50),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=4, zone=move.zone, limb="near")


def _shoot(school: School, style: Style) -> Animation:
    stance = style.guard.on(school.stance)
    upright = school.stance.shifted(-2, 3, lean=-12, yaw=-8)
    raised = Hold(Arm(20, 6), Arm(33, -2), string(0, 32)).on(upright)
    drawn = Hold(Arm(8, 6, bend=1), Arm(41, 3), string(0, 57)).on(upright.shifted(-2, -2, lean=-3))
    loosed = Hold(Arm(-20, 12, "loose", 1), Arm(43, 3), Grip(0)).on(drawn).but(face="shout")
    beats = [
        Beat(stance, 20),
        Beat(mix(stance, raised, 0.6), 55),
        Beat(raised, 70),
        Beat(drawn, 110),
        Beat(drawn.but(face="grit"), 60),
        Beat(loosed, 60, "whoosh"),
        Beat(turned(loosed.gesturing((-9, -3), (-1, -1)), -10).but(face="focus"), 90),
        Beat(Hold(Arm(-6, 16, bend=1), Arm(30, -8), Grip(-10)).on(upright), 60),
        Beat(style.guard.on(upright), 45),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=5, zone="high", limb="far")


def _throw(school: School, style: Style) -> Animation:
    stance = style.guard.on(school.stance)
    wind_up = Hold(Arm(-34, 10, bend=1), Arm(31, 10, "spear"), Grip(150)).on(_coiled(school))
    swing = Hold(Arm(0, 35, bend=1), Arm(10, -22, "spear"), Grip(100)).on(_STEPPING)
    loosed = put_away(Hold(Arm(41, 4, "loose"), _BACK).on(_LUNGING))
    recoil = put_away(Hold(Arm(8, -27), Arm(20, -10, "spear")).on(_RECOVERING))
    beats = [
        Beat(stance, 20),
        Beat(mix(stance, wind_up, 0.6), 50),
        Beat(wind_up, 100),
        Beat(swing, 50, smear=Smear("near", (wind_up, wind_up.gesturing((12, 18), (0, 0))), arcs=True)),
        Beat(loosed, 70, "whoosh", smear=Smear("near", (swing, swing.gesturing((30, -6), (0, 0))), arcs=True)),
        Beat(put_away(Hold(Arm(24, -30, "loose"), _BACK).on(_SUNK)), 80),
        Beat(recoil, 70),
        Beat(mix(recoil, stance, 0.7), 50),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=4, zone="mid", limb="near")


def _flourish(school: School, style: Style) -> Animation:
    """Brush strokes from the wrist, and a moment to admire them."""
    stance = style.guard.on(school.stance)
    writing = style.point.on(_LUNGING.shifted(-3, 6, lean=-14)).but(face="smile")
    writing = writing.gesturing((0, _levelled(school, style, writing, "high")), (0, 0))
    poised = style.weary.on(_coiled(school)).but(face="calm")
    strokes, last = [], turned(writing, 40)
    for number, (turn, x, y) in enumerate(
        ((0, 0, 0), (20, -3, 1), (-20, 0, -1), (10, -2, 3), (-10, 1, -3), (30, -4, 4))
    ):
        pose = turned(writing.gesturing((x, y * (1 if style.swung else 2)), (0, 0)), turn * (style.hand == "near"))
        smear = Smear("near", (last,), arcs=True) if style.swung else None
        strokes.append(Beat(pose, 65, None if number % 2 else "whoosh", smear=smear))
        last = pose
    beats = [
        Beat(stance, 20),
        Beat(poised, 140),
        Beat(mix(poised, writing, 0.6), 50),
        *strokes,
        Beat(last.but(face="laugh"), 160),
        Beat(style.weary.on(_RECOVERING).but(face="smile"), 70),
        Beat(style.weary.towards(style.guard, 0.8, school.stance), 50),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=3, zone="high", limb="near")
