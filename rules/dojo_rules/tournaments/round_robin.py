"""A tournament in which everyone meets everyone."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.side import Side
from dojo_rules.tournaments.tournament import Tie, Tournament


class TieBreak(StrEnum):
    HEAD_TO_HEAD = "head to head"
    BOUT_DIFFERENCE = "bout difference"
    PLAY_OFF = "play-off"


@dataclass(frozen=True)
class Standing:
    """A line of the table. Play-offs count towards `place` alone."""

    entrant: int
    place: int  # From 1, and shared by those whom nothing parts.
    wins: int
    losses: int
    bout_difference: int
    tie_break: TieBreak | None  # The last one that parted him from others with as many wins.


_Level = tuple[list[int], TieBreak | None]  # Entrants who share a place.


class RoundRobin(Tournament):
    """Driven as any `Tournament`; `standings` is the table at any time.

    The first `rounds` of `stages` are the league. With an odd number, one entrant sits out of each and has no tie in
    it. If first place is still shared at the end, knockout stages are added for a play-off.
    """

    def __init__(self, size: int, best_of: int = 3) -> None:
        super().__init__(size, best_of)
        for pairs in _schedule(size):
            self._add_stage(pairs)
        self.rounds = len(self.stages)
        self._contenders: list[int] = []  # For the title, once the league is over.

    @property
    def champion(self) -> int | None:
        return self._contenders[0] if len(self._contenders) == 1 else None

    @property
    def runners_up(self) -> list[int]:
        return [standing.entrant for standing in self.standings[1:]]

    def is_final(self, tie: Tie) -> bool:
        """Only a play-off is."""
        return tie.stage >= self.rounds

    @property
    def standings(self) -> list[Standing]:
        levels = self._levels()
        if self.champion is not None and len(leaders := levels[0][0]) > 1:
            beaten = [entrant for entrant in leaders if entrant != self.champion]
            levels[:1] = [([self.champion], TieBreak.PLAY_OFF), (beaten, TieBreak.PLAY_OFF)]
        table: list[Standing] = []
        for entrants, tie_break in levels:
            place = len(table) + 1
            for entrant in entrants:
                margins = list(self._margins(entrant).values())
                wins = sum(margin > 0 for margin in margins)
                table.append(Standing(entrant, place, wins, len(margins) - wins, sum(margins), tie_break))
        return table

    def _margins(self, entrant: int) -> dict[int, int]:
        """By how many bouts he won or lost against each entrant that he has met in the league."""
        return {
            tie.entrants[side.other]: tie.score[side] - tie.score[side.other]
            for stage in self.stages[: self.rounds]
            for tie in stage
            if tie.score and (side := tie.side_of(entrant))
        }

    def _levels(self) -> list[_Level]:
        margins = {entrant: self._margins(entrant) for entrant in range(self.size)}

        def wins_among(group: Collection[int]) -> dict[int, int]:
            return {entrant: sum(margins[entrant].get(rival, 0) > 0 for rival in group) for entrant in group}

        def part(group: list[int], parted_by: TieBreak | None) -> list[_Level]:
            differences = {entrant: sum(margins[entrant].values()) for entrant in group}
            for rule, marks in ((TieBreak.HEAD_TO_HEAD, wins_among(group)), (TieBreak.BOUT_DIFFERENCE, differences)):
                if len(smaller := _best_first(marks)) > 1:
                    # Those who are still level start again from head to head, among themselves.
                    return [level for rest in smaller for level in part(rest, rule)]
            return [(group, parted_by)]

        return [level for group in _best_first(wins_among(margins)) for level in part(group, None)]

    def _move_on(self, decided: Tie) -> None:
        if self.open_ties:
            return
        if self.is_final(decided):
            # Whoever had the bye goes to the front, so that he cannot have the next one too.
            ties = sorted(self.stages[-1], key=lambda tie: not tie.bye)
            self._contenders = [tie.winner for tie in ties if tie.winner is not None]
        else:
            self._contenders = self._levels()[0][0]
        if self.champion is None:
            self._add_stage([self._contenders[first : first + 2] for first in range(0, len(self._contenders), 2)])

    def _add_stage(self, pairs: Sequence[Sequence[int]]) -> None:
        stage = len(self.stages)
        self.stages.append(
            [
                Tie(stage, place, dict(zip(Side, pair, strict=False)), bye=len(pair) == 1)
                for place, pair in enumerate(pairs)
            ]
        )


def _best_first(marks: dict[int, int]) -> list[list[int]]:
    ranks = sorted(set(marks.values()), reverse=True)
    return [[entrant for entrant, mark in marks.items() if mark == rank] for rank in ranks]


def _schedule(entrants: int) -> Iterator[list[tuple[int, int]]]:
    """All but the last stand in a circle and pair off across it. The one left over meets the last, or sits out."""
    circle = entrants - 1 + entrants % 2
    for spare in range(circle):
        pairs = [((spare + step) % circle, (spare - step) % circle) for step in range(1, circle // 2 + 1)]
        if circle < entrants:
            pairs.append((circle, spare) if spare % 2 else (spare, circle))
        yield pairs
