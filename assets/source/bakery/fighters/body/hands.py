"""Hands, pixel by pixel. All point right, and turn only by quarters so that every pixel survives."""

from dataclasses import dataclass

import numpy as np

from bakery.painting.cel import Cel
from bakery.painting.geometry import Vector
from bakery.painting.pixels import Mask, grid

_KEY = {str(tone): ("skin", tone) for tone in range(5)}


@dataclass(frozen=True)
class _Hand:
    cells: str
    wrist: tuple[int, int]
    follows: bool = True  # A hand bent back at the wrist stays upright, whatever the forearm does.


_HANDS = {
    "fist": _Hand(
        """
        .....34444.
        ..334444444
        33344432443
        33333320001
        23333234443
        22334420001
        12233343443
        .1222341001
        ..111222332
        ....111111.
        """,
        (1, 4),
    ),
    "palm": _Hand(
        """
        .......4....
        .....4.44...
        .....4244.4.
        .....3244244
        .....3243243
        .44..3243243
        .343.3333342
        ..3423344432
        ..333234443.
        .3333234443.
        33333233433.
        2233333332..
        .12222221...
        """,
        (1, 11),
        follows=False,
    ),
    "blade": _Hand(
        """
        .....44.
        ....3444
        ....3424
        ...33424
        ...33424
        44.33424
        34133424
        33333424
        33333423
        3333422.
        333321..
        2221....
        """,
        (1, 10),
        follows=False,
    ),
    "claw": _Hand(
        """
        ....34444.....
        ...343..34....
        ...343444444..
        ..3344321.344.
        ..33444444..4.
        ..33443213444.
        .333443.....34
        3333344.......
        333333344.....
        22333322344...
        .122221..234..
        """,
        (1, 8),
        follows=False,
    ),
    "beak": _Hand(
        """
        ..34444.....
        .3444444....
        333334444...
        3333333444..
        2222323244..
        .11.2323244.
        .....232343.
        ......22343.
        .......2233.
        .........2..
        """,
        (1, 3),
        follows=False,
    ),
    "spear": _Hand(
        """
        ...3444........
        .334421444444..
        333334444444444
        33333333222222.
        22333333333333.
        .12222222211...
        """,
        (1, 3),
    ),
    "loose": _Hand(
        """
        .....344.....
        ....3431.....
        ..334442..44.
        333444444443.
        333344331....
        2333333344443
        22333321111..
        .22222233332.
        ....1111.....
        """,
        (1, 4),
    ),
}

# The same hands pointing up and to the right.
_SLANTED = {
    "fist": _Hand(
        """
        .....444....
        ...3444044..
        ..344404404.
        ..3442340443
        .33443204403
        .33334420432
        333333342032
        33333223321.
        2333222221..
        .222111.....
        """,
        (1, 8),
    ),
    "spear": _Hand(
        """
        .........44
        ........443
        ......44423
        ..4..444232
        .34.444232.
        .34244332..
        .3334332...
        3333332....
        333322.....
        2322.......
        """,
        (1, 8),
    ),
    "loose": _Hand(
        """
        ......4....
        .....44..4.
        .4...43.43.
        .43.44343..
        .3424443.44
        .334443343.
        .33343321..
        333333333..
        3333222.233
        2322.......
        """,
        (1, 8),
    ),
}


def paint_hand(cel: Cel, name: str, wrist: Vector, forearm: float, angle: int | None, heavy: bool) -> Mask:
    hand = _HANDS[name]
    upright = 180 if abs(forearm) > 120 else 0
    direction = angle if angle is not None else forearm if hand.follows else upright
    direction = (round(direction / 45) * 45 + 90) % 360 - 90
    # A hand that points backwards is the mirror image of one that points forwards, so its thumb stays on top.
    mirrored = direction > 90
    if mirrored:
        direction = 180 - direction
    if direction % 90:
        hand, direction = _SLANTED[name], direction - 45
    cells, (column, row) = grid(hand.cells), hand.wrist
    if heavy:
        cells = np.insert(cells, 4, cells[4], 0)
        cells = np.insert(cells, 3, cells[:, 3], 1)
        row += row > 4
    if mirrored:
        cells, column, direction = cells[:, ::-1], cells.shape[1] - column, -direction
    return cel.stamp(cells, (column, row), wrist, _KEY, direction, line=1)
