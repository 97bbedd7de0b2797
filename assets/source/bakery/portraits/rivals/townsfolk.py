"""The rivals met on the road."""

from bakery.painting.palette import BASE, DEEP, LIGHT, SHADOW
from bakery.portraits import busts
from bakery.portraits.anatomy import gesture, head, injuries, long_brows, scalp
from bakery.portraits.framing import Mood
from bakery.portraits.painter import EVEN, SPIKED, STREAMER, TAPERED, PortraitPainter


def fox(painter: PortraitPainter) -> None:
    """A pointed chin, amber eyes and a brush of a tail."""
    busts.jacket(painter, slight=True, cloth="trousers")
    painter.band("30,62 20,60 12,65 4,62", 8, "top", STREAMER)
    scarf = painter.form("29,56 38,59 51,58 56,64 50,73 42,77 31,71 25,63", "top", bias=0.12)
    painter.folds("28,61 38,67 53,64; 30,67 41,72 50,69", 2.6, scarf)
    painter.on_head = True
    tail = painter.form("28,14 20,6 10,9 4,22 5,38 13,54! 14,44 20,34 21,22", "hair", bias=0.05)
    painter.locks("26,13 17,9 9,20 8,38; 26,14 18,15 13,28 13,46", 6, "0,12! 30,6! 30,11! 0,19!")
    painter.cel.dye(tail & painter.area("0,42! 7,37! 9,42! 12,36! 15,41! 22,35! 22,60! 0,60!"), "linen")
    head(
        painter,
        "41,16 52,18 58,24 60,32 59.5,37 61,42 59.5,48 56,55 52,61! 45,59 37,54 32,48 24,40 23,24",
        shadow="35,20! 33,38 35,45 39,52 47,58 54,60! 50,68! 10,56! 10,20!",
        deep="28,44! 33,49 37,55! 30,62!",
        light="39,42 44,42 44,44 40,44; 57,42 60,41 58.5,45",
    )
    scalp(painter, "42,11 53,13 60,20 62,28! 50,24 38,27 33,36 28,36 28,48! 22,42 20,31 22,20 30,13")
    shine = "18,25! 40,22 64,22! 64,25! 40,25 18,28!"
    painter.locks("26,44 22,32 24,16; 31,34 27,25 26,14; 38,22 33,16 27,13", 6, shine)
    painter.ornaments("fine-ear", "29,41")
    painter.borrow("taj-ponytail", "nose")
    painter.features("eyes", "mouth")
    painter.locks("54,16 61,24 63,36 60,47; 52,17 56,23 56,28; 46,16 40,22 37,30; 48,17 47,24 49,32", 5.5, shine)
    painter.locks("38,17 33,28 32,40 36,49", 4.6, shine)
    painter.band("23,22 29,16 36,13", 2.6, "wrap")
    painter.features("mask")
    injuries(painter, plaster="38,47")
    gesture(painter, "sword-fingers")


def ferry(painter: PortraitPainter) -> None:
    """Apple cheeks in the shade of a straw hat."""
    busts.gown(painter, "sash")
    painter.on_head = True
    painter.flat(painter.area("5,27! 40,20! 75,27! 62,35 40,38 18,36"), "gold", DEEP)
    painter.form("13,44 17,36 26,38 26,51 18,53", "hair", bias=-0.15)
    skin = head(
        painter,
        "41,16 54,18 61,28 62,36 64.5,43 64,52 60,60 52,64.5 42,64 32,59 25,51 22,42 22,26",
        shadow="64,16! 64,30! 48,29 34,32 32,42 33,52 39,59 48,62.5 62,59! 56,72! 10,66! 10,10!",
        deep="24,40! 28,52 33,59 42,65! 30,70! 10,46!",
        light="36,43 41,41 45,42.5 43,46 38,46.5; 59,42 63,42 63,46 60,45; 50,59 56,58 55,61 51,61",
    )
    painter.crease("46,45 41,48 39,54; 59,46 62,50 61,54; 36,50 37,55; 42,59 46,62", DEEP, skin)
    painter.locks("38,22 30,28 24,38 22,46; 40,24 33,29 30,39; 58,24 63,30 65,39", 6, "10,31! 70,31! 70,35! 10,35!")
    painter.ornaments("ear", "26,44")
    painter.borrow("kung-jolly", "nose")
    painter.features("eyes", "mouth")
    hat = painter.flat(painter.area("40,4.5! 58,16 75,26! 60,26.5 40,26 20,28 5,27! 22,16"), "gold", BASE, cast=2)
    painter.tint("40,2! 24,30! 0,30!", SHADOW, hat)
    painter.tint("41,5! 66,23! 52,23!", LIGHT, hat)
    painter.folds("39,6 13,28; 40,6 32,28; 40,6 43,28; 41,6 58,28", 1.5, hat)
    painter.crease("28,13 40,15 53,13; 15,21 40,22 66,21", SHADOW, hat)
    painter.band("5,27 20,27.5 40,26 60,26.5 74.5,26", 2.2, "wood")
    _pipe(painter)
    injuries(painter, plaster="36,51", sweat="33,34")


