"""The arts, by their ids. Any monk may learn any, so every body performs them all. Later blows end in _2 and _3."""

from dataclasses import replace

from bakery.fighters.moves.school import Strike
from bakery.fighters.moves.timeline import Beat, Smear
from bakery.fighters.pose import Arm, Leg, Pose, Zone, on_toe, turned_out

_BACK, _LEAD = turned_out(-28), Leg(25)
_BEHIND = Arm(-9, -27, "loose", 1, 0)

# fmt: off
_WINGS = Pose((-2, 64), (0, -3), (28, 12), Arm(-30, 26, "beak", 1, 180), Arm(30, 28, "beak"), turned_out(-5),
              Leg(13, 46, -65), "calm")
_RISING_CRANE = Strike(
    "back",
    _WINGS.shifted(y=-13, lean=14).but(near=Arm(-36, 10, "beak", 1, 180), far=Arm(20, 33, "beak"), face="grit"),
    Pose((8, 82), (-8, -4), (60, 30), Arm(-37, -6, "spear", 1), Arm(34, 8, "spear"), Leg(48, 52, -10),
         Leg(6, 36, -60), "grit"),
    Pose((20, 88), (-34, -24), (80, 30), Arm(-32, 24, "beak", 1, 180), Arm(10, 38, "beak"), Leg(84, 104, 88),
         Leg(6, 50, -70), "shout", 2),
    Pose((14, 92), (-40, -30), (80, 30), Arm(-36, 14, "beak", 1, 180), Arm(-6, 38, "beak"), Leg(46, 146, 110),
         Leg(8, 42, -70), "shout", 2),
    arcs=True, gathering=[Beat(_WINGS, 170)], finish=[Beat(_WINGS.carried(4, 10), 60), Beat(_WINGS, 110, "land")],
)

_POOL = Pose((-6, 52), (0, 0), (30, 40), Arm(20, -24, "spear", angle=0), Arm(16, 8, "spear", angle=180),
             _BACK, _LEAD, "calm")
_STILL_WATER = Strike(
    "near",
    Pose((-17, 45), (-6, -4), (22, 10), Arm(-2, -14, "palm"), Arm(-4, -22, "palm", over=True), _BACK,
         Leg(25, pitch=20), "calm"),
    Pose((2, 44), (4, 6), (50, 70), Arm(26, -8, "palm"), Arm(20, -12, "palm"), Leg(-28, bend=0.3), _LEAD, "calm"),
    Pose((20, 47), (10, 10), (75, 110), Arm(43, 0, "palm"), Arm(36, -12, "palm"), Leg(-33, bend=0.2), Leg(32), "calm"),
    Pose((12, 50), (4, 4), (55, 70), Arm(32, 4, "loose", angle=0), Arm(28, 8, "loose", angle=0), Leg(-30, bend=0.3),
         Leg(30), "calm"),
    gathering=[Beat(_POOL, 110), Beat(_POOL.shifted(-4, 2).but(near=Arm(24, 6, "spear", angle=0),
                                                               far=Arm(12, -24, "spear", angle=0)), 110)],
    finish=[Beat(_POOL.but(near=Arm(12, -28, "spear", angle=0), far=Arm(18, -26, "spear", angle=0)), 130)],
)

_FAN = tuple(Arm(x, y, "palm", bend) for x, y, bend in
             ((-36, -14, 1), (-37, 8, 1), (-24, 30, 1), (20, 33, -1), (36, 12, -1), (36, -14, -1)))
_PRAYING = Pose((-2, 52), (0, 0), (22, 22), Arm(15, -10, "blade"), Arm(-2, -12, "blade", 1, over=True), _BACK, _LEAD,
                "calm")
_FLURRY = Pose((14, 51), (12, 16), (70, 110), Arm(43, 0), Arm(4, -16, angle=0), on_toe(-34), Leg(30), "shout", 3)
_CHAMBERED = _FLURRY.shifted(-13, lean=-8, yaw=-50).but(near=Arm(4, -17, angle=0), far=Arm(18, -4, angle=0),
                                                        lead=_LEAD, face="grit")
