"""The odds of a pairing with scrolls, from any position. `by` is always the attacker, and every chance is his."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from dojo_rules.side import Side
from dojo_rules.solutions import SteppedSolver, Steps, remembered
from dojo_rules.unarmed import chi_solver
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.checks import HouseRule, Strike
from dojo_rules.unarmed.chi import art_keys
from dojo_rules.unarmed.chi_odds import ChiOdds, as_fraction, at, attacks_of
from dojo_rules.unarmed.chi_solver import Attacks, MarkedTurn, Table, TurnValues, guess_value
from dojo_rules.unarmed.events import Result, StrikeBegan
from dojo_rules.unarmed.mark_solver import PlainTurn, Ways, solve_exactly, solve_guarded
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.scroll_rules import FAILURES, Position, ScrollRules, opening_chi

_OPENINGS = ((Side.A, 0), (Side.B, 0))


def turn_value(scrolls: ScrollRules, by: Side, marks: int) -> Fraction:
    """Before he chooses, without `chi`. Exact, or under `guard` rounded to twelve places and right to nine."""
    values = _plain_values(scrolls, _OPENINGS)
    return (values if (by, marks) in values else _plain_values(scrolls, ((by, marks),)))[by, marks]


def failure_chance(scrolls: ScrollRules, by: Side, marks: int, limb: Limb, result: Result) -> Fraction:
    """His chance once his strike has failed with this result."""
    return 1 - turn_value(scrolls, by.other, scrolls.marks_after(by, marks, limb, result))


@remembered(512)
def roll_chances(scrolls: ScrollRules, by: Side, marks: int, limb: Limb) -> tuple[Fraction, Fraction, Fraction]:
    """With a strike that is not parried: before the roll to hit, before that to wound, and before the evade."""
    strike = scrolls.strike(by, limb, marks)
    missed, shrugged, evaded = (failure_chance(scrolls, by, marks, limb, result) for result in FAILURES)
    evade = 1 - strike.evade.chance * (1 - evaded)
    wound = shrugged + strike.wound.chance * (evade - shrugged)
    return missed + strike.hit.chance * (wound - missed), wound, evade


def chance_with_choices(scrolls: ScrollRules, first: Side, strikes: Mapping[Side, Sequence[StrikeBegan]]) -> Fraction:
    """The chance of `first` if each side's strikes are these, as long as they last, and then the best. Without chi."""
    positions, values = scrolls.positions(*_OPENINGS), list(_plain_values(scrolls, _OPENINGS).values())
    for by, began in _backwards(first, strikes):
        for number, ((striker, marks), after) in enumerate(positions.items()):
            if striker is by:
                fist, kick = (
                    1 - sum(Fraction(ways, limb.whole) * values[to] for ways, to in limb.failures)
                    for limb in _limbs(scrolls, by, marks, after)
                )
                parried = 1 - values[after[6]] if HouseRule.GUARD in scrolls.rules else None
                values[number] = _chosen(began, Fraction(fist), Fraction(kick), parried)
    return values[_OPENINGS.index((first, 0))]


def _chosen(began: StrikeBegan | None, fist: Fraction, kick: Fraction, parried: Fraction | None) -> Fraction:
    if began is None:
        return max(fist, kick) if parried is None else as_fraction(guess_value(*map(float, (parried, fist, kick))))
    return parried if began.parried and parried is not None else fist if began.limb is Limb.FIST else kick


def _backwards(first: Side, strikes: Mapping[Side, Sequence[StrikeBegan]]) -> Iterator[tuple[Side, StrikeBegan | None]]:
    for turn in reversed(range(max(map(len, strikes.values())))):
        for by in (first.other, first):
            yield by, strikes[by][turn] if turn < len(strikes[by]) else None


