"""Being knocked out, and getting up again."""

from bakery.fighters.moves.school import School
from bakery.fighters.moves.timeline import Animation, Beat
from bakery.fighters.pose import Arm, Leg, Pose, mix, on_toe

# fmt: off
# From a blow to the face: arched over backwards, the limbs left behind.
_LIFTED = Pose((4, 72), (-14, -42), (45, 25), Arm(-27, -23, "loose", 1), Arm(33, -2, "loose"),
               Leg(-8, 18, -60), Leg(28, 26, -45), "pain", neck=0, roll=8)
_ARCHED = Pose((2, 80), (-10, -34), (50, 30), Arm(-14, -33, "loose", 1), Arm(27, 22, "loose"),
               Leg(18, 30, -50), Leg(46, 48, -20), "pain", neck=0, roll=36)
_LEVEL = Pose((0, 72), (-4, -22), (60, 45), Arm(8, -33, "loose"), Arm(16, 32, "loose"),
              Leg(44, 44, -20), Leg(52, 72, 20), "gasp", neck=0, roll=70, head_turn=90)
_PLUNGING = Pose((0, 48), (6, 4), (65, 55), Arm(24, 22, "loose"), Arm(8, 36, "loose"),
                 Leg(50, 56, 20), Leg(38, 84, 60), "gasp", roll=112, head_turn=90)

# From a blow to the ribs: folded in two, hips first.
_FOLDED = Pose((-16, 68), (34, 62), (70, 65), Arm(10, -34, "loose"), Arm(20, -29, "loose"),
               Leg(8, 16, -50), Leg(28, 24, -30), "winded", neck=2)
_FLYING = Pose((-8, 66), (30, 56), (75, 70), Arm(35, -8, "loose"), Arm(36, 0, "loose"),
               Leg(32, 30, -10), Leg(44, 44, 15), "winded", neck=2, roll=18)
_SINKING = Pose((-4, 44), (20, 40), (75, 65), Arm(34, 2, "loose"), Arm(32, 14, "loose"),
                Leg(48, 34, 30), Leg(48, 54, 50), "gasp", roll=42)
_SEATED = Pose((0, 13), (8, 16), (70, 55), Arm(28, 12, "loose"), Arm(22, 27, "loose"),
               Leg(52, 24, 55), Leg(44, 42, 65), "pain", roll=52)

_UPENDED = Pose((0, 62), (2, -8), (65, 55), Arm(30, 16, "loose"), Arm(-22, 28, "loose"),
                Leg(42, 92, 50), Leg(16, 112, 90), "gasp", roll=126, head_turn=90)
_CLUTCHING = Pose((-8, 55), (24, 46), (55, 55), Arm(-2, -20, "loose"), Arm(-6, -22, "loose"),
                  on_toe(-20, -25), Leg(10), "winded", neck=3)
_SLUMPED = Pose((0, 33), (10, 26), (60, 55), Arm(0, -38, "loose"), Arm(4, -38, "loose"),
                Leg(-24, 12, -70), Leg(-18, 12, -70), "spent", neck=3)

_SLAMMED = Pose((0, 17), (4, 8), (70, 60), Arm(30, 14, "loose"), Arm(14, 34, "loose"),
                Leg(42, 50, 60), Leg(22, 66, 95), "gasp", neck=0, roll=102, head_turn=90)
_BOUNCED = Pose((0, 27), (-4, -12), (65, 50), Arm(30, -10, "loose"), Arm(-6, 32, "loose"),
                Leg(54, 36, 40), Leg(44, 52, 55), "out", neck=0, roll=84, head_turn=90)
_DROPPED = Pose((0, 11), (0, 0), (75, 70), Arm(35, 6, "loose", 1), Arm(-26, 18, "loose"),
                Leg(57, 17, 60), Leg(46, 24, 35), "out", neck=0, roll=90, head_turn=90)
_LYING = Pose((0, 10), (0, 0), (75, 72), Arm(37, -2, "loose", 1, 0), Arm(-37, -5, "loose", angle=180),
              Leg(58, 6, 62), Leg(38), "out", neck=-1, roll=90, head_turn=90)

_PROPPED = Pose((0, 10), (6, 26), (75, 65), Arm(6, -21, "loose", angle=0), Arm(30, -8, "loose"),
                Leg(54, 6, 45), Leg(36), "strain", roll=66)
_SITTING = Pose((-2, 11), (8, 26), (70, 50), Arm(-14, -32, "loose", angle=180), Arm(26, -6, "loose"),
                Leg(30), Leg(26), "strain", roll=16)
_CROUCHING = Pose((-8, 22), (22, 40), (70, 50), Arm(-8, -38, "loose"), Arm(24, -14, "loose"),
                  on_toe(-14, -35), Leg(16), "strain")
_KNEELING = Pose((-6, 33), (24, 40), (65, 55), Arm(4, -37), Arm(10, -22), on_toe(-24, -50), Leg(16), "bow")
# fmt: on


def animations(school: School) -> dict[str, Animation]:
    return {"ko_high": _felled(school), "ko_mid": _folded(school), "rise": _rise(school)}


def ring_animations(school: School) -> dict[str, Animation]:
    return {"ko_low": _swept(school), "ko_high_launch": _launched(school), "ko_mid_crumple": _crumpled(school)}


