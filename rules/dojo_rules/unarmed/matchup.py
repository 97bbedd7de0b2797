"""Two monks facing each other, and the exact odds between them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from dojo_rules.errors import RulesError
from dojo_rules.side import Side
from dojo_rules.unarmed.arts import ARTS, Art
from dojo_rules.unarmed.checks import HouseRule, Strike, plan_art, plan_strike, strike_targets
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.chi_odds import ChiOdds, Options, as_fraction, chi_odds, chi_steps
from dojo_rules.unarmed.events import Event, Result, StrikeEnded
from dojo_rules.unarmed.monk import Limb, Monk
from dojo_rules.unarmed.odds import bout_chance, knockouts, turn_chance
from dojo_rules.unarmed.scroll_odds import failure_chance, roll_chances, scroll_chi_odds, scroll_chi_steps, turn_value
from dojo_rules.unarmed.scroll_rules import ScrollRules, first_by_scroll, opening_chi, scroll_rules
from dojo_rules.unarmed.speed import first_striker


@dataclass(frozen=True, slots=True)
class Matchup:
    """`survivor` is the side that won the previous bout and stayed in the ring (U6).

    Only scrolls read the rest. `last` has each side with nobody left on its bench, and `marks` is what they remember
    of the bout so far: every target and chance here is for those marks, and a prompt's matchup has the present ones.
    """

    a: Monk
    b: Monk
    rules: Collection[HouseRule] = frozenset()
    survivor: Side | None = None
    last: frozenset[Side] = field(default=frozenset(), kw_only=True, repr=False)
    marks: int = field(default=0, kw_only=True, repr=False)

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
    def has_scrolls(self) -> bool:
        return bool(self.a.scrolls or self.b.scrolls)

    @property
    def scroll_rules(self) -> ScrollRules:
        return scroll_rules(self.a, self.b, frozenset(self.rules), self.survivor, self.last)

    @property
    def opening_state(self) -> BoutState:
        """The chi that a bout begins with, under that house rule."""
        return opening_chi(self.a, self.b) if self.has_scrolls else BoutState()

    def during(self, event: Event) -> "Matchup":
        """With the marks that the event's strike was made under."""
        return self if event.marks == self.marks else replace(self, marks=event.marks)

    def after(self, event: Event) -> "Matchup":
        """With the marks as they stand once the event has happened."""
        if not (self.has_scrolls and isinstance(event, StrikeEnded)):
            return self.during(event)
        return replace(self, marks=self.scroll_rules.marks_after(event.by, event.marks, event.limb, event.result))

    @property
    def chi_odds(self) -> ChiOdds:
        if self.has_scrolls:
            return scroll_chi_odds(self.scroll_rules, self.marks)
        return chi_odds(self.a, self.b, frozenset(self.rules))

    @property
    def first(self) -> Side | None:
        """Who strikes first, or None if a die decides."""
        if self.has_scrolls and (bent := first_by_scroll(self.a, self.b)):
            return bent[0]
        return first_striker(self.a, self.b, self.survivor)[0]

    def strike(self, side: Side, limb: Limb) -> Strike:
        if self.has_scrolls:
            return self.scroll_rules.strike(Side(side), Limb(limb), self.marks)
        return plan_strike(self.monk(side), self.monk(Side(side).other), Limb(limb), self.rules)

    def art(self, side: Side) -> Art:
        return ARTS[self.monk(side).art]

    def art_blows(self, side: Side, limb: Limb = Limb.FIST) -> tuple[Strike, ...]:
        """What each blow of his art needs. `limb` counts only if the art leaves the choice to him."""
        if self.has_scrolls:
            return self.scroll_rules.art_blows(Side(side), Limb(limb), self.marks)
        return plan_art(self.monk(side), self.monk(Side(side).other), Limb(limb), self.rules)

    def best_limb(self, side: Side) -> Limb:
        """The limb with more expected wounds, and the fist on a tie: the AI's choice unless `guard` is on.

        With scrolls, what a strike sets up counts too: it is the limb that leaves the better chance of the bout.
        """
        if self.has_scrolls:
            return max(Limb, key=lambda limb: self._unguarded(Side(side), limb))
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
            return as_fraction(self.chi_odds.options(Side(side).other, self.opening_state).guard_share(Limb(limb)))
        if self.has_scrolls:
            by = Side(side).other
            parried = failure_chance(self.scroll_rules, by, self.marks, Limb.FIST, Result.PARRIED)
            options = Options(float(parried), {each: float(self._unguarded(by, each)) for each in Limb}, {})
            return as_fraction(options.guard_share(Limb(limb)))
        fist, kick = self._knockouts(Side(side).other)
        return Fraction(fist if Limb(limb) is Limb.FIST else kick, fist + kick)

    def win_chance(self, side: Side, *, to_strike: Side | None = None, state: BoutState | None = None) -> Fraction:
        """If both always use their best limb, or mix by G4; from the start, or from a turn of `to_strike`.

        Under `chi` it is rounded to twelve places and right to nine, and `state` says how much chi each has.
        """
        a, b, rules, guarded = self.a, self.b, self.rules, self.guarded
        if a.scrolls or b.scrolls or HouseRule.CHI in rules:
            return self._solved_chance(Side(side), Side(to_strike) if to_strike else self.first, state)
        first = Side(to_strike) if to_strike else first_striker(a, b, self.survivor)[0]
        (a_fist, a_kick), (b_fist, b_kick) = strike_targets(a, b, rules), strike_targets(b, a, rules)
        p, q = turn_chance(a_fist, a_kick, guarded), turn_chance(b_fist, b_kick, guarded)
        a_wins, whole = bout_chance(p, q, None if first is None else first is Side.A)
        return Fraction(a_wins if side is Side.A or Side(side) is Side.A else whole - a_wins, whole)

    def solving(self) -> Iterator[None]:
        """The slow part of the odds under `chi`, in short steps for a screen to spread over frames."""
        if self.has_chi and self.has_scrolls:
            yield from scroll_chi_steps(self.scroll_rules)
        elif self.has_chi:
            yield from chi_steps(self.a, self.b, self.rules)

    def _solved_chance(self, side: Side, first: Side | None, state: BoutState | None) -> Fraction:
        def of_a(by: Side) -> Fraction:
            if self.has_chi:
                chance = as_fraction(self.chi_odds.turn(by, state or self.opening_state))
            else:
                chance = turn_value(self.scroll_rules, by, self.marks)
            return chance if by is Side.A else 1 - chance

        chance = of_a(first) if first else (of_a(Side.A) + of_a(Side.B)) / 2
        return chance if side is Side.A else 1 - chance

    def _unguarded(self, by: Side, limb: Limb) -> Fraction | float:
        if self.has_chi:
            return self.chi_odds.options(by, self.opening_state).unguarded[limb]
        return roll_chances(self.scroll_rules, by, self.marks, limb)[0]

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
