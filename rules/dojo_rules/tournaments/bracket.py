"""A knockout tournament."""

from dojo_rules.side import Side
from dojo_rules.tournaments.tournament import Tie, Tournament


class Bracket(Tournament):
    """Driven as any `Tournament`. The first stage is filled up with byes, as far apart as they can be."""

    def __init__(self, size: int, best_of: int = 3) -> None:
        super().__init__(size, best_of)
        depth = (size - 1).bit_length()
        self.stages = [[Tie(stage, place, {}) for place in range(1 << depth - stage - 1)] for stage in range(depth)]
        # Counting with the bits reversed visits the halves in turn, and within them the quarters.
        spread = sorted(self.stages[0], key=lambda tie: f"{tie.place:0{depth}b}"[::-1])
        for tie in spread[: (1 << depth) - size]:
            tie.bye = True
        draw = iter(range(size))
        for tie in self.stages[0]:
            tie.entrants = {side: next(draw) for side in ([Side.A] if tie.bye else Side)}
            self._move_on(tie)

    @property
    def champion(self) -> int | None:
        return self.stages[-1][0].winner

    @property
    def runners_up(self) -> list[int]:
        won = [tie for ties in reversed(self.stages) for tie in ties if tie.winner == self.champion]
        return [place for tie in won for place in tie.entrants.values() if place != self.champion]

    def is_final(self, tie: Tie) -> bool:
        return tie.stage == len(self.stages) - 1

    def _move_on(self, decided: Tie) -> None:
        if decided.winner is not None and not self.is_final(decided):
            following = self.stages[decided.stage + 1][decided.place // 2]
            following.entrants[Side.B if decided.place % 2 else Side.A] = decided.winner
