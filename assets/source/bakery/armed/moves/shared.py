"""A brotherhood's footwork, defences, falls and ceremony, with the arms given over to a weapon."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from bakery.armed.moves.style import Hold, Style, turned
from bakery.armed.rig import Rig
from bakery.fighters.moves import repertoire
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat, Smear
from bakery.fighters.pose import Grip, Pose, Zone, mix
from bakery.painting.geometry import heading

# Aims through a fall. They point away from the body, which would otherwise look run through.
_FLUNG = {"ko_high": (130, 160, 200, 250, -30, 70, 50, 30, 10), "ko_mid": (170, -70, 10, 40, 60, 70, 50, 30, 10)}
_FLUNG_BOW = (-30, -10, 20, 40, 60, 80, 100, 110, 100)


def reposed(animation: Animation, change: Callable[[int, Pose], Pose]) -> Animation:
    beats = [replace(beat, pose=change(number, beat.pose), smear=None) for number, beat in enumerate(animation.beats)]
    return replace(animation, beats=beats)


def blended(animation: Animation, start: Hold, end: Hold, shares: Sequence[float]) -> Animation:
    """`shares` say how far the arms are from `start` to `end`, at even steps through the animation."""
    steps = np.interp(np.linspace(0, 1, len(animation.beats)), np.linspace(0, 1, len(shares)), shares).tolist()
    return reposed(
        animation, lambda number, pose: start.towards(end, steps[number], pose) if steps[number] else start.on(pose)
    )


def animations(school: School, style: Style) -> dict[str, Animation]:
    bare = repertoire(school)
    if not style.weapons:
        return bare
    guard, carry = style.guard, style.carry
    saluting = Hold(grip=style.salute)
    return {
        "idle": reposed(
            bare["idle"], lambda number, pose: _breathing(guard.on(pose), number / len(bare["idle"].beats))
        ),
        **{name: blended(bare[name], carry, carry, (0, 0)) for name in ("stand", "walk")},
        **{name: blended(bare[name], guard, style.weary, (0, 0.1, 0.1, 0.1, 0)) for name in ("advance", "retreat")},
        "dodge_high": reposed(bare["dodge_high"], lambda number, pose: _evading(style, number, pose)),
        "dodge_mid": blended(bare["dodge_mid"], guard, style.weary, (0.1, 0.2, 0.3, 1, 0.8, 0.2, 0)),
        **{name: _flinching(style, bare[name]) for name in ("shrug_high", "shrug_mid")},
        **{name: _felled(style, bare[name], aims) for name, aims in _FLUNG.items()},
        **{f"block_{zone}": _block(school, style, zone) for zone in style.blocks},
        "rise": _rise(style, bare["rise"]),
        "bow": reposed(
            bare["bow"],
            lambda number, pose: (saluting if 1 < number < 9 else style.low if number % 10 else carry).on(pose),
        ),
        "ready": _ready(school, style),
        "victory": _victory(school, style),
        "victory_loop": Animation([Beat(_triumph(school, style, dip), 150) for dip in (0, 0, 1, 2, 2, 1)], loops=True),
    }


def _breathing(pose: Pose, phase: float) -> Pose:
    """The hands lag behind the body."""
    lag = heading(360 * phase)[1]
    return pose.gesturing((0, 1.4 * lag), (lag, 1.4 * lag))


def _evading(style: Style, number: int, pose: Pose) -> Pose:
    share = (0.7, 1, 1, 1, 0.8, 0.15, 0)[number]
    return style.guard.towards(style.low, share, pose) if share else style.guard.on(pose)


def _flinching(style: Style, shrug: Animation) -> Animation:
    """The blow throws his arms about before he has the weapon in hand again."""
    thrown = Hold(grip=Grip(-60 if style.hand == "near" else 20))
    recovery = blended(shrug, style.guard, style.low, (1, 1, 1, 1, 1, 0.8, 0.2, 0)).beats
    return reposed(shrug, lambda number, pose: thrown.on(pose) if number < 2 else recovery[number].pose)


def _felled(style: Style, fall: Animation, aims: Sequence[float]) -> Animation:
    """The weapon is flung about with the arm, and lands flat."""
    aims = _FLUNG_BOW if style.hand == "far" else aims
    return reposed(fall, lambda number, pose: pose.but(grip=Grip(aims[number] if number < len(aims) else style.flat)))


def _rise(style: Style, rise: Animation) -> Animation:
    flat = Hold(grip=Grip(style.flat))
    holds = (flat, flat, flat, flat, style.planted, style.planted, style.carry, style.carry)
    return reposed(rise, lambda number, pose: holds[number].on(pose))


def _block(school: School, style: Style, zone: Zone) -> Animation:
    stance, hold = style.guard.on(school.stance), style.blocks[zone]
    braced = hold.on(school.stance.shifted(-13, -2, lean=-13, yaw=22)).but(face="grit", neck=0)
    # Put the weapon where the blow would have landed.
    for _ in range(2):
        rig, (x, y) = Rig(school.build, style, braced), school.target(zone)
        crossing = rig.along((y - rig.origin[1]) / heading(rig.aim)[1]) if style.swung else rig.origin
        error = (x + 3 - crossing[0], 0)
        braced = braced.gesturing(error, error)
    beats = [
        Beat(mix(stance, braced, 0.8), 45, "whoosh"),
        Beat(braced, 90),
        Beat(turned(braced.shifted(-3, -1, lean=-3).gesturing((-2, 0), (-2, 0)), 10 if zone == "high" else -10), 70),
        Beat(braced, 60),
        Beat(mix(stance, braced, 0.3), 50),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=1, zone=zone)


def twirl(style: Style, pose: Pose, ms: int = 45) -> list[Beat]:
    """One whole turn of the weapon about the wrist, ending as it began."""
    loose = pose.but(grip=replace(pose.grip, both=0))
    if not style.swung:
        return [Beat(turned(loose, 20), ms * 2, "whoosh"), Beat(turned(loose, -10), ms * 2)]
    return [
        Beat(
            turned(loose, -turn),
            ms,
            "whoosh" if turn == 90 else None,
            smear=Smear("near", (turned(loose, 100 - turn),), arcs=True),
        )
        for turn in (90, 180, 270, 360)
    ]


def _ready(school: School, style: Style) -> Animation:
    stance = style.guard.on(school.stance)
    rising = style.low.on(mix(school.standing, school.stance, 0.5))
    beats = [
        Beat(style.carry.on(school.standing), 40),
        Beat(rising, 60),
        *twirl(style, style.low.on(school.stance).gesturing((16, 16), (0, 0))),
        Beat(style.guard.on(school.stance.shifted(y=-3)), 60, "land"),
        Beat(stance, 30),
    ]
    return Animation(beats)


def _triumph(school: School, style: Style, dip: int) -> Pose:
    wide = school.standing.but(back=replace(school.stance.back, x=-17), lead=replace(school.standing.lead, x=16))
    return style.aloft.on(wide.shifted(y=-2 - dip, lean=dip - 4, yaw=-16)).but(face="smile")


def _victory(school: School, style: Style) -> Animation:
    stance, proud = style.guard.on(school.stance), _triumph(school, style, 0)
    crouched = style.low.on(school.stance.shifted(y=-7, lean=12)).but(face="grit")
    beats = [
        Beat(stance, 40),
        *twirl(style, style.low.on(school.stance).gesturing((16, 16), (0, 0))),
        Beat(crouched, 170),
        Beat(mix(crouched, proud, 0.75), 60, "whoosh"),
        Beat(proud.shifted(y=2).gesturing((0, 3), (0, 3)).but(face="shout"), 90, "shout"),
        Beat(proud.but(face="shout"), 300),
        Beat(proud, 100),
    ]
    return Animation(beats)
