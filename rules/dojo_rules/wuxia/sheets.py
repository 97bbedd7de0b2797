"""Fighters and setups as people write them: plain JSON values, with the standard gear named by id or name."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from dojo_rules.errors import RulesError
from dojo_rules.look import Look
from dojo_rules.plain import DataError, from_plain, require, to_plain
from dojo_rules.side import Side
from dojo_rules.wuxia import armoury, limits
from dojo_rules.wuxia.fighter import Fighter, Role
from dojo_rules.wuxia.gear import Armour, Technique, Weapon
from dojo_rules.wuxia.setup import EDITION, Entrant, Escort, Setup, Term
from dojo_rules.wuxia.traits import Colour, Level, Skill

_Gear = TypeVar("_Gear", Weapon, Armour, Technique)
_T = TypeVar("_T")

SETUP_ENTRIES = ("entrants", "ends_at", "escort", "as_written")
_NUMBERS = ("rank", "attributes", "skills", "specialties", "place", "damage", "wards", "escort")


@dataclass(frozen=True)
class _FighterSheet:
    name: str
    role: Role
    rank: int
    attributes: dict[Colour, int]
    skills: dict[Skill, int] = field(default_factory=dict)
    specialties: dict[str, int] = field(default_factory=dict)
    weapons: tuple[str, ...] = ()
    armour: str | None = None
    techniques: tuple[str, ...] = ()
    id: str = ""
    epithet: str = ""
    look: Look | None = None


@dataclass(frozen=True)
class _Placing:
    side: Side
    place: int
    sheathed: bool = False
    damage: int = 0
    wards: tuple[int, ...] = ()
    advantages: tuple[Term, ...] = ()


def id_for(name: str) -> str:
    """An id made from a name. Names that differ in more than case and spacing get different ones."""
    folded = _folded(name)
    plain = "-".join(re.findall("[a-z0-9]+", unicodedata.normalize("NFKD", folded).encode("ascii", "ignore").decode()))
    if plain == folded and 0 < len(plain) <= 40 and plain not in ("none", "nothing"):
        return plain
    return f"{plain[:30] or 'fighter'}-{zlib.crc32(folded.encode(errors='replace')):08x}"


def read_fighter(sheet: object, where: str = "fighter") -> Fighter:
    """Raises a `RulesError` that names the first thing wrong."""
    read = from_plain(_FighterSheet, _tidied(sheet, "role", "attributes", "skills"), where, strict=True)
    weapons = tuple(_gear(name, armoury.WEAPONS, f"{where}.weapons") for name in read.weapons)
    for weapon in weapons:
        require(not weapon.bare, f"{where}.weapons has {weapon.name}, which everyone has already")
    armour = _gear(read.armour, armoury.ARMOUR, f"{where}.armour") if read.armour else None
    known = tuple(_gear(name, armoury.TECHNIQUES, f"{where}.techniques") for name in read.techniques)
    favoured = {_gear(name, armoury.WEAPONS, f"{where}.specialties").id: by for name, by in read.specialties.items()}
    name, epithet = (" ".join(text.split()) for text in (read.name, read.epithet))
    ratings = read.role, read.rank, read.attributes, read.skills
    return _at(
        where,
        lambda: Fighter(read.id or id_for(name), name, *ratings, weapons, armour, known, favoured, epithet, read.look),
    )


def sheet_of(fighter: Fighter) -> dict[str, Any]:
    """What `read_fighter` takes back. His gear is named, not described."""
    gear = {
        "weapons": [weapon.id for weapon in fighter.weapons],
        "armour": fighter.armour.id if fighter.armour else None,
        "techniques": [technique.id for technique in fighter.techniques],
    }
    return {**to_plain(fighter), **gear}


def find_fighter(text: str, known: Iterable[Fighter]) -> Fighter | None:
    """The first with this id, or else with this name, whatever its case and spacing."""
    known, key = list(known), _folded(text).replace("-", "")
    by_name = (one for one in known if key in (_folded(one.name).replace("-", ""), one.id.replace("-", "")))
    return next((one for one in known if one.id == text), None) or next(by_name, None)


def read_setup(encounter: object, known: Iterable[Fighter] = ()) -> Setup:
    """The fight in an encounter file, whose texts are passed over. An entrant may name one of the `known`."""
    if not isinstance(encounter, dict):
        raise DataError("an encounter must be an object with a list of entrants")
    entries, known = _tidied(encounter, "ends_at"), list(known)
    require(isinstance(entries.get("entrants"), list), "entrants is missing, or is not a list")
    limits.at_most(limits.ENTRANTS, "entrants", len(entries["entrants"]))
    entrants = tuple(_entrant(number, entry, known) for number, entry in enumerate(entries["entrants"], 1))
    as_written = from_plain(bool, entries.get("as_written", False), "as_written")
    ends_at = Level.DYING if as_written else from_plain(Level, entries.get("ends_at", "staggering"), "ends_at")
    require(ends_at >= Level.INJURED, f"ends_at is {to_plain(ends_at)}, but a fight cannot end before injured")
    escort = None if entries.get("escort") is None else from_plain(Escort, entries["escort"], "escort", strict=True)
    setup = Setup(entrants, armoury.NUMBERS, ends_at, escort, EDITION)
    return setup.with_rules_as_written() if as_written else setup


def setup_entries(setup: Setup, known: Iterable[Fighter] = ()) -> dict[str, Any]:
    """What `read_setup` takes back. The `known` are named by id, and all others written out."""
    known, entrants = list(known), []
    for entrant in setup.entrants:
        said = {key: value for key, value in to_plain(entrant).items() if value or key == "place"}
        entrants.append(
            {**said, "fighter": entrant.fighter.id if entrant.fighter in known else sheet_of(entrant.fighter)}
        )
    rest = {"ends_at": to_plain(setup.ends_at), "escort": to_plain(setup.escort), "as_written": setup.as_written}
    return {**{key: value for key, value in rest.items() if value}, "entrants": entrants}


def _entrant(number: int, entry: object, known: list[Fighter]) -> Entrant:
    where = f"entrant {number}"
    if not isinstance(entry, dict):
        raise DataError(f"{where} is {entry!r:.40}, but must be an object")
    entry = _tidied(entry, "side")
    require("fighter" in entry, f"{where}: fighter is missing")
    given = entry.pop("fighter")
    if isinstance(given, str):
        fighter = find_fighter(given, known)
        if fighter is None:
            raise DataError(f"{where}: fighter is {given!r:.40}, but no fighter has that id or name")
    else:
        require(isinstance(given, dict), f"{where}: fighter is {given!r:.40}, but must be an id, a name or a sheet")
        named = f" ({given['name']:.40})" if isinstance(given.get("name"), str) and given["name"].isprintable() else ""
        fighter = read_fighter(given, f"{where}{named}: fighter")
    where += f" ({fighter.name})"
    try:
        placing = from_plain(_Placing, entry, where, strict=True)
    except DataError as error:
        raise DataError(str(error).replace(f"{where}.", f"{where}: ", 1)) from None
    return _at(where, lambda: Entrant(fighter, **vars(placing)))


def _at(where: str, make: Callable[[], _T]) -> _T:
    try:
        return make()
    except RulesError as error:
        raise DataError(f"{where}: {error}") from None


def _gear(text: str, table: Mapping[str, _Gear], where: str) -> _Gear:
    for item in table.values():
        if _folded(text) in (item.id, _folded(item.name)):
            return item
    raise DataError(f"{where} has {text!r:.40}, but must be among {', '.join(table)}")


def _folded(text: str) -> str:
    return "-".join(unicodedata.normalize("NFKC", text).replace("_", " ").casefold().split())


def _counted(value: object) -> object:
    """A number, or a list or table of them, with 3.0 and "3" read as 3."""
    if isinstance(value, dict):
        return {key: _whole(item) for key, item in value.items()}
    return [_whole(item) for item in value] if isinstance(value, list) else _whole(value)


def _whole(value: object) -> object:
    spelt = re.fullmatch(r"\s*([-+]?[0-9]{1,9})(\.0*)?\s*", str(value)) if isinstance(value, str | float) else None
    return int(spelt[1]) if spelt else value


def _tidied(data: Any, *entries: str) -> Any:
    """A copy in which these entries, or their keys, are spelt as ids: "Last Legs" becomes "last-legs".

    Its numbers are put right too.
    """
    if not isinstance(data, dict):
        return data
    tidy = {key: _counted(value) if key in _NUMBERS else value for key, value in data.items()}
    for entry in entries:
        if isinstance(value := tidy.get(entry), str):
            tidy[entry] = _folded(value)
        elif isinstance(value, dict):
            tidy[entry] = {_folded(str(key)): item for key, item in value.items()}
    return tidy
