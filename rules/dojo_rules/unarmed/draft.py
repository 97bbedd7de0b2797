"""A snake draft: two sides take three monks each from eight, for a meet."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from dojo_rules.dice import Dice, one_of
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.advice import average_chance
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.building import sound_build
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup, house_rules
from dojo_rules.unarmed.meet import Meet
from dojo_rules.unarmed.meet_odds import Bench, MeetOdds
from dojo_rules.unarmed.monk import Monk

POOL = 8
_CANDIDATES = 12  # For each monk dealt: enough that none is hopeless, and few enough that they differ.


def deal(dice: Dice, rules: Collection[HouseRule] = ()) -> list[Monk]:
    """Eight different, nameless monks. The same dice and rules deal the same eight."""
    pool: list[Monk] = []
    while len(pool) < POOL:
        if (monk := sound_build(_CANDIDATES, dice, rules)) not in pool:
            pool.append(monk)
    return pool


class Draft:
    """While a side is `to_take`, `take` one of the `available` monks for it (`pick` gives the AI's choice).

    Then `meet` sets the two teams against each other. A monk is known by his place in the `pool`.
    """

    def __init__(self, pool: Sequence[Monk], rules: Collection[HouseRule] = (), first: Side = Side.A) -> None:
        if len(pool) != POOL:
            raise RulesError(f"a draft needs {POOL} monks, not {len(pool)}")
        self.pool = tuple(pool)
        self.rules = house_rules(rules)
        first = Side(first)
        self.order = (first, first.other, first.other, first, first, first.other)
        self.taken: dict[Side, list[int]] = {side: [] for side in Side}
        # Looking ahead solves hundreds of meets. Floats make that quick, and are the same on every machine.
        self._odds = MeetOdds(
            lambda i, j, survivor: float(Matchup(self.pool[i], self.pool[j], self.rules, survivor).win_chance(Side.A))
        )
        self._outlooks: dict[tuple[Bench, Bench], float] = {}

    @property
    def to_take(self) -> Side | None:
        return self._turn(*self._benches)

    @property
    def available(self) -> list[int]:
        return _left_by(*self._benches)

    def team(self, side: Side) -> list[Monk]:
        return [self.pool[monk] for monk in self.taken[side]]

    def take(self, monk: int) -> None:
        side = self._taker()
        if monk not in self.available:
            raise RulesError(f"monk {monk} is not on offer")
        self.taken[side].append(monk)

    def think(self) -> Iterator[None]:
        """Look ahead in small slices, a few a frame. Optional: it spares `options` and a hard `pick` their pause."""
        size = self.order.count(Side.A)
        for a in combinations(range(POOL), size):
            for b in combinations(_left_by(a, ()), size):
                self._outlook(a, b)
                yield

    def options(self) -> dict[int, float]:
        """For each available monk, the taker's chance of the meet if all later choices are the best."""
        side = self._taker()
        chances = self._continuations(side, *self._benches)
        return chances if side is Side.A else {monk: 1 - chance for monk, chance in chances.items()}

    def pick(self, difficulty: Difficulty, choices: Dice) -> int:
        """The AI's choice: anyone (easy), the best against the rest (normal) or the best for the meet (hard)."""
        side, difficulty = self._taker(), Difficulty(difficulty)
        if difficulty is Difficulty.EASY:
            return one_of(self.available, choices)
        if difficulty is Difficulty.NORMAL:
            rivals = [self.pool[monk] for monk in self.available + self.taken[side.other]]
            return max(self.available, key=lambda monk: average_chance(self.pool[monk], rivals, self.rules))
        options = self.options()
        return max(options, key=options.__getitem__)

    def meet(self, dice: Dice | None) -> Meet:
        """Each team stands in the order in which it was taken."""
        if self.to_take is not None:
            raise RulesError("the draft is not over")
        return Meet(self.team(Side.A), self.team(Side.B), dice, self.rules)

    @property
    def _benches(self) -> tuple[Bench, Bench]:
        return tuple(sorted(self.taken[Side.A])), tuple(sorted(self.taken[Side.B]))

    def _taker(self) -> Side:
        if self.to_take is None:
            raise RulesError("the draft is over")
        return self.to_take

    def _turn(self, a: Bench, b: Bench) -> Side | None:
        return next(iter(self.order[len(a) + len(b) :]), None)

    def _continuations(self, side: Side, a: Bench, b: Bench) -> dict[int, float]:
        if side is Side.A:
            return {monk: self._outlook(tuple(sorted((*a, monk))), b) for monk in _left_by(a, b)}
        return {monk: self._outlook(a, tuple(sorted((*b, monk)))) for monk in _left_by(a, b)}

    def _outlook(self, a: Bench, b: Bench) -> float:
        """Side a's chance of the meet, with these monks taken."""
        if (a, b) not in self._outlooks:
            side = self._turn(a, b)
            if side is None:
                self._outlooks[a, b] = self._odds.start(a, b)
            else:
                self._outlooks[a, b] = (max if side is Side.A else min)(self._continuations(side, a, b).values())
        return self._outlooks[a, b]


def _left_by(a: Bench, b: Bench) -> list[int]:
    return [monk for monk in range(POOL) if monk not in a + b]
