"""The three ways of surviving a strike: block it, shrug it off, or get out of its way."""

import numpy as np

from bakery.fighters.moves.aiming import reaching
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, Zone, mix, on_toe
from bakery.fighters.skeleton import Skeleton

_RAISED = 20  # An ankle higher than on tiptoe.
_SWAY = 8  # How far back he can lean into a block. For more he steps, or his lead foot would leave the floor.


def animations(school: School) -> dict[str, Animation]:
    return {
        "block_high": _block(school, "high"),
        "block_mid": _block(school, "mid"),
        "shrug_high": _shrug(school, "high", *_rocked(school)),
        "shrug_mid": _shrug(school, "mid", *_doubled(school)),
        "dodge_high": _sway(school),
        "dodge_mid": _leap(school),
    }


def ring_animations(school: School) -> dict[str, Animation]:
    """What only the unarmed ring needs: answers to a low kick, parries, and giving ground."""
    return {
        "block_low": _check(school),
        "shrug_low": _shrug(school, "low", *_buckled(school)),
        "dodge_low": _hurdle(school),
        "parry_high": _parry(school, "high"),
        "parry_mid": _parry(school, "mid"),
        "parry_low": _stop_kick(school),
        "driven": _driven(school),
    }


def _block(school: School, zone: Zone) -> Animation:
    stance, guard, (x, y) = school.stance, school.blocks[zone], school.target(zone)
    forearm = Skeleton(school.build, guard).limbs["far"]
    low, high = sorted((forearm.middle, forearm.end), key=lambda joint: joint[1])
    edge = float(np.interp(y, (low[1], high[1]), (low[0], high[0]))) + 4 * school.build.arm
    shift = (x - edge) / school.build.size
    step = min(shift + _SWAY, 0)
    return _braced(stance, guard.carried(step).shifted(shift - step), zone)


def _braced(stance: Pose, guard: Pose, zone: Zone) -> Animation:
    beats = [
        Beat(mix(stance, guard, 0.6), 45),
        Beat(guard.but(face="grit"), 80),
        Beat(guard.shifted(-3, -1, lean=-3).but(face="grit"), 60),
        Beat(mix(guard, stance, 0.25), 50),
        Beat(mix(guard, stance, 0.7), 45),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=1, zone=zone)


def _flat_footed(stance: Pose) -> Pose:
    """A blow brings a raised foot down."""
    return stance if stance.lead.y < _RAISED else stance.but(lead=Leg(stance.lead.x))


def _rocked(school: School) -> tuple[Pose, Pose]:
    stance = _flat_footed(school.stance)
    hit = stance.shifted(lean=-9).but(face="wince", near=Arm(6, -21), far=Arm(15, -26, "loose"), neck=0)
    reel = stance.shifted(-6, 1, lean=-30, yaw=-14).but(face="wince", near=Arm(-8, -25), far=Arm(24, -12), neck=0)
    return school.struck(hit, "high", 1), reel


def _doubled(school: School) -> tuple[Pose, Pose]:
    stance = _flat_footed(school.stance)
    hit = stance.shifted(y=4, lean=13).but(face="winded", near=Arm(-3, -22), far=Arm(-4, -33, "loose"), neck=2)
    reel = stance.shifted(-13, -3, lean=32, yaw=20).but(face="strain", near=Arm(9, -21), far=Arm(6, -24), neck=2)
    return school.struck(hit, "mid", 1), reel


def _shrug(school: School, zone: Zone, hit: Pose, reel: Pose) -> Animation:
    stance, defiance = school.stance, school.defiance
    beats = [
        Beat(hit, 70),
        Beat(reel, 80),
        Beat(mix(reel, defiance, 0.3).but(face="strain"), 50),
        Beat(mix(reel, defiance, 0.8).but(face="strain", neck=3), 45),
        Beat(defiance.shifted(y=-1).but(neck=0), 45, "step"),
        Beat(defiance, 95),
        Beat(mix(defiance, stance, 0.6), 45),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=0, zone=zone)


def _sway(school: School) -> Animation:
    stance, sway = school.stance, school.sway
    beats = [
        Beat(mix(stance, sway, 0.55), 50, "whoosh"),
        Beat(sway, 90),
        Beat(mix(stance, sway, 1.07), 100),
        Beat(mix(stance, sway, 0.85), 60),
        Beat(mix(stance, sway, 0.45), 60),
        Beat(stance.shifted(1, -2, lean=3), 55),
        Beat(stance, 30),
    ]
    return Animation(beats, contact=1, zone="high")


def _leap(school: School) -> Animation:
    stance, leap = school.stance, school.leap
    crouch = (
        stance.carried(min(-27, leap.hip[0] - stance.hip[0] + 7)).shifted(-2, -7, lean=10).gesturing((-2, -3), (-6, -8))
    )
    beats = [
        Beat(mix(stance, leap, 0.5), 50, "jump"),
        Beat(leap, 90),
        Beat(mix(leap, crouch, 0.35).carried(-4, 3), 70),
        Beat(crouch, 90, "land"),
        Beat(mix(crouch, stance, 0.55).shifted(y=5), 65),
        Beat(stance.shifted(1, -3), 50, "step"),
        Beat(stance, 30),
    ]
    return Animation(beats, contact=1, zone="mid")


