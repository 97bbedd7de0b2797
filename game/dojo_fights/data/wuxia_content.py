"""The Weapons Court's gear, and the fighters and encounters in assets/wuxia, each keyed by id."""

import json
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import Any

from dojo_fights.data.characters import look_fault
from dojo_fights.data.looks import COLOURS
from dojo_fights.data.names import LONGEST_EPITHET, LONGEST_NAME, text_fault
from dojo_fights.system.paths import ASSETS, LEVELS
from dojo_rules import Side
from dojo_rules.look import Look
from dojo_rules.plain import from_plain, require
from dojo_rules.wuxia import Fighter, Setup, armoury, read_fighter, read_setup
from dojo_rules.wuxia.events import Ending
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.gear import Armour, Technique, Weapon
from dojo_rules.wuxia.loadout import Budget
from dojo_rules.wuxia.setup import Numbers
from dojo_rules.wuxia.sheets import SETUP_ENTRIES

DUEL = "duel"  # The encounter that lends its ground to tournaments, and its map to the menus.
OWN = ""  # The id of every encounter that is not shipped.
CHILD = "child"  # The one face with a body of its own, which cannot fight.
LONGEST_TITLE = 40
LONGEST_STORY, LONGEST_TERM = 400, 100


@dataclass(frozen=True)
class ArmedCharacter:
    fighter: Fighter
    epithet: str
    look: Look

    @property
    def name(self) -> str:
        return self.fighter.name


class EncounterKind(StrEnum):
    DUEL = "duel"  # Players pick the two fighters.
    STORY = "story"  # People play the sides that it names.


@dataclass(frozen=True)
class EncounterListing:
    order: int
    label: str
    icon: str


@dataclass(frozen=True)
class EncounterTexts:
    """All of an encounter file but its fight."""

    kind: EncounterKind = EncounterKind.STORY
    menu: EncounterListing = field(default=EncounterListing(0, "Encounter", "menu_court"))
    title: str = "Skirmish"
    story: str = ""
    win: str = ""
    loss: str = ""
    map: str = "courtyard"  # A shipped arena, or one of the player's as the catalogue names it.
    music: str = "fight"
    people: tuple[Side, ...] = (Side.A,)  # The AI plays any other side.
    epilogues: dict[str, str] = field(default_factory=dict)  # By how it ended, or else by the winning side.


@dataclass(frozen=True, kw_only=True)
class Encounter(EncounterTexts):
    setup: Setup
    id: str = OWN


def weapons() -> Mapping[str, Weapon]:
    return armoury.WEAPONS


def armour() -> Mapping[str, Armour]:
    return armoury.ARMOUR


def techniques() -> Mapping[str, Technique]:
    return armoury.TECHNIQUES


def numbers() -> Numbers:
    return armoury.NUMBERS


def budget() -> Budget:
    return armoury.BUDGET


@cache
def fighters() -> Mapping[str, Fighter]:
    """Everyone who appears in any shipped encounter."""
    return {entry["id"]: read_fighter(entry) for entry in _read("fighters")}


@cache
def characters() -> Mapping[str, ArmedCharacter]:
    return {name: character_of(fighter) for name, fighter in fighters().items()}


def character_of(fighter: Fighter) -> ArmedCharacter:
    shipped = fighters().get(fighter.id, fighter)
    return ArmedCharacter(fighter, fighter.epithet or shipped.epithet, look_of(fighter))


def look_of(fighter: Fighter) -> Look:
    """His own; or that of the shipped fighter with his id, as in the first release's saves; or one for his name."""
    shipped = fighters().get(fighter.id)
    look = fighter.look or (shipped.look if shipped and shipped.role is fighter.role else None)
    grown = [one.look for one in fighters().values() if one.look and one.role is Role.HERO]
    clothes, face = divmod(zlib.crc32(fighter.name.encode()), len(grown))
    fallback = grown[face].wearing({"top": COLOURS["top"][clothes % len(COLOURS["top"])]})
    if look is None:
        return fallback
    portrait = "wang-child" if look.face == CHILD else look.portrait
    return replace(look, colours={**fallback.colours, **look.colours}, portrait=portrait)


def fighter_fault(fighter: Fighter) -> str | None:
    """Why a fighter from a player's file cannot be shown, if he cannot."""
    look = look_of(fighter)
    if odd := [material for material in look.colours if material not in COLOURS]:
        return f"look has colours for {odd[0]!r:.40}, but they must be for {', '.join(COLOURS)}"
    if look.face == CHILD and fighter.role is not Role.CITIZEN:
        return "look has the child's face, which only a citizen can have"
    grown = replace(look, face="novice", portrait=None) if look.face == CHILD else look
    if fault := look_fault(grown):
        return f"look: {fault:.200}"
    return text_fault(fighter.name, "name", LONGEST_NAME) or text_fault(fighter.epithet, "epithet", LONGEST_EPITHET)


def heroes() -> list[ArmedCharacter]:
    """The heroes whom a player can pick."""
    return [character for character in characters().values() if character.fighter.role is Role.HERO]


@cache
def encounters() -> Mapping[str, Encounter]:
    """In the order of the menu."""
    names = [path.stem for path in (ASSETS / "wuxia" / "encounters").glob("*.json")]
    found = [replace(read_encounter(_read(f"encounters/{name}")), id=name) for name in names]
    return {one.id: one for one in sorted(found, key=lambda one: (one.menu.order, one.id))}


def duel(a: Fighter, b: Fighter) -> Setup:
    return encounters()[DUEL].setup.casting(a, b)


def shipped_maps() -> list[str]:
    return sorted(path.stem for path in LEVELS.glob("*.tmx") if path.stem != "template")


def tunes() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "music").glob("*.ogg"))


def read_encounter(data: Any, own: Iterable[Fighter] = ()) -> Encounter:
    """An encounter file's value, which may name the player's `own` fighters. Raises a `RulesError` that says where."""
    setup = read_setup(data, [*fighters().values(), *own])
    for number, entrant in enumerate(setup.entrants, 1):
        fault = fighter_fault(entrant.fighter)
        require(fault is None, f"entrant {number} ({entrant.fighter.name}): {fault}")
    said = {key: _one_line(value) for key, value in data.items() if key not in SETUP_ENTRIES}
    rest = {key: value for key, value in said.items() if value not in (None, "")}
    texts = from_plain(EncounterTexts, rest, "encounter", strict=True)
    _check_texts(texts)
    return Encounter(**vars(replace(texts, people=tuple(sorted(set(texts.people))))), setup=setup)


def _one_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _read(name: str) -> Any:
    return json.loads((ASSETS / "wuxia" / f"{name}.json").read_text(encoding="utf-8"))


def _check_texts(texts: EncounterTexts) -> None:
    lengths = {"title": LONGEST_TITLE, "story": LONGEST_STORY, "win": LONGEST_TERM, "loss": LONGEST_TERM}
    faults = [text_fault(getattr(texts, entry), f"{entry} entry", longest) for entry, longest in lengths.items()]
    for key, line in texts.epilogues.items():
        endings = (*Ending, *Side)
        require(key in endings, f"epilogues has {key!r:.40}, but must be for {', '.join(endings)}")
        faults.append(text_fault(line, f"epilogue for {key}", LONGEST_STORY))
    for fault in faults:
        require(fault is None, fault or "")
    arenas = shipped_maps()
    require(
        texts.map in arenas or "@" in texts.map, f"map is {texts.map!r:.40}, but must be one of {', '.join(arenas)}"
    )
    require(texts.music in tunes(), f"music is {texts.music!r:.40}, but must be one of {', '.join(tunes())}")
