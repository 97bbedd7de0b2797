"""The value of every position under the house rule `chi`, when both monks play as well as can be.

It knows only chances, so pairings with the same targets share one solution. A `Table` holds the attacker's chance to
win the bout for each pair of chi counts, at the index `place(his, the defender's)`.
"""

from collections.abc import Callable, Sequence
from itertools import count
from operator import mul, sub
from typing import NamedTuple

from dojo_rules.solutions import SteppedSolver, Steps, remembered
from dojo_rules.unarmed.chi import ART_COST, MOST_CHI, within_limits
from dojo_rules.unarmed.hooks import ChiChange

Table = list[float]
BlowChances = tuple[float, float, float]  # Of passing the roll to hit, to wound and to evade.

_ROW = MOST_CHI + 1
_PLACES = range(_ROW * _ROW)
_SETTLED = 1e-11  # The slowest bouts are about forty times as far from their value as from the last sweep.
_MEMORY = 6
_MOST_GUESSES = 100  # Then plain sweeps, which always settle.


class Attacks(NamedTuple):
    """What one monk can do to the other. `arts` has the blows of his art for each way of choosing it."""

    fist: BlowChances
    kick: BlowChances
    arts: tuple[tuple[BlowChances, ...], ...]
    before_art: ChiChange | None
    after_art: ChiChange | None
    art_kicks: tuple[bool, ...]  # For each way of choosing it, whether it begins with a kick.


class MarkedTurn(NamedTuple):
    """A turn under scrolls' marks. `following` numbers the turns after it, as in `ScrollRules.positions`."""

    of_a: bool
    attacks: Attacks
    following: tuple[int, ...]


class BlowValues(NamedTuple):
    """Before each roll, before each that is being repeated, and once the blow has failed in each way."""

    hit: Table
    hit_again: Table
    wound: Table
    wound_again: Table
    evade: Table
    evade_again: Table
    missed: Table
    shrugged: Table
    evaded: Table


class TurnValues(NamedTuple):
    start: Table
    parried: Table
    fist: BlowValues
    kick: BlowValues
    arts: list[list[BlowValues]]


def place(own: int, rival: int) -> int:
    return own * _ROW + rival


