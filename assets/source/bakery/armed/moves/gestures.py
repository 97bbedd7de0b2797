"""What only the court asks for: sprinting, drawing, guarding, taunting and first aid."""

import math

from bakery.armed.moves.shared import twirl
from bakery.armed.moves.style import Hold, Style, put_away
from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat
from bakery.fighters.pose import Arm, Grip, Leg, Pose, mix, on_toe

# One foot through a stride: strike, bear, push off, kick up behind, and drive through.
_STRIDE = (
    Leg(24, pitch=8),
    Leg(0),
    on_toe(-34, -50),
    Leg(-44, 27, -95),
    Leg(-34, 40, -120),
    Leg(-10, 32, -80),
    Leg(20, 30, -30),
    Leg(38, 19, 10),
)
_BOUNCE = (55, 52, 56, 60)

KNEELING = Pose((-6, 32), (16, 28), (64, 56), Arm(4, -36), Arm(12, -22, "loose"), on_toe(-36, -62), Leg(20), "bow")


def animations(school: School, style: Style) -> dict[str, Animation]:
    return {
        "sprint": _sprint(style),
        "draw": _draw(school, style, Arm(-2, 17, bend=1), Arm(4, 36, bend=1), 250),
        "draw_hip": _draw(school, style, Arm(24, -22), Arm(30, -4), 200),
        "guard": _guard(style),
        "taunt": _taunt(school, style),
        "treat": _treat(school, style),
    }


def _sprint(style: Style) -> Animation:
    beats = []
    for frame, foot in enumerate(_STRIDE):
        swing = math.cos(math.tau * (frame + 0.6) / len(_STRIDE))
        near, far = (Arm(3 + 21 * side, -19 + 9 * side + 4 * abs(side)) for side in (swing, -swing))
        pose = Pose(
            (4, _BOUNCE[frame % 4]), (20, 28), (76, 68 + 16 * swing), near, far, _STRIDE[frame - 4], foot, "grit", 3
        )
        pose = style.trail.on(pose).gesturing((2 * swing, 0), (-2 * swing, 0))
        beats.append(Beat(pose, 55, None if frame % 4 else "step", drift=34))
    return Animation(beats, loops=True)


def _draw(school: School, style: Style, reach: Arm, pull: Arm, aim: float) -> Animation:
    """The near hand goes to the hilt and sweeps it out. With nothing to draw, it comes back empty."""
    stance = style.guard.on(school.stance)
    reaching = put_away(school.stance.shifted(-2, -2, yaw=12).but(near=reach, far=Arm(16, -20, "loose")))
    pulled = Hold(pull, Arm(22, 8 * (style.hand == "far") - 6), Grip(aim if style.hand == "near" else 40, behind=1))
    beats = [
        Beat(mix(put_away(school.stance), reaching, 0.7), 60),
        Beat(reaching, 110),
        Beat(pulled.on(school.stance.shifted(y=2, lean=-6)).but(face="grit"), 70),
        *(twirl(style, style.ward.on(_warding(style, 0)))[1:] if style.swung else ()),
        Beat(style.ward.on(_warding(style, 0)), 110, "whoosh"),
        Beat(style.guard.on(school.stance.shifted(y=-3)), 60),
        Beat(stance, 25),
    ]
    return Animation(beats)


def _warding(style: Style, dip: int) -> Pose:
    """The armed shoulder leads, and the other arm bars the way behind."""
    yaw = (64, 128) if style.hand == "near" else (24, 16)
    return Pose((2, 52 - dip), (6, 8 + dip), yaw, Arm(0, 0), Arm(0, 0), Leg(-28, bend=0.5), Leg(27), "grit", 2)


def _guard(style: Style) -> Animation:
    poses = [
        style.ward.on(_warding(style, dip)).gesturing((0, lag), (0, lag))
        for dip, lag in ((0, 0), (1, 1), (2, 1), (2, 0), (1, -1), (0, -1))
    ]
    return Animation([Beat(pose, 120) for pose in poses], loops=True)


def _taunt(school: School, style: Style) -> Animation:
    stance = style.guard.on(school.stance)
    lounging = style.carry.on(school.stance.shifted(-3, 6, lean=-16, yaw=10).but(near=Arm(1, -25, angle=-45)))
    out = 30 if style.free == "far" else 36
    open_hand = style.gesture(lounging, Arm(out, -6, "spear", angle=0)).but(face="smile")
    curled = style.gesture(lounging, Arm(out - 4, -2, "blade")).but(face="smile")
    laughing = [curled.shifted(y=-dip, lean=2 * dip - 6).but(face="laugh") for dip in (0, 2, 0, 2)]
    beats = [
        Beat(stance, 20),
        Beat(style.low.on(mix(school.stance, lounging, 0.6)), 70),
        *(Beat(pose, 120) for pose in (open_hand, curled, open_hand, curled)),
        *(Beat(pose, 85) for pose in laughing),
        Beat(style.low.on(mix(school.stance, lounging, 0.6)), 70),
        Beat(stance, 25),
    ]
    return Animation(beats)


def _treat(school: School, style: Style) -> Animation:
    """He puts his weapon up, kneels, and presses the points that stop a wound."""
    stance = style.guard.on(school.stance)
    bent = put_away(KNEELING.shifted(4, 0, lean=18).but(near=Arm(24, -24, "spear"), far=Arm(24, -27, "loose")))
    pressing = bent.shifted(2, -1, lean=6).gesturing((3, -8), (0, -2))
    between = put_away(mix(school.stance, bent, 0.5))
    beats = [
        Beat(stance, 20),
        Beat(between, 90),
        Beat(bent, 140, "step"),
        *(Beat(pose, ms) for _ in range(3) for pose, ms in ((pressing, 130), (bent, 100))),
        Beat(put_away(KNEELING.but(near=Arm(16, -8, "blade"), face="calm")), 200),
        Beat(between, 90),
        Beat(stance, 25),
    ]
    return Animation(beats)
