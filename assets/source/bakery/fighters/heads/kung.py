"""The four faces of the Order of Kung."""

from bakery.fighters.heads.look import Look, Patch, Tail
from bakery.fighters.trailing import Strand

_SQUARE_SKULL = """
    ....................
    .....223334443.....
    ...2233344444443...
    ..2233334444444443..
    .12233333444444443..
    .122333333444444433.
    1122233333334443333.
    1122233333333333333.
    1122233333333333333.
    1222223333333333333.
    1333223333333343332.
    3321323333333243332.
    33213233333333433333
    23312233333333444443
    .2312233333332344433
    .111223333333211112.
    ..1122333333333333..
    ..1122233333333333..
    ...112223333333333..
    ...112222333334433..
    ....11222233334433..
    ......11122222222...
"""
_ROUND_SKULL = """
    ......23334443.......
    ....223334444443.....
    ...22333444444443....
    ..2233334444444443...
    .122333334444444433..
    .122333333444444433..
    1222333333334443333..
    1222333333333333333..
    1222333333333333333..
    1222233333333333333..
    13332333333333333333.
    33213333333333433333.
    33213333333333433333.
    233133344433334444333
    233123444443323443333
    .23123344333332112333
    .1122333333333333333.
    ..122333333333333333.
    ..12223333333333333..
    ...1222333333344332..
    ....11222233333322...
    .....1222111111123...
    .......1222333332....
"""
_GLARE = Patch(6, 7, "kkk......... kkkkk.....kkk .kkkkkk2.kkk. .220001.200.. ..2wwee..ew.. ...2222..22..")
_BROODING = Patch(
    5, 6, "k............. kkk..........k .kkkk.......kk ..kkkkkk2.kkk. ...20kkk2.k0.. ...2wwe2..ew.. ....222...2..."
)
_ONE_EYED = Patch(7, 8, "kkk..... .kkkkk.. 4.0000k. 44wwwe.. .3vwve.. ..444...")
_MERRY = Patch(6, 7, "...kkk....kk. ..k...k..k..k ............. ...000....00. ..0...0..0..0 .2...........")
_FROWN = Patch(10, 17, ".00000. 1.222.1")

_BEARD = Patch(
    3,
    10,
    """
    .h..............
    .hh.............
    .hh.............
    .hh.............
    .khh............
    kkhhh...hHHhhHHh
    kkhhhh.hhhhhhhhh
    kkhhhhhh......hh
    kkkhHhhh.2333.hh
    .kkhhHhhh....hhh
    .kkkhhHhhhhhHhhh
    ..kkhhhHhhHhhHhh
    ...kkhhhhhHhhHh.
    ....kkhHhhhHhhh.
    .....kkhhhhHhh..
    .......kkhhhhk..
    .........kkhk...
    """,
)
_CREST = Patch(
    0,
    -3,
    """
    .......h.Hh.H...
    .....hhHhHGhHH..
    ...hhhHHHHHHGHh.
    ..khhHhhhhhhHHh.
    .khhhkkkkkhhhhh.
    khhkk.....kkhhk.
    khk.........kk..
    kk..............
    """,
)
_MOUSTACHE = Patch(
    8,
    15,
    """
    ...hHHh.HHh.
    .hHhhkk.khHh
    .Hh.......hH
    hH........kH
    hh........kh
    hh........kh
    hk........kh
    hk........kh
    hk.........h
    .k.........k
    .k.........k
    """,
)
_MANE = Patch(
    -5,
    -5,
    """
    ..........h....H.........
    ......h...hH..hH...H.....
    ......hH.khHHhHHh.hH.....
    ..h...khHhhHHhHGHhHH..h..
    ..khH.khHHhhHhhHHhHhhHh..
    ...khHhhhHHhhhhhHhhhHHh..
    ...kkhHHhhhhHhhhhhHhhhhH.
    hhh.khhhhhhhhHhkhhhhkhhh.
    .khHhhhhHhhhkhk2khhk2khh.
    ..khhHhhhhhk2k2..kk...kh.
    ...khhhhhhk2......k....k.
    .hhhhHhhhhk..............
    kkhhhhhkhhk..............
    ..kkhhkkhhk..............
    ...khhkkkhk..............
    .hhhhk...hh..............
    kkhhk....hhk.............
    ..khk....hHk.............
    .khhk....hHhk............
    .khkkk..khhHh............
    kk.khkkkhhHhhk...........
    ...khkkhhhhHhh...........
    ...k.kkkhhhhHh...........
    ......kkkhhhhk...........
    .......k.kkhk............
    ..........k.k............
    """,
)
_EYE_PATCH = Patch(
    8,
    5,
    """
    ee.........
    ..ee.......
    ....ee.....
    ......eeeee
    ......epPPe
    ......eppPe
    ......epppe
    .......eee.
    """,
)
_EARRING = Patch(-1, 15, "..yY.. .y..Y. g....Y g....y .g..y. ..gy..")

LOOKS = {
    "beard": Look(_SQUARE_SKULL, _GLARE, Patch(11, 17, "100001"), under=(_BEARD,)),
    "whiskers": Look(_SQUARE_SKULL, _BROODING, _FROWN, under=(_CREST,), over=(_MOUSTACHE,)),
    "mane": Look(
        _SQUARE_SKULL,
        _ONE_EYED,
        Patch(10, 17, "100000 0wv00. .222.."),
        under=(_MANE,),
        over=(_EYE_PATCH,),
        tails=(Tail((0, 8), Strand(16, 1.1), (8, 7, 1)),),
    ),
    "jolly": Look(_ROUND_SKULL, _MERRY, Patch(9, 16, "1.......1 .0000000. ..0www0.. ...111..."), over=(_EARRING,)),
}