class ScrollChiOdds(ChiOdds):
    """The Arcade odds of a pairing with scrolls, at the given marks."""

    def __init__(self, scrolls: ScrollRules, marks: int) -> None:
        self._scrolls, self._marks = scrolls, marks
        self._keys = {side: list(art_keys(ARTS[monk.art])) for side, monk in scrolls.monks.items()}
        self._turns: dict[Side, TurnValues] = {}

    def with_choices(self, first: Side, strikes: Mapping[Side, Sequence[StrikeBegan]]) -> float:
        solved = _chi_values(self._scrolls, _OPENINGS)
        tables = list(solved[first, 0][2])
        for by, began in _backwards(first, strikes):
            for number, ((striker, _), (turn, _, _)) in enumerate(solved.items()):
                if striker is by:
                    ahead = chi_solver.marked_turn_values(turn, tables)
                    tables[number] = self._after(began, ahead) if began else ahead.start
        return tables[_OPENINGS.index((first, 0))][at(first, opening_chi(*self._scrolls.monks.values()))]

    def _attacks_by(self, by: Side) -> Attacks:
        return self._solved(by)[0].attacks

    def _start(self, by: Side) -> Table:
        return self._solved(by)[1]

    def _turn(self, by: Side) -> TurnValues:
        if by not in self._turns:
            turn, _, tables = self._solved(by)
            self._turns[by] = chi_solver.marked_turn_values(turn, tables)
        return self._turns[by]

    def _solved(self, by: Side) -> tuple[MarkedTurn, Table, list[Table]]:
        position, solved = (by, self._marks), _chi_values(self._scrolls, _OPENINGS)
        return (solved if position in solved else _chi_values(self._scrolls, (position,)))[position]


scroll_chi_odds = remembered(256)(ScrollChiOdds)


@remembered(512)
def _plain_values(scrolls: ScrollRules, starts: tuple[Position, ...]) -> dict[Position, Fraction]:
    positions, guarded = scrolls.positions(*starts), HouseRule.GUARD in scrolls.rules
    turns = tuple(
        PlainTurn(by is Side.A, _limbs(scrolls, by, marks, after), after[6] if guarded else None)
        for (by, marks), after in positions.items()
    )
    values = map(as_fraction, solve_guarded(turns)) if guarded else solve_exactly(turns)
    return dict(zip(positions, values, strict=True))


def _limbs(scrolls: ScrollRules, by: Side, marks: int, after: list[int]) -> tuple[Ways, Ways]:
    fist, kick = scrolls.strike(by, Limb.FIST, marks), scrolls.strike(by, Limb.KICK, marks)
    return _ways(fist, after[:3]), _ways(kick, after[3:6])


def _ways(strike: Strike, after: list[int]) -> Ways:
    (hits, of_hit), (wounds, of_wound), (evades, of_evade) = (
        check.chance.as_integer_ratio() for check in (strike.hit, strike.wound, strike.evade)
    )
    failures = ((of_hit - hits) * of_wound * of_evade, hits * (of_wound - wounds) * of_evade, hits * wounds * evades)
    return Ways(of_hit * of_wound * of_evade, tuple(zip(failures, after, strict=True)))


def _solve_with_chi(
    scrolls: ScrollRules, starts: tuple[Position, ...]
) -> Steps[dict[Position, tuple[MarkedTurn, Table, list[Table]]]]:
    def attacks(by: Side, marks: int) -> Attacks:
        art = ARTS[scrolls.monks[by].art]
        fist, kick = (scrolls.strike(by, limb, marks) for limb in Limb)
        return attacks_of(art, fist, kick, [scrolls.art_blows(by, limb, marks) for limb in art_keys(art).values()])

    positions = scrolls.positions(*starts)
    turns = []
    for (by, marks), after in positions.items():
        yield
        turns.append(MarkedTurn(by is Side.A, attacks(by, marks), tuple(after)))
    tables = yield from chi_solver.solve_marked.in_steps(tuple(turns))
    return {position: (turn, table, tables) for position, turn, table in zip(positions, turns, tables, strict=True)}


_chi_values = SteppedSolver(_solve_with_chi, 256)


def scroll_chi_steps(scrolls: ScrollRules) -> Steps[object]:
    return _chi_values.in_steps(scrolls, _OPENINGS)