def _on_one_leg(school: School, foot: Leg, give: float) -> Pose:
    """The lead leg raised, with its front `give` pixels behind where a low kick lands."""
    stance, build = school.stance, school.build
    pose = stance.but(hip=(-10, 58), lean=(-6, 4), back=Leg(-14), lead=foot)
    error = school.target("low")[0] - give - Skeleton(build, pose).target("low", school.heights["low"])[0]
    return pose.carried(error / build.size)


def _check(school: School) -> Animation:
    """The shin takes it, with a hand swept down beside the knee."""
    raised = _on_one_leg(school, Leg(16, 25, -65), 0).shifted(y=2, lean=12)
    return _braced(school.stance, raised.but(near=Arm(-6, -19, angle=0), far=Arm(27, -27, "spear")), "low")


def _stop_kick(school: School) -> Animation:
    """The sole of the foot meets the kick, and turns it aside."""
    stance, jam = school.stance, _on_one_leg(school, Leg(30, 27, 70), 0).shifted(lean=-12).but(face="shout")
    turned = jam.shifted(2, 2).but(lead=Leg(jam.lead.x - 4, 54, 40), face="smile")
    return _turning(stance, mix(stance, jam, 0.5), jam, Beat(turned, 110, smear=Smear("lead", (jam,), True)), "low")


def _parry(school: School, zone: Zone) -> Animation:
    """An open hand meets the blow and carries it off: up from the face, or down from the ribs."""
    stance, (x, y) = school.stance, school.target(zone)
    away = stance.shifted(-13, -2, lean=-10).but(yaw=(30, 24), near=Arm(-4, -19, angle=0), face="grit")
    meeting = reaching(school.build, away.but(far=Arm(0, 0, "palm")), "far", (x - 6, y - 6))
    off = Arm(12, 38, "spear") if zone == "high" else Arm(28, -29, "spear")
    carried = away.shifted(7, -2, lean=12, yaw=-14).but(far=off, near=Arm(-10, -14, angle=0), face="smile")
    midway = mix(meeting, carried, 0.5).but(far=Arm(39, 10 if zone == "high" else -4))
    through = Beat(carried, 110, smear=Smear("far", (meeting, midway), arcs=True))
    return _turning(stance, mix(stance, meeting, 0.6), meeting, through, zone)


def _turning(stance: Pose, ready: Pose, meeting: Pose, through: Beat, zone: Zone) -> Animation:
    after = [Beat(through.pose.shifted(y=-1), 70), Beat(mix(through.pose, stance, 0.6), 50), Beat(stance, 25)]
    return Animation([Beat(ready, 45), Beat(meeting, 70), through, *after], contact=1, zone=zone)


def _buckled(school: School) -> tuple[Pose, Pose]:
    stance = school.stance
    hit = stance.shifted(y=-2, lean=10).but(face="gasp", near=Arm(-14, -24, "loose"), far=Arm(22, -18, "loose"))
    reel = hit.but(hip=(-10, 40), lean=(18, 34), far=Arm(12, -32, "loose"), back=on_toe(-34, -55), lead=Leg(10))
    return hit, reel.but(face="strain")


def _hurdle(school: School) -> Animation:
    stance, rise = school.stance, 10 / school.build.size**3  # Short legs have to jump for it.
    tucked = school.leap.but(hip=(-8, 80), back=Leg(-20, 52, -50), lead=Leg(10, 54, -30)).carried(y=rise)
    beats = [
        Beat(mix(stance, tucked, 0.55), 50, "jump"),
        Beat(tucked, 90),
        Beat(tucked.carried(y=4), 100),
        Beat(mix(stance, tucked, 0.5), 60),
        Beat(stance.shifted(y=-7, lean=10), 70, "land"),
        Beat(stance.shifted(y=-3), 45),
        Beat(stance, 30),
    ]
    return Animation(beats, contact=1, zone="low")


def _driven(school: School) -> Animation:
    """He skids on both feet, leaning into it."""
    stance = school.stance
    skid = Pose((-2, 48), (16, 24), (35, 48), Arm(17, -4), Arm(19, 6, angle=90), on_toe(-40, -40), Leg(18), "strain")
    beats = [
        Beat(mix(stance, skid, 0.7), 40, air=True, drift=-12),
        Beat(skid, 70, air=True, drift=-14),
        Beat(skid.shifted(1, -3, lean=5), 60, "step", air=True, drift=-6),
        Beat(mix(stance, skid, 0.45), 45),
        Beat(stance, 25),
    ]
    return Animation(beats)
