"""The heirs of the three sons, and the keeper of their father's seat."""

from bakery.painting.palette import BASE, DEEP, SHADOW
from bakery.portraits import busts
from bakery.portraits.anatomy import gesture, head, injuries, long_brows, scalp
from bakery.portraits.framing import Mood
from bakery.portraits.painter import EVEN, SPIKED, PortraitPainter


def abbot(painter: PortraitPainter) -> None:
    """A skull with a smile on it, and brows down to the jaw."""
    robe = busts.gown(painter, "linen")
    stole = robe & painter.area("56,58! 80,58! 80,90! 40,90! 54,76")
    painter.cel.dye(stole, "sash")
    painter.cel.dye(stole & painter.stroke("58,64 55,77 46,84; 68,68 66,82; 57,72 75,76"), "gold", BASE)
    painter.ornaments("wooden-bead", "55,64 25,61 26,68 54,71 31,74 48,76 39,77")
    skin = head(
        painter,
        "41,6 50,7.5 57,14 59.5,24 60,31 58.5,36 60.5,41 57.5,47 56,55 55,62 51,65 45,63 38,56 33,49 26,44 21,35 20,22 "
        "24,12 32,7",
        shadow="34,3! 28,14 30,23 34,29 32,36 34,42 44,45 43,50 42,56 48,62 56,63! 50,70! 10,56! 10,4!;"
        "55,46! 62,42! 57,56!",
        deep="20,15! 22,26 25,34 30,46 34,52 42,60! 30,64! 10,40!; 35,44! 41,46.5 40,54! 37,49",
        light="42,9 50,10 55,15 57,22 50,22 42,18; 36,41! 46,42! 42,43.5 38,43; 57,41 60,40 58,43",
    )
    painter.crease("40,23 47,22.5 57,23.5; 47,47 44,51 44,55; 49,60 53,60", SHADOW, skin)
    painter.ornaments("long-ear", "26,42")
    painter.borrow("wang-elder", "nose")
    painter.features("dots", "eyes", "mouth")
    calm = "46,30 39,28 32,33 30,45 28,58; 53,30 59,28 64,34 65,45 67,55"
    long_brows(painter, calm, "46,26 39,28 32,35 31,47 31,59; 53,26 59,28 63,36 63,47 63,57", 3.8)
    injuries(painter, bruise="35,16", sweat="32,22")
    gesture(painter, "palm")


def blade(painter: PortraitPainter) -> None:
    """Lacquered hair, two daggers for pins, and a collar up to the ears."""
    busts.jacket(painter, slight=True)
    collar = painter.form("25,47! 36,56 45,62! 52,56 58,50! 55,62 52,69 44,73! 30,67", "top", bias=0.05)
    painter.band("25,47 36,56 45,62; 45,62 52,56 58,50", 2.2, "linen")
    painter.crease("45,63 44,72", DEEP, collar)
    painter.form("41,69 44.5,65.5 48,69 44.5,73", "sash", bias=0.25, cast=0)
    painter.on_head = True
    for pin, guard in (("13,6 28,14 56,17", "17,12 21,6"), ("8,22 28,15 58,5", "13,16.5 16,23")):
        painter.band(pin, 3.6, "linen", (0.7, 0.7, 1, 0.9, 0.1))
        painter.band(guard, 2.2, "gold")
    bun = painter.form("21,16 23,8 31,4.5 40,6 43,14 33,22", "hair", bias=-0.05)
    painter.folds("25,15 28,9 37,7; 30,17 34,12 41,11", 2, bun)
    head(
        painter,
        "41,15 52,17 58,23 60,32 59,37 60.5,41 58.5,47 55.5,55 53,60 50,61 44,58.5 37,53 32,47 24,40 23,24",
        shadow="36,20! 33,36 34,42 41,46! 39,48 41,53 47,58.5 54,60! 50,68! 10,56! 10,20!",
        deep="28,44! 33,49 37,55! 30,62!",
        light="38,41! 46,41! 43,43 40,43; 57,41 60,40 58.5,44; 47,25 54,24 56,28 49,28",
    )
    scalp(painter, "42,12 53,13.5 60,20 61.5,30! 56,23 50,22! 41,24 35,29 32,40! 28,36 27,46! 22,41 20,31 22,20 30,14")
    shine = "18,23! 40,16 62,18! 62,21! 40,19 18,26!"
    painter.locks(
        "26,42 22,32 25,20; 31,33 28,26 28,18; 37,26 33,21 31,16; 48,21 41,17 34,15; 59,25 55,17 44,13", 6, shine
    )
    painter.band("25,19 31,14.5 39,13", 2.6, "sash")
    painter.ornaments("fine-ear", "29,41")
    painter.band("29,46 29,53", 2.6, "sash", (0.3, 0.5, 1, 0.6))
    painter.borrow("taj-ponytail", "nose")
    painter.features("eyes", "mouth")
    if painter.mood is Mood.BEATEN:
        painter.locks("50,20 49,30 46,42; 56,20 62,32 61,48; 36,25 33,38 35,52", 2.2)
    injuries(painter, graze="41,48")
    gesture(painter, "sword-fingers")


