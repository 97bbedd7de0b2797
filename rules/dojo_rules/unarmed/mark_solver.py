"""The value of every position of a bout with scrolls and no chi. A value is the attacker's chance to win the bout.

It knows only chances, so pairings with the same targets share one solution.
"""

from fractions import Fraction
from typing import NamedTuple

from dojo_rules.solutions import Steps, finished, remembered
from dojo_rules.unarmed.chi_solver import guess_value, settle


class Ways(NamedTuple):
    """In how many of the `whole` ways that its dice can fall a strike fails, and the position that each leads to."""

    whole: int
    failures: tuple[tuple[int, int], ...]

    def worth(self, values: list[int], one: int) -> int:
        """Times `whole`, where values are counted in parts of which `one` make a certain win."""
        return self.whole * one - sum(ways * values[after] for ways, after in self.failures)


class PlainTurn(NamedTuple):
    of_a: bool
    limbs: tuple[Ways, Ways]
    parried: int | None  # The position after a parry, under `guard`.


@remembered(4096)
def solve_exactly(turns: tuple[PlainTurn, ...]) -> tuple[Fraction, ...]:
    """Without `guard`. Side b changes limb wherever that pays until it nowhere does, then a once, and so on.

    Changing for both at once would be quicker, but can go round in circles.
    """
    chosen = [_better(turn, 0, [1] * len(turns), 1) for turn in turns]
    while True:
        values, one = _values([turn.limbs[limb] for turn, limb in zip(turns, chosen, strict=True)])
        better = [_better(turn, limb, values, one) for turn, limb in zip(turns, chosen, strict=True)]
        if better == chosen:
            return tuple(Fraction(value, one) for value in values)
        for_b = [old if turn.of_a else new for turn, old, new in zip(turns, chosen, better, strict=True)]
        chosen = better if for_b == chosen else for_b


@remembered(1024)
def solve_guarded(turns: tuple[PlainTurn, ...]) -> list[float]:
    """Both sides mix, in shares that are irrational in general."""

    def sweep(values: list[float]) -> Steps[list[float]]:
        yield
        values = list(values)
        for at, turn in enumerate(turns):
            fist, kick = (1 - sum(ways * values[to] for ways, to in limb.failures) / limb.whole for limb in turn.limbs)
            values[at] = guess_value(1 - values[turn.parried or 0], fist, kick)
        return values

    return finished(settle(sweep, len(turns)))


def _better(turn: PlainTurn, limb: int, values: list[int], one: int) -> int:
    this, other = turn.limbs[limb], turn.limbs[1 - limb]
    return 1 - limb if other.worth(values, one) * this.whole > this.worth(values, one) * other.whole else limb


def _values(strikes: list[Ways]) -> tuple[list[int], int]:
    """Numerators and their denominator, by elimination that keeps to whole numbers (Bareiss).

    Every strike may knock out, so the diagonal outweighs the rest of its row and no pivot is 0.
    """
    rows = [[0] * len(strikes) + [strike.whole] for strike in strikes]
    for at, strike in enumerate(strikes):
        rows[at][at] = strike.whole
        for ways, after in strike.failures:
            rows[at][after] += ways
    divisor = 1
    for at in range(len(rows)):
        pivot = rows[at]
        rows = [
            row if row is pivot else [(x * pivot[at] - y * row[at]) // divisor for x, y in zip(row, pivot, strict=True)]
            for row in rows
        ]
        divisor = pivot[at]
    return [row[-1] for row in rows], divisor
