"""The child: too small for the fighters' skeleton, so painted from a few joints of its own."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bakery.armed.atlas import Cutout, cut, indices, save_sheet, save_table
from bakery.fighters.heads.look import KEY
from bakery.fighters.pose import Pair
from bakery.fighters.skeleton import solve
from bakery.painting.cel import Cel
from bakery.painting.geometry import Vector, disc, heading, ribbon, spline, vec
from bakery.painting.palette import DEEP
from bakery.painting.pixels import grid

_HEAD = """
    ....hHh.......hH....
    ...hHGHh.....hHGh...
    ...khHhk.....khHk...
    ....bcb.hHHH.bcb....
    ....khhhHHGGHHh.....
    ...khhhHHHGGHHHh....
    ..kkhhhhHHHHHHHHh...
    ..kkhhhhhhhHhhHhh...
    .kkkhhh2hh23hh3hh...
    .kkkhh233334444443..
    .kkkh2333333344443..
    .kk322333333333333..
    .k3212333333333333..
    ..32123333333333333.
    ..22123333333333343.
    ...1223333333333333.
    ....12233333333333..
    .....122333333333...
    ......1222333332....
    ........122222......
"""
# Eyes, cheeks and mouth, from column 7 and row 9 of the head.
_FACES = {
    "calm": """
        ...........
        ..eee...ee.
        ..wee...ew.
        ..wee...ee.
        ...........
        .dd........
        ...........
        .....nnn...
    """,
    "blink": """
        ...........
        ...........
        ...........
        .0ee0...ee.
        ...........
        .dd........
        ...........
        .....nnn...
    """,
    "afraid": """
        ....k...k..
        .kk......kk
        ..www...ww.
        ..wwe...we.
        ..www...ww.
        ..v........
        ..v..mmm...
        .....mrm...
        ......m....
    """,
    "crying": """
        ....k...k..
        .kkk.....kk
        .00......0.
        ...000.00..
        .00......0.
        .vv......v.
        .v..mmmm...
        ....mrrm...
        .....mm....
    """,
    "glad": """
        ...........
        ...0.....0.
        ..0.0...0.0
        .0...0.....
        ...........
        .dd.mmmmm..
        ....mwwwm..
        .....mrm...
        ......m....
    """,
}


@dataclass(frozen=True)
class _Pose:
    hip: Pair = (0, 29)
    lean: float = 0
    hands: tuple[Pair, Pair] = ((-3, -18), (4, -18))  # Near and far, from the shoulders.
    feet: tuple[Pair, Pair] = ((-5, 3), (5, 3))
    face: str = "calm"
    head_turn: int = 0


@dataclass(frozen=True)
class _Beat:
    pose: _Pose
    ms: int
    cue: str | None = None
    dx: int = 0
    air: bool = False


def _arm(cel: Cel, shoulder: Vector, hand: Pair) -> None:
    chain = solve(shoulder, shoulder + vec(*hand), 10.5, 9.5, -1 if hand[0] > -8 else 1)
    cel.part(ribbon([chain.middle, chain.end], (4.6, 3.8)), "skin", bias=0.1, cast=0)
    cel.part(disc(chain.end, 2.9), "skin", bias=0.15, cast=0, line=None)
    cuff = chain.middle * 0.65 + chain.end * 0.35
    sleeve = ribbon([shoulder * 1.2 - chain.middle * 0.2, chain.middle, cuff], (5, 7.4, 7, 7.4))
    cel.part(sleeve, "top", joint=(shoulder, 3), bias=0.08, cast=1)


def _leg(cel: Cel, hip: Vector, foot: Pair) -> None:
    chain = solve(hip, vec(*foot), 13.5, 13, 1)
    cel.part(ribbon([chain.middle, chain.end], (5, 3.8)), "skin", bias=0.08, cast=0)
    pitch = chain.angle + 90 if foot[1] > 4 else 0
    shoe = [
        chain.end + heading(pitch) * x + heading(pitch + 90) * y
        for x, y in ((-3, 1), (2, 1), (7, -1), (7, -3), (-3, -3))
    ]
    cel.part(spline(shoe), "ink", bias=0.15, cast=0)
    hem = chain.middle * 0.5 + chain.end * 0.5
    cloth = cel.part(ribbon([hip + vec(0, 2), chain.middle, hem], (10, 10.4, 9, 7.6)), "trousers", joint=(hip, 5))
    cel.fold([hip + vec(-3, -3), chain.middle + vec(1, 1)], 1.8, cloth)


def _painted(pose: _Pose) -> tuple[Cutout, Vector]:
    """The picture, and the middle of the head."""
    cel, hip = Cel(130, 112, (70, 104)), vec(*pose.hip)

    def trunk(across: float, height: float) -> Vector:
        return hip + heading(-pose.lean) * across + heading(90 - pose.lean) * height

    _arm(cel, trunk(5, 20), pose.hands[1])
    _leg(cel, trunk(2.5, 0), pose.feet[1])
    _leg(cel, trunk(-2.5, 0), pose.feet[0])
    smock = (
        (-10, -4),
        (-10, -4),
        (-8, 8),
        (-7.5, 20),
        (-3, 25),
        (4, 25),
        (7.5, 20),
        (8.5, 8),
        (10.5, -4),
        (10.5, -4),
        (0, -5),
    )
    cloth = cel.part(spline([trunk(*point) for point in smock]), "top", bias=0.08)
    cel.dye(cloth & cel.fill(ribbon([trunk(6, 25), trunk(3, 17), trunk(-3, 9)], (2.2, 2.2))), "sash")
    cel.part(ribbon([trunk(-8.5, 7), trunk(0, 6), trunk(9, 7)], (3.6, 3.6)), "sash", bias=0.1, cast=1, line=DEEP)
    cel.part(ribbon([trunk(-8, 7), trunk(-12, 4), trunk(-13, -3)], (3, 4, 2)), "sash", bias=0.1, cast=0)
    neck = trunk(1, 25)
    cel.stamp(grid(_HEAD), (10, 18), neck, KEY, pose.head_turn)
    cel.stamp(grid(_FACES[pose.face]), (3, 9), neck, KEY, pose.head_turn, cast=0, line=None)
    _arm(cel, trunk(-4, 20), pose.hands[0])
    return cut(indices(cel), cel.origin), neck + heading(90 + pose.head_turn) * 7


_STILL = _Pose()
_COWERING = _Pose((-5, 22), 14, ((11, 1), (7, 4)), ((-7, 3), (5, 3)), "afraid")
_DUCKING = _Pose((-8, 13), 44, ((1, 15), (9, 12)), ((-6, 3), (3, 3)), "crying")
_STRUCK = _Pose((-3, 32), -22, ((-15, 6), (17, 6)), ((-4, 6), (10, 10)), "afraid")
_TUMBLING = _Pose((0, 24), -52, ((14, 10), (10, 16)), ((20, 12), (23, 24)), "afraid")
_LYING = _Pose((0, 8), -88, ((20, 0), (6, 14)), ((25, 5), (18, 3)), "crying", 90)
_SITTING = _Pose((0, 7), -4, ((10, 5), (6, 8)), ((23, 5), (18, 3)), "crying")


def _stride(frame: int, reach: float, lift: float, pose: _Pose) -> _Pose:
    cos, sin = heading(frame * 45)
    feet = [(side * reach * cos - lift / 4, 3 + lift * max(0, -side * sin)) for side in (-1, 1)]
    hands = [(3 + side * reach * 0.8 * cos, lift * 0.7 - 19 + side * lift * 0.3 * cos) for side in (1, -1)]
    return replace(pose, hip=(0, pose.hip[1] + frame % 4 // 2), hands=(hands[0], hands[1]), feet=(feet[0], feet[1]))


def _animations() -> dict[str, tuple[list[_Beat], int]]:
    """Each with its frame of contact."""
    sunk = _Pose((0, 28), 2, ((-2, -18), (5, -17)))
    idle = [
        _Beat(_STILL, 420),
        _Beat(sunk, 420),
        _Beat(_STILL, 420),
        _Beat(sunk, 300),
        _Beat(replace(sunk, face="blink"), 110),
    ]
    shivers = [
        _Beat(replace(_COWERING, hip=(-5 - step % 2, 22), face="crying" if step > 7 else "afraid"), 70)
        for step in range(12)
    ]
    fleeing = _Pose((0, 27), 16, face="afraid")
    run = [_Beat(_stride(frame, 16, 13, fleeing), 50, None if frame % 4 else "step") for frame in range(8)]
    walk = [_Beat(_stride(frame, 9, 4, _Pose((0, 28), 3)), 70, None if frame % 4 else "step", 4) for frame in range(8)]
    crouch = _Pose((0, 23), 10, ((7, -6), (9, -4)), face="glad")
    leap = _Pose((0, 39), -4, ((-13, 15), (13, 15)), ((-9, 17), (4, 20)), "glad")
    rising = replace(leap, hip=(0, 34), feet=((-5, 8), (5, 8)))
    cheer = [
        _Beat(crouch, 130),
        _Beat(rising, 70),
        _Beat(leap, 170),
        _Beat(rising, 70),
        _Beat(replace(crouch, hip=(0, 26)), 70),
    ]
    fall = [
        _Beat(_STRUCK, 90),
        _Beat(_TUMBLING, 90, dx=-10),
        _Beat(replace(_LYING, feet=((20, 20), (14, 28))), 90, "land", -8),
        _Beat(replace(_LYING, hip=(0, 11), feet=((24, 13), (20, 18))), 80, dx=-3),
        _Beat(_LYING, 250),
    ]
    duck = [_Beat(_COWERING, 50), _Beat(_DUCKING, 260), _Beat(_COWERING, 120), _Beat(_STILL, 30)]
    flinch = [_Beat(_STRUCK, 110), _Beat(_DUCKING, 200), _Beat(_COWERING, 120), _Beat(_STILL, 30)]
    hop = [_Beat(_COWERING, 25), _Beat(run[1].pose, 80, air=True), _Beat(_COWERING, 30), _Beat(_STILL, 20)]
    sobs = [_Beat(replace(_SITTING, lean=lean), 160) for lean in (-4, 0, -4, 2)]
    rise = [_Beat(_SITTING, 200), _Beat(_DUCKING, 120), _Beat(_COWERING, 120), _Beat(_STILL, 60)]
    uses = (
        ("idle stand", idle, 0),
        ("frightened guard", shivers, 0),
        ("run sprint", run, 0),
        ("walk", walk, 0),
        ("cheer victory victory_loop taunt", cheer, 0),
        ("fall ko_high ko_mid", fall, 0),
        ("dodge_high dodge_mid block_high block_mid bow treat", duck, 1),
        ("shrug_high shrug_mid", flinch, 0),
        ("advance retreat", hop, 0),
        ("dying kneel", sobs, 0),
        ("rise", rise, 0),
        ("ready draw", [_Beat(sunk, 120), _Beat(_STILL, 60)], 0),
    )
    moves = {name: (beats, contact) for names, beats, contact in uses for name in names.split()}
    shove = _Pose((5, 27), 22, ((19, -4), (18, -1)), ((-11, 3), (11, 3)), "crying")
    flail = [
        _Beat(_STILL, 40),
        _Beat(_COWERING, 120),
        _Beat(fleeing, 50),
        _Beat(shove, 160),
        _Beat(_COWERING, 90),
        _Beat(_STILL, 30),
    ]
    return moves | dict.fromkeys(("punch_high", "punch_mid", "kick_high", "kick_mid", "flourish"), (flail, 3))


def bake(folder: Path) -> None:
    animations = _animations()
    poses = list(dict.fromkeys(beat.pose for beats, _ in animations.values() for beat in beats))
    painted = {pose: _painted(pose) for pose in poses}

    def frame(beat: _Beat) -> dict[str, Any]:
        cutout, head = painted[beat.pose]
        box = [*cutout.offset, *cutout.pixels.shape[::-1]]
        timing = {"ms": beat.ms, "dx": beat.dx, "air": beat.air, "cue": beat.cue}
        return {
            **timing,
            "box": box,
            "head": [round(head[0]), -round(head[1])],
            "parts": f"piece 0 0 {poses.index(beat.pose)}",
        }

    entries = {
        name: {
            "frames": [frame(beat) for beat in beats],
            "contact": contact,
            "zone": "high" if name.endswith("high") else "mid",
            "reach": {"hands": [34, -52]},
        }
        for name, (beats, contact) in animations.items()
    }
    save_sheet({str(number): painted[pose][0] for number, pose in enumerate(poses)}, folder / "body")
    save_table({"targets": {"high": [9, -62], "mid": [8, -42]}, "animations": entries}, folder / "moves-bare")
