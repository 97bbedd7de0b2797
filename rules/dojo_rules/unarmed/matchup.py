"""Two monks facing each other, and the exact odds between them."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.checks import OUTCOMES, HouseRule, Strike, knockouts, plan_strike, strike_targets
from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.speed import first_striker


@dataclass(frozen=True, slots=True)
class Matchup:
    """`survivor` is the side that won the previous bout and stayed in the ring (U6)."""

    a: Monk
    b: Monk
    rules: Collection[HouseRule] = frozenset()
    survivor: Side | None = None

    def __post_init__(self) -> None:
        # Plain strings are welcome, but a misspelt rule must not pass as no rule.
        object.__setattr__(self, "rules", frozenset(map(_house_rule, self.rules)))
        if self.survivor is not None:
            object.__setattr__(self, "survivor", Side(self.survivor))

    def monk(self, side: Side) -> Monk:
        return self.a if Side(side) is Side.A else self.b

    @property
    def first(self) -> Side | None:
        """Who strikes first, or None if a die decides."""
        return first_striker(self.a, self.b, self.survivor)[0]

    def strike(self, side: Side, limb: Limb) -> Strike:
        return plan_strike(self.monk(side), self.monk(Side(side).other), Limb(limb), self.rules)

    def best_limb(self, side: Side) -> Limb:
        """The AI's choice: the limb with more expected wounds, and the fist on a tie."""
        fist, kick = strike_targets(self.monk(side), self.monk(Side(side).other), self.rules)
        return Limb.KICK if knockouts(kick) > knockouts(fist) else Limb.FIST

    def win_chance(self, side: Side, *, to_strike: Side | None = None) -> Fraction:
        """If both always use their best limb; from the start, or from a turn of `to_strike`."""
        p = max(map(knockouts, strike_targets(self.a, self.b, self.rules)))
        q = max(map(knockouts, strike_targets(self.b, self.a, self.rules)))
        # Striking first, a wins p / (p + q - pq). Striking second, he must first survive one q.
        leading, trailing, whole = p * OUTCOMES, p * (OUTCOMES - q), (p + q) * OUTCOMES - p * q
        first = Side(to_strike) if to_strike else self.first
        a_wins = leading + trailing if first is None else 2 * (leading if first is Side.A else trailing)
        return Fraction(a_wins if Side(side) is Side.A else 2 * whole - a_wins, 2 * whole)


def _house_rule(name: str) -> HouseRule:
    try:
        return HouseRule(name)
    except ValueError:
        raise RulesError(f"{name!r} is not a house rule; choose from {', '.join(HouseRule)}") from None
