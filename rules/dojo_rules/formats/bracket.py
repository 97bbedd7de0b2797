"""A knockout tournament. Entrants are known by their place in the draw."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from dojo_rules.dice import Dice
from dojo_rules.errors import IllegalMonk, RulesError
from dojo_rules.formats.match import Match
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Monk


@dataclass
class Tie:
    """A place for one match. Its entrants arrive as earlier ties are decided."""

    stage: int
    place: int
    entrants: dict[Side, int]
    score: dict[Side, int] | None = None

    @property
    def winner(self) -> int | None:
        return self.entrants[max(self.score, key=self.score.__getitem__)] if self.score else None

    def side_of(self, entrant: int) -> Side | None:
        return next((side for side, standing in self.entrants.items() if standing == entrant), None)


class Bracket:
    def __init__(self, monks: Sequence[Monk], rules: Collection[HouseRule] = (), best_of: int = 3) -> None:
        if len(monks) < 2 or len(monks).bit_count() != 1:
            raise RulesError(f"a bracket takes 2, 4, 8, 16... entrants, not {len(monks)}")
        for monk in monks:
            if monk.special:
                raise IllegalMonk(f"{monk.name or monk} has Ev {monk.ev}+ and cannot enter a tournament (U4)")
        self.monks = tuple(monks)
        self.rules = rules
        self.best_of = best_of
        self.stages = [
            [Tie(stage, place, {}) for place in range(len(monks) >> stage + 1)]
            for stage in range(len(monks).bit_length() - 1)
        ]
        for entrant in range(len(monks)):
            self._seat(entrant, 0, entrant)

    @property
    def champion(self) -> int | None:
        return self.stages[-1][0].winner

    @property
    def open_ties(self) -> list[Tie]:
        """The undecided ties of the stage under way."""
        undecided = ([tie for tie in stage if tie.score is None] for stage in self.stages)
        return next((ties for ties in undecided if ties), [])

    def is_out(self, entrant: int) -> bool:
        return any(tie.side_of(entrant) and tie.winner not in (None, entrant) for ties in self.stages for tie in ties)

    def matchup(self, tie: Tie) -> Matchup:
        return Matchup(self.monks[tie.entrants[Side.A]], self.monks[tie.entrants[Side.B]], self.rules)

    def record(self, tie: Tie, score: dict[Side, int]) -> None:
        """Enter the bouts won by each side, and move the winner on."""
        if tie not in self.open_ties:
            raise RulesError("that tie is not being played now")
        loser, winner = sorted(score[side] for side in Side)
        if not 0 <= loser < winner == self.best_of // 2 + 1:
            raise RulesError(f"{winner}-{loser} does not end a best of {self.best_of}")
        tie.score = dict(score)
        if tie.winner is not None and tie.stage + 1 < len(self.stages):
            self._seat(tie.winner, tie.stage + 1, tie.place)

    def play_out(self, tie: Tie, dice: Dice, choices: Dice | None = None) -> None:
        """Decide a tie by really fighting it, with the AI on both sides."""
        match = Match(self.matchup(tie), dice, self.best_of)
        match.play_out(choices)
        self.record(tie, {side: match.wins(side) for side in Side})

    def _seat(self, entrant: int, stage: int, seat: int) -> None:
        self.stages[stage][seat // 2].entrants[Side.B if seat % 2 else Side.A] = entrant