def _swept(school: School) -> Animation:
    hit = school.stance.shifted(y=2, lean=8).but(face="gasp", near=Arm(-24, -14, "loose", 1), far=Arm(26, 8, "loose"))
    beats = [
        Beat(hit, 90),
        Beat(_FLYING.carried(y=-10).but(face="gasp", lean=(8, 14)), 60, dx=-8),
        Beat(_SINKING.carried(y=20).but(roll=58, lean=(8, 16)), 70, dx=-9),
        Beat(_LEVEL.carried(y=-6), 70, dx=-8),
        Beat(_PLUNGING, 60, dx=-8),
    ]
    return Animation([*beats, *_crash(school)], contact=0, zone="low")


def _launched(school: School) -> Animation:
    """Straight up, and down on his shoulders."""
    beats = [
        _felled(school).beats[0],
        Beat(_LIFTED.carried(y=20), 55, dx=-6),
        Beat(_ARCHED.carried(y=36), 65, dx=-8),
        Beat(_LEVEL.carried(y=58), 80, dx=-8),
        Beat(_UPENDED.carried(y=62), 90, dx=-8),
        Beat(_UPENDED.carried(y=38).but(roll=140), 60, dx=-8),
        Beat(_PLUNGING, 45, dx=-6),
    ]
    return Animation([*beats, *_crash(school)], contact=0, zone="high")


def _crumpled(school: School) -> Animation:
    """He stays up for a moment, sinks to his knees, and keels over."""
    seated = _SEATED.but(back=Leg(44, 8, 30), lead=Leg(36), near=Arm(12, -30, "loose"), face="out", roll=36)
    kneeling = _SLUMPED.shifted(y=5 * school.build.leg / school.build.size)  # Thick trousers kneel higher.
    beats = [
        _folded(school).beats[0],
        Beat(_CLUTCHING, 130, "step", dx=-12),
        Beat(_CLUTCHING.shifted(-3, -6, lean=6).but(face="spent"), 90, dx=-6),
        Beat(kneeling, 170, "land", dx=-6),
        Beat(kneeling.shifted(-9, -3, lean=-34).but(face="out"), 90, dx=-4),
        Beat(_grounded(school, seated), 70, dx=-14),
    ]
    return Animation([*beats, *_crash(school)[3:]], contact=0, zone="mid")


def _felled(school: School) -> Animation:
    stance = school.stance
    hit = stance.shifted(y=4, yaw=-15).but(
        lean=(4, -19),
        face="pain",
        near=Arm(-31, -6, "loose", 1),
        far=Arm(18, -31, "loose"),
        back=Leg(stance.back.x + 6, 13, -40),
        lead=Leg(stance.lead.x, 12, 12),
        neck=-1,
    )
    beats = [
        Beat(school.struck(hit, "high", 1), 90),
        Beat(_LIFTED, 60, dx=-10),
        Beat(_ARCHED, 65, dx=-13),
        Beat(mix(_ARCHED, _LEVEL, 0.55).carried(y=4), 65, dx=-11),
        Beat(_LEVEL, 60, dx=-10),
        Beat(_PLUNGING, 55, dx=-10),
    ]
    return Animation([*beats, *_crash(school)], contact=0, zone="high")


def _folded(school: School) -> Animation:
    hit = school.stance.shifted(y=11).but(
        lean=(20, 52),
        yaw=(50, 42),
        face="winded",
        near=Arm(-29, -10, "loose"),
        far=Arm(-16, -29, "loose"),
        back=Leg(school.stance.back.x + 4, 16, -50),
        lead=Leg(12, 17, -40),
        neck=3,
    )
    beats = [
        Beat(school.struck(hit, "mid", 2), 90),
        Beat(_FOLDED, 60, dx=-10),
        Beat(_FLYING, 70, dx=-16),
        Beat(mix(_FLYING, _SINKING, 0.5).carried(y=4), 60, dx=-13),
        Beat(_SINKING, 55, dx=-11),
        Beat(_SEATED, 55, "land", dx=-9),
    ]
    return Animation([*beats, *_crash(school)], contact=0, zone="mid")


def _grounded(school: School, pose: Pose) -> Pose:
    """A thicker body lies higher."""
    build = school.build
    return pose.shifted(y=((build.chest - 1) * 10 + build.pot / 2) / build.size)


def _crash(school: School) -> list[Beat]:
    slammed, bounced, dropped, lying = (_grounded(school, pose) for pose in (_SLAMMED, _BOUNCED, _DROPPED, _LYING))
    return [
        Beat(slammed, 70, "thud", dx=-8),
        Beat(mix(slammed, bounced, 0.7), 60, dx=-5),
        Beat(bounced, 70, dx=-4),
        Beat(dropped, 70, "thud", dx=-3),
        Beat(mix(dropped, lying, 0.7), 80, dx=-1),
        Beat(lying, 160),
        Beat(lying, 200),
    ]


def _rise(school: School) -> Animation:
    lying, standing = _grounded(school, _LYING), school.standing
    return Animation(
        [
            Beat(lying.but(face="strain"), 80),
            Beat(_grounded(school, _PROPPED), 100),
            Beat(_SITTING, 100),
            Beat(_CROUCHING, 70),
            Beat(_KNEELING, 130, "step"),
            Beat(mix(_KNEELING, standing, 0.45), 80),
            Beat(mix(_KNEELING, standing, 0.85).but(face="calm"), 80),
            Beat(standing, 60),
        ]
    )
