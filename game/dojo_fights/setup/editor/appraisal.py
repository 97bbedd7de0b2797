"""Everything that the editor says about a build, worked out a little in each frame."""

import time
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import product

from dojo_fights.data.characters import Character
from dojo_rules import HouseRule, Matchup, Monk
from dojo_rules.unarmed.advice import FREE_STATS, Change, chances_against, moved_points, next_points, with_point
from dojo_rules.unarmed.matchup import without_chi
from dojo_rules.unarmed.search import Counter, search_counters

COUNTERS = 10
_SECONDS_PER_FRAME = 0.001
_SECONDS_SOLVING = 0.002  # The player is waiting for hundreds of pairings under `chi`.


def work_a_little(steps: Iterator[bool], solving: bool) -> None:
    """Take one frame's share of `steps`. A step that is True ends the share."""
    stop = time.perf_counter() + (_SECONDS_SOLVING if solving else _SECONDS_PER_FRAME)
    for pause in steps:
        if pause or time.perf_counter() > stop:
            break


def solve_gradually(monk: Monk, rival: Monk, rules: Collection[HouseRule]) -> Iterator[bool]:
    """The rules keep the solution, so that the chance then comes at once."""
    return (False for _ in Matchup(monk, rival, rules).solving())


def _one_point_away(monk: Monk) -> list[Monk]:
    sources = [None] if monk.unspent else [stat for stat in FREE_STATS if monk.stats[stat]]
    return [with_point(monk, to, source) for to in FREE_STATS for source in sources if source != to]


class Appraisal:
    def __init__(
        self, monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule], stale: Sequence[Fraction] = ()
    ) -> None:
        """Under `chi` the `chances` come a few at a time, and those that are not yet `known` stay as in `stale`."""
        self._question = (monk, tuple(rivals), rules)
        self.has_chi = HouseRule.CHI in rules
        self.chances = tuple(stale) if self.has_chi else chances_against(monk, rivals, rules)
        self.known = 0 if self.has_chi else len(rivals)
        # By stat: one more point in it, taken from wherever it is missed least once all are spent.
        self.gains: dict[str, Change] = {}
        self.counters: list[Counter] | None = None
        self.searched = 0.0
        self._search = self._search_counters(monk, rules)
        self._steps = self._work(monk, rivals, rules)

    @staticmethod
    def of(
        character: Character, rivals: Sequence[Character], rules: Collection[HouseRule], last: "Appraisal | None" = None
    ) -> "Appraisal":
        """The `last` one, if nothing that bears on it has changed."""
        question = character.monk, tuple(rival.monk for rival in rivals), rules
        if last and last._question == question:
            return last
        return Appraisal(*question, last.chances if last and last._question[1] == question[1] else ())

    @property
    def average(self) -> Fraction:
        return sum(self.chances, Fraction(0)) / len(self.chances)

    @property
    def best_gain(self) -> Change | None:
        return max(self.gains.values(), key=lambda change: change.gain, default=None)

    def advance(self) -> None:
        work_a_little(self._steps, solving=self.has_chi and not self.gains)

    def advance_search(self) -> None:
        """The counters alone, ahead of their turn."""
        work_a_little(self._search, solving=False)

    def _work(self, monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule]) -> Iterator[bool]:
        """Yields between slices, and True to stop until the next frame."""
        yield True  # The frame in which the monk changed is busy enough already.
        for place in range(self.known, len(rivals)):
            yield from solve_gradually(monk, rivals[place], rules)
            chance = chances_against(monk, [rivals[place]], rules)
            yield True  # The frame that paints the list again does nothing else.
            self.chances, self.known = self.chances[:place] + chance + self.chances[place + 1 :], place + 1
            yield True
        for changed, rival in product(_one_point_away(monk) if self.has_chi else (), rivals):
            yield from solve_gradually(changed, rival, rules)
            chances_against(changed, [rival], rules)  # The rules keep it, so that the advice below comes at once.
            yield False
        gains = {change.to: change for change in next_points(monk, rivals, rules)}
        for move in () if gains else moved_points(monk, rivals, rules):
            if move.to not in gains or move.gain > gains[move.to].gain:
                gains[move.to] = move
            yield False
        self.gains = gains
        yield True
        yield from self._search

    def _search_counters(self, monk: Monk, rules: Collection[HouseRule]) -> Iterator[bool]:
        for progress in search_counters(monk, without_chi(rules), COUNTERS):
            self.searched, self.counters = progress
            yield False
