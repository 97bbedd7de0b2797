"""The situations, lessons, tour and boards in assets/wuxia/academy."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from dojo_fights.data import wuxia_content
from dojo_fights.system.paths import ASSETS
from dojo_rules.plain import from_plain
from dojo_rules.wuxia import Setup, read_setup
from dojo_rules.wuxia.sheets import sheet_of

ROLL = "roll"  # In place of a board's id: the sum of that side's latest roll.

Moves = tuple[str, ...]  # As `staging.after` reads them.


@dataclass(frozen=True)
class Situation:
    title: str
    setup: Setup
    opening: Moves  # Made before anything is shown.


@dataclass(frozen=True)
class Branch:
    """A card that the pupil may take: the first of `play`."""

    play: Moves
    say: str
    again: bool = False  # He is sent back to take another.


@dataclass(frozen=True)
class CourtStep:
    say: str
    situation: str | None = None  # Without one, it goes on from the step before.
    skip: Moves = ()  # Made unseen.
    play: Moves = ()
    cards: tuple[Branch, ...] = ()
    left: str | None = None  # `ROLL`, or a board's id and any rows that are lit, as in "turn:0,1".
    right: str | None = None
    detail: bool = False  # The detailed HUD, which has the colours of chi.


@dataclass(frozen=True)
class CourtLesson:
    """A lesson, or a chapter of the tour."""

    id: str
    title: str
    steps: tuple[CourtStep, ...]
    topic: str = ""  # A word for the tab, where the title would hide the ruler.
    summary: str = ""


@dataclass(frozen=True)
class RuleBoard:
    heading: str
    rows: tuple[tuple[str, ...], ...]  # A label and a value.


@cache
def situations() -> Mapping[str, Situation]:
    return {name: _situation(entry) for name, entry in _read("situations").items()}


@cache
def court_lessons() -> tuple[CourtLesson, ...]:
    return from_plain(tuple[CourtLesson, ...], _read("lessons"), "lessons", strict=True)


@cache
def tour_chapters() -> tuple[CourtLesson, ...]:
    return from_plain(tuple[CourtLesson, ...], _read("tour"), "tour", strict=True)


@cache
def rule_boards() -> Mapping[str, RuleBoard]:
    return from_plain(dict[str, RuleBoard], _read("boards"), "boards", strict=True)


def _situation(entry: dict[str, Any]) -> Situation:
    """An encounter file's fight, in which an entrant's `with` replaces entries of a shipped fighter's sheet."""
    shipped = wuxia_content.fighters()
    for entrant in entry["entrants"]:
        if changes := entrant.pop("with", None):
            entrant["fighter"] = sheet_of(shipped[entrant["fighter"]]) | changes
    setup = read_setup({"ends_at": "dying", **entry}, shipped.values())
    return Situation(entry["title"], setup, tuple(entry.get("opening", ())))


def _read(name: str) -> Any:
    return json.loads((ASSETS / "wuxia" / "academy" / f"{name}.json").read_text(encoding="utf-8"))
