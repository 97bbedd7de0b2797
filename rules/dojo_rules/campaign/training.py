"""The player's training moves. A move is paid for by distance, so taking one back before the meet costs nothing."""

from dojo_rules.errors import RulesError
from dojo_rules.unarmed.advice import FREE_STATS, with_point
from dojo_rules.unarmed.monk import Monk


def trained(monk: Monk, source: str, target: str) -> Monk:
    if source not in FREE_STATS or target not in FREE_STATS or source == target:
        raise RulesError(f"a point moves from one to another of {', '.join(FREE_STATS)} (U2)")
    if not monk.stats[source]:
        raise RulesError(f"{monk.name} has no point in {source} to move")
    return with_point(monk, target, source)


def move_cost(untrained: Monk, before: Monk, after: Monk) -> int:
    """1 for a new move, -1 for one taken back, and 0 for sending a moved point somewhere else."""
    return _distance(untrained, after) - _distance(untrained, before)


def _distance(one: Monk, other: Monk) -> int:
    return sum(max(mine - theirs, 0) for mine, theirs in zip(one.stats.values(), other.stats.values(), strict=True))