def _pipe(painter: PortraitPainter) -> None:
    """It points up or down with her spirits."""
    y = (57, 53, 62)[painter.mood]
    painter.band(f"56,52 63,{y - 1} 71,{y + 1}", 2.4, "linen")
    painter.form(f"68,{y - 6}! 75,{y - 6}! 74.5,{y} 71,{y + 2.5} 68.5,{y}", "linen", bias=0.1, cast=0)
    if painter.mood is not Mood.BEATEN:
        painter.flat(painter.strip(f"69,{y - 5} 74,{y - 5}", 1.6, EVEN), "crimson", LIGHT, line=None)
        painter.ornaments("smoke", f"72,{y - 13}")


def courier(painter: PortraitPainter) -> None:
    """All wedge, and blown backwards even when he stands still."""
    busts.jacket(painter)
    painter.on_head = True
    fall = 8 if painter.mood is Mood.BEATEN else 0
    painter.band(f"24,32 16,{37 + fall} 10,{35 + fall} 4,{41 + 2 * fall}", 5, "sash", STREAMER)
    painter.band(f"24,33 18,{43 + fall} 11,{45 + fall} 6,{52 + fall}", 4.5, "sash", STREAMER)
    head(
        painter,
        "42,15 53,17 58,23 60.5,31 59,36 60.5,41 58.5,48 56.5,57 54,64! 46,61 37,54 33,49 29,44 24,38 24,22",
        shadow="37,20! 34,32 34,39 37,43 43,46! 40,49 42,54 49,60 56,62! 50,68! 10,56! 10,20!; 57,47! 62,43! 58,55!",
        deep="29,44! 34,51 41,58! 30,62!",
        light="38,40! 46,40! 43,42.5 40,42; 57,40 60,39 59,43",
    )
    scalp(painter, "42,11 54,13 60,24! 37,28! 34,32 33,42! 30,35 28,46! 22,40 21,28 28,15")
    swept = "28,38 22,42 16,42; 29,29 19,30 9,26; 33,24 20,22 6,17; 40,22 27,15 11,9; 48,22 37,12 21,5; "
    painter.locks(swept + "55,22 48,11 34,4.5; 59,24 57,14 48,6", 8, "8,20! 40,11 62,15! 62,19! 40,15 8,24!", SPIKED)
    band = painter.band("22,32 32,28 45,25 55,24.5 60.5,25.5", 4.4, "sash")
    painter.tint("10,20! 32,20! 29,40! 10,40!", SHADOW, band)
    feather = painter.band("30,37 23,27 17,13", 6.5, "top", TAPERED)
    painter.cel.dye(feather & painter.area("10,10! 26,10! 26,19! 10,25!"), "linen")
    painter.crease("30,37 23,27 18,16", DEEP, feather)
    painter.ornaments("ear", "28,41")
    painter.borrow("taj-topknot", "nose")
    painter.features("eyes", "mouth")
    painter.locks("57,19 64,20 67,27", 3.4)
    injuries(painter, graze="39,47", sweat="62,36")
    gesture(painter, "fist")


def judge(painter: PortraitPainter) -> None:
    """A block of a jaw under the winged hat of his office."""
    robe = busts.gown(painter, None)
    painter.cel.dye(robe & painter.strip("12,68 15,76 14,86; 69,68 67,76 68,86", 2.4, EVEN), "sash")
    painter.band("26,58 32,67 44,71 54,66 56,60", 5, "linen")
    painter.band("23,60 30,71 44,76 56,70 59,62", 4.5, "sash", cast=2)
    painter.on_head = True
    droop = 11 if painter.mood is Mood.BEATEN else 0
    for wing in (f"26,21 15,{20 + droop / 2} 4,{19 + droop}", f"56,20 66,{19 + droop / 3} 75,{18 + droop / 2}"):
        painter.band(wing, 7.5, "ink", (0.3, 0.4, 0.9, 1, 0.6))
    skin = head(
        painter,
        "40,14 53,15 60,24 62,31 60.5,36 62.5,41 62,50 62,59 59,64.5! 44,65 32,60! 28,49 23,43 21,34 22,20",
        shadow="36,18! 32,28 32,36 34,42 41,46 39,52 40,60 46,63 62,63! 60,70! 10,66! 10,10!;"
        "33,30! 50,32! 50,37! 35,37!",
        deep="23,30! 29,47 33,59! 42,64! 30,68! 10,46!",
        light="36,40! 46,40! 43,43 38,42.5; 58,39 62,39 61,44; 49,59 58,58.5 57,61.5 50,62",
    )
    painter.crease("53,60 53,63; 46,45 42,49 41,53", DEEP, skin)
    scalp(painter, "22,24! 33,24! 32,34 32,45! 28,35 26,46! 21,40")
    painter.ornaments("ear", "26,40")
    painter.form("23,18! 24,8 31,4.5 41,4.5 45,9 45,18!", "ink", bias=0.05)
    painter.form("20,28! 22,18 32,13 46,11.5 57,14 61,24! 42,23", "ink", bias=0.12)
    painter.band("20.5,27 32,24 46,22.5 61,23.5", 2.4, "sash")
    painter.form("48,18 51,14.5 54,18 51,21", "crimson", bias=0.3, cast=0)
    painter.borrow("kung-beard", "nose")
    painter.features("eyes", "mouth")
    painter.locks("51,49 44,51 41,59 41,68 39,76; 55,49 60,51 62,59 62,67 64,75", 2.8)
    injuries(painter, graze="36,50", sweat="58,28")
    gesture(painter, "palm")


