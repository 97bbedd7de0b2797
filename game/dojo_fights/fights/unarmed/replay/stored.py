"""An unarmed match as its file holds it, and the check of that against the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from dojo_fights.data.names import text_fault
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_rules import Bout, FirstStrikerDecided, HouseRule, Limb, Matchup, Result, RulesError, Side, StrikeEnded
from dojo_rules.plain import DataError, require
from dojo_rules.tournaments.tournament import wins_needed

MOST_STRIKES = 5000
MOST_BOUTS = 15
LONGEST_TITLE = 100


@dataclass(frozen=True)
class StoredStrike:
    """Who struck and what came of it follow from the rest. They are here so that a changed file is noticed."""

    by: Side
    limb: Limb
    rolls: tuple[int, ...]
    result: Result
    guard: Limb | None = None


@dataclass(frozen=True)
class StoredBout:
    strikes: tuple[StoredStrike, ...]
    first_die: int | None = None  # U5.

    @staticmethod
    def of(bout: Bout) -> "StoredBout":
        opening, ends = bout.events[0], (event for event in bout.events if isinstance(event, StrikeEnded))
        assert isinstance(opening, FirstStrikerDecided)
        return StoredBout(tuple(StoredStrike(e.by, e.limb, e.rolls, e.result, e.guard) for e in ends), opening.die)


@dataclass(frozen=True)
class StoredMatch:
    title: str
    arena: str
    music: str
    a: StoredCharacter
    b: StoredCharacter
    players: tuple[Side, ...]
    rules: tuple[HouseRule, ...]
    best_of: int
    bouts: tuple[StoredBout, ...]
    winner: Side
    survivor: Side | None = None

    def __post_init__(self) -> None:
        fault = text_fault(self.title, "title", LONGEST_TITLE)
        require(fault is None, fault or "")
        require(self.best_of <= MOST_BOUTS, f"best_of is {self.best_of}, but may be at most {MOST_BOUTS}")
        wins_needed(self.best_of)
        require(self.best_of == 1 or not self.survivor, "a match of several bouts has no survivor (U17)")


def check_length(data: object) -> None:
    """Counts what is there without reading it, so that the refusal is quick."""
    bouts = data.get("bouts") if isinstance(data, dict) else None
    if isinstance(bouts, list):
        require(len(bouts) <= MOST_BOUTS, f"it has {len(bouts):,} bouts, but a replay holds at most {MOST_BOUTS}")
        lists = (bout.get("strikes") for bout in bouts if isinstance(bout, dict))
        count = sum(len(strikes) for strikes in lists if isinstance(strikes, list))
        require(count <= MOST_STRIKES, f"it has {count:,} strikes, but a replay holds at most {MOST_STRIKES:,}")


def fight_again(stored: StoredMatch) -> list[Bout]:
    """Raises `DataError` at the first thing that the rules contradict."""
    matchup = Matchup(stored.a.character().monk, stored.b.character().monk, stored.rules, stored.survivor)
    bouts: list[Bout] = []
    winner = None
    for number, stored_bout in enumerate(stored.bouts, 1):
        require(winner is None, f"bout {number} comes after the match was won")
        bouts.append(_fight_bout(matchup, stored_bout, f"bout {number}"))
        if sum(bout.winner is bouts[-1].winner for bout in bouts) == wins_needed(stored.best_of):
            winner = bouts[-1].winner
    require(winner, f"it is cut off: bout {len(bouts) + 1} is missing, and nobody has won the best of {stored.best_of}")
    require(winner is stored.winner, f"the winner is given as {stored.winner}, but by the rules it is {winner}")
    return bouts


class _StoredDice:
    """Holds the dice of one strike at a time."""

    def __init__(self) -> None:
        self.fill(())

    def fill(self, faces: Sequence[int]) -> None:
        self._faces, self._used = faces, 0

    def roll(self, sides: int) -> int:
        require(self._used < len(self._faces), f"the rules call for die {self._used + 1}, which is missing")
        face = self._faces[self._used]
        self._used += 1
        require(1 <= face <= sides, f"die {self._used} is {face!s:.20}, but a d{sides} shows 1 to {sides}")
        return face

    def check_empty(self) -> None:
        require(self._used == len(self._faces), f"die {self._used + 1} is given, but the rules do not roll it")


def _fight_bout(matchup: Matchup, stored: StoredBout, name: str) -> Bout:
    cup, where = _StoredDice(), f"{name}, first_die"
    try:
        cup.fill(() if stored.first_die is None else (stored.first_die,))
        bout = Bout(matchup, cup)
        cup.check_empty()
        for number, strike in enumerate(stored.strikes, 1):
            where = f"{name}, strike {number}"
            _strike(bout, strike, cup)
    except RulesError as error:
        raise DataError(f"{where}: {error}") from None
    require(bout.winner, f"{name} is cut off: strike {len(stored.strikes) + 1} is missing, and nobody is knocked out")
    return bout


def _strike(bout: Bout, stored: StoredStrike, cup: _StoredDice) -> None:
    require(bout.winner is None, "it comes after the knock-out")
    require(stored.by is bout.attacker, f"it is given to {stored.by}, but it is the turn of {bout.attacker}")
    cup.fill(stored.rolls)
    ended = next(event for event in bout.strike(stored.limb, stored.guard) if isinstance(event, StrikeEnded))
    contradiction = f"the result is given as '{stored.result}', but by the rules it is '{ended.result}'"
    require(ended.result is stored.result, contradiction)
    cup.check_empty()
