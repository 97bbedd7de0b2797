"""Masks, and pixel grids written as text. Arrays are indexed [row, column]."""

from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Mask: TypeAlias = NDArray[np.bool_]
Grid: TypeAlias = NDArray[np.str_]
_Cell = TypeVar("_Cell", bound=np.generic)

EMPTY = "."


def shift(cells: NDArray[_Cell], right: int, down: int) -> NDArray[_Cell]:
    """A picture moved. It wraps at the edges, so keep a margin."""
    if down:
        cells = np.concatenate([cells[-down:], cells[:-down]])
    return np.concatenate([cells[:, -right:], cells[:, :-right]], 1) if right else cells


def around(cells: NDArray[_Cell]) -> list[NDArray[_Cell]]:
    """The four neighbours of every cell."""
    return [shift(cells, right, down) for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1))]


def grow(mask: Mask) -> Mask:
    right, left, down, up = around(mask)
    grown: Mask = mask | right | left | down | up
    return grown


def grid(text: str) -> Grid:
    """One character a pixel, rows parted by white space; a full stop is empty."""
    rows = text.split()
    width = max(map(len, rows))
    return np.array([list(row.ljust(width, EMPTY)) for row in rows])


def scale2x(cells: NDArray[_Cell]) -> NDArray[_Cell]:
    """Double the size, rounding off staircases."""
    padded = np.pad(cells, 1, mode="edge")
    up, down, left, right = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    doubled = cells.repeat(2, 0).repeat(2, 1)
    corner = (up != down) & (left != right)
    for row, vertical in enumerate((up, down)):
        for column, horizontal in enumerate((left, right)):
            doubled[row::2, column::2] = np.where(corner & (vertical == horizontal), vertical, cells)
    return doubled
