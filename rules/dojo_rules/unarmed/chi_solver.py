"""The value of every position under the house rule `chi`, when both monks play as well as can be.

It knows only chances, so pairings with the same targets share one solution. A `Table` holds the attacker's chance to
win the bout for each pair of chi counts, at the index `place(his, the defender's)`.
"""

from functools import lru_cache
from itertools import count
from operator import mul, sub
from typing import NamedTuple

from dojo_rules.unarmed.chi import ART_COST, MOST_CHI, within_limits
from dojo_rules.unarmed.hooks import ChiChange

Table = list[float]
BlowChances = tuple[float, float, float]  # Of passing the roll to hit, to wound and to evade.

_ROW = MOST_CHI + 1
_PLACES = range(_ROW * _ROW)
_SETTLED = 1e-12  # The slowest bouts are a hundred times as far from their value as from the last sweep.
_MEMORY = 8
_MOST_GUESSES = 100  # Then plain sweeps, which always settle.


class Attacks(NamedTuple):
    """What one monk can do to the other. `arts` has the blows of his art for each way of choosing it."""

    fist: BlowChances
    kick: BlowChances
    arts: tuple[tuple[BlowChances, ...], ...]
    before_art: ChiChange | None
    after_art: ChiChange | None


class BlowValues(NamedTuple):
    """Before each roll, before each that is being repeated, and once the blow has failed."""

    hit: Table
    hit_again: Table
    wound: Table
    wound_again: Table
    evade: Table
    evade_again: Table
    failed: Table


class TurnValues(NamedTuple):
    start: Table
    fist: BlowValues
    kick: BlowValues
    arts: list[list[BlowValues]]


def place(own: int, rival: int) -> int:
    return own * _ROW + rival


@lru_cache(maxsize=64)
def shifted(own: int, rival: int) -> tuple[int, ...]:
    """For each place, the place after the attacker and the defender gain so much."""
    return tuple(place(within_limits(at // _ROW + own), within_limits(at % _ROW + rival)) for at in _PLACES)


def art_places(before: ChiChange | None) -> tuple[int, ...]:
    """For each place at which an art can be paid for, the place as its first blow begins."""
    return shifted(before.own - ART_COST, before.rival) if before else shifted(-ART_COST, 0)


_SWAPPED = [place(at % _ROW, at // _ROW) for at in _PLACES]
_PARRIED = shifted(0, 1)


@lru_cache(maxsize=4096)
def solve(a: Attacks, b: Attacks) -> tuple[Table, Table]:
    """The values at the start of a's turn, and of b's.

    Plain sweeps would take hundreds of rounds in a slow pairing. Each guess therefore also removes the part of the
    error that the last few sweeps explain (Anderson acceleration), which needs about twenty.
    """
    guess, last = [0.5] * len(_PLACES), None
    known: list[tuple[Table, Table]] = []  # Orthonormal changes of the error, with the changes of the sweep's result.
    for sweep in count():
        of_b = turn_values(b, guess).start
        of_a = turn_values(a, of_b).start
        error = list(map(sub, of_a, guess))
        size = max(map(abs, error))
        if size < _SETTLED:
            break
        if last is None or size > last[2] or sweep > _MOST_GUESSES:
            known = []
            guess, last = of_a, None if last else (error, of_a, size)
            continue
        known = _orthonormal(
            known if len(known) < _MEMORY else [],
            *(list(map(sub, *pair)) for pair in zip((error, of_a), last[:2], strict=True)),
        )
        guess, last = of_a, (error, of_a, size)
        for direction, effect in known:
            share = sum(map(mul, direction, error))
            guess = [value - share * change for value, change in zip(guess, effect, strict=True)]
    return of_a, of_b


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
    failed = [1 - rival_start[at] for at in _SWAPPED]
    fist, kick = _blow(attacks.fist, failed), _blow(attacks.kick, failed)
    start = [guess_value(failed[parried], f, k) for parried, f, k in zip(_PARRIED, fist.hit, kick.hit, strict=True)]
    change = attacks.after_art
    art_failed = [failed[at] for at in shifted(change.own, change.rival)] if change else failed
    plain = {} if change else {(attacks.fist,): [fist], (attacks.kick,): [kick]}
    arts = [plain.get(blows) or _blows(blows, art_failed) for blows in attacks.arts]  # type: ignore[arg-type]
    paid = art_places(attacks.before_art)
    for blows in arts:
        first = blows[0].hit
        for at in _PLACES[place(ART_COST, 0) :]:
            if first[paid[at]] > start[at]:
                start[at] = first[paid[at]]
    return TurnValues(start, fist, kick, arts)


def guess_value(parried: float, fist: float, kick: float) -> float:
    """What a plain strike is worth when both guess well, from its worth if parried and with each limb unguarded."""
    f, k = fist - parried, kick - parried
    return parried + f * k / (f + k) if f * k > 0 else parried


def _blows(blows: tuple[BlowChances, ...], failed: Table) -> list[BlowValues]:
    values: list[BlowValues] = []
    for chances in reversed(blows):
        values.insert(0, _blow(chances, values[0].hit if values else failed))
    return values


def _blow(chances: BlowChances, failed: Table) -> BlowValues:
    hits, wounds, evades = chances
    falls = 1 - evades
    evade_again = [evades * value + falls for value in failed]
    # With chi, the defender rolls again at the place before this one (C4).
    evade = [evades * failed[at] + falls * evade_again[at - 1] if at % _ROW else evade_again[at] for at in _PLACES]
    wound, wound_again = _roll(wounds, evade, failed)
    hit, hit_again = _roll(hits, wound, failed)
    return BlowValues(hit, hit_again, wound, wound_again, evade, evade_again, failed)


def _roll(passes: float, passed: Table, failed: Table) -> tuple[Table, Table]:
    """With a second breath wherever it helps (C3), and with none."""
    fails = 1 - passes
    once = [passes * good + fails * bad for good, bad in zip(passed, failed, strict=True)]
    gains = zip(once[_ROW:], failed[_ROW:], once, strict=False)
    return once[:_ROW] + [value + fails * (again - bad) if again > bad else value for value, bad, again in gains], once
