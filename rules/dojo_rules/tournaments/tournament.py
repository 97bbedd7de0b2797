"""What a bracket and a round robin share. Entrants are known by their place in the draw."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from dojo_rules.dice import Dice
from dojo_rules.errors import IllegalMonk, RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.match import Match, wins_needed
from dojo_rules.unarmed.matchup import Matchup, house_rules
from dojo_rules.unarmed.monk import Monk

MOST_ENTRANTS = 16


@dataclass
class Tie:
    """A place for one match. In a bracket its entrants arrive as earlier ties are decided.

    A `bye` has one entrant, on side a, who is its `winner` without a `score`.
    """

    stage: int
    place: int
    entrants: dict[Side, int]
    score: dict[Side, int] | None = None
    bye: bool = False

    @property
    def winner(self) -> int | None:
        if self.bye:
            return self.entrants[Side.A]
        return self.entrants[max(self.score, key=self.score.__getitem__)] if self.score else None

    def side_of(self, entrant: int) -> Side | None:
        return next((side for side, standing in self.entrants.items() if standing == entrant), None)


class Tournament(ABC):
    """Until there is a `champion`, take any of the `open_ties` and decide it.

    Either fight its `matchup` as a `Match` of `best_of` and `record` the score, or let `play_out` do both.
    `stages` holds every tie, round by round. The draw is the order of `monks`: shuffle them first.
    """

    def __init__(self, monks: Sequence[Monk], rules: Collection[HouseRule], best_of: int) -> None:
        self.monks = admit(monks)
        self.rules = house_rules(rules)
        self.best_of = best_of
        self.stages: list[list[Tie]] = []
        self._wins_needed = wins_needed(best_of)

    @property
    @abstractmethod
    def champion(self) -> int | None: ...

    @property
    def open_ties(self) -> list[Tie]:
        """The undecided ties of the stage under way."""
        undecided = ([tie for tie in stage if tie.winner is None] for stage in self.stages)
        return next((ties for ties in undecided if ties), [])

    def matchup(self, tie: Tie) -> Matchup:
        if len(tie.entrants) < len(Side):
            raise RulesError("that tie does not have two entrants")
        return Matchup(self.monks[tie.entrants[Side.A]], self.monks[tie.entrants[Side.B]], self.rules)

    def record(self, tie: Tie, score: Mapping[Side, int]) -> None:
        """Enter the bouts won by each side, and move the tournament on."""
        self._must_be_open(tie)
        loser, winner = sorted(score[side] for side in Side)
        if not 0 <= loser < winner == self._wins_needed:
            raise RulesError(f"{winner}-{loser} does not end a best of {self.best_of}")
        tie = self.stages[tie.stage][tie.place]
        tie.score = {side: score[side] for side in Side}
        self._move_on(tie)

    def play_out(self, tie: Tie, dice: Dice, choices: Dice | None = None) -> None:
        """Decide a tie by really fighting it, with the AI on both sides. `guard` needs `choices`."""
        self._must_be_open(tie)
        match = Match(self.matchup(tie), dice, self.best_of)
        match.play_out(choices)
        self.record(tie, {side: match.wins(side) for side in Side})

    @abstractmethod
    def _move_on(self, decided: Tie) -> None: ...

    def _must_be_open(self, tie: Tie) -> None:
        if tie not in self.open_ties:
            raise RulesError("that tie is not being played now")


def admit(monks: Sequence[Monk]) -> tuple[Monk, ...]:
    """The entrants, if there are enough, not too many, and none is special."""
    if not 2 <= len(monks) <= MOST_ENTRANTS:
        raise RulesError(f"a tournament takes 2 to {MOST_ENTRANTS} entrants, not {len(monks)}")
    refuse_special(monks)
    return tuple(monks)


def refuse_special(monks: Iterable[Monk]) -> None:
    for monk in monks:
        if monk.special:
            raise IllegalMonk(f"{monk.name or monk} has Ev {monk.ev}+ and cannot enter a tournament (U4)")
