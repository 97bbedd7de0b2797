"""A tournament that one leaves only at the second defeat."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.tournament import MOST_ENTRANTS, Tie, Tournament


class Half(StrEnum):
    WINNERS = "winners"
    LOSERS = "losers"
    FINAL = "final"


@dataclass(frozen=True)
class Round:
    """What one stage is. Ties that would be byes are left out, so its ties stand in `rows` of `width`."""

    half: Half
    rows: tuple[int, ...]
    width: int


@dataclass(frozen=True)
class Feed:
    """The winner or the loser of one tie."""

    stage: int
    place: int
    wins: bool


_Source = Feed | int | None  # Or a place in the draw, or nobody.


class DoubleElimination(Tournament):
    """Driven as any `Tournament`. Each of `stages` is one of `rounds`.

    The winners of the two halves meet in the grand final. If the unbeaten one loses it, a stage is added for a decider.
    """

    def __init__(self, size: int, best_of: int = 3) -> None:
        if not 3 <= size <= MOST_ENTRANTS:
            raise RulesError(f"double elimination takes 3 to {MOST_ENTRANTS} entrants, not {size}")
        super().__init__(size, best_of)
        self.rounds: list[Round] = []
        self.feeds: dict[Feed, tuple[Tie, Side]] = {}  # Where each goes next. A loser who is not here is out.
        draw: list[_Source] = [tie.entrants.get(side) for tie in Bracket(size).stages[0] for side in Side]
        unbeaten, beaten = self._add_round(Half.WINNERS, draw)
        crossed = True
        while len(unbeaten) > 1:
            beaten, _ = self._add_round(Half.LOSERS, beaten)
            unbeaten, dropped = self._add_round(Half.WINNERS, unbeaten)
            # Dropping in from the far end keeps rematches late.
            pairs = zip(dropped[::-1] if crossed else dropped, beaten, strict=True)
            beaten, _ = self._add_round(Half.LOSERS, [source for pair in pairs for source in pair])
            crossed = not crossed
        self._add_round(Half.FINAL, [*unbeaten, *beaten])
        self._grand_final = self.stages[-1][0]

    @property
    def champion(self) -> int | None:
        return self.stages[-1][0].winner

    @property
    def runners_up(self) -> list[int]:
        losers = (tie.loser for ties in reversed(self.stages) for tie in ties)
        return list(dict.fromkeys(loser for loser in losers if loser is not None and self.defeats(loser) == 2))

    def defeats(self, entrant: int) -> int:
        return sum(tie.loser == entrant for ties in self.stages for tie in ties)

    def is_final(self, tie: Tie) -> bool:
        return self.rounds[tie.stage].half is Half.FINAL

    def _move_on(self, decided: Tie) -> None:
        if decided is self._grand_final and decided.winner == decided.entrants[Side.B]:
            self._add_round(Half.FINAL, [Feed(decided.stage, 0, wins=False), Feed(decided.stage, 0, wins=True)])
        for wins, entrant in ((True, decided.winner), (False, decided.loser)):
            if entrant is not None and (onward := self.feeds.get(Feed(decided.stage, decided.place, wins))):
                onward[0].entrants[onward[1]] = entrant

    def _add_round(self, half: Half, sources: Sequence[_Source]) -> tuple[list[_Source], list[_Source]]:
        """Pair neighbours off, and return the winners and losers. Whoever has no opponent passes through."""
        stage, ties, rows = len(self.stages), list[Tie](), []
        winners: list[_Source] = []
        losers: list[_Source] = []
        for row, (a, b) in enumerate(zip(sources[::2], sources[1::2], strict=True)):
            if a is None or b is None:
                winners.append(b if a is None else a)
                losers.append(None)
                continue
            tie = Tie(stage, len(ties), {})
            for side, source in zip(Side, (a, b), strict=True):
                if isinstance(source, Feed):
                    self.feeds[source] = tie, side
                else:
                    tie.entrants[side] = source
            winners.append(Feed(stage, tie.place, wins=True))
            losers.append(Feed(stage, tie.place, wins=False))
            ties.append(tie)
            rows.append(row)
        if ties:
            self.stages.append(ties)
            self.rounds.append(Round(half, tuple(rows), len(winners)))
        return winners, losers