def poet(painter: PortraitPainter) -> None:
    """A haystack of hair, a wink and a nose like a lantern."""
    busts.bare_shoulder(painter)
    robe = painter.form("52,61! 62,63 70,67 75,74 77,88! 3,88! 4,78! 20,77 36,81! 48,74", "top", bias=0.05)
    painter.folds("65,65 62,75 54,85; 71,69 69,78 64,86", 3, robe)
    painter.band("3,77 18,76 34,80 44,86; 52,61 52,70 44,78 36,85", 4.5, "linen")
    painter.on_head = True
    shine = "4,26! 36,12 74,17! 74,22! 36,17 4,32!"
    scalp(painter, "40,11 56,14 63,28 62,44 26,52 17,42 17,26 26,14")
    wild = (
        "58,32 66,40 67,50; 57,24 66,28 72,36; 26,42 20,52 22,61; 25,36 15,43 12,54; 26,28 15,31 7,41; 30,21 18,19 8,24"
    )
    painter.locks(wild, 8, shine)
    skin = head(
        painter,
        "42,14 53,16 59,23 61,32 60,36 62,42 60,49 57,57 52,61 44,60 36,55 30,48 26,40 27,24",
        shadow="37,14! 33,26 32,38 35,45 41,48 41,55 47,60! 50,68! 16,60! 16,14!",
        deep="27,44! 33,51 40,58! 30,64!",
        light="44,18 52,18 56,23 50,23 44,21",
    )
    painter.crease("41,24 47,23 57,24.5", SHADOW, skin)
    painter.ornaments("ear", "27,41")
    painter.locks("45,58 44,65 41,71; 55,57 57,63 60,68; 50,58 51,66 49,76", 4.6, "40,60! 62,60! 62,65! 40,65!")
    painter.features("blush", "mouth")
    painter.locks("49,47.5 43,48 38,54; 56,47.5 61,48 64,53", 3, "36,44! 66,44! 66,50! 36,50!")
    painter.features("nose", "eyes")
    long_brows(painter, "46,30 40,28 33,31; 53,27 58,25 64,29", "46,27 40,29 33,34; 53,26 58,27 64,32", 3.6)
    painter.locks(
        "36,17 29,24 28,35; 38,16 29,11 19,11; 42,15 39,8 31,5; 44,15 50,8 58,7; 48,15 58,15 66,20", 6.5, shine
    )
    painter.band("32,19 22,12 14,6", 2, "wood")
    painter.ornaments("plum-blossom", "27,17")
    injuries(painter, plaster="50,19")
    _gourd(painter)


def _gourd(painter: PortraitPainter) -> None:
    painter.on_head = False
    if painter.large:
        y = 62 if painter.mood is Mood.TRIUMPHANT else 72
        painter.flat(painter.strip(f"69,{y + 4} 68,86", 9, EVEN), "top", BASE)
        painter.band(f"69,{y - 18} 69,{y - 12}", 3.4, "wood")
        painter.form(f"64,{y - 9} 66,{y - 14} 72,{y - 14} 74,{y - 9} 69,{y - 4}", "gold", cast=0)
        painter.form(f"61,{y + 1} 64,{y - 5} 74,{y - 5} 77,{y + 1} 74,{y + 7} 64,{y + 7}", "gold", cast=0)
        painter.band(f"65,{y - 6} 73,{y - 6}", 2, "crimson")
        painter.band(f"61,{y + 2} 68,{y + 1}; 61,{y + 5.5} 69,{y + 4.5}", 3, "skin")
