"""A knockout tournament."""

from collections.abc import Collection, Sequence

from dojo_rules.side import Side
from dojo_rules.tournaments.tournament import Tie, Tournament
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.monk import Monk

__all__ = ["Bracket", "Tie"]


class Bracket(Tournament):
    """Driven as any `Tournament`. The first stage is filled up with byes, as far apart as they can be."""

    def __init__(self, monks: Sequence[Monk], rules: Collection[HouseRule] = (), best_of: int = 3) -> None:
        super().__init__(monks, rules, best_of)
        depth = (len(monks) - 1).bit_length()
        self.stages = [[Tie(stage, place, {}) for place in range(1 << depth - stage - 1)] for stage in range(depth)]
        # Counting with the bits reversed visits the halves in turn, and within them the quarters.
        spread = sorted(self.stages[0], key=lambda tie: f"{tie.place:0{depth}b}"[::-1])
        for tie in spread[: (1 << depth) - len(monks)]:
            tie.bye = True
        draw = iter(range(len(monks)))
        for tie in self.stages[0]:
            tie.entrants = {side: next(draw) for side in ([Side.A] if tie.bye else Side)}
            self._move_on(tie)

    @property
    def champion(self) -> int | None:
        return self.stages[-1][0].winner

    def _move_on(self, decided: Tie) -> None:
        if decided.winner is not None and decided.stage + 1 < len(self.stages):
            following = self.stages[decided.stage + 1][decided.place // 2]
            following.entrants[Side.B if decided.place % 2 else Side.A] = decided.winner
