"""The faces of the Order of Kung."""

from bakery.painting.palette import DEEP, LIGHT, SHADOW
from bakery.portraits import busts
from bakery.portraits.anatomy import gesture, head, injuries, scalp
from bakery.portraits.framing import Mood
from bakery.portraits.painter import SPIKED, PortraitPainter


def beard(painter: PortraitPainter) -> None:
    """A bell of a skull, a heavy brow and a spade of a beard."""
    busts.vest(painter)
    skin = head(
        painter,
        "41,9 51,11 58,17 61,25 63,31 61.5,36 63.5,42 62,54 54,62 40,61 28,52 22,44 18.5,35 19,24 23,15 31,10.5",
        shadow="35,6! 28,16 29,24 33,29 31,36 34,43 42,47! 40,66! 10,56! 10,10!; 33,30! 50,32! 50,38! 35,38!",
        deep="20,17! 21,28 23,34 28,50! 10,50!",
        light="42,12.5 50,13.5 55,18 57,23 50,22 43,18; 37,41! 46,41! 43,43 39,43; 58,40 62,40 61,43",
    )
    painter.crease("42,25 47,24 52,25 58,24", SHADOW, skin)
    painter.ornaments("ear", "24,39")
    scalp(painter, "28,33! 31,34! 33,43 39,48 47,46 57,46 63,43! 65,52 63,63 57,71 50,73 40,69 31,61 27,50")
    painter.locks(
        "52,60 53,67 52,75; 58,58 59,65 56,72; 45,60 46,66 48,73; 38,54 39,63 43,71", 6, "40,62! 66,60! 66,63! 40,65!"
    )
    painter.locks("62,46 63,55 61,65; 32,49 33,58 37,67; 37,48 39,54 42,61; 30,39 31,47 34,55", 4.5)
    painter.features("mouth")
    painter.locks("52,48 45,49 41,56; 54,48 59,49 62,55", 4, "44,46! 60,46! 60,49! 44,49!")
    painter.features("nose", "eyes")
    injuries(painter, bruise="36,17", sweat="31,24", graze="50,19")
    gesture(painter, "palm")


def whiskers(painter: PortraitPainter) -> None:
    """A narrow crown on a great jaw, and a thunderous glare."""
    busts.vest(painter)
    skin = head(
        painter,
        "41,12 51,14 57,20 60,27 62.5,31 61,36 63.5,42 63,50 62,58 59,64 51,66 41,64 31,58 26,50 22,43 20,34 21,24 "
        "25,17 32,13",
        shadow="36,8! 30,18 31,25 33,30 31,36 33,42 39,46 38,54 42,61 50,64 62,62! 54,70! 10,60! 10,10!;"
        "33,30! 50,32! 50,38! 35,38!",
        deep="22,20! 23,29 24,34 28,48 32,56 42,63! 30,66! 10,46!",
        light="51,18 55,20 58,27 53,26; 36,41! 45,41! 42,43.5 38,43; 58,40 62,40 61,44; 50,60 56,59 56,62 51,62",
    )
    painter.crease("53,60 53,63; 39,25 44,26", SHADOW, skin)
    scalp(painter, "52,22! 45,20 38,15 28,16 21,24! 22,14 32,8 45,8 53,13")
    crest = "30,16 22,15 15,20; 35,14 27,9 18,9; 41,14 35,8 26,5; 46,17 43,9 36,4; 50,21 51,12 46,5"
    painter.locks(crest, 7, "14,13! 54,8! 54,12! 14,16!", SPIKED)
    painter.ornaments("ear", "25,40")
    painter.features("mouth")
    painter.locks(
        "54,48.5 60,50 63,58 62,66 64,75; 52,48.5 44,50 40,58 41,67 39,77", 5.8, "38,46! 66,46! 66,50! 38,51!"
    )
    painter.features("nose", "eyes")
    injuries(painter, plaster="33,24", sweat="57,23")
    gesture(painter, "fist")


