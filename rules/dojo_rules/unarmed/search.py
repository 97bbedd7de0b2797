"""Every way to spend the 20 points, and the best of them against a given monk."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from heapq import heappop, heappush, heapreplace
from math import comb
from typing import NamedTuple

from dojo_rules.errors import RulesError
from dojo_rules.unarmed.checks import EVEN_TARGET, HouseRule, possible, speed_effects
from dojo_rules.unarmed.matchup import house_rules
from dojo_rules.unarmed.monk import POINTS, USUAL_EV, Monk
from dojo_rules.unarmed.odds import Ratio, bout_chance, turn_chance

FREE_POINTS = POINTS - 1  # W takes the other (U3).
BUILDS = comb(FREE_POINTS + 5, 5)

Stats = tuple[int, int, int, int, int, int]  # Sp, Fsk, Fstr, Ksk, Kstr, T.

# A bout's chance has a denominator under 2**80, so two that differ do so within this many binary places.
_EXACT_BITS = 160
_WEIGHINGS_PER_SLICE = 60
_RESULTS_PER_SLICE = 20


class Counter(NamedTuple):
    monk: Monk
    win: Fraction


class SearchProgress(NamedTuple):
    done: float  # From 0 to 1.
    counters: list[Counter] | None = None  # The answer, in the last step only.


def all_stats() -> Iterator[Stats]:
    """All 42,504 builds, by stats ascending."""
    for sp in range(FREE_POINTS + 1):
        for fsk, fstr, left in _fists(FREE_POINTS - sp):
            for ksk in range(left + 1):
                for kstr in range(left - ksk + 1):
                    yield sp, fsk, fstr, ksk, kstr, left - ksk - kstr


def best_counters(rival: Monk, rules: Collection[HouseRule] = (), top: int = 10) -> list[Counter]:
    """The builds most likely to beat `rival`: best first, ties by stats ascending."""
    return next(step.counters for step in search_counters(rival, rules, top) if step.counters is not None)


def search_counters(rival: Monk, rules: Collection[HouseRule] = (), top: int = 10) -> Iterator[SearchProgress]:
    """`best_counters` in slices well under a millisecond: call `next` a few times a frame until a step has `counters`.

    A search that is no longer wanted can simply be dropped.
    """
    if top < 1:
        raise RulesError(f"ask for at least one counter, not {top}")
    return _search(rival, house_rules(rules), top)


def _fists(points: int) -> Iterator[tuple[int, int, int]]:
    """Every Fsk and Fstr that the points can buy, with what is left."""
    for fsk in range(points + 1):
        for fstr in range(points - fsk + 1):
            yield fsk, fstr, points - fsk - fstr


class _Scales:
    """Weighs builds of one speed against the rival. Each target depends on a single stat, so each is a table."""

    def __init__(self, sp: int, rival: Monk, rules: frozenset[HouseRule]) -> None:
        defends, values = HouseRule.SPEED_DEFENDS in rules, range(FREE_POINTS + 1)
        mine, theirs = speed_effects(sp, rival.sp, defends), speed_effects(rival.sp, sp, defends)
        self._guarded = HouseRule.GUARD in rules
        self._first = None if sp == rival.sp else sp > rival.sp
        self._punches = [possible(EVEN_TARGET - mine.hit_bonus + rival.fsk - fsk) for fsk in values]
        self._kicks = [possible(EVEN_TARGET - mine.hit_bonus + rival.ksk - ksk) for ksk in values]
        self._wounds = [possible(EVEN_TARGET + rival.t - strength) for strength in values]
        self._is_evaded = possible(rival.ev - mine.evade_bonus)
        self._is_punched = [possible(EVEN_TARGET - theirs.hit_bonus + fsk - rival.fsk) for fsk in values]
        self._is_kicked = [possible(EVEN_TARGET - theirs.hit_bonus + ksk - rival.ksk) for ksk in values]
        self._hurt_by_fist = [possible(EVEN_TARGET + t - rival.fstr) for t in values]
        self._hurt_by_kick = [possible(EVEN_TARGET + t - rival.kstr) for t in values]
        self._evades = possible(USUAL_EV - theirs.evade_bonus)

    def weigh(self, fsk: int, fstr: int, ksk: int, kstr: int, t: int) -> tuple[int, Ratio]:
        """The build's chance, and an integer that sorts exactly as that chance does."""
        mine = turn_chance(
            (self._punches[fsk], self._wounds[fstr], self._is_evaded),
            (self._kicks[ksk], self._wounds[kstr], self._is_evaded),
            self._guarded,
        )
        theirs = turn_chance(
            (self._is_punched[fsk], self._hurt_by_fist[t], self._evades),
            (self._is_kicked[ksk], self._hurt_by_kick[t], self._evades),
            self._guarded,
        )
        wins, whole = chance = bout_chance(mine, theirs, self._first)
        return (wins << _EXACT_BITS) // whole, chance


def _search(rival: Monk, rules: frozenset[HouseRule], top: int) -> Iterator[SearchProgress]:
    # The root of the heap is the worst build kept. Builds come by stats ascending, so a later one must do better.
    kept: list[tuple[int, int, Stats, Ratio]] = []
    to_beat, weighed, pause_at, passed = -1, 0, 0, 0
    for sp in range(FREE_POINTS + 1):
        weigh = _Scales(sp, rival, rules).weigh
        yield SearchProgress(passed / BUILDS)
        for fsk, fstr, left in _fists(FREE_POINTS - sp):
            for ksk in range(left + 1):
                if weighed >= pause_at:
                    pause_at = weighed + _WEIGHINGS_PER_SLICE
                    yield SearchProgress(passed / BUILDS)
                rest = left - ksk
                passed += rest + 1
                weighed += 1
                # A point never hurts. If spending the rest on both Kstr and T falls short, so does every split of it.
                if weigh(fsk, fstr, ksk, rest, rest)[0] <= to_beat:
                    continue
                for kstr in range(rest + 1):
                    weighed += 1
                    weight, chance = weigh(fsk, fstr, ksk, kstr, rest - kstr)
                    if weight > to_beat:
                        entry = (weight, -weighed, (sp, fsk, fstr, ksk, kstr, rest - kstr), chance)
                        if len(kept) < top:
                            heappush(kept, entry)
                        else:
                            heapreplace(kept, entry)
                        if len(kept) == top:
                            to_beat = kept[0][0]
    counters: list[Counter] = []
    while kept:
        if len(counters) % _RESULTS_PER_SLICE == 0:
            yield SearchProgress(1.0)
        _, _, stats, chance = heappop(kept)
        counters.append(Counter(Monk(*stats), Fraction(*chance)))
    yield SearchProgress(1.0, counters[::-1])