_HUNDRED_HANDS = Strike(
    "near", _CHAMBERED, _FLURRY.shifted(-8, yaw=-20).but(near=Arm(28, -6, angle=0)), _FLURRY, _CHAMBERED,
    gathering=[Beat(_PRAYING, 60), Beat(_PRAYING, 70, echoes=_FAN[::5]), Beat(_PRAYING, 70, echoes=_FAN[1::3]),
               Beat(_PRAYING.but(face="shout"), 150, "whoosh", echoes=_FAN)],
    echoes=(Arm(39, 17, angle=0), Arm(38, -18, angle=0), Arm(28, 29), Arm(28, -30)),
)
_LEFT_HAND = _FLURRY.but(yaw=(40, 20), near=Arm(-4, -17, angle=0), far=Arm(43, 0))
_SECOND_HAND = replace(
    _HUNDRED_HANDS, limb="far", swing=_LEFT_HAND.shifted(-8).but(far=Arm(28, -4, angle=0)), hit=_LEFT_HAND,
    gathering=(), echoes=(Arm(37, -9, angle=0), Arm(34, 22, angle=0), Arm(30, -26), Arm(22, 33)),
)

_ALOOF = Pose((0, 65), (-3, -6), (55, 50), _BEHIND, Arm(-14, -27, "loose", 1), Leg(-8), Leg(8), "calm")
_UNTOUCHABLE = Strike(
    "far",
    _ALOOF.but(hip=(6, 47), lean=(-36, -56), back=on_toe(-18, -30), lead=Leg(20), face="smile", roll=10),
    _ALOOF.but(hip=(14, 58), lean=(0, -4), yaw=(40, 28), far=Arm(24, 4, "spear", angle=0), lead=Leg(26), face="smile"),
    _ALOOF.but(hip=(24, 63), lean=(24, 28), yaw=(30, 10), far=Arm(43, 10, "spear"), back=Leg(-32, 44, -110),
               lead=Leg(26), face="smile"),
    _ALOOF.carried(14).but(far=Arm(18, 10, "spear", angle=90), face="smile"),
    gathering=[Beat(_ALOOF, 150)], finish=[Beat(_ALOOF.carried(8), 130)],
)

_HILT = Pose((-2, 42), (22, 36), (70, 120), Arm(-4, -22, "spear", angle=180), Arm(-12, -22, angle=0),
             on_toe(-40, -45), Leg(22), "bow", 3)
_CUT = Pose((24, 60), (-46, -30), (112, 64), Arm(-36, -14, "spear", 1), Arm(10, -20, "spear", angle=180),
            Leg(90, 78, 10), turned_out(21), "shout", 4)
_SHEATHED_BLADE = Strike(
    "back", _HILT.shifted(-3, -3, lean=4).but(face="grit"),
    _CUT.but(hip=(16, 54), lean=(-12, 0), yaw=(85, 70), near=Arm(-16, -26, "spear"), back=Leg(58, 22, -20),
             lead=Leg(21), face="grit"),
    _CUT, _CUT.but(back=Leg(52, 122, 60), face="calm"),
    arcs=True, gathering=[Beat(_HILT, 220)],
    finish=[Beat(_HILT.but(hip=(4, 38), lean=(14, 20), yaw=(30, 14), near=Arm(-36, 18, "spear", 1), face="calm"), 170,
                 "land")],
)

_WHIRL = Pose((2, 76), (0, 0), (20, 0), Arm(-38, 6, "spear", 1), Arm(38, 6, "spear"), Leg(-4, 20, -60),
              Leg(8, 40, -60), "calm")
_WHIRLED = _WHIRL.carried(4, 8).but(yaw=(130, 165), near=Arm(38, 2, "spear"), far=Arm(-38, 10, "spear", 1))
_SUDDEN_WIND = Strike(
    "back",
    Pose((6, 86), (6, 10), (30, 5), Arm(-34, 10, "spear", 1), Arm(14, -10, "blade"), Leg(-42, 58, -100),
         Leg(14, 52, -50), "grit"),
    Pose((14, 86), (-30, -18), (85, 60), Arm(-30, -18, "spear"), Arm(24, 10, "spear"), Leg(54, 44, -20),
         Leg(8, 52, -60), "grit"),
    Pose((22, 84), (-66, -48), (120, 105), Arm(-22, -32, "spear"), Arm(-20, 32, "spear", 1), Leg(88, 78, 10),
         Leg(24, 56, -50), "shout", 3),
    _WHIRLED.carried(8, -4),
    arcs=True,
    gathering=[Beat(_WHIRL, 55, "jump"), Beat(_WHIRLED, 55, "whoosh", smear=Smear("near", (_WHIRL, _WHIRL.but(
        near=Arm(0, -26, "spear"))), True))],
    finish=[Beat(_WHIRL.but(hip=(2, 42), back=on_toe(-22), lead=Leg(20)), 90, "land")],
)