def mane(painter: PortraitPainter) -> None:
    """A bear's ruff around a blunt face with one eye."""
    busts.vest(painter)
    painter.on_head = True
    shine = "4,26! 36,10 72,15! 72,19! 36,14 4,31!"
    scalp(painter, "40,9 58,13 65,28 65,48 56,60 24,58 15,46 15,26 25,13")
    if painter.large:
        _ruff(painter, shine)
    skin = head(
        painter,
        "42,16 54,17 60,23 63,31 61.5,36 63.5,42 62.5,52 60,61 54,65 45,64.5 34,59 27,48 26,28",
        shadow="38,16! 34,28 33,38 36,44 41,48 41,57 47,63 60,62! 54,70! 16,60! 16,16!",
        deep="26,44! 34,54 44,63! 30,66!",
        light="42,24 53,21 59,24 59,28 46,29; 58,39 63,39 61,46; 37,42! 47,41! 43,46; 49,59 57,58 56,62 50,62",
    )
    painter.crease("46,46 43,50 42,54", SHADOW, skin)
    painter.ornaments("ear", "25,41")
    sideburn = "35,53 38,60 43,66; 30,48 30,57 33,66; 32,47 36,53 42,58; 31,41 35,47 41,51; 31,27 30,37 32,48"
    if painter.large:
        painter.locks(sideburn, 7, "26,44! 44,46! 44,50! 26,48!", SPIKED)
    else:
        painter.cel.shade(skin, 1)  # Dark skin needs the help at this size.
        painter.flat(painter.strip("30,26 31,44 38,60", 6), "hair", SHADOW, line=None)
    painter.features("nose", "eyes", "mouth")
    strap = "27,36 38,34 46,30 58,21"
    painter.flat(painter.strip(strap, 2, (1, 1)) if painter.large else painter.stroke(strap), "ink", DEEP, line=None)
    patch = painter.form("37,33.5! 47,32! 47,37 42,40.5 38,38", "ink", bias=-0.15, cast=0)
    painter.crease("39,34 44,33", LIGHT, patch)
    crown = (
        "33,27 25,27 16,33; 36,22 27,19 18,19; 40,19 31,12 22,5; 57,19 63,15 69,9; 45,18 40,10 33,4; 54,18 57,11 58,5"
    )
    if painter.large:
        painter.locks(crown + "; 49,18 48,10 45,3", 7.5, shine, SPIKED)
        painter.locks("44,17 39,21 34,28; 50,16 49,20 45,24; 56,17 62,21 65,29", 5, shine, SPIKED)
    else:
        painter.locks(
            "24,42 18,48 12,52; 25,31 18,33 11,36; 32,22 22,18 12,18; 42,16 34,11 24,8; 52,16 58,12 66,10", 11, shine
        )
    injuries(painter, graze="42,47", sweat="57,25")
    gesture(painter, "fist")


def _ruff(painter: PortraitPainter, shine: str) -> None:
    """The spikes behind the head, which would crowd the small frame."""
    painter.locks("60,42 66,51 67,61; 60,33 67,40 72,49; 58,25 66,29 74,36; 55,20 65,20 73,24", 8, shine, SPIKED)
    back = "25,46 21,55 15,62; 24,41 16,49 8,54; 24,35 14,41 5,43; 25,29 14,32 4,31; 28,24 17,23 6,19; 32,20 22,15 12,9"
    painter.locks(back, 8.5, shine, SPIKED)


def jolly(painter: PortraitPainter) -> None:
    """All circles: crown, cheeks, chins and earrings."""
    busts.vest(painter)
    painter.on_head = True
    painter.ornaments("earring", "65,53")
    skin = head(
        painter,
        "41,11 51,13 58,19 61,28 62,36 65,43 65,52 61,61 53,66.5 42,67 31,62 24,53 21,43 19,33 21,22 29,14",
        shadow="35,8! 28,18 28,27 31,34 30,43 32,52 38,60 48,64 62,60! 56,72! 10,66! 10,10!",
        deep="21,20! 21,30 23,36 27,52 32,60 42,66! 30,70! 10,46!",
        light="42,14.5 50,15.5 56,21 57,26 50,25 43,20; 36,42 41,40.5 45,42 43,45.5 38,46; 59,41 63,42 63,46 60,45;"
        "49,59 55,58.5 54,61 50,61",
    )
    painter.crease("41,58 45,62 52,63 58,60", SHADOW, skin)
    if painter.mood is not Mood.BEATEN:
        painter.crease("46,45 42,48 40,52; 59,46 61,49", SHADOW, skin)
    painter.ornaments("long-ear", "24,41")
    painter.ornaments("earring", "25,54")
    painter.features("nose", "eyes", "mouth")
    injuries(painter, bruise="58,47", plaster="52,21", sweat="31,28")
    gesture(painter, "palm")


FACES = (beard, whiskers, mane, jolly)
