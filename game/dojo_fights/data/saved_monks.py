"""The monks that the player has made or imported."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dojo_fights.data import characters
from dojo_fights.data.characters import Character, look_fault
from dojo_fights.data.looks import renamed
from dojo_fights.data.monk_import.merging import Arrival, arrivals, with_own_names
from dojo_fights.data.monk_import.reading import RosterError
from dojo_fights.data.names import LONGEST_EPITHET, name_fault, text_fault, tidy
from dojo_fights.system.storage.document import Format, PartlyDamaged
from dojo_fights.system.storage.store import Store
from dojo_rules import Monk
from dojo_rules.look import Look
from dojo_rules.plain import DataError, Versions, from_plain, require, to_plain

MOST_SAVED = 1000  # No more can be made or imported. A file with more still opens.

_VERSIONS = Versions("monks", lambda entries: entries)  # From version 2 on, a stat line may end in an art.
_MOST_NAMED = 3
_LONGEST_TEXT = 100  # Other modes add to a name, to tell namesakes apart.


@dataclass(frozen=True)
class StoredCharacter:
    """A character as every kind of saved file holds him."""

    name: str
    epithet: str
    monk: Monk
    brotherhood: str
    face: str
    colours: dict[str, str]
    portrait: str | None = None
    body: str | None = None

    def __post_init__(self) -> None:
        texts = (text_fault(self.name, "name", _LONGEST_TEXT), text_fault(self.epithet, "epithet", _LONGEST_TEXT))
        for fault in (*texts, look_fault(self.character().look)):
            require(fault is None, fault or "")

    @staticmethod
    def of(character: Character) -> "StoredCharacter":
        look = character.look
        return StoredCharacter(
            character.name,
            character.epithet,
            character.monk,
            look.brotherhood,
            look.face,
            dict(look.colours),
            look.portrait,
            look.body,
        )

    def character(self) -> Character:
        look = Look(self.brotherhood, self.face, self.colours, self.portrait, self.body)
        return Character(replace(self.monk, name=self.name), self.epithet, look)


def _read(data: Any) -> tuple[Character, ...]:
    entries = _VERSIONS.upgrade(data).get("monks")
    if not isinstance(entries, list):
        raise DataError("file.monks must be a list")
    sound, faults = [], []
    for place, entry in enumerate(entries):
        try:
            stored = from_plain(StoredCharacter, entry, f"monks[{place}]")
            fault = name_fault(tidy(stored.name)) or text_fault(stored.epithet, "epithet", LONGEST_EPITHET)
            require(fault is None, f"monks[{place}]: {fault}")
            sound.append(renamed(stored.character(), tidy(stored.name)))
        except DataError as error:
            name = f", {entry['name']!r:.40}," if isinstance(entry, dict) and "name" in entry else ""
            faults.append(f"entry {place + 1}{name} is left out ({error})")
    if faults:
        more = f"; so are {len(faults) - _MOST_NAMED:,} more" if faults[_MOST_NAMED:] else ""
        raise PartlyDamaged("; ".join(faults[:_MOST_NAMED]) + more, with_own_names(sound))
    return with_own_names(sound)


def _write(characters: tuple[Character, ...]) -> object:
    return _VERSIONS.stamp({"monks": to_plain([StoredCharacter.of(each) for each in characters])})


MONKS: Format[tuple[Character, ...]] = Format("monks.json", (), _read, _write)


def everyone(store: Store) -> tuple[Character, ...]:
    """The player's own monks, then the built-in ones."""
    return store[MONKS].reload() + characters.built_in()


def plan_import(own: tuple[Character, ...], incoming: Sequence[Character]) -> list[Arrival]:
    """What importing would do. Raises `RosterError` if there is no room."""
    plan = arrivals(own, incoming)
    if (new := sum(arrival.new for arrival in plan)) and len(own) + new > MOST_SAVED:
        raise RosterError(f"you have {len(own):,} monks and it would add {new:,}, but {MOST_SAVED:,} is the most")
    return plan


def import_monks(store: Store, incoming: Sequence[Character]) -> tuple[list[Arrival], bool]:
    """What became of each, and whether that was saved. Raises `RosterError` if there is no room."""
    plan = plan_import(store[MONKS].reload(), incoming)

    def add(own: tuple[Character, ...]) -> tuple[Character, ...]:
        plan[:] = arrivals(own, incoming)  # Another copy of the game may have got in first.
        return own + tuple(arrival.character for arrival in plan if arrival.new)

    saved = store[MONKS].change(add)
    return list(plan), saved
