"""The faces of the Order of Wang."""

from bakery.painting.palette import BASE, DEEP, SHADOW
from bakery.portraits import busts
from bakery.portraits.anatomy import gesture, head, injuries, scalp, stubble
from bakery.portraits.framing import Mood
from bakery.portraits.painter import PortraitPainter


def novice(painter: PortraitPainter) -> None:
    """A smooth oval and wide, earnest eyes."""
    busts.robe(painter)
    head(
        painter,
        "41,11 51,13 58,19 60.5,27 61,32 60,36 61.5,42 60.5,49 58,54 55,59 50,61 43,59.5 36,55.5 31,50 25,45 20.5,37 "
        "19.5,27 23,18 31,12.5",
        shadow="35,8! 29,17 29,24 33,30 32,37 33,44 36,50 40,55 47,58.5 56,59! 50,68! 10,56! 10,10!",
        deep="20,20! 22,29 24,34 29,46 33,52 40,58! 30,62! 10,40!",
        light="43,14.5 50,15 56,20 58,27 53,27.5 47,25 42,20; 38,41! 46,41! 43,43.5 40,43; 57,41 60,40 59,45",
    )
    painter.ornaments("ear", "27,40")
    painter.features("dots", "nose", "eyes", "mouth")
    injuries(painter, graze="38,46", bruise="37,18", sweat="31,27")
    gesture(painter, "fist")


def elder(painter: PortraitPainter) -> None:
    """A tall dome over hollow cheeks, and eyes that have seen it all before."""
    busts.robe(painter)
    skin = head(
        painter,
        "41,7 51,9 58,16 60,25 61,32 59.5,36 61.5,41 59,46 57,53 56,59 52,62 45,60 37,55 31,49 25,44 20,35 19,23 "
        "23,13 31,8",
        shadow="34,4! 28,14 30,22 35,28 32,36 34,42 41,45 42,49 41,55 47,60 56,60! 50,68! 10,56! 10,6!;"
        "56,46! 62,43! 58,54!",
        deep="20,15! 21,26 24,34 29,46 33,51 40,57! 30,62! 10,40!; 33,44! 38,46 39,52! 36,48",
        light="41,10.5 50,11.5 55,16 57,21 50,20 42,17; 36,41! 45,42! 42,43.5 38,43; 57,41 61,40 59,43",
    )
    painter.crease("41,21 47,20 53,21 58,21; 39,24 46,23 52,24 59,24; 50,29 51,33", SHADOW, skin)
    painter.crease("46,46 43,50 42,55; 33,37 35,36; 33,40 36,38", DEEP, skin)
    painter.ornaments("long-ear", "27,41")
    painter.features("nose", "eyes", "mouth", "brows", "goatee")
    injuries(painter, plaster="37,15", sweat="55,15")
    gesture(painter, "palm")


def scarred(painter: PortraitPainter) -> None:
    """A flat crown, a square jaw and a broken nose."""
    busts.robe(painter)
    skin = head(
        painter,
        "40,11 52,12.5 58,18 60,26 62,31 60,36 62,41 60.5,47 59.5,54 59,61 54,63.5 45,63 35,58 30,53 28,47 23,43 "
        "19.5,35 19.5,24 23,16 30,12",
        shadow="36,8! 31,17 33,24 35,28 32,35 34,42 42,45 42,50 38,58! 10,56! 10,10!; 34,30! 50,32! 50,38! 35,38!",
        deep="21,17! 23,28 25,34 29,46 31,53! 10,40!",
        light="45,15 52,15.5 56,20 57,25 51,24 46,20; 35,40! 46,41! 43,43 38,42.5; 57,40 61,40 59,44",
    )
    stubble(painter, "30,43! 37,47 44,48 52,47 62,45! 62,68! 26,64!", skin)
    painter.tint("49,58 56,57.5 57,60 51,61", BASE, skin)
    painter.crease("47,26 52,27 57,26; 46,46 43,50 42,53", DEEP, skin)
    painter.ornaments("ear", "26,40")
    painter.features("nose", "eyes", "scar", "mouth")
    injuries(painter, graze="52,20", sweat="31,25")
    gesture(painter, "fist")


def queue(painter: PortraitPainter) -> None:
    """A long, narrow face that looks down its nose."""
    busts.robe(painter)
    head(
        painter,
        "41,11 50,13 56,18.5 59,26 60,32 59,36 60.5,40 58.5,47 56.5,55 55,62 52,64 46,62 37,55 32,49 26,44 21,36 20,25 "
        "24,17 32,12",
        shadow="38,6! 34,16 35,24 35,30 33,36 35,42 42,46 41,50 43,57 49,62 56,62! 50,68! 10,56! 10,10!",
        deep="29,44! 34,51 42,59! 30,62!",
        light="44,15 50,15.5 54,19 56,25 51,24 45,19; 37,40! 46,41! 43,43 40,42.5; 57,40 60,39 58,44",
    )
    scalp(painter, "40,10.5! 35,16 33,23 34,29 32,39! 29,34 26,44 23,49 20,42 18,30 20,19 28,12")
    shine = "16,24! 34,14! 34,18! 16,28!"
    painter.locks("36,12.5 26,16 20,27 21,42; 33,17 26,21 22,32 21,45; 32,24 27,29 23,38", 4.5, shine)
    _braid(painter)
    painter.ornaments("ear", "29,40")
    painter.features("nose", "eyes", "mouth")
    if painter.mood is Mood.BEATEN:
        painter.locks("35,15 40,18 41,26", 2)
    injuries(painter, graze="39,46", sweat="53,19")
    gesture(painter, "palm")


def _braid(painter: PortraitPainter) -> None:
    """Plaits from the nape over the bare shoulder, tied off with a cord."""
    painter.ornaments("plait", "15,78 15,72 16,66 17,60 19,54")
    painter.band("18,49 21,48.5 25,49.5", 3.5, "wrap")


def child(painter: PortraitPainter) -> None:
    """A villager of seven: mostly head, shaven but for a tuft, in a jacket to grow into."""
    painter.flat(painter.area("36,56! 35,68! 43,78! 49,68! 48,56!"), "skin", SHADOW)
    jacket = painter.form("34,65! 24,68 16,72 12,79 11,88! 69,88! 68,78 63,71 50,66! 43,74!", "top", bias=0.04, cast=0)
    painter.folds("22,72 24,78 23,85; 59,72 58,78 59,85", 2.6, jacket)
    painter.band("34,65 38,72 48,81; 50,65 46,73 38,82", 3.6, "sash")
    head(
        painter,
        "41,15 52,17 59,23 61.5,32 61,39 63,47 61,55 56,60 49,62 40,61 32,57 26,50 21,42 19.5,32 23,22 31,16.5",
        shadow="34,12! 28,22 28,31 31,38 31,48 35,55 42,59.5 56,60! 50,70! 10,60! 10,12!",
        deep="20,24! 22,34 25,42 29,52 35,59! 28,64! 10,44!",
        light="35,21 39,19 39,26 34,27; 39,47 44,46.5 43,49 40,49.5; 59,48 62,47 61,51",
    )
    painter.ornaments("ear", "25,44")
    shine = "30,18! 62,18! 62,22! 30,22!"
    painter.locks("46,15 41,10 36,10; 46,15 47,9 52,6", 4.6, shine)
    painter.locks("47,16 55,21 57,29; 46,16 42,22 42,29; 47,16 49,22 49,30", 6.5, shine)
    painter.band("43,15 50,15", 2.8, "sash")
    painter.features("nose", "eyes", "mouth")
    injuries(painter, plaster="32,26")


FACES = (novice, elder, scarred, queue, child)
