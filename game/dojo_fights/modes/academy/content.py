"""The lessons, the tour and the riddles, as `assets/academy` holds them."""

import json
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import TypeVar

from dojo_fights.data import characters
from dojo_fights.data.characters import Character
from dojo_fights.system.paths import ASSETS
from dojo_rules import HouseRule, Limb, Matchup, Monk, Side
from dojo_rules.plain import from_plain
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.riddles import Riddle

_T = TypeVar("_T")


class Exhibit(StrEnum):
    """What stands beside the ring while Master Pei talks."""

    STATS = "stats"
    LADDER = "ladder"
    HIT = "hit"
    WOUND = "wound"
    EVADE = "evade"
    LIMBS = "limbs"
    MIX = "mix"
    CHI = "chi"
    ART = "art"


class LabTab(StrEnum):
    """The lab's pages, in order."""

    STRIKE = "strike"
    SPEED = "speed"
    STEP = "step"
    TALLY = "tally"
    HEAT = "heat"


@dataclass(frozen=True)
class LessonPairing:
    """Who stands in the ring. The pupil is side a."""

    a: Monk
    b: Monk
    rules: tuple[HouseRule, ...] = ()
    survivor: Side | None = None
    chi: tuple[int, ...] = ()  # Of side a and side b, if not the usual.

    @property
    def state(self) -> BoutState | None:
        return BoutState(self.chi[0], self.chi[1]) if self.chi else None

    @property
    def matchup(self) -> Matchup:
        return Matchup(self.a, self.b, self.rules, self.survivor)


@dataclass(frozen=True)
class Build:
    """The pupil changes `stats` until the figure `until` reads the same as `equals`."""

    stats: tuple[str, ...]
    until: str
    equals: str


@dataclass(frozen=True)
class Quiz:
    options: tuple[str, ...]
    answer: str
    wrong: str


@dataclass(frozen=True)
class StagedOpening:
    die: int | None = None


@dataclass(frozen=True)
class StagedStrike:
    """The pupil must pick the `limb`, or the `guard` when he defends. The bout pauses on each die that has a note."""

    limb: Limb | None = None  # The better one, if not given.
    guard: Limb | None = None
    art: bool = False  # In place of a limb.
    breathe: bool = False  # Whether the attacker takes each second breath.
    dice: tuple[int, ...] = ()  # The face that is kept of each roll.
    notes: tuple[str, ...] = ()
    wrong: str = ""  # For a pupil who had to work the choice out, and did not.


@dataclass(frozen=True)
class LessonStep:
    """Master Pei speaks, the pupil does at most one task, and `then` Master Pei remarks on it."""

    say: str
    teaches: tuple[str, ...] = ()
    ring: LessonPairing | None = None  # Starts a new bout.
    show: Exhibit | None = None
    build: Build | None = None
    quiz: Quiz | None = None
    opening: StagedOpening | None = None
    strike: StagedStrike | None = None
    spar: bool = False  # The rest of the bout, with fair dice.
    then: str = ""


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    steps: tuple[LessonStep, ...]

    @property
    def teaches(self) -> set[str]:
        return {rule for step in self.steps for rule in step.teaches}


@dataclass(frozen=True)
class TourEntry:
    """One step of the presenter's tour. Each starts its own bout, so that any can be jumped to."""

    chapter: str
    say: str
    ring: LessonPairing
    lab: LabTab = LabTab.STEP
    show: Exhibit | None = None
    opening: StagedOpening | None = None
    strike: StagedStrike | None = None
    after: int = 0  # The strike is taken up after so many rolls,
    until: int | None = None  # and freezes once so many have landed.


@dataclass(frozen=True)
class RiddleEntry:
    """A riddle, and what Master Pei says about it."""

    id: str
    title: str
    story: str
    hint: str
    moral: str
    riddle: Riddle


@cache
def lessons() -> tuple[Lesson, ...]:
    return _load("lessons", Lesson)


@cache
def tour_entries() -> tuple[TourEntry, ...]:
    return _load("tour", TourEntry)


@cache
def riddle_entries() -> tuple[RiddleEntry, ...]:
    return _load("riddles", RiddleEntry)


def character_of(monk: Monk) -> Character:
    """The built-in character of the monk's name, with the monk's stats."""
    return replace(characters.named(monk.name), monk=monk)


def _load(name: str, kind: type[_T]) -> tuple[_T, ...]:
    entries = json.loads((ASSETS / "academy" / f"{name}.json").read_text(encoding="utf-8"))
    return tuple(from_plain(kind, entry, f"{name}[{place}]") for place, entry in enumerate(entries))