def smith(painter: PortraitPainter) -> None:
    """More beard than face, and more laugh than beard."""
    busts.vest(painter, beads=False)
    painter.on_head = True
    painter.locks("34,13 27,7 19,8; 35,13 32,7 27,4.5", 6, profile=SPIKED)
    skin = head(
        painter,
        "41,10 52,12 59,18 62,25 64,31 63,36 65.5,42 64,54 54,62 40,61 27,52 21,44 18,35 19,24 23,16 31,11.5",
        shadow="33,6! 27,16 27,24 30,30 29,37 32,44 38,48! 40,66! 10,56! 10,10!",
        deep="19,17! 20,28 22,34 27,50! 10,50!",
        light="44,13.5 52,14.5 57,19 58,23 51,22 45,19; 34,39 40,36.5 46,38 44,42 37,43; 58,37 64,37 64,42 60,42",
    )
    soot = painter.area("33,21 39,16.5 48,16 44,20 37,23") & skin
    painter.cel.shade(soot, -1)
    painter.cel.dye(soot & ((painter.cel.x + painter.cel.y) % 2 == 0), "ink", SHADOW)
    scalp(painter, "26,32! 30,33! 32,43 38,47 47,46 57,46 65,43! 68,54 65,66 52,74 38,71 28,62 24,50")
    shine = "20,60! 50,66 76,56! 76,60! 50,70 20,64!"
    bristles = "62,48 69,51 74,50; 62,54 68,59 74,61; 60,60 65,67 69,72; 31,46 26,53 19,56; 33,52 28,61 21,65; "
    painter.locks(
        bristles + "37,58 33,67 28,73; 55,63 58,71 59,77; 42,62 40,70 37,77; 49,63 49,71 48,78", 7, shine, SPIKED
    )
    painter.locks("28,34 29,42 33,51", 4.5)
    painter.ornaments("ear", "23,38")
    painter.ornaments("earring", "22,48")
    painter.features("mouth")
    painter.locks("51,47 44,46.5 37,50; 55,47 61,46 67,48", 4, "36,43! 68,43! 68,47! 36,47!")
    painter.borrow("kung-beard", "nose")
    painter.features("eyes")
    injuries(painter, plaster="53,18", sweat="29,24")
    gesture(painter, "fist")


def grandmaster(painter: PortraitPainter) -> None:
    """A waterfall of white, and two pale eyes in it."""
    busts.gown(painter, "sash")
    for strand, material in enumerate(("crimson", "trousers", "wrap")):
        x = 11 + 3 * strand
        painter.flat(painter.strip(f"{x + 4},{66 - strand} {x + 4},74 {x + 10},86", 2.6, EVEN), material, BASE)
    painter.on_head = True
    painter.locks("26,32 19,46 17,60 11,69; 28,36 25,52 24,68", 8, "0,44! 40,44! 40,52! 0,52!")
    skin = head(
        painter,
        "41,12 51,13.5 58,19 60,26 61,32 59.5,36 61.5,41 59,48 56,58 45,60 36,54 30,48 24,42 21,33 23,20",
        shadow="36,12! 33,22 34,29 32,36 34,42 42,45 42,56! 10,56! 10,10!; 34,30! 60,30! 60,34! 34,35!",
        deep="28,42! 34,50 40,57! 30,62!",
        light="44,17 52,17 56,22 50,22 44,20; 36,41! 45,41! 42,43 38,43; 57,41 61,40 59,43",
    )
    painter.crease("41,22 47,21 57,22.5; 40,25 46,24 58,25", SHADOW, skin)
    scalp(painter, "42,10 52,12 57,17! 46,15.5 38,18 34,26 32,38! 27,35 25,44! 20,36 21,22 29,13")
    painter.locks(
        "23,38 22,25 29,14; 30,32 29,22 33,13; 35,22 35,16 37,11; 53,15 46,12 38,11", 5.5, "18,14! 58,8! 58,22! 18,24!"
    )
    painter.form("32,8 33,4 37,3 41,4 42,8", "hair", bias=0.2)
    painter.features("crown")
    painter.ornaments("long-ear", "27,42")
    shine = "28,56! 66,52! 66,66! 28,70!"
    scalp(painter, "33,45! 42,50 58,48! 61,58 58,76 52,88! 40,74 34,58")
    painter.locks(
        "34,45 36,58 42,76; 59,47 60,60 57,78; 40,52 42,66 46,86; 55,55 55,70 53,88; 48,55 49,70 50,90", 7, shine
    )
    painter.features("mouth")
    painter.locks("52,48.5 45,50 41,58 39,70; 54,48.5 59,50 62,58 64,68", 4.4, "38,44! 66,44! 66,58! 38,58!")
    painter.borrow("wang-elder", "nose")
    painter.features("eyes")
    soaring = "47,31 40,28 32,27 24,31 21,39; 53,31 59,28 66,27 71,32 72,39"
    long_brows(painter, soaring, "47,28 40,28 33,31 29,38 29,48; 53,28 59,28 64,32 66,39 66,47", 4.6)
    injuries(painter, sweat="37,22")
    gesture(painter, "palm")
