"""The Weapons Court's data in assets/wuxia: gear, numbers, fighters and encounters, each keyed by id."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Any

from dojo_fights.system.paths import ASSETS
from dojo_rules import ForcedDice, Side
from dojo_rules.look import Look
from dojo_rules.plain import require
from dojo_rules.wuxia import (
    EDITION,
    Armour,
    Budget,
    Fighter,
    Numbers,
    Role,
    Setup,
    Technique,
    Weapon,
    from_data,
    to_data,
)
from dojo_rules.wuxia.events import Ending

DUEL = "duel"  # The encounter that lends its ground to tournaments, and its map to the menus.
LESSON = "lesson"  # The one that the Academy lists.


@dataclass(frozen=True)
class ArmedCharacter:
    fighter: Fighter
    epithet: str
    look: Look

    @property
    def name(self) -> str:
        return self.fighter.name


@dataclass(frozen=True)
class ScriptStep:
    """Say the line, then make the choice, which rolls the dice. The first step has no choice: it starts the fight."""

    say: str
    choice: str | None  # An option's key.
    dice: tuple[int, ...]  # Faces, 0 to 9.


class EncounterKind(StrEnum):
    LESSON = "lesson"  # The player makes both sides' choices, as its steps direct.
    DUEL = "duel"  # Players pick the two fighters.
    STORY = "story"  # The player has side a.


@dataclass(frozen=True)
class EncounterListing:
    order: int
    label: str
    icon: str


@dataclass(frozen=True)
class Encounter:
    id: str
    kind: EncounterKind
    menu: EncounterListing
    title: str
    story: str
    win: str
    loss: str
    map: str
    music: str
    setup: Setup
    epilogues: dict[str, str] = field(default_factory=dict)  # By how it ended, or else by the winning side.
    steps: tuple[ScriptStep, ...] = ()
    closing: str = ""  # A lesson's last line.

    def __post_init__(self) -> None:
        for key in self.epilogues:
            require(key in (*Ending, *Side), f"{self.id} has an epilogue for {key!r}, which is no ending or side")

    def staged_dice(self) -> ForcedDice:
        return ForcedDice(face or 10 for step in self.steps for face in step.dice)


@cache
def weapons() -> Mapping[str, Weapon]:
    return {entry["id"]: from_data(Weapon, entry) for entry in _read("weapons")}


@cache
def armour() -> Mapping[str, Armour]:
    return {entry["id"]: from_data(Armour, entry) for entry in _read("armour")}


@cache
def techniques() -> Mapping[str, Technique]:
    return {entry["id"]: from_data(Technique, entry) for entry in _read("techniques")}


@cache
def numbers() -> Numbers:
    return from_data(Numbers, {**_read("numbers")["rules"], "hands": to_data(weapons()["hands"])})


@cache
def budget() -> Budget:
    return from_data(Budget, _read("numbers")["budget"])


@cache
def characters() -> Mapping[str, ArmedCharacter]:
    """Everyone who appears in any encounter. A fighter keeps his id, and so his look, under any loadout."""
    return {entry["id"]: _character(entry) for entry in _read("fighters")}


def heroes() -> list[ArmedCharacter]:
    """The heroes whom a player can pick."""
    return [character for character in characters().values() if character.fighter.role is Role.HERO]


@cache
def encounters() -> Mapping[str, Encounter]:
    """In the order of the menu."""
    found = [_encounter(path.stem) for path in (ASSETS / "wuxia" / "encounters").glob("*.json")]
    return {one.id: one for one in sorted(found, key=lambda one: (one.menu.order, one.id))}


def duel(a: Fighter, b: Fighter) -> Setup:
    return encounters()[DUEL].setup.casting(a, b)


def _read(name: str) -> Any:
    return json.loads((ASSETS / "wuxia" / f"{name}.json").read_text(encoding="utf-8"))


def _character(entry: dict[str, Any]) -> ArmedCharacter:
    epithet, look = entry.pop("epithet"), entry.pop("look")
    entry["weapons"] = [to_data(weapons()[name]) for name in entry["weapons"]]
    entry["armour"] = entry["armour"] and to_data(armour()[entry["armour"]])
    entry["techniques"] = [to_data(techniques()[name]) for name in entry["techniques"]]
    portrait = f"{look['brotherhood']}-{look['face']}"  # Named outright, since the child's face is on no monk's body.
    return ArmedCharacter(
        from_data(Fighter, entry), epithet, Look(look["brotherhood"], look["face"], look["colours"], portrait)
    )


def _encounter(name: str) -> Encounter:
    entry = _read(f"encounters/{name}")
    entrants = [{**one, "fighter": to_data(characters()[one["fighter"]].fighter)} for one in entry.pop("entrants")]
    terms = {key: entry.pop(key) for key in ("ends_at", "escort") if key in entry}
    setup = {"entrants": entrants, "numbers": to_data(numbers()), "edition": EDITION, **terms}
    return from_data(Encounter, {**entry, "id": name, "setup": setup})
