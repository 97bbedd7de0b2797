"""Holding the ring against all comers: king of the ring for a party, survival for one."""

from collections.abc import Collection, Iterator, Sequence
from itertools import repeat

from dojo_rules.dice import Dice
from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.admission import admit, refuse_special
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.building import random_build
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup, house_rules, without_chi
from dojo_rules.unarmed.monk import Monk
from dojo_rules.unarmed.search import best_counters

_FIELD = 400  # Random builds from which the challengers are chosen.
# Of those who are more dangerous than the last challenger, how many in 100 are more dangerous than the next.
_LEFT_ABOVE = {Difficulty.EASY: 92, Difficulty.NORMAL: 85, Difficulty.HARD: 70}


class KingOfTheRing:
    """The winner stays as survivor (U6), on his own side, and the loser goes to the back of the `queue`.

    Until there is a `champion`: fight the `matchup` as one `Bout` and `record` who won, or let `play_out` do both.
    The champion is the first to win `goal` bouts in a row; with no goal it goes on until the players stop.
    Entrants are known by their place in `monks`.
    """

    def __init__(self, monks: Sequence[Monk], rules: Collection[HouseRule] = (), goal: int | None = 3) -> None:
        if goal is not None and goal < 1:
            raise RulesError(f"the goal is a streak of at least 1, not {goal}")
        self.monks = admit(monks)
        self.rules = house_rules(rules)
        self.goal = goal
        self.in_ring = {Side.A: 0, Side.B: 1}
        self.queue = list(range(2, len(monks)))
        self.streak = 0  # The king's.
        self.wins = [0] * len(monks)
        self.best_streaks = [0] * len(monks)
        self._survivor: Side | None = None

    @property
    def king(self) -> int | None:
        return None if self._survivor is None else self.in_ring[self._survivor]

    @property
    def champion(self) -> int | None:
        return self.king if self.streak == self.goal else None

    @property
    def standings(self) -> list[int]:
        """Longest streak first, then most wins. The first is crowned when an endless ring is stopped."""
        return sorted(range(len(self.monks)), key=lambda at: (-self.best_streaks[at], -self.wins[at]))

    @property
    def matchup(self) -> Matchup:
        return Matchup(self.monks[self.in_ring[Side.A]], self.monks[self.in_ring[Side.B]], self.rules, self._survivor)

    def record(self, winner: Side) -> None:
        if self.champion is not None:
            raise RulesError("the ring already has its champion")
        winner = Side(winner)
        self.streak = self.streak + 1 if winner is self._survivor else 1
        self._survivor, king = winner, self.in_ring[winner]
        self.wins[king] += 1
        self.best_streaks[king] = max(self.best_streaks[king], self.streak)
        self.queue.append(self.in_ring[winner.other])
        self.in_ring[winner.other] = self.queue.pop(0)

    def play_out(self, dice: Dice, choices: Dice | None = None) -> None:
        """Decide the next bout with the AI on both sides. `guard` needs `choices`."""
        self.record(Bout(self.matchup, dice).play_out(choices))


class Survival:
    """One monk, on side a, against nameless challengers, each more likely to beat him than the last.

    Until it is `over`: fight the `matchup` as one `Bout` and `record` who won, or let `play_out` do both. `streak` is
    the score. The challengers are drawn from `challengers`, a stream apart from the dice of the fight. The harder the
    difficulty, the sooner they end at his best counter, who then keeps coming. Under `chi` they are ranked by plain
    `guard`.
    """

    def __init__(
        self,
        monk: Monk,
        challengers: Dice,
        rules: Collection[HouseRule] = (),
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> None:
        refuse_special([monk])
        self.monk = monk
        self.rules = house_rules(rules)
        self.streak = 0
        self.over = False
        self._ladder = self._climb(challengers, _LEFT_ABOVE[Difficulty(difficulty)])
        self.challenger = next(self._ladder)

    @property
    def matchup(self) -> Matchup:
        return Matchup(self.monk, self.challenger, self.rules, Side.A if self.streak else None)

    def record(self, winner: Side) -> None:
        if self.over:
            raise RulesError("the run is over")
        if Side(winner) is Side.A:
            self.streak += 1
            self.challenger = next(self._ladder)
        else:
            self.over = True

    def play_out(self, dice: Dice, choices: Dice | None = None) -> None:
        """Decide the next bout with the AI on both sides. `guard` needs `choices`."""
        self.record(Bout(self.matchup, dice).play_out(choices))

    def _climb(self, dice: Dice, left_above: int) -> Iterator[Monk]:
        builds, rules = [random_build(dice) for _ in range(_FIELD)], without_chi(self.rules)
        field = [(Matchup(self.monk, build, rules, Side.A).win_chance(Side.B), build) for build in builds]
        field.sort(key=lambda entry: entry[0], reverse=True)
        while field:
            danger, challenger = field[len(field) * left_above // 100]
            yield challenger
            field = [entry for entry in field if entry[0] > danger]
        # The search knows no survivor, so its best is not always the best here.
        finalists = [challenger, *(counter.monk for counter in best_counters(self.monk, rules))]
        yield from repeat(max(finalists, key=lambda b: Matchup(self.monk, b, rules, Side.A).win_chance(Side.B)))
