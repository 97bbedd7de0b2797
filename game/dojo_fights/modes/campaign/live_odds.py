"""Exact chances that are solved over a few frames, because a table of them would not fit into one."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from dojo_rules import Matchup
from dojo_rules.campaign import PLAYER, CampaignView, Learn, Odds, Pairings
from dojo_rules.campaign.appraisal import sample_bouts
from dojo_rules.campaign.training import taught

_WORK_A_FRAME = 20  # Steps of a solver.
_WORK_A_PAIRING = 4  # What the rest of one takes, in the same measure.
_ROW = 5


class LiveOdds:
    """Each screen has its own. A chance is None until it has been asked for and `update` has reached it."""

    def __init__(self) -> None:
        self._chances: dict[Matchup, Fraction] = {}
        self._waiting: dict[Matchup, Iterator[None]] = {}

    @property
    def progress(self) -> int:
        """A value that changes whenever more is solved, so that a cached picture is painted again."""
        return len(self._chances) // _ROW if self._waiting else -len(self._chances)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def chance(self, pairing: Matchup) -> Fraction | None:
        if not (pairing.has_chi or pairing.has_scrolls):
            return pairing.win_chance(PLAYER)
        if pairing not in self._chances and pairing not in self._waiting:
            self._waiting[pairing] = pairing.solving()
        return self._chances.get(pairing)

    def row(self, pairings: Pairings) -> Odds:
        """All None until all are solved, so that an average of it is never a partial one."""
        chances = tuple(self.chance(pairing) if pairing else None for pairing in pairings)
        return chances if chances.count(None) == pairings.count(None) else (None,) * len(pairings)

    def worth(self, view: CampaignView, lesson: Learn) -> tuple[Fraction, Fraction] | None:
        """The monk's average chance of the sample bouts, before the lesson and after it."""
        member = view.stable[lesson.place]
        before, after = (
            self._mean(sample_bouts(each.monk, each.monk.scrolls, view.rules))
            for each in (member, taught(member, lesson.scroll, lesson.instead_of))
        )
        return None if before is None or after is None else (before, after)

    def best(self, view: CampaignView, lessons: Iterable[Learn]) -> tuple[Learn, Fraction, Fraction] | None:
        """The lesson that gains the most, with its `worth`."""
        worths = {lesson: self.worth(view, lesson) for lesson in lessons}
        known = [(lesson, *worth) for lesson, worth in worths.items() if worth]
        return max(known, key=lambda each: each[2] - each[1]) if len(known) == len(worths) else None

    def update(self, _: float) -> None:
        work = 0
        while self._waiting and work < _WORK_A_FRAME:
            pairing, steps = next(iter(self._waiting.items()))
            for _step in steps:
                work += 1
                if work == _WORK_A_FRAME:
                    return
            del self._waiting[pairing]
            self._chances[pairing] = pairing.win_chance(PLAYER)
            work += _WORK_A_FRAME if pairing.guarded and not pairing.has_chi else _WORK_A_PAIRING

    def _mean(self, pairings: Pairings) -> Fraction | None:
        chances = [chance for chance in self.row(pairings) if chance is not None]
        return sum(chances, Fraction(0)) / len(chances) if chances else None
