"""Expressions that all looks share. Turning eyes and mouths by code smears them, so each is drawn for its tilt."""

from dataclasses import dataclass

from bakery.fighters.heads.look import Patch


@dataclass(frozen=True)
class Mouth:
    broad: Patch
    fine: Patch  # For a small jaw.


@dataclass(frozen=True)
class Expression:
    """Eyes or a mouth left out are the look's own."""

    tilt: int = 0
    eyes: Patch | None = None
    mouth: Mouth | None = None


_SHUT = Patch(
    6,
    8,
    """
    ..kkkk....kk
    ....kkk..kk.
    ...222...2..
    ..0...0.....
    ...000...00.
    """,
)
_LOWERED = Patch(
    6,
    7,
    """
    ..kkk.......
    ....kkk.....
    ...222......
    ..0.......kk
    ...00.....2k
    .....00.....
    .........00.
    """,
)
_SQUEEZED = Patch(
    6,
    7,
    """
    ..........kk
    .kkk.....kk.
    ..kkkkk2.00.
    ...22kk2.ew.
    ..00000..2..
    ...2200.....
    ..002.......
    """,
)
# Pain needs a wide eye: shut eyes over an open mouth read as laughter.
_WIDE = Patch(
    6,
    4,
    """
    ........kk..
    .....k..k0..
    ...kkk..0w0.
    .kkk22..0w0.
    kk.2000..0..
    ..20www0....
    ...0wwe0....
    ...0www0....
    ....000.....
    """,
)
_BULGING = Patch(
    6,
    7,
    """
    ....kkk.....
    ..kkk2......
    ..2000....kk
    ..0www0...0k
    ..0wwe0..0w0
    ..0www0..0e0
    ...000....0.
    """,
)
_CREASED = Patch(
    6,
    5,
    """
    .........kk.
    ....kk..k...
    ..kkk....00.
    .k......0...
    ....000.....
    ...0...0....
    ..02........
    """,
)
_DAZED = Patch(
    6,
    7,
    """
    ....kkk..kk.
    ..kkk.....kk
    ............
    ...0.0...0.0
    ....0.....0.
    ...0.0...0.0
    """,
)

_SHOUTING = Mouth(Patch(10, 16, "200000 0wwww0 0mmmm0 0mrrm0 .0000."), Patch(11, 16, "..00. .0mm0 .mnnm ..rr."))
_CLENCHED = Mouth(Patch(9, 16, "..10000 .0wwww0 .100001"), Patch(11, 17, ".n00n n.rr."))
_GRINNING = Mouth(Patch(9, 15, "1...... .000000 .1wwww1 ..1111."), Patch(11, 16, "n.... .nwwn ..rr."))
_HOWLING = Mouth(
    Patch(10, 14, "....00. ..00ww0 00wwmm0 0mmmmm0 0mmrrm0 .0rrw0. ..000.."), Patch(11, 15, "..nwn nwmmm mmmmn .mrr.")
)
_LAUGHING = Mouth(Patch(9, 15, ".....00 1.000w0 .0wwwm0 .0mmmm0 ..0rr0. ...00.."), Patch(11, 16, "nwwwn .mmm. ..rr."))
_GASPING = Mouth(Patch(11, 16, ".000. 0mmm0 0mrm0 .000."), Patch(12, 16, ".nn. nmmn .rr."))
_PURSED = Mouth(Patch(11, 16, "11.. ..11"), Patch(12, 17, "nr. .rn"))

EXPRESSIONS = {
    "focus": Expression(),
    "shout": Expression(mouth=_SHOUTING),
    "grit": Expression(mouth=_CLENCHED),
    "smile": Expression(mouth=_GRINNING),
    "calm": Expression(eyes=_SHUT),
    "bow": Expression(-22, _LOWERED, _PURSED),
    "wince": Expression(12, _SQUEEZED, _CLENCHED),
    "strain": Expression(0, _SQUEEZED, _CLENCHED),
    "laugh": Expression(16, _CREASED, _LAUGHING),
    "pain": Expression(28, _WIDE, _HOWLING),
    "winded": Expression(-14, _BULGING, _GASPING),
    "spent": Expression(-22, _LOWERED, _GASPING),
    "gasp": Expression(0, _BULGING, _SHOUTING),
    "out": Expression(0, _DAZED, _GASPING),
}
