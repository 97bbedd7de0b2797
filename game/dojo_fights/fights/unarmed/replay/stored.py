"""An unarmed match as its file holds it, and the check of that against the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dojo_fights.data.names import text_fault
from dojo_fights.data.players import NamedPlayer
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_rules import (
    Bout,
    Event,
    FirstStrikerDecided,
    HouseRule,
    Limb,
    Matchup,
    Monk,
    Result,
    RulesError,
    Side,
    StrikeEnded,
)
from dojo_rules.plain import DataError, require
from dojo_rules.tournaments.tournament import wins_needed
from dojo_rules.unarmed.chi import BREATHE, PASS, art_keys
from dojo_rules.unarmed.chi_review import breaths_offered, whole_strikes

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
    art: bool = False
    breaths: tuple[bool, ...] = ()  # Whether he took each second breath that he was offered.

    @staticmethod
    def of(strike: Sequence[Event]) -> "StoredStrike":
        end, breaths = strike[-1], tuple(taken for _, taken in breaths_offered(strike))
        assert isinstance(end, StrikeEnded)
        return StoredStrike(end.by, end.limb, end.rolls, end.result, end.guard, end.art is not None, breaths)


@dataclass(frozen=True)
class StoredBout:
    strikes: tuple[StoredStrike, ...]
    first_die: int | None = None  # U5.
    a: Monk | None = None  # If he is not as he was in the first bout.
    b: Monk | None = None

    @staticmethod
    def of(bout: Bout, first: Matchup) -> "StoredBout":
        opening = bout.events[0]
        assert isinstance(opening, FirstStrikerDecided)
        a, b = (None if (monk := bout.matchup.monk(side)) == first.monk(side) else monk for side in Side)
        return StoredBout(tuple(map(StoredStrike.of, whole_strikes(bout.events))), opening.die, a, b)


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
    real_dice: bool = False
    people: dict[Side, NamedPlayer] = field(default_factory=dict)  # Those of the `players` who have names.
    last: tuple[Side, ...] = ()  # Who was the last of his team.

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
    matchup = Matchup(
        stored.a.character().monk, stored.b.character().monk, stored.rules, stored.survivor, last=frozenset(stored.last)
    )
    bouts: list[Bout] = []
    winner = None
    for number, stored_bout in enumerate(stored.bouts, 1):
        require(winner is None, f"bout {number} comes after the match was won")
        a, b = (
            replace(new or old, name=old.name) for new, old in ((stored_bout.a, matchup.a), (stored_bout.b, matchup.b))
        )
        bouts.append(_fight_bout(replace(matchup, a=a, b=b), stored_bout, f"bout {number}"))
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
    if bout.matchup.has_chi:
        events = _strike_with_chi(bout, stored)
    else:
        require(not stored.breaths, "there are no second breaths without the house rule 'chi'")
        events = bout.strike(stored.limb, stored.guard, art=stored.art)
    ended = next(event for event in events if isinstance(event, StrikeEnded))
    contradiction = f"the result is given as '{stored.result}', but by the rules it is '{ended.result}'"
    require(ended.result is stored.result, contradiction)
    cup.check_empty()


def _strike_with_chi(bout: Bout, stored: StoredStrike) -> list[Event]:
    by, breaths = stored.by, iter(stored.breaths)
    arts = {limb: key for key, limb in art_keys(bout.matchup.art(by)).items()}
    require(not stored.art or stored.limb in arts, f"his art does not begin with a {stored.limb}")
    require(stored.guard, "the defender must guard against fist or kick")
    bout.answer(by, arts[stored.limb] if stored.art else stored.limb)
    events = bout.answer(by.other, str(stored.guard))
    while not any(isinstance(event, StrikeEnded) for event in events):
        taken = next(breaths, None)
        require(taken is not None, "it does not say whether he took a second breath")
        events += bout.answer(by, BREATHE if taken else PASS)
    require(next(breaths, None) is None, "it answers more offers of a second breath than the rules make")
    return events
