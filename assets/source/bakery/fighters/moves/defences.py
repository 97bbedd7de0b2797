"""The three ways of surviving a strike: block it, shrug it off, or get out of its way."""

import numpy as np

from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat
from bakery.fighters.pose import Arm, Pose, Zone, mix
from bakery.fighters.skeleton import Skeleton


def animations(school: School) -> dict[str, Animation]:
    return {
        "block_high": _block(school, "high"),
        "block_mid": _block(school, "mid"),
        "shrug_high": _shrug(school, "high", *_rocked(school)),
        "shrug_mid": _shrug(school, "mid", *_doubled(school)),
        "dodge_high": _sway(school),
        "dodge_mid": _leap(school),
    }


def _block(school: School, zone: Zone) -> Animation:
    stance, guard, (x, y) = school.stance, school.blocks[zone], school.target(zone)
    forearm = Skeleton(school.build, guard).limbs["far"]
    low, high = sorted((forearm.middle, forearm.end), key=lambda joint: joint[1])
    edge = float(np.interp(y, (low[1], high[1]), (low[0], high[0]))) + 4 * school.build.arm
    guard = guard.shifted(x - edge)
    beats = [
        Beat(mix(stance, guard, 0.6), 45),
        Beat(guard.but(face="grit"), 80),
        Beat(guard.shifted(-3, -1, lean=-3).but(face="grit"), 60),
        Beat(mix(guard, stance, 0.25), 50),
        Beat(mix(guard, stance, 0.7), 45),
        Beat(stance, 25),
    ]
    return Animation(beats, contact=1, zone=zone)


def _rocked(school: School) -> tuple[Pose, Pose]:
    stance = school.stance
    hit = stance.shifted(lean=-9).but(face="wince", near=Arm(6, -21), far=Arm(15, -26, "loose"), neck=0)
    reel = stance.shifted(-6, 1, lean=-30, yaw=-14).but(face="wince", near=Arm(-8, -25), far=Arm(24, -12), neck=0)
    return school.struck(hit, "high", 1), reel


def _doubled(school: School) -> tuple[Pose, Pose]:
    stance = school.stance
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
    crouch = stance.carried(-27).shifted(-2, -7, lean=10).gesturing((-2, -3), (-6, -8))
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