@remembered(64)
def shifted(own: int, rival: int) -> tuple[int, ...]:
    """For each place, the place after the attacker and the defender gain so much."""
    return tuple(place(within_limits(at // _ROW + own), within_limits(at % _ROW + rival)) for at in _PLACES)


def art_places(before: ChiChange | None) -> tuple[int, ...]:
    """For each place at which an art can be paid for, the place as its first blow begins."""
    return shifted(before.own - ART_COST, before.rival) if before else shifted(-ART_COST, 0)


_SWAPPED = [place(at % _ROW, at // _ROW) for at in _PLACES]
_PARRIED = shifted(0, 1)


def _solve(a: Attacks, b: Attacks) -> Steps[tuple[Table, Table]]:
    """The values at the start of a's turn, and of b's."""

    def sweep(values: Table) -> Steps[Table]:
        for attacks in (b, a):
            yield
            values = turn_values(attacks, values).start
        return values

    of_a = yield from settle(sweep, len(_PLACES))
    return of_a, turn_values(b, of_a).start


def _solve_marked(turns: tuple[MarkedTurn, ...]) -> Steps[list[Table]]:
    """The values at the start of each turn."""
    of_a, of_b = ([at for at, turn in enumerate(turns) if turn.of_a is side] for side in (True, False))
    tables: list[Table] = [[] for _ in turns]

    def sweep(guess: Table) -> Steps[Table]:
        for number, at in enumerate(of_a):
            tables[at] = guess[number * len(_PLACES) : (number + 1) * len(_PLACES)]
        for at in (*of_b, *of_a):
            yield
            tables[at] = marked_turn_values(turns[at], tables).start
        return [value for at in of_a for value in tables[at]]

    yield from settle(sweep, len(of_a) * len(_PLACES))
    return tables


solve, solve_marked = SteppedSolver(_solve, 4096), SteppedSolver(_solve_marked, 1024)


def settle(sweep: Callable[[Table], Steps[Table]], length: int) -> Steps[Table]:
    """The values that `sweep` leaves as they are.

    Plain sweeps would take hundreds of rounds in a slow pairing. Each guess therefore also removes the part of the
    error that the last few sweeps explain (Anderson acceleration), which needs about twenty.
    """
    guess, last = [0.5] * length, None
    known: list[tuple[Table, Table]] = []  # Orthonormal changes of the error, with the changes of the sweep's result.
    for sweeps in count():
        swept = yield from sweep(guess)
        error = list(map(sub, swept, guess))
        size = max(map(abs, error))
        if size < _SETTLED:
            break
        if last is None or size > last[2] or sweeps > _MOST_GUESSES:
            known = []
            guess, last = swept, None if last else (error, swept, size)
            continue
        known = _orthonormal(
            known if len(known) < _MEMORY else [],
            *(list(map(sub, *pair)) for pair in zip((error, swept), last[:2], strict=True)),
        )
        guess, last = swept, (error, swept, size)
        for direction, effect in known:
            share = sum(map(mul, direction, error))
            guess = [value - share * change for value, change in zip(guess, effect, strict=True)]
    return swept


def _orthonormal(known: list[tuple[Table, Table]], direction: Table, effect: Table) -> list[tuple[Table, Table]]:
    for old_direction, old_effect in known:
        share = sum(map(mul, old_direction, direction))
        direction = [new - share * old for new, old in zip(direction, old_direction, strict=True)]
        effect = [new - share * old for new, old in zip(effect, old_effect, strict=True)]
    length = sum(map(mul, direction, direction)) ** 0.5
    if length < 1e-15:
        return known
    return [*known, ([value / length for value in direction], [value / length for value in effect])]


def turn_values(attacks: Attacks, rival_start: Table) -> TurnValues:
    """One turn, given the values at the start of the rival's next."""
    failed = _seen_by_rival(rival_start)
    return _turn(attacks, failed, (failed,) * 3, (failed,) * 3)


def marked_turn_values(turn: MarkedTurn, starts: Sequence[Table]) -> TurnValues:
    """Given the values at the start of every turn."""
    failed = {at: _seen_by_rival(starts[at]) for at in set(turn.following)}
    ends = [failed[at] for at in turn.following]
    return _turn(turn.attacks, ends[6], ends[:3], ends[3:6])


def _seen_by_rival(start: Table) -> Table:
    return [1 - start[at] for at in _SWAPPED]


def _turn(attacks: Attacks, stopped: Table, fist_ends: Sequence[Table], kick_ends: Sequence[Table]) -> TurnValues:
    """`stopped` is before a parry's chi is paid. Each limb ends missed, shrugged or evaded."""
    fist, kick = _blow(attacks.fist, *fist_ends), _blow(attacks.kick, *kick_ends)
    parried = [stopped[at] for at in _PARRIED]
    start = list(map(guess_value, parried, fist.hit, kick.hit))
    arts = []
    for chances, kicks in zip(attacks.arts, attacks.art_kicks, strict=True):
        ends, plain, same = (kick_ends, attacks.kick, kick) if kicks else (fist_ends, attacks.fist, fist)
        if change := attacks.after_art:
            ends = [[end[at] for at in shifted(change.own, change.rival)] for end in ends]
        arts.append([same] if chances == (plain,) and not change else _blows(chances, ends))
    paid = art_places(attacks.before_art)
    for blows in arts:
        first = blows[0].hit
        for at in _PLACES[place(ART_COST, 0) :]:
            if first[paid[at]] > start[at]:
                start[at] = first[paid[at]]
    return TurnValues(start, parried, fist, kick, arts)


def guess_value(parried: float, fist: float, kick: float) -> float:
    """What a plain strike is worth when both guess well, from its worth if parried and with each limb unguarded."""
    f, k = fist - parried, kick - parried
    return parried + f * k / (f + k) if f * k > 0 else parried


def _blows(blows: tuple[BlowChances, ...], ends: Sequence[Table]) -> list[BlowValues]:
    values: list[BlowValues] = []
    for chances in reversed(blows):
        values.insert(0, _blow(chances, *([values[0].hit] * 3 if values else ends)))
    return values


def _blow(chances: BlowChances, missed: Table, shrugged: Table, evaded: Table) -> BlowValues:
    """One pass over the places does all three rolls, because the solver spends most of its time here."""
    hits, wounds, evades = chances
    misses, shrugs, falls = 1 - hits, 1 - wounds, 1 - evades
    values = BlowValues([], [], [], [], [], [], missed, shrugged, evaded)
    hit, hit_again, wound, wound_again, evade, evade_again = values[:6]
    for at, if_missed, if_shrugged, if_evaded in zip(_PLACES, missed, shrugged, evaded, strict=True):
        evade_again.append(value := evades * if_evaded + falls)
        if at % _ROW:  # The defender has chi, and rolls again at the place before this one (C4).
            value = evades * if_evaded + falls * evade_again[at - 1]
        evade.append(value)
        # The attacker takes a second breath wherever it helps (C3), and rolls again a row before this place.
        wound_again.append(value := wounds * value + shrugs * if_shrugged)
        if at >= _ROW and (gain := wound_again[at - _ROW] - if_shrugged) > 0:
            value += shrugs * gain
        wound.append(value)
        hit_again.append(value := hits * value + misses * if_missed)
        if at >= _ROW and (gain := hit_again[at - _ROW] - if_missed) > 0:
            value += misses * gain
        hit.append(value)
    return values
