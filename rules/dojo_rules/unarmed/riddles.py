"""Riddles: change a monk within limits to get the best exact odds. No die is rolled."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.meet import meet_chance
from dojo_rules.unarmed.monk import POINTS, Monk

MOST_STARS = 3


@dataclass(frozen=True)
class Riddle:
    """The points that `start` has not spent may go anywhere, and `moves` more may be taken from his stats."""

    start: Monk
    rivals: tuple[Monk, ...]
    goal: int  # Per cent, for the first star.
    best: Monk  # An answer that none betters.
    moves: int = 0
    locked: tuple[str, ...] = ()
    points: int = POINTS  # The most that an answer may spend.
    rules: tuple[HouseRule, ...] = ()
    survivor: Side | None = None
    meet: bool = False  # He must beat the rivals one after another, instead of being judged by the hardest.

    def matchups(self, monk: Monk) -> list[Matchup]:
        """In a meet he comes to every bout but the first as the survivor."""
        return [
            Matchup(monk, rival, self.rules, Side.A if self.meet and place else self.survivor)
            for place, rival in enumerate(self.rivals)
        ]

    def score(self, monk: Monk) -> Fraction:
        if self.meet:
            return meet_chance([monk], self.rivals, self.rules)
        return min(matchup.win_chance(Side.A) for matchup in self.matchups(monk))

    @property
    def marks(self) -> tuple[Fraction, Fraction, Fraction]:
        """The score that each star asks for: the goal, half way from there to the best, and the best."""
        goal, par = Fraction(self.goal, 100), self.score(self.best)
        return goal, (goal + par) / 2, par

    def stars(self, monk: Monk) -> int:
        if objection := self.objection(monk):
            raise RulesError(objection)
        score = self.score(monk)
        return sum(score >= mark for mark in self.marks)

    def moves_left(self, monk: Monk) -> int:
        return self.moves - sum(max(0, self.start.stats[stat] - monk.stats[stat]) for stat in FREE_STATS)

    def in_hand(self, monk: Monk) -> int:
        """The points that he may still place."""
        return monk.unspent - (POINTS - self.points)

    def objection(self, monk: Monk) -> str | None:
        """Why a monk is no answer to this riddle, if he is not."""
        for stat in (*self.locked, "Ev"):
            if monk.stats[stat] != self.start.stats[stat]:
                return f"{stat} may not change in this riddle."
        if self.moves_left(monk) < 0:
            return "No move is left. Put a point back first." if self.moves else "Points already spent must stay."
        if self.in_hand(monk) < 0:
            return "No point is in hand. Take one from another stat first."
        return None

    def answers(self) -> Iterator[Monk]:
        """Every answer that places all its points. A point never hurts, so the best is among them."""
        for sp, fsk, fstr, ksk, kstr, t in self._spread(FREE_STATS, self.points - self.start.w, self.moves):
            yield Monk(sp, fsk, fstr, ksk, kstr, t, ev=self.start.ev)

    def _spread(self, stats: tuple[str, ...], points: int, moves: int) -> Iterator[tuple[int, ...]]:
        had = self.start.stats[stats[0]]
        least, most = (had, min(had, points)) if stats[0] in self.locked else (max(0, had - moves), points)
        if len(stats) == 1:
            if least <= points <= most:
                yield (points,)
            return
        for value in range(least, most + 1):
            for rest in self._spread(stats[1:], points - value, moves - max(0, had - value)):
                yield value, *rest
