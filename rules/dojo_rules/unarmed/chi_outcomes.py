"""Where a strike leads under the house rule `chi`, and so how long a bout lasts, when both play as well as can be.

The solver works backwards from the end of a bout to what a position is worth. This follows its choices forwards.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from dojo_rules.side import Side
from dojo_rules.solutions import remembered
from dojo_rules.unarmed.checks import Check, Strike
from dojo_rules.unarmed.chi import ART_COST, BoutState, art_keys
from dojo_rules.unarmed.chi_odds import at
from dojo_rules.unarmed.chi_solver import Table
from dojo_rules.unarmed.hooks import ChiChange
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb

Outcomes = dict[BoutState | None, float]  # The chance of each state afterwards. None is a knock-out.
_Spread = dict[BoutState, float]
_NEGLIGIBLE = 1e-9


def strike_outcomes(matchup: Matchup, by: Side, state: BoutState, key: str) -> Outcomes:
    """After an unguarded strike with the limb `key`, or the art that it chooses. Second breaths are counted in."""
    art = matchup.art(by)
    if key in art_keys(art):
        paid = _changed(state.gaining(by, -ART_COST), by, art.before)
        blows, after = matchup.art_blows(by, art_keys(art)[key]), art.after
    else:
        paid, blows, after = state, (matchup.strike(by, Limb(key)),), None
    standing = {paid: 1.0}
    for number, blow in enumerate(blows):
        under_way = replace(state, art_key=key, blow=number) if key in art_keys(art) else state
        standing = _survivors(matchup, by, blow, under_way, standing)
    outcomes: Outcomes = defaultdict(float, {None: 1 - sum(standing.values())})
    for reached, chance in standing.items():
        outcomes[_changed(reached, by, after)] += chance
    return dict(outcomes)


@remembered(128)
def turn_outcomes(matchup: Matchup, by: Side, state: BoutState) -> Outcomes:
    options = matchup.chi_odds.options(by, state)
    if options.best_art:
        return strike_outcomes(matchup, by, state, options.best_art)
    outcomes: Outcomes = defaultdict(float)
    for limb in Limb:
        used, guarded = options.strike_share(limb), options.guard_share(limb)
        outcomes[state.gaining(by.other, 1)] += used * guarded
        for reached, chance in strike_outcomes(matchup, by, state, limb).items():
            outcomes[reached] += used * (1 - guarded) * chance
    return dict(outcomes)


def chi_lengths(matchup: Matchup, openings: Mapping[Side, Fraction], state: BoutState, longest: int) -> list[float]:
    """The chance that a bout takes exactly 1, 2, ... `longest` strikes."""
    chances = list(islice(_endings(matchup, openings, state), longest))
    return chances + [0.0] * (longest - len(chances))


def chi_mean_length(matchup: Matchup, openings: Mapping[Side, Fraction], state: BoutState) -> float:
    return sum(length * chance for length, chance in enumerate(_endings(matchup, openings, state), 1))


def _endings(matchup: Matchup, openings: Mapping[Side, Fraction], state: BoutState) -> Iterator[float]:
    """Positions go by number, because a slow pairing takes a thousand strikes to die away."""
    positions = [(by, state) for by in openings]
    knockouts, moves = [], []
    for by, here in positions:  # It grows as new ones are reached.
        outcomes = turn_outcomes(matchup, by, here)
        onward = {(by.other, reached): chance for reached, chance in outcomes.items() if reached}
        positions += [position for position in onward if position not in positions]
        knockouts.append(outcomes[None])
        moves.append([(positions.index(position), chance) for position, chance in onward.items()])
    shares = [*map(float, openings.values()), *[0.0] * (len(positions) - len(openings))]
    while sum(shares) > _NEGLIGIBLE:
        yield sum(share * knockout for share, knockout in zip(shares, knockouts, strict=True))
        before, shares = shares, [0.0] * len(shares)
        for share, ways in zip(before, moves, strict=True):
            for place, chance in ways if share else ():
                shares[place] += share * chance


def _survivors(matchup: Matchup, by: Side, blow: Strike, under_way: BoutState, spread: _Spread) -> _Spread:
    values = matchup.chi_odds.blow(by, blow.limb, under_way)
    failed: _Spread = defaultdict(float)
    spread = _roll(by, blow.hit, spread, failed, (values.hit_again, values.missed))
    spread = _roll(by, blow.wound, spread, failed, (values.wound_again, values.shrugged))
    evade = float(blow.evade.chance)
    for state, share in spread.items():
        failed[state] += share * evade
        if state.chi(by.other):
            failed[state.gaining(by.other, -1)] += share * (1 - evade) * evade
    return failed


def _roll(by: Side, check: Check, spread: _Spread, failed: _Spread, values: tuple[Table, Table]) -> _Spread:
    """Returns what passes, and adds the rest to `failed`. `values` are those of a second breath and of none."""
    chance, (again, stopped) = float(check.chance), values
    passed: _Spread = defaultdict(float)
    for state, share in spread.items():
        passed[state] += share * chance
        spent = state.gaining(by, -1)
        if state.chi(by) and again[at(by, spent)] > stopped[at(by, state)]:
            passed[spent] += share * (1 - chance) * chance
            failed[spent] += share * (1 - chance) ** 2
        else:
            failed[state] += share * (1 - chance)
    return passed


def _changed(state: BoutState, by: Side, change: ChiChange | None) -> BoutState:
    return state.gaining(by, change.own).gaining(by.other, change.rival) if change else state