_HOVER = Pose((-8, 88), (14, 22), (40, 14), Arm(-26, 22, "beak", 1, 180), Arm(10, -4, "spear", angle=0),
              Leg(-26, 60, -80), Leg(4, 58, -60), "grit")
_HORNET = Strike(
    "far", _HOVER,
    _HOVER.but(hip=(4, 78), lean=(44, 50), far=Arm(32, -6, "spear", angle=0), back=Leg(-46, 66, -110),
               lead=Leg(-20, 50, -80)),
    Pose((14, 62), (70, 62), (45, 25), Arm(-38, 10, "spear", 1), Arm(43, -4, "spear"), Leg(-48, 70, -150),
         Leg(-40, 46, -120), "shout", 2),
    _HOVER.carried(10, -12).but(lean=(-8, -10), face="smile"),
    gathering=[Beat(_HOVER.but(hip=(-4, 36), back=on_toe(-14), lead=on_toe(8)), 110, "jump")],
    finish=[Beat(_HOVER.but(hip=(-2, 44), back=on_toe(-14), lead=on_toe(10), face="smile"), 70, "land")],
)

_SCYTHE = Pose((20, 24), (-38, -22), (115, 70), Arm(-22, -30, "loose", angle=180), Arm(30, 22, "claw"),
               Leg(90, 24, 75), on_toe(8, -40), "shout", 3)
_NIGHT_SCYTHE = Strike(
    "back",
    Pose((8, 27), (38, 52), (40, 20), Arm(-30, 22, "claw", 1), Arm(14, -34, "loose", angle=0), Leg(-52, 9, -70),
         on_toe(10, -30), "grit", 3),
    _SCYTHE.but(hip=(14, 25), lean=(0, 14), yaw=(85, 50), near=Arm(-10, -36, "loose"), back=Leg(50, 8, 20)),
    _SCYTHE,
    _SCYTHE.but(hip=(12, 26), lean=(14, 28), yaw=(130, 150), near=Arm(16, -32, "loose"), far=Arm(-30, 18, "claw", 1),
                back=Leg(-44, 8, -60), face="grit"),
    arcs=True,
    gathering=[Beat(_WINGS.but(near=Arm(-18, 35, "claw", 1), far=Arm(30, -20, "claw"), face="grit"), 130)],
)

_RAISED = Pose((-4, 60), (-8, -16), (40, 36), Arm(-12, 36, bend=1, angle=90), Arm(-18, 35, angle=90), _BACK,
               Leg(20, 24, 5), "grit", 4)
_OPENED = _PRAYING.but(near=Arm(-36, 6, bend=1), far=Arm(34, 14))
_TOLLED = Pose((16, 46), (18, 28), (70, 92), Arm(43, 0), Arm(41, -6), on_toe(-36), Leg(31), "shout", 3)
_TEMPLE_BELL = Strike(
    "near", _RAISED,
    _RAISED.shifted(10, -2, lean=22).but(near=Arm(-3, 38, bend=1), far=Arm(-4, 39), lead=_LEAD), _TOLLED,
    _TOLLED.shifted(-4, -4, lean=8).but(near=Arm(26, -28), far=Arm(24, -30), face="grit"),
    arcs=True, apex=Arm(20, 24), gathering=[Beat(_PRAYING, 85), Beat(_OPENED, 40)],
)
_BEAM = _PRAYING.but(hip=(22, 62), lean=(-50, -34), back=turned_out(10), lead=Leg(88, 74, 92), face="shout", neck=3)
_SECOND_BELL = Strike(
    "lead",
    _PRAYING.but(hip=(-2, 61), lean=(4, 10), back=turned_out(-4), lead=Leg(8, 46, 20), face="grit"),
    _BEAM.but(hip=(12, 62), lean=(-26, -14), lead=Leg(56, 68, 75)), _BEAM,
    _PRAYING.but(hip=(8, 61), back=turned_out(6), lead=Leg(24, 42, -10)),
)

_SKY = Pose((-2, 58), (-4, -10), (20, 10), Arm(-12, 40, bend=1, angle=90), Arm(22, -22, "claw"), _BACK, _LEAD,
            "shout", 3)
