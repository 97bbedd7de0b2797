"""Team against team, the winner staying in the ring (U17)."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import product

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Monk


def meet_chance(a: Sequence[Monk], b: Sequence[Monk], rules: Collection[HouseRule] = ()) -> Fraction:
    """Side a's exact chance when both teams enter in the order given."""
    if not a or not b:
        raise RulesError("each side of a meet needs at least one monk (U17)")
    # The chance of reaching the bout of a[i] against b[j] with this survivor in the ring.
    reached: dict[tuple[int, int, Side | None], Fraction] = defaultdict(Fraction, {(0, 0, None): Fraction(1)})
    for i, j, survivor in product(range(len(a)), range(len(b)), (None, *Side)):
        if chance := reached[i, j, survivor]:
            a_wins = Matchup(a[i], b[j], rules, survivor).win_chance(Side.A)
            reached[i, j + 1, Side.A] += chance * a_wins
            reached[i + 1, j, Side.B] += chance * (1 - a_wins)
    return sum((reached[i, len(b), Side.A] for i in range(len(a))), Fraction(0))
