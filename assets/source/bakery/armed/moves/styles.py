"""How each class of weapon is held. The legs and trunk under these arms are each brotherhood's own."""

from bakery.armed.moves.style import Hold, Style
from bakery.fighters.pose import Arm, Grip


def hilt(aim: float, both: float = 1, behind: float = 0) -> Grip:
    """A great sword: the near hand at the pommel and the far one under the guard."""
    return Grip(aim, both, spread=10, slide=10 if both else 0, behind=behind)


def pole(aim: float, slide: float = 26, spread: float = 32) -> Grip:
    return Grip(aim, 1, spread, slide)


def string(aim: float, pull: float) -> Grip:
    return Grip(aim, 1, spread=-pull)


_FINGERS_BACK = Arm(-33, 6, "spear", 1)
_SHIELDING = Arm(-36, -12, "spear", 1)

# fmt: off
BARE = Style(
    (),
    guard=Hold(),
    weary=Hold(Arm(10, -19), Arm(22, -9)),
    low=Hold(Arm(13, -25)),
    planted=Hold(Arm(3, -37, "loose")),
    carry=Hold(),
    trail=Hold(),
    ward=Hold(Arm(35, 2, "palm"), _SHIELDING),
    point=Hold(Arm(39, 12, "spear"), _FINGERS_BACK),
    aloft=Hold(),
    salute=Grip(),
    blocks={},
)
BLADE = Style(
    ("long-sword", "sabre"),
    guard=Hold(Arm(-13, 31, bend=1), Arm(29, -4, "spear"), Grip(0)),
    weary=Hold(Arm(19, -22), Arm(22, -16, "loose"), Grip(30)),
    low=Hold(Arm(12, -31), grip=Grip(-10)),
    planted=Hold(Arm(32, -16), grip=Grip(-80)),
    carry=Hold(Arm(1, -36), grip=Grip(-40)),
    trail=Hold(Arm(-30, -18), grip=Grip(-170)),
    ward=Hold(Arm(31, -8), _SHIELDING, Grip(50)),
    point=Hold(Arm(37, 6), _FINGERS_BACK, Grip(10)),
    aloft=Hold(Arm(-12, 36, bend=1), Arm(12, -14, "blade", over=True), Grip(70)),
    salute=Grip(-90),
    blocks={"high": Hold(Arm(24, -2), Arm(22, 16, "palm"), Grip(80)),
            "mid": Hold(Arm(25, 6), Arm(18, -20, "palm"), Grip(-90))},
    swung=True,
)
GREAT = Style(
    ("great-sword", "god-weapon"),
    guard=Hold(Arm(29, -23), Arm(14, -18), hilt(50)),
    weary=Hold(Arm(23, -29), Arm(14, -22), hilt(20)),
    low=Hold(Arm(8, -33), grip=hilt(-30, 0)),
    planted=Hold(Arm(36, -8), grip=hilt(-80, 0)),
    carry=Hold(Arm(15, -10), grip=hilt(140, 0, behind=1)),
    trail=Hold(Arm(-26, -24), grip=hilt(-170, 0)),
    ward=Hold(Arm(30, -14), _SHIELDING, hilt(40, 0)),
    point=Hold(Arm(35, 2), _FINGERS_BACK, hilt(10, 0)),
    aloft=Hold(Arm(-12, 34, bend=1), Arm(7, -26, bend=1, angle=-135), hilt(60, 0)),
    salute=hilt(-90, 0),
    blocks={"high": Hold(Arm(25, -14), Arm(16, -4), hilt(80)), "mid": Hold(Arm(26, 14), Arm(16, 4), hilt(-90))},
    swung=True,
)
STAFF = Style(
    ("staff",),
    guard=Hold(Arm(0, -26), Arm(20, -12), pole(20)),
    weary=Hold(Arm(0, -30), Arm(16, -24), pole(0)),
    low=Hold(Arm(8, -31), grip=Grip(-20, slide=14)),
    planted=Hold(Arm(36, -6), grip=Grip(100, slide=-10)),
    carry=Hold(Arm(-15, -22), grip=Grip(90, slide=-12)),
    trail=Hold(Arm(-18, -28), grip=Grip(0, slide=-6)),
    ward=Hold(Arm(33, -6), _SHIELDING, Grip(80, slide=-14)),
    point=Hold(Arm(35, 6), _FINGERS_BACK, Grip(10, slide=8)),
    aloft=Hold(Arm(-12, 35, bend=1), Arm(12, -14, "blade", over=True), Grip(10)),
    salute=Grip(90, slide=-24),
    blocks={"high": Hold(Arm(24, -14), Arm(20, 14), pole(80, 12)),
            "mid": Hold(Arm(30, -24), Arm(16, 4), pole(100, 10))},
    swung=True,
)
BOW = Style(
    ("bow",),
    guard=Hold(Arm(20, -12), Arm(20, -19), string(-20, 32)),
    weary=Hold(Arm(20, -18), Arm(12, -27), string(-40, 15)),
    low=Hold(far=Arm(17, -27), grip=Grip(-40)),
    planted=Hold(far=Arm(31, -22), grip=Grip(0)),
    carry=Hold(far=Arm(13, -31), grip=Grip(-20)),
    trail=Hold(far=Arm(20, -20), grip=Grip(-40)),
    ward=Hold(_SHIELDING, Arm(35, -2), Grip(0)),
    point=Hold(Arm(39, 12, "spear"), Arm(-30, -12, bend=1), Grip(-150, behind=1)),
    aloft=Hold(Arm(1, -25, angle=-45), Arm(16, 35), Grip(60)),
    salute=Grip(0),
    blocks={"high": Hold(Arm(-14, -18), Arm(20, 10), Grip(10)), "mid": Hold(Arm(-14, -18), Arm(20, -12), Grip(-10))},
    hand="far",
    flat=90,
)
THROWN = Style(
    ("iron-balls",),
    guard=Hold(Arm(-22, 12, bend=1), Arm(30, -5, "spear"), Grip(90)),
    weary=Hold(Arm(-18, -18), Arm(23, -12, "loose"), Grip(-60)),
    low=Hold(Arm(12, -28), grip=Grip(0)),
    planted=Hold(Arm(3, -37), grip=Grip(-90)),
    carry=Hold(Arm(1, -36), grip=Grip(-80)),
    trail=Hold(grip=Grip(-20)),
    ward=Hold(Arm(30, 4), _SHIELDING, Grip(60)),
    point=Hold(Arm(39, 12), _FINGERS_BACK, Grip(10)),
    aloft=Hold(Arm(-12, 35, bend=1), Arm(7, -26, bend=1, angle=-135), Grip(90)),
    salute=Grip(60),
    blocks={"high": Hold(Arm(26, 8), Arm(14, -8, "palm"), Grip(50)),
            "mid": Hold(Arm(26, -12), Arm(14, 4, "palm"), Grip(0))},
)
# fmt: on

STYLES = {"bare": BARE, "blade": BLADE, "great": GREAT, "staff": STAFF, "bow": BOW, "thrown": THROWN}
