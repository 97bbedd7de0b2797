"""Two sides choose at once, and what one gains the other loses: a matrix game, solved by the simplex method."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

Number = TypeVar("Number", Fraction, float)


def solve_secret_choice(chances: Sequence[Sequence[Number]]) -> tuple[Number, list[Number], list[Number]]:
    """The row side's chance under best play, how often it picks each row, and how often the other picks each column.

    `chances[row][column]` is the row side's chance, and must be above 0. Fractions give an exact answer.
    """
    height, width = len(chances), len(chances[0])
    number: type[Number] = type(chances[0][0])
    noise = 1e-12 if number is float else 0
    # Maximise the sum of y under `chances` · y <= 1. The last row is the objective, the last column the bounds.
    table: list[list[Number]] = [list(row) for row in chances]
    for place, cells in enumerate(table):
        cells += [number(slack == place) for slack in range(height)] + [number(1)]
    table.append([number(-1)] * width + [number(0)] * (height + 1))
    basis = list(range(width, width + height))
    # Always taking the lowest variable (Bland's rule) keeps it from going round in circles.
    while (entering := next((j for j, cost in enumerate(table[-1][:-1]) if cost < -noise), None)) is not None:
        _, _, leaving = min(
            (row[-1] / row[entering], basis[i], i) for i, row in enumerate(table[:-1]) if row[entering] > noise
        )
        pivot = [cell / table[leaving][entering] for cell in table[leaving]]
        table = [[cell - row[entering] * step for cell, step in zip(row, pivot, strict=True)] for row in table]
        table[leaving], basis[leaving] = pivot, entering
    value = 1 / table[-1][-1]
    columns = [table[basis.index(j)][-1] * value if j in basis else number(0) for j in range(width)]
    return value, [cost * value for cost in table[-1][width:-1]], columns
