"""The four faces of the Order of Wang."""

from bakery.fighters.heads.look import Look, Patch, Tail
from bakery.fighters.trailing import Strand

_SKULL = """
    ......2333443.......
    ....22333444443.....
    ...2233344444443....
    ..223333444444443...
    ..223333344444443...
    .12233333344444433..
    .12223333333444333..
    .12223333333333333..
    .12222333333333333..
    .12222333333333333..
    .13322333333334332..
    .32132333333324332..
    .321323333333343333.
    .231223333333344443.
    ..23123333333233333.
    ...11223333333211...
    ....1223333333333...
    ....1222333333333...
    .....122233333333...
    ......1222333443....
    .......112223333....
    .........1122222....
"""
_EAGER = Patch(6, 8, "..kkk.....kk ...kkkk..kk. ..0000...00. ..2wwee..ew. ...2vee..e2.")
_STERN = Patch(6, 7, ".kk......... .kkkk.....kk ..2kkkk2.kk2 .2000012.00. ..2wwee..ew. ...222...22.")
_HOODED = Patch(6, 10, "...2222..22. ...0000..00. ...2we2..e2. ....22......")
_SLY = Patch(6, 7, "..kkk....... .k..kkk...kk ...22.kk.k.. .000000..00. ...wwee..ew. ....22......")

_DOTS = Patch(9, 2, "1.1.1 ..... .1.1.1")
_LONG_BROWS = Patch(
    4,
    7,
    """
    ......GGG...GG.
    ....GGGHHh..HGG
    ...GGHhh......H
    ..GHh..........
    ..Hh...........
    .Gh............
    .H.............
    .h.............
    """,
)
_WRINKLES = Patch(9, 4, ".33333. ....... 222222.")
_GOATEE = Patch(12, 19, ".GG. hHGH hHGH .HGh .HGh .hH. ..H. ..Hh ...h")
_STUBBLE = Patch(
    6,
    14,
    """
    1..........
    11.........
    112..22222.
    1122......2
    .1122....22
    .111222222.
    ..11121221.
    ...1111111.
    """,
)
_SCAR = Patch(9, 4, "..n. ..n4 ..n4 .nn. .n4. .n.. .... .... .... n4.. n4.. n...")
_CROPPED_BACK = Patch(
    0,
    0,
    """
    .....hHH.
    ...hhHHh.
    ..hhHHh..
    .khHHhh..
    .khHhh...
    kkhhhh...
    kkhhhh...
    kkhhhh...
    kkkhhh...
    kkkkkh...
    k....k...
    .....k...
    """,
)

LOOKS = {
    "novice": Look(_SKULL, _EAGER, Patch(11, 17, "11001 .222."), under=(_DOTS,)),
    "elder": Look(_SKULL, _HOODED, Patch(10, 15, ".2.... 2..... .10001"), (_WRINKLES, _GOATEE), (_LONG_BROWS,)),
    "scarred": Look(_SKULL, _STERN, Patch(10, 17, ".00000 1.333."), (_STUBBLE,), (_SCAR,)),
    "queue": Look(
        _SKULL,
        _SLY,
        Patch(10, 16, "1..... .10001 ...22."),
        under=(_CROPPED_BACK,),
        tails=(Tail((0, 7), Strand(42, 0.5), (5.4, 4.6, 4), braided=True),),
    ),
}
