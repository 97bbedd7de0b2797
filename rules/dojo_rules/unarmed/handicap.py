"""The evade handicap between friends (U4)."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from dojo_rules.side import Side
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import USUAL_EV

EVADES = range(2, 7)


def handicapped(matchup: Matchup, side: Side, ev: int) -> Matchup:
    """The same pair, with one monk's Ev changed. A lower number is a help."""
    monk = replace(matchup.monk(side), ev=ev)
    return replace(matchup, a=monk) if Side(side) is Side.A else replace(matchup, b=monk)


def fairest(matchup: Matchup) -> Matchup:
    """The pair brought closest to even by giving at most one of them another Ev than the usual."""
    usual = handicapped(handicapped(matchup, Side.A, USUAL_EV), Side.B, USUAL_EV)
    candidates = [usual, *(handicapped(usual, side, ev) for side, ev in product(Side, EVADES))]
    return min(candidates, key=lambda candidate: abs(candidate.win_chance(Side.A) - Fraction(1, 2)))
