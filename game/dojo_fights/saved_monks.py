"""The monks that the player has made or imported."""

from dataclasses import dataclass, replace
from typing import Any

from dojo_fights import roster
from dojo_fights.roster import Character, Look
from dojo_fights.storage.document import Format
from dojo_fights.storage.store import Store
from dojo_rules import Monk
from dojo_rules.formats.campaign.plain import check_version, from_plain, require, to_plain

_VERSION = 1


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

    def __post_init__(self) -> None:
        fault = self.character().look.fault()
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
        )

    def character(self) -> Character:
        look = Look(self.brotherhood, self.face, tuple(self.colours.items()), self.portrait)
        return Character(replace(self.monk, name=self.name), self.epithet, look)


@dataclass(frozen=True)
class _File:
    monks: tuple[StoredCharacter, ...]


def _read(data: Any) -> tuple[Character, ...]:
    stored = from_plain(_File, check_version(data, _VERSION, "monks"), "file").monks
    return tuple(entry.character() for entry in stored)


def _write(characters: tuple[Character, ...]) -> object:
    return {"version": _VERSION, **to_plain(_File(tuple(map(StoredCharacter.of, characters))))}


MONKS: Format[tuple[Character, ...]] = Format("monks.json", (), _read, _write)


def everyone(store: Store) -> tuple[Character, ...]:
    """The built-in monks, then the player's own."""
    return roster.built_in() + store[MONKS].reload()
