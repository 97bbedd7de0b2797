"""How the player's monks change. A move is paid for by distance, so taking one back before the meet costs nothing."""

from dojo_rules.campaign.content import SCROLLS_A_MONK, Member
from dojo_rules.errors import RulesError
from dojo_rules.unarmed.advice import FREE_STATS, points_moved, with_point
from dojo_rules.unarmed.monk import Monk


def trained(monk: Monk, source: str, target: str) -> Monk:
    if source not in FREE_STATS or target not in FREE_STATS or source == target:
        raise RulesError(f"a point moves from one to another of {', '.join(FREE_STATS)}")
    if not monk.stats[source]:
        raise RulesError(f"{monk.name} has no point in {source} to move")
    return with_point(monk, target, source)


def taught(member: Member, scroll: str, instead_of: str | None) -> Member:
    carried = member.monk.scrolls
    if instead_of is None and len(carried) >= SCROLLS_A_MONK:
        raise RulesError(f"{member.name} carries {SCROLLS_A_MONK} scrolls already, and must give one up")
    if instead_of is not None and instead_of not in carried:
        raise RulesError(f"{member.name} does not carry {instead_of!r:.40}")
    return member.carrying([*(each for each in carried if each != instead_of), scroll])


def move_cost(untrained: Monk, before: Monk, after: Monk) -> int:
    """1 for a new move, -1 for one taken back, and 0 for sending a moved point somewhere else."""
    return points_moved(untrained, after) - points_moved(untrained, before)
