"""The faces of the Order of Taj."""

from bakery.painting.palette import BASE, LIGHT, SHADOW
from bakery.portraits import busts
from bakery.portraits.anatomy import gesture, head, injuries, scalp
from bakery.portraits.framing import Mood
from bakery.portraits.painter import STREAMER, TAPERED, PortraitPainter


def topknot(painter: PortraitPainter) -> None:
    """Straight brows and a clean, angular jaw."""
    busts.jacket(painter)
    head(
        painter,
        "41,14 52,16 58,22 60.5,32 59.5,36 60.5,41 59,48 56.5,56 54.5,61 51,62.5 45,61 36,55.5 32,51 29,45 22,38 22,22",
        shadow="36,20! 34,32 33,38 35,43 42,46.5! 40,49 41,54 47,60 56,61! 50,68! 10,56! 10,20!;57,48! 62,44! 58,55!",
        deep="28,44! 33,51 40,58! 30,62!",
        light="38,41! 46,41! 43,43 40,43; 57,41 60,40 59,44",
    )
    fall = 9 if painter.mood is Mood.BEATEN else 0
    painter.band(f"21,32 15,{37 + fall / 2} {12 + fall / 2},47 {6 + fall},55", 5, "sash", STREAMER)
    painter.band(
        f"21,30 14,{29 + fall / 2} {8 + fall / 3},{34 + fall} {4 + fall / 2},{34 + 2 * fall}", 5, "sash", STREAMER
    )
    scalp(painter, "40,12.5 51,14 57,19 60,26! 36,29! 33,33 32,42! 29,35 27,47! 22,42 20,31 22.5,21 30,14.5")
    shine = "20,21! 40,16 60,17! 60,20! 40,19 20,24!"
    painter.locks("24,32 24,22 32,14; 31,28 30,20 34,13; 39,26 37,19 35,13; 47,25 43,18 36,13", 6, shine)
    painter.locks("55,25 50,17 39,13", 6, shine)
    painter.ornaments("topknot", "34,7")
    painter.band("30,13 34,11.5 39,11.5", 3.4, "sash")
    painter.ornaments("ear", "27,41")
    band = painter.band("20,31 30,29 45,26 55,25.5 60.5,26.5", 5.2, "sash")
    painter.tint("10,20! 32,20! 29,40! 10,40!", SHADOW, band)
    painter.form("17,29 21,28 23,32 19,34", "sash", cast=0)
    painter.features("nose", "eyes", "mouth")
    painter.locks("52,18 59,21 62.5,27 62.5,37", 3.6)
    injuries(painter, graze="38,47")
    gesture(painter, "sword-fingers")


def ponytail(painter: PortraitPainter) -> None:
    """A heart-shaped face and a sidelong, fearless glance."""
    busts.jacket(painter, slight=True)
    painter.on_head = True
    painter.locks("26,12 18,14 14,28 16,48 12,68; 26,11 18,9 11,19 10,36 4,52", 8, "0,14! 30,6! 30,11! 0,20!")
    painter.locks("27,12 20,15 17,28 20,46 19,60; 27,11 19,9 13,22 13,42 7,62", 6, "0,16! 30,8! 30,12! 0,22!")
    painter.locks("58,26 62,38 61,50 58,58", 5)
    head(
        painter,
        "41,15 52,17 58,23 60,32 59.5,37 60.5,42 59,48 55.5,55 53,59.5 50,60.5 44,58.5 37,54 32,48 24,40 23,24",
        shadow="35,20! 33,38 35,45 39,52 46,58 54,60! 50,68! 10,56! 10,20!",
        deep="28,44! 33,49 37,55! 30,62!",
        light="40,43.5 44,43 44,45 41,45; 57,43 60,42 58.5,46",
    )
    scalp(painter, "42,10 53,12.5 60,20 62,28! 50,24 38,27 33,36 28,36 28,48! 22,42 19.5,31 22,20 30,13")
    shine = "18,23! 40,16 62,18! 62,21! 40,19 18,26!"
    painter.locks("26,44 22,32 24,16; 31,34 27,25 26,14; 38,22 33,16 27,13", 6, shine)
    painter.band("23,17 25,13 29,11", 3.6, "sash")
    painter.ornaments("fine-ear", "29,41")
    painter.features("nose", "eyes", "mouth")
    painter.locks(
        "50,14 59,20 63,32; 48,13 55,20 57,31; 46,13 39,19 36,31; 47,13 44,21 42,30; 48,13 50,21 50,33", 6.5, shine
    )
    painter.locks("40,16 34,27 33,41 36,54", 4.2, shine)
    injuries(painter, graze="41,48")
    gesture(painter, "sword-fingers")


