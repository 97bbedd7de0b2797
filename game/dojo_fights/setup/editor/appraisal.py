"""Everything that the editor says about a build, worked out a little in each frame."""

import time
from collections.abc import Collection, Iterator, Sequence

from dojo_fights.data.characters import Character
from dojo_rules import HouseRule, Monk
from dojo_rules.unarmed.advice import Change, average_chance, chances_against, moved_points, next_points
from dojo_rules.unarmed.search import Counter, search_counters

COUNTERS = 10
_SECONDS_PER_FRAME = 0.001


class Appraisal:
    def __init__(self, monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule]) -> None:
        self._question = (monk, tuple(rivals), rules)
        self.chances = chances_against(monk, rivals, rules)
        self.average = average_chance(monk, rivals, rules)
        # By stat: one more point in it, taken from wherever it is missed least once all are spent.
        self.gains: dict[str, Change] = {}
        self.counters: list[Counter] | None = None
        self.searched = 0.0
        self._steps = self._work(monk, rivals, rules)

    @staticmethod
    def of(
        character: Character, rivals: Sequence[Character], rules: Collection[HouseRule], last: "Appraisal | None" = None
    ) -> "Appraisal":
        """The `last` one, if nothing that bears on it has changed."""
        question = character.monk, tuple(rival.monk for rival in rivals), rules
        return last if last and last._question == question else Appraisal(*question)

    @property
    def best_gain(self) -> Change | None:
        return max(self.gains.values(), key=lambda change: change.gain, default=None)

    def advance(self) -> None:
        stop = time.perf_counter() + _SECONDS_PER_FRAME
        for pause in self._steps:
            if pause or time.perf_counter() > stop:
                break

    def _work(self, monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule]) -> Iterator[bool]:
        """Yields between slices, and True to stop until the next frame."""
        yield True  # The frame in which the monk changed is busy enough already.
        gains = {change.to: change for change in next_points(monk, rivals, rules)}
        for move in () if gains else moved_points(monk, rivals, rules):
            if move.to not in gains or move.gain > gains[move.to].gain:
                gains[move.to] = move
            yield False
        self.gains = gains
        yield True
        for progress in search_counters(monk, rules, COUNTERS):
            self.searched, self.counters = progress
            yield False
