"""The Weapons Court's data in assets/wuxia: gear, numbers, fighters and scenes, each keyed by id."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from dojo_fights.data.characters import Look
from dojo_fights.system.paths import ASSETS
from dojo_rules import ForcedDice
from dojo_rules.wuxia import Armour, Budget, Fighter, Numbers, Role, Setup, Technique, Weapon, from_data, to_data

_SCENES = ("lesson", "duel", "child", "god-weapon")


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


@dataclass(frozen=True)
class Encounter:
    """The player has side a, except in a lesson, where he makes every step's choice."""

    id: str
    title: str
    story: str
    win: str
    loss: str
    map: str
    setup: Setup
    steps: tuple[ScriptStep, ...]  # Empty unless it is a lesson.
    closing: str  # A lesson's last line.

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
    """Everyone who appears in any scene. A fighter keeps his id, and so his look, under any loadout."""
    return {entry["id"]: _character(entry) for entry in _read("fighters")}


def stock() -> list[ArmedCharacter]:
    """The heroes whom a player can pick."""
    return [character for character in characters().values() if character.fighter.role is Role.HERO]


@cache
def scenes() -> Mapping[str, Encounter]:
    return {name: _scene(name, _read(f"scenes/{name}")) for name in _SCENES}


def duel(a: Fighter, b: Fighter) -> Setup:
    return scenes()["duel"].setup.casting(a, b)


def _read(name: str) -> Any:
    return json.loads((ASSETS / "wuxia" / f"{name}.json").read_text(encoding="utf-8"))


def _character(entry: dict[str, Any]) -> ArmedCharacter:
    epithet, look = entry.pop("epithet"), entry.pop("look")
    entry["weapons"] = [to_data(weapons()[name]) for name in entry["weapons"]]
    entry["armour"] = entry["armour"] and to_data(armour()[entry["armour"]])
    entry["techniques"] = [to_data(techniques()[name]) for name in entry["techniques"]]
    colours = tuple(look["colours"].items())
    portrait = f"{look['brotherhood']}-{look['face']}"  # Named outright, since the child's face is on no monk's body.
    return ArmedCharacter(
        from_data(Fighter, entry), epithet, Look(look["brotherhood"], look["face"], colours, portrait)
    )


def _scene(name: str, entry: dict[str, Any]) -> Encounter:
    setup = {
        "entrants": [{**one, "fighter": to_data(characters()[one["fighter"]].fighter)} for one in entry["entrants"]],
        "numbers": to_data(numbers()),
        "ends_at": entry["ends_at"],
        "escort": entry.get("escort"),
    }
    steps = tuple(from_data(ScriptStep, step) for step in entry.get("steps", ()))
    words = (entry["title"], entry["story"], entry["win"], entry["loss"], entry["map"])
    return Encounter(name, *words, from_data(Setup, setup), steps, entry.get("closing", ""))
