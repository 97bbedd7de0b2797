"""The odds of one pairing under the house rule `chi`: of the bout, of each choice, and after each die.

They are irrational in general, so they are floats here, right to 1e-9.
"""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from dojo_rules.side import Side
from dojo_rules.solutions import Steps, remembered
from dojo_rules.unarmed import chi_solver
from dojo_rules.unarmed.arts import ARTS, Art
from dojo_rules.unarmed.checks import HouseRule, Strike, plan_art, plan_strike
from dojo_rules.unarmed.chi import ART_COST, BoutState, art_keys
from dojo_rules.unarmed.chi_solver import Attacks, BlowChances, BlowValues, Table, TurnValues, guess_value, place
from dojo_rules.unarmed.events import StrikeBegan
from dojo_rules.unarmed.monk import Limb, Monk

_PLACES_KEPT = 10**12


class Options(NamedTuple):
    """The attacker's chance to win the bout after each way that his choice can go."""

    parried: float
    unguarded: dict[Limb, float]
    arts: dict[str, float]  # By key. Empty if he has too little chi.

    @property
    def plain(self) -> float:
        """With a plain strike, if both guess as well as can be."""
        return guess_value(self.parried, *self.unguarded.values())

    @property
    def best_art(self) -> str | None:
        """The key of his art, if that is worth more than a plain strike."""
        key = max(self.arts, key=self.arts.__getitem__, default=None)
        return key if key and self.arts[key] > self.plain else None

    def strike_share(self, limb: Limb) -> float:
        """How often a plain strike should use `limb`."""
        return self.guard_share(limb.other)

    def guard_share(self, limb: Limb) -> float:
        """How often the defender should guard against `limb`."""
        this, other = (self.unguarded[each] - self.parried for each in (limb, limb.other))
        return this / (this + other) if this * other > 0 else 0.5 if this == other else float(this > other)


class ChiOdds:
    """Get one from `Matchup.chi_odds`. `by` is always the attacker, and every chance is his."""

    def __init__(self, a: Monk, b: Monk, rules: Collection[HouseRule]) -> None:
        self._keys = {Side.A: list(art_keys(ARTS[a.art])), Side.B: list(art_keys(ARTS[b.art]))}
        self._attacks = {Side.A: _attacks(a, b, rules), Side.B: _attacks(b, a, rules)}
        self._starts = dict(zip(Side, chi_solver.solve(*self._attacks.values()), strict=True))

    def turn(self, by: Side, state: BoutState) -> float:
        """Before he chooses."""
        return self._start(by)[at(by, state)]

    def options(self, by: Side, state: BoutState) -> Options:
        values, here = self._turn(by), at(by, state)
        paid = chi_solver.art_places(self._attacks_by(by).before_art)[here]
        arts = {key: blows[0].hit[paid] for key, blows in zip(self._keys[by], values.arts, strict=True)}
        return Options(
            values.parried[here],
            {Limb.FIST: values.fist.hit[here], Limb.KICK: values.kick.hit[here]},
            arts if state.chi(by) >= ART_COST else {},
        )

    def blow(self, by: Side, limb: Limb, state: BoutState) -> BlowValues:
        """The tables of the blow under way. Read them `at` a state."""
        values = self._turn(by)
        if state.art_key:
            return values.arts[self._keys[by].index(state.art_key)][state.blow]
        return values.fist if limb is Limb.FIST else values.kick

    def with_choices(self, first: Side, strikes: Mapping[Side, Sequence[StrikeBegan]]) -> float:
        """The chance of `first` if each side's strikes are these, as long as they last, and then the best.

        An art that cannot be paid for is a plain strike with its limb. Second breaths are taken where they help.
        """
        values = self._starts[first]
        for turn in reversed(range(max(map(len, strikes.values())))):
            for by in (first.other, first):
                ahead = chi_solver.turn_values(self._attacks[by], values)
                values = self._after(strikes[by][turn], ahead) if turn < len(strikes[by]) else ahead.start
        return values[at(first, BoutState())]

    def _after(self, began: StrikeBegan, ahead: TurnValues) -> list[float]:
        blow = ahead.fist if began.limb is Limb.FIST else ahead.kick
        plain = ahead.parried if began.guard is began.limb else blow.hit
        if not began.art:
            return plain
        art = ahead.arts[list(art_keys(ARTS[began.art]).values()).index(began.limb)][0].hit
        paid, cheapest = chi_solver.art_places(self._attacks_by(began.by).before_art), place(ART_COST, 0)
        return plain[:cheapest] + [art[each] for each in paid[cheapest:]]

    def _attacks_by(self, by: Side) -> Attacks:
        return self._attacks[by]

    def _start(self, by: Side) -> Table:
        return self._starts[by]

    def _turn(self, by: Side) -> TurnValues:
        return self._values[by]

    @cached_property
    def _values(self) -> dict[Side, TurnValues]:
        return {by: chi_solver.turn_values(self._attacks[by], self._starts[by.other]) for by in Side}


@remembered(512)
def chi_odds(a: Monk, b: Monk, rules: frozenset[HouseRule]) -> ChiOdds:
    return ChiOdds(a, b, rules)


def chi_steps(a: Monk, b: Monk, rules: Collection[HouseRule]) -> Steps[object]:
    return chi_solver.solve.in_steps(_attacks(a, b, rules), _attacks(b, a, rules))


def at(by: Side, state: BoutState) -> int:
    return place(state.chi(by), state.chi(by.other))


def as_fraction(chance: float) -> Fraction:
    """To twelve places, so that a chance has one type under all rules."""
    return Fraction(round(chance * _PLACES_KEPT), _PLACES_KEPT)


def attacks_of(art: Art, fist: Strike, kick: Strike, arts: Sequence[Sequence[Strike]]) -> Attacks:
    """`arts` has the blows for each of the art's keys."""
    blows, kicks = tuple(tuple(map(_chances, each)) for each in arts), (each[0].limb is Limb.KICK for each in arts)
    return Attacks(_chances(fist), _chances(kick), blows, art.before, art.after, tuple(kicks))


def _attacks(attacker: Monk, defender: Monk, rules: Collection[HouseRule]) -> Attacks:
    art = ARTS[attacker.art]
    fist, kick = (plan_strike(attacker, defender, limb, rules) for limb in Limb)
    return attacks_of(art, fist, kick, [plan_art(attacker, defender, limb, rules) for limb in art_keys(art).values()])


def _chances(strike: Strike) -> BlowChances:
    return float(strike.hit.chance), float(strike.wound.chance), float(strike.evade.chance)