def buns(painter: PortraitPainter) -> None:
    """Round cheeks, big eyes and mischief."""
    busts.jacket(painter, slight=True)
    painter.on_head = True
    painter.band("62,19 68,26 68,35 73,43", 4, "sash", STREAMER)
    _bun(painter, 57, 14)
    painter.band("51,13 58,15 64,21", 3.5, "sash")
    head(
        painter,
        "41,17 52,19 58,25 60,33 60,38 61.5,44 60,51 56,57 51,60 44,59.5 37,56 31,49 24,42 23,26",
        shadow="35,20! 33,38 34,46 38,53 45,58 54,59.5! 50,68! 10,56! 10,20!",
        deep="28,46! 33,51 37,57! 30,62!",
        light="39,45 44,45 43,47 40,47; 57,45 60,44 59,48",
    )
    scalp(painter, "41,11 53,14 60,22 62,31! 50,24 39,28 34,36 28,38 28,49! 22,44 19.5,33 22,22 30,13.5")
    shine = "18,26! 40,18 62,20! 62,23! 40,21 18,29!"
    painter.locks("26,46 22,35 23,22; 32,36 28,28 24,20; 46,14 36,14 26,19", 6, shine)
    painter.ornaments("fine-ear", "29,43")
    painter.features("nose", "eyes", "mouth")
    painter.locks("50,16 59,22 62,33 62,44; 50,16 55,22 57,31; 48,16 37,21 33,33 33,47", 5.5, shine)
    painter.locks("49,16 42,22 38,31; 49,16 47,23 45,31", 6, shine)
    painter.band("19,24 13,32 13,42 7,51", 4.5, "sash", STREAMER)
    painter.band("20,24 18,34 19,44 16,54", 4, "sash", STREAMER)
    _bun(painter, 22, 16)
    painter.band("16,24 23,23.5 29,19 31,13", 3.5, "sash")
    painter.form("16,23 20,21.5 22,25 18,27", "sash", cast=0)
    injuries(painter, plaster="39,50")
    gesture(painter, "sword-fingers")


def _bun(painter: PortraitPainter, x: int, y: int) -> None:
    bun = painter.form(
        f"{x - 8},{y} {x - 5},{y - 7} {x + 3},{y - 8} {x + 8},{y - 2} {x + 6},{y + 6} {x - 3},{y + 8}", "hair", -0.12
    )
    coils = f"{x - 6},{y + 3} {x - 3},{y - 3} {x + 4},{y - 5}; {x - 2},{y + 6} {x + 1},{y + 1} {x + 7},{y - 1}"
    painter.folds(coils, 2, bun)


def masked(painter: PortraitPainter) -> None:
    """Nothing but eyes, between windblown hair and a cloth."""
    busts.jacket(painter)
    painter.on_head = True
    scalp(painter, "40,10 56,14 63,28 64,50 62,64! 50,56 28,62 14,66! 17,44 19,22 27,13")
    painter.locks("56,18 64,34 65,52 70,66; 30,15 18,26 14,44 5,56; 28,22 20,38 16,56 8,70; 28,30 24,48 22,62 17,76", 8)
    head(
        painter,
        "42,15 53,17 59,24 60.5,32 59.5,37 60.5,42 58,52 52,61 42,58 32,50 29,36 31,22",
        shadow="40,14! 36,30 35,44! 20,44! 20,14!; 34,31! 62,31! 62,38! 34,39!",
        deep="30,20! 34,24 33,44! 26,44!",
        light="47,22 54,22 56,28 49,28",
    )
    cloth = painter.area("29,41! 38,43.5 47,43 53,40.5! 57,43! 61,42.5! 60.5,50 57,60 50,73! 40,65 30,56!")
    painter.flat(cloth, "sash", BASE)
    painter.tint("26,38! 35,42 40,52 47,60 50,76! 26,62!; 57,48! 62,44! 60,62! 51,72! 55,58", SHADOW, cloth)
    painter.tint("52,41! 54,41 57,47! 53,46; 39,44! 48,43.5! 45,45.5", LIGHT, cloth)
    painter.folds("32,45 42,50 55,49; 32,50 42,57 55,56; 34,56 43,63 53,63", 2.6, cloth)
    painter.features("eyes")
    shine = "14,24! 40,13 66,17! 66,22! 40,18 14,30!"
    painter.locks("49,12 58,16 62,30 62,48; 47,11 34,12 23,22 19,38", 6.5, shine)
    painter.locks("48,13 35,18 27,34 27,52 23,66; 49,14 39,21 33,35 33,56", 7, shine)
    painter.locks("49,14 53,22 51,35", 3.5, shine, TAPERED)
    injuries(painter, graze="44,25")
    gesture(painter, "sword-fingers")


FACES = (topknot, ponytail, buns, masked)
