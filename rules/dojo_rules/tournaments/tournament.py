"""What every kind of tournament shares. Entrants are known by their place in the draw."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from dojo_rules.errors import RulesError
from dojo_rules.side import Side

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

    @property
    def loser(self) -> int | None:
        return self.entrants[min(self.score, key=self.score.__getitem__)] if self.score else None

    def side_of(self, entrant: int) -> Side | None:
        return next((side for side, standing in self.entrants.items() if standing == entrant), None)


class Tournament(ABC):
    """Until there is a `champion`, take any of the `open_ties`, fight it as a match of `best_of`, and `record` it.

    `stages` holds every tie, round by round. The entrants are the places 0 to `size` - 1: shuffle who has which.
    """

    def __init__(self, size: int, best_of: int) -> None:
        check_size(size)
        self.size, self.best_of = size, best_of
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

    @abstractmethod
    def is_final(self, tie: Tie) -> bool:
        """Whether it is fought for the title."""

    @property
    @abstractmethod
    def runners_up(self) -> list[int]:
        """Those whom the champion left behind, the closest first."""

    def record(self, tie: Tie, score: Mapping[Side, int]) -> None:
        """Enter the bouts won by each side, and move the tournament on."""
        if tie not in self.open_ties:
            raise RulesError("that tie is not being played now")
        loser, winner = sorted(score[side] for side in Side)
        if not 0 <= loser < winner == self._wins_needed:
            raise RulesError(f"{winner}-{loser} does not end a best of {self.best_of}")
        tie = self.stages[tie.stage][tie.place]
        tie.score = {side: score[side] for side in Side}
        self._move_on(tie)

    @abstractmethod
    def _move_on(self, decided: Tie) -> None: ...


def check_size(size: int) -> None:
    if not 2 <= size <= MOST_ENTRANTS:
        raise RulesError(f"a tournament takes 2 to {MOST_ENTRANTS} entrants, not {size}")


def possible_scores(best_of: int) -> list[tuple[int, int]]:
    """The bouts of a match's winner and loser, the clearest win first."""
    return [(wins_needed(best_of), lost) for lost in range(wins_needed(best_of))]


def wins_needed(best_of: int) -> int:
    if best_of < 1 or best_of % 2 == 0:
        raise RulesError(f"a match is the best of an odd number of bouts, not of {best_of}")
    return best_of // 2 + 1
