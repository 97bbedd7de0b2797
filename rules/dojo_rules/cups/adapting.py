"""How a rival changes his build to meet yours."""

from dojo_rules.unarmed.advice import moved_points
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import without_chi
from dojo_rules.unarmed.monk import Monk


def adapted(monk: Monk, against: Monk, moves: int, rules: frozenset[HouseRule]) -> Monk:
    """After the best move of one point, up to `moves` times. Like every search, it puts `guard` in place of `chi`."""
    for _ in range(moves):
        best = max(moved_points(monk, [against], without_chi(rules)), key=lambda change: change.gain, default=None)
        if best is None or best.gain <= 0:
            break
        monk = best.monk
    return monk
