"""The arithmetic of a bout, in plain integers: a `Fraction` costs more than all the rest together."""

from itertools import product

from dojo_rules.unarmed.checks import SIDES, UNGUARDED_DICE, Targets, passing_rolls

Ratio = tuple[int, int]  # A chance as numerator and denominator, not in lowest terms.

_PLAIN_OUTCOMES: int = SIDES**3
_UNGUARDED_OUTCOMES: int = SIDES ** (2 * UNGUARDED_DICE + 1)


def _knockouts(dice: int) -> dict[Targets, int]:
    targets = range(2, SIDES + 1)
    return {
        (hit, wound, evade): passing_rolls(hit, dice) * passing_rolls(wound, dice) * (evade - 1)
        for hit, wound, evade in product(targets, targets, targets)
    }


_PLAIN, _UNGUARDED = _knockouts(1), _knockouts(UNGUARDED_DICE)


def knockouts(targets: Targets, guarded: bool) -> int:
    """In how many of the ways that all its dice can fall a strike hits, wounds and is not evaded."""
    return (_UNGUARDED if guarded else _PLAIN)[targets]


def turn_chance(fist: Targets, kick: Targets, guarded: bool) -> Ratio:
    """The chance that one turn knocks out: with the better limb, or under `guard` with both sides mixing (G4)."""
    if guarded:
        f, k = _UNGUARDED[fist], _UNGUARDED[kick]
        return f * k, (f + k) * _UNGUARDED_OUTCOMES
    f, k = _PLAIN[fist], _PLAIN[kick]
    return f if f > k else k, _PLAIN_OUTCOMES


def bout_chance(mine: Ratio, theirs: Ratio, first: bool | None) -> Ratio:
    """My chance of the bout from each side's `turn_chance`. `first`: whether I strike first; None if a die decides."""
    (p, p_of), (q, q_of) = mine, theirs
    # Striking first I win p / (p + q - pq). Striking second, I must first survive one q.
    leading, trailing = p * q_of, p * (q_of - q)
    whole = trailing + q * p_of
    if first is None:
        return leading + trailing, 2 * whole
    return leading if first else trailing, whole
