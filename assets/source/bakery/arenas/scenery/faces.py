"""Spectators' heads, facing right. Digits are tones of the skin; letters are tones of hair or cloth."""

from bakery.painting.cel import Cel
from bakery.painting.geometry import Point
from bakery.painting.pixels import grid

_SKULL = """
    ...23443...
    ..2344444..
    .223344443.
    .223333333.
    .223113311.
    2323333333.
    23233k33k3.
    .223333343.
    .122333333.
    ..1233113..
    ...12333...
"""
_CHANGES = {
    "calm": {},
    "blink": {6: "2323223322."},
    "glance": {4: ".221133113.", 6: "2323k33k33.", 7: ".223334333.", 9: "..1231133.."},
    "shout": {3: ".223113311.", 4: ".223333333.", 5: "23233k33k3.", 8: ".12233kk33.", 9: "..1233kk3.."},
}
# Each is drawn over the skull, with the given row level with the skull's top. a-d run from deep to light.
_TRIMMINGS = {
    "topknot": (4, "...bc ..abcb ...ab ...yy ...bbccb ..abbbccb .aabbbbbbb .aab .ab .a"),
    "queue": (0, "...bbcb ..abb .aab .aa .a . a a b a b a b y"),
    "turban": (3, "....cddc ..bccdddc .bccddccdc abbccyydddc abccdyyccdc abbbccbbccb .ab ab ab b"),
    "band": (-2, "byccddddc. ybbbcccccb y y"),
    "beard": (-7, "..a ..ab.bbbbb ..abbb..bb ...abbbbb ....abbb"),
    "bun": (2, ".bc abcbbccb yabbbbccb .aabbbb.bb .aab .ab .a"),
    "cap": (2, "....bccb ..abbcccb .aabbbcccb .aaaabbbbbb .aa .a"),
    "straw hat": (3, ".........d .......bcddd .....bbccddddc ...abbcccdddddcc .aabbbccccddddcccb aaaaaabbbbbbbbbbbbb"),
    "long beard": (
        -4,
        "...ddd.ddd ...c......c . . .....cdddd ....cd..dd ....bcdddc .....cddc .....bcd ......cd ......c",
    ),
}
_BRIMS = {"straw hat": 4}  # How far it sticks out behind the skull.


def paint_head(cel: Cel, chin: Point, skin: str, mood: str, trimmings: tuple[tuple[str, str], ...]) -> None:
    """`trimmings` pairs each piece of hair or headgear with its material."""
    rows = [_CHANGES[mood].get(index, row) for index, row in enumerate(_SKULL.split())]
    key = {"k": ("ink", 0)} | {str(tone): (skin, tone) for tone in range(1, 5)}
    cel.stamp(grid(" ".join(rows)), (5, 10), chin, key, line=1)
    for name, material in trimmings:
        level, cells = _TRIMMINGS[name]
        key = {"y": ("crimson", 3)} | {letter: (material, tone) for tone, letter in enumerate("abcd", 1)}
        cel.stamp(grid(cells), (5 + _BRIMS.get(name, 0), 10 + level), chin, key, cast=0, line=None)
