"""A matchup taken apart for study: a strike's tree, the speed ladder, the length of a bout, and what-ifs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from math import sqrt
from typing import NamedTuple

from dojo_rules.dice import Dice
from dojo_rules.errors import IllegalMonk
from dojo_rules.side import Side
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.checks import Check, Strike
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.chi_odds import as_fraction
from dojo_rules.unarmed.chi_outcomes import chi_lengths, chi_mean_length, turn_outcomes
from dojo_rules.unarmed.events import Result, StrikeEnded
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import POINTS, Limb, Monk
from dojo_rules.unarmed.notation import read_line, split_art
from dojo_rules.unarmed.speed import Tier, tier


class Sketch(Monk):
    """A monk for study, who may spend more than his points. `unspent` is then below 0. Every other rule holds."""

    __slots__ = ()

    def __post_init__(self) -> None:
        Monk(0, 0, 0, 0, 0, 0, self.w, self.ev)  # Raises if W or Ev is wrong.
        for stat, value in self.stats.items():
            if not 0 <= value < POINTS:
                raise IllegalMonk(f"{stat} is {value}, but can only be from 0 to {POINTS - 1} (U2)")


def with_stats(monk: Monk, changes: Mapping[str, int]) -> Monk:
    """The monk with other stats: a `Sketch` if they cost too much."""
    sketch = Sketch(*{**monk.stats, **changes}.values(), name=monk.name, art=monk.art, habit=monk.habit)
    return (
        sketch if sketch.unspent < 0 else Monk(*sketch.stats.values(), name=monk.name, art=monk.art, habit=monk.habit)
    )


def parse_sketch(text: str) -> Monk:
    """As `parse_monk`, but a `Sketch` if the stats cost too much."""
    line, art = split_art(text)
    name, stats = read_line(line)
    return with_stats(Sketch(**stats, name=name, art=art, habit=None, scrolls=()), {})


class Fork(NamedTuple):
    """One roll of a strike, which either stops it with `result` or lets it go on."""

    check: Check
    rule: str
    result: Result
    goes_on: Fraction  # Once this roll is reached.
    ends_here: Fraction  # Of all strikes.


def strike_tree(strike: Strike) -> tuple[Fork, ...]:
    """Hit, wound and evade. What goes on past all three is `strike.ko`."""
    forks, reached = [], Fraction(1)
    for check, rule, result, goes_on in (
        (strike.hit, "U12", Result.MISSED, strike.hit.chance),
        (strike.wound, "U13", Result.SHRUGGED, strike.wound.chance),
        (strike.evade, "U15", Result.EVADED, 1 - strike.evade.chance),
    ):
        forks.append(Fork(check, rule, result, goes_on, reached * (1 - goes_on)))
        reached *= goes_on
    return tuple(forks)


def speed_ladder(rival_speed: int) -> dict[Tier, int]:
    """The least speed that earns each tier against a rival (U7-U10)."""
    rungs = (rung for rung in Tier if rung is not Tier.NOT_FASTER)
    return {rung: next(speed for speed in count() if tier(speed, rival_speed) >= rung) for rung in rungs}


def turn_knockout(matchup: Matchup, side: Side, state: BoutState | None = None) -> Fraction:
    """The chance that one turn of `side` ends the bout, with best play by both. `state` counts under `chi`."""
    if matchup.has_chi:
        return as_fraction(turn_outcomes(matchup, side, state or BoutState())[None])
    unparried = {limb: 1 - matchup.guard_share(side.other, limb) for limb in Limb}
    chances = (matchup.strike_share(side, limb) * unparried[limb] * matchup.strike(side, limb).ko for limb in Limb)
    return sum(chances, Fraction(0))


def bout_lengths(matchup: Matchup, longest: int, state: BoutState | None = None) -> list[float]:
    """The chance that a bout takes exactly 1, 2, ... `longest` strikes. As fractions they grow enormous."""
    if matchup.has_chi:
        return chi_lengths(matchup, _openings(matchup), state or BoutState(), longest)
    knockout = {side: float(turn_knockout(matchup, side)) for side in Side}
    chances = [0.0] * longest
    for attacker, share in _openings(matchup).items():
        reached = float(share)
        for strike in range(longest):
            chances[strike] += reached * knockout[attacker]
            reached, attacker = reached * (1 - knockout[attacker]), attacker.other
    return chances


def mean_length(matchup: Matchup, state: BoutState | None = None) -> Fraction:
    """How many strikes a bout takes on average."""
    if matchup.has_chi:
        return as_fraction(chi_mean_length(matchup, _openings(matchup), state or BoutState()))
    mean = Fraction(0)
    for first, share in _openings(matchup).items():
        p, q = turn_knockout(matchup, first), turn_knockout(matchup, first.other)
        mean += share * (2 - p) / (p + q - p * q)
    return mean


def _openings(matchup: Matchup) -> dict[Side, Fraction]:
    return {matchup.first: Fraction(1)} if matchup.first else dict.fromkeys(Side, Fraction(1, 2))


def usual_error(chance: Fraction, bouts: int) -> float:
    """How far from `chance` a tally of so many bouts may stray: about 19 tallies in 20 stay within it."""
    return 1.96 * sqrt(chance * (1 - chance) / bouts)


class BoutTally:
    """Bouts between two AIs, really rolled, as many at a time as the caller has time for."""

    def __init__(self, matchup: Matchup, dice: Dice, choices: Dice, state: BoutState | None = None) -> None:
        self.matchup, self._state = matchup, state
        self.wins_after: list[int] = []  # Side a's, after each bout.
        self.lengths: Counter[int] = Counter()
        self.strikes = 0
        self._dice, self._choices = dice, choices

    @property
    def bouts(self) -> int:
        return len(self.wins_after)

    @property
    def wins(self) -> int:
        return self.wins_after[-1] if self.wins_after else 0

    def roll(self) -> None:
        bout = Bout(self.matchup, self._dice, state=self._state)
        self.wins_after.append(self.wins + (bout.play_out(self._choices) is Side.A))
        length = sum(isinstance(event, StrikeEnded) for event in bout.events)
        self.lengths[length] += 1
        self.strikes += length


@dataclass(frozen=True)
class Axis:
    """One monk's stat."""

    side: Side
    stat: str

    def value(self, matchup: Matchup) -> int:
        return matchup.monk(self.side).stats[self.stat]

    def set_to(self, matchup: Matchup, value: int) -> Matchup:
        monk = with_stats(matchup.monk(self.side), {self.stat: value})
        return replace(matchup, a=monk) if self.side is Side.A else replace(matchup, b=monk)


class Cell(NamedTuple):
    across: int
    up: int
    matchup: Matchup
    chance: Fraction  # Side a's.

    @property
    def legal(self) -> bool:
        return self.matchup.a.unspent >= 0 and self.matchup.b.unspent >= 0


def heat_map(
    matchup: Matchup, across: Axis, up: Axis, columns: range, rows: range, state: BoutState | None = None
) -> Iterator[Cell]:
    """Side a's chance as two stats vary and all others stay as they are, row by row."""
    for y in rows:
        row = up.set_to(matchup, y)
        for x in columns:
            varied = across.set_to(row, x)
            yield Cell(x, y, varied, varied.win_chance(Side.A, state=state))
