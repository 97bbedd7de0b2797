"""What one point would change against given rivals."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import STAT_NAMES, Monk

FREE_STATS = STAT_NAMES[:6]  # W and Ev are not for sale (U3, U4).


@dataclass(frozen=True)
class Change:
    """A point put on the stat `to`, taken from the stat `source` or, if that is None, from the unspent points."""

    source: str | None
    to: str
    monk: Monk  # As he would be, under the same name.
    chances: tuple[Fraction, ...]  # Against each rival.
    gain: Fraction  # In the average chance; below 0 for a loss.


def chances_against(monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule] = ()) -> tuple[Fraction, ...]:
    return tuple(Matchup(monk, rival, rules).win_chance(Side.A) for rival in rivals)


def average_chance(monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule] = ()) -> Fraction:
    return _average(chances_against(monk, rivals, rules))


def with_point(monk: Monk, to: str, source: str | None = None) -> Monk:
    """The monk with one more in `to`, and one less in `source` if that is given."""
    stats = {stat: monk.stats[stat] + (stat == to) - (stat == source) for stat in FREE_STATS}
    if to not in stats or (source is not None and source not in stats):
        raise RulesError(f"points move only between {', '.join(FREE_STATS)} (U2)")
    sp, fsk, fstr, ksk, kstr, t = stats.values()
    return replace(monk, sp=sp, fsk=fsk, fstr=fstr, ksk=ksk, kstr=kstr, t=t)


def points_moved(before: Monk, after: Monk) -> int:
    """The fewest moves of one point that make one build into the other."""
    return sum(max(was - now, 0) for was, now in zip(before.stats.values(), after.stats.values(), strict=True))


def next_points(monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule] = ()) -> list[Change]:
    """One more point on each stat, in the order of the stat line. Empty once all 20 are spent."""
    return list(_changes(monk, [(None, to) for to in FREE_STATS if monk.unspent], rivals, rules))


def moved_points(monk: Monk, rivals: Sequence[Monk], rules: Collection[HouseRule] = ()) -> Iterator[Change]:
    """Every legal move of one point, worked out one at a time."""
    moves = [(source, to) for to, source in permutations(FREE_STATS, 2) if monk.stats[source]]
    return _changes(monk, moves, rivals, rules)


def _changes(
    monk: Monk, moves: Sequence[tuple[str | None, str]], rivals: Sequence[Monk], rules: Collection[HouseRule]
) -> Iterator[Change]:
    before = average_chance(monk, rivals, rules)
    for source, to in moves:
        changed = with_point(monk, to, source)
        chances = chances_against(changed, rivals, rules)
        yield Change(source, to, changed, chances, _average(chances) - before)


def _average(chances: Sequence[Fraction]) -> Fraction:
    if not chances:
        raise RulesError("name at least one rival")
    return sum(chances, Fraction(0)) / len(chances)
