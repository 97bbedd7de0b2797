"""Two monks facing each other, and the exact odds between them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.arts import ARTS, Art
from dojo_rules.unarmed.checks import HouseRule, Strike, plan_art, plan_strike, strike_targets
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.chi_odds import ChiOdds, as_fraction, chi_odds
from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.odds import bout_chance, knockouts, turn_chance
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
        object.__setattr__(self, "rules", house_rules(self.rules))
        if self.survivor is not None:
            object.__setattr__(self, "survivor", Side(self.survivor))

    def monk(self, side: Side) -> Monk:
        return self.a if Side(side) is Side.A else self.b

    @property
    def guarded(self) -> bool:
        """Whether the house rule `guard` is on."""
        return HouseRule.GUARD in self.rules

    @property
    def has_chi(self) -> bool:
        """Whether the house rule `chi` is on, which is the Arcade style."""
        return HouseRule.CHI in self.rules

    @property
    def chi_odds(self) -> ChiOdds:
        return chi_odds(self.a, self.b, frozenset(self.rules))

    @property
    def first(self) -> Side | None:
        """Who strikes first, or None if a die decides."""
        return first_striker(self.a, self.b, self.survivor)[0]

    def strike(self, side: Side, limb: Limb) -> Strike:
        return plan_strike(self.monk(side), self.monk(Side(side).other), Limb(limb), self.rules)

    def art(self, side: Side) -> Art:
        return ARTS[self.monk(side).art]

    def art_blows(self, side: Side, limb: Limb = Limb.FIST) -> tuple[Strike, ...]:
        """What each blow of his art needs. `limb` counts only if the art leaves the choice to him."""
        return plan_art(self.monk(side), self.monk(Side(side).other), Limb(limb), self.rules)

    def best_limb(self, side: Side) -> Limb:
        """The limb with more expected wounds, and the fist on a tie: the AI's choice unless `guard` is on."""
        fist, kick = self._knockouts(side)
        return Limb.KICK if kick > fist else Limb.FIST

    def strike_share(self, side: Side, limb: Limb) -> Fraction:
        """How often `side` should strike with `limb`: always or never, or under `guard` by the mix of G4."""
        if self.guarded:
            return self.guard_share(Side(side).other, Limb(limb).other)
        return Fraction(Limb(limb) is self.best_limb(side))

    def guard_share(self, side: Side, limb: Limb) -> Fraction:
        """How often `side`, defending, should guard against `limb` (G4). Never, without the house rule.

        Under `chi` this and `strike_share` hold as a bout begins; `chi_odds` has them for any state.
        """
        if not self.guarded:
            return Fraction(0)
        if self.has_chi:
            return as_fraction(self.chi_odds.options(Side(side).other, BoutState()).guard_share(Limb(limb)))
        fist, kick = self._knockouts(Side(side).other)
        return Fraction(fist if Limb(limb) is Limb.FIST else kick, fist + kick)

    def win_chance(self, side: Side, *, to_strike: Side | None = None, state: BoutState | None = None) -> Fraction:
        """If both always use their best limb, or mix by G4; from the start, or from a turn of `to_strike`.

        Under `chi` it is rounded to twelve places and right to nine, and `state` says how much chi each has.
        """
        a, b, rules, guarded = self.a, self.b, self.rules, self.guarded
        first = Side(to_strike) if to_strike else first_striker(a, b, self.survivor)[0]
        if HouseRule.CHI in rules:
            odds, state = self.chi_odds, state or BoutState()
            of_a = [
                odds.turn(by, state) if by is Side.A else 1 - odds.turn(by, state)
                for by in ([first] if first else Side)
            ]
            chance = as_fraction(sum(of_a) / len(of_a))
            return chance if Side(side) is Side.A else 1 - chance
        (a_fist, a_kick), (b_fist, b_kick) = strike_targets(a, b, rules), strike_targets(b, a, rules)
        p, q = turn_chance(a_fist, a_kick, guarded), turn_chance(b_fist, b_kick, guarded)
        a_wins, whole = bout_chance(p, q, None if first is None else first is Side.A)
        return Fraction(a_wins if side is Side.A or Side(side) is Side.A else whole - a_wins, whole)

    def _knockouts(self, side: Side) -> tuple[int, int]:
        fist, kick = strike_targets(self.monk(side), self.monk(Side(side).other), self.rules)
        return knockouts(fist, self.guarded), knockouts(kick, self.guarded)


def house_rules(names: Iterable[str]) -> frozenset[HouseRule]:
    rules = frozenset(map(_house_rule, names))
    return rules | {HouseRule.GUARD} if HouseRule.CHI in rules else rules


def without_chi(rules: Iterable[str]) -> frozenset[HouseRule]:
    """For searches over all builds, which use plain `guard` in its place."""
    return house_rules(rules) - {HouseRule.CHI}


def _house_rule(name: str) -> HouseRule:
    try:
        return HouseRule(name)
    except ValueError:
        raise RulesError(f"{name!r} is not a house rule; choose from {', '.join(HouseRule)}") from None