_BOLT = Pose((28, 44), (30, 38), (85, 145), Arm(44, 0), Arm(-34, 4, bend=1), Leg(-30, 14, -70), Leg(40), "shout", 3)
_THUNDER_FIST = Strike(
    "near",
    Pose((-18, 44), (-16, -24), (12, -6), Arm(-34, 8, bend=1), Arm(36, 8, "claw"), _BACK, Leg(22, 20, 20), "grit", 4),
    _BOLT.shifted(-16, 5, lean=-18, yaw=-60).but(near=Arm(26, -4, angle=0), face="grit"), _BOLT,
    _BOLT.shifted(-5, -2, lean=-4).but(near=Arm(36, -12), back=on_toe(-36, -50), face="grit"),
    gathering=[Beat(_SKY, 90, "thud"), Beat(_SKY.shifted(y=2), 130)],
    finish=[Beat(_BOLT.shifted(-12, 4, lean=-20, yaw=-50).but(near=Arm(29, -5, angle=90), back=on_toe(-36)), 110)],
)

_REARED = Pose((-4, 65), (-6, -12), (24, 14), Arm(-24, 30, "claw", 1, 0), Arm(24, 32, "claw"), turned_out(-18),
               Leg(16), "shout", 2)
_SWIPING = Pose((4, 56), (8, 14), (55, 80), Arm(30, 28, "claw"), Arm(18, 34, "claw"), _BACK, Leg(20), "shout", 4)
_MAULED = _SWIPING.shifted(4, -10, lean=30).but(near=Arm(34, -22, "claw"), far=Arm(30, -12, "claw"), face="grit")
_TRAMPLE = _REARED.but(hip=(16, 62), lean=(-32, -20), back=turned_out(0), lead=Leg(84, 72, 90), neck=3)
_BLACK_BEAR = Strike(
    "lead", _REARED.but(hip=(-4, 61), lean=(-2, 8), back=turned_out(-6), lead=Leg(17, 48, 10), face="grit"),
    _TRAMPLE.but(hip=(5, 62), lean=(-18, -8), lead=Leg(54, 68, 70)), _TRAMPLE,
    _REARED.but(hip=(8, 60), back=turned_out(0), lead=Leg(36, 30, 20), face="grit"),
    gathering=[Beat(_REARED, 130, "shout"),
               Beat(_MAULED, 150, "whoosh", smear=Smear("near", (_REARED, _SWIPING), arcs=True))],
    finish=[Beat(_MAULED.shifted(-6, lean=-14), 100, "thud")],
)

_MIRTH = Pose((0, 58), (-8, -14), (40, 36), Arm(12, -27, "loose", angle=0), Arm(14, -26, "loose"), turned_out(-20),
              Leg(18), "laugh", 2)
_BUMP = Pose((66, 60), (-6, -44), (80, 70), Arm(-36, -6, "loose", 1), Arm(-30, 20, "loose", 1), Leg(18, 30, -80),
             Leg(32, 18, -60), "laugh", 2)
BELLY = Strike(
    "near",
    Pose((-20, 44), (22, 34), (60, 55), Arm(26, -14, "loose"), Arm(30, -8, "loose"), _BACK, Leg(14), "smile", 2),
    _BUMP.carried(-42, -2).but(lean=(2, -14), near=Arm(-22, -24, "loose", 1), far=Arm(-16, -20, "loose", 1)), _BUMP,
    _MIRTH.carried(30, 10),
    gathering=[Beat(_MIRTH.shifted(y=-dip, lean=2 * dip), 75) for dip in (0, 3, 0)],
    finish=[Beat(_MIRTH.carried(8).shifted(y=-6), 80, "thud"), Beat(_MIRTH, 90)],
)
# fmt: on

ARTS: dict[str, tuple[Strike, Zone]] = {
    "rising-crane": (_RISING_CRANE, "high"),
    "still-water": (_STILL_WATER, "mid"),
    "hundred-hands": (_HUNDRED_HANDS, "mid"),
    "hundred-hands_2": (_SECOND_HAND, "high"),
    "hundred-hands_3": (replace(_HUNDRED_HANDS, gathering=()), "mid"),
    "untouchable": (_UNTOUCHABLE, "high"),
    "sheathed-blade": (_SHEATHED_BLADE, "mid"),
    "sudden-wind": (_SUDDEN_WIND, "mid"),
    "hornet": (_HORNET, "mid"),
    "night-scythe": (_NIGHT_SCYTHE, "low"),
    "temple-bell": (_TEMPLE_BELL, "mid"),
    "temple-bell_2": (_SECOND_BELL, "mid"),
    "thunder-fist": (_THUNDER_FIST, "mid"),
    "black-bear": (_BLACK_BEAR, "mid"),
}
