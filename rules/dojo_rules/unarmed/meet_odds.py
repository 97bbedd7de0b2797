"""Side a's chance of a meet when both sides always send the right monk."""

from collections.abc import Callable
from typing import Generic

from dojo_rules.side import Side
from dojo_rules.unarmed.secret_choice import Number, solve_secret_choice

Bench = tuple[int, ...]  # The monks who have yet to fight, by number.


class MeetOdds(Generic[Number]):
    """`bout(i, j, survivor)` gives the chance of a's monk i against b's monk j. Every answer is remembered.

    `last_bout` takes its place when a side has nobody else left, and is also told which. Side b keeps its `captain`
    for last.
    """

    def __init__(
        self,
        bout: Callable[[int, int, Side | None], Number],
        last_bout: Callable[[int, int, Side | None, frozenset[Side]], Number] | None = None,
        captain: int | None = None,
    ) -> None:
        self._last_bout: Callable[[int, int, Side | None, frozenset[Side]], Number] | None = last_bout
        self._captain = captain
        self._bout: Callable[[int, int, Side | None], Number] = bout
        self._bouts: dict[tuple[int, int, Side | None, bool, bool], Number] = {}
        self._holds: dict[tuple[Side, int, Bench, Bench], Number] = {}

    def leads(self, a: Bench, b: Bench) -> list[list[Number]]:
        """For each lead of a, against each lead of b."""
        return [[self.facing(i, j, None, without(a, i), without(b, j)) for j in ready(b, self._captain)] for i in a]

    def start(self, a: Bench, b: Bench) -> Number:
        """Before the leads are chosen."""
        return solve_secret_choice(self.leads(a, b))[0]

    def facing(self, i: int, j: int, survivor: Side | None, a: Bench, b: Bench) -> Number:
        """As the bout of i against j begins."""
        last_bout = None if a and b else self._last_bout
        key = (i, j, survivor, not (a or last_bout is None), not (b or last_bout is None))
        if key not in self._bouts:
            self._bouts[key] = last_bout(i, j, survivor, alone(a, b)) if last_bout else self._bout(i, j, survivor)
        return self.during(self._bouts[key], i, j, a, b)

    def during(self, chance: Number, i: int, j: int, a: Bench, b: Bench) -> Number:
        """When a has this `chance` of the bout of i against j."""
        won = self.holding(Side.A, i, a, b) if b else 1
        lost = self.holding(Side.B, j, a, b) if a else 0
        return chance * won + (1 - chance) * lost

    def holding(self, side: Side, monk: int, a: Bench, b: Bench) -> Number:
        """When `monk` of `side` holds the ring and the other side has yet to answer."""
        key = (side, monk, a, b)
        if key not in self._holds:
            if side is Side.A:
                self._holds[key] = min(self.facing(monk, j, side, a, without(b, j)) for j in ready(b, self._captain))
            else:
                self._holds[key] = max(self.facing(i, monk, side, without(a, i), b) for i in a)
        return self._holds[key]


def ready(bench: Bench, captain: int | None) -> Bench:
    """Who may be sent now."""
    return without(bench, captain) if captain is not None and captain in bench and len(bench) > 1 else bench


def alone(a: Bench, b: Bench) -> frozenset[Side]:
    return frozenset(side for side, bench in zip(Side, (a, b), strict=True) if not bench)


def without(bench: Bench, monk: int) -> Bench:
    place = bench.index(monk)
    return bench[:place] + bench[place + 1 :]
