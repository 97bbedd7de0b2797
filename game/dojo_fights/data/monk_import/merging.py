"""Adding monks to the player's own. Nobody is ever overwritten."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dojo_fights.data import characters
from dojo_fights.data.characters import Character
from dojo_fights.data.looks import identical, renamed
from dojo_fights.data.names import free_name, name_key, namesakes
from dojo_rules import Monk
from dojo_rules.unarmed.arts import PLAIN_ART

Monks = tuple[Character, ...]


class Arrival(NamedTuple):
    listed_as: str
    character: Character  # Under the name that he will have, or the one who is here already.
    new: bool

    @property
    def outcome(self) -> str:
        if self.character.name == self.listed_as:
            return "new" if self.new else "already here"
        return f"name taken: joins as {self.character.name}" if self.new else f"already here as {self.character.name}"


def taken_names(own: Sequence[Character]) -> dict[str, Character]:
    """By key, with those of the built-in monks."""
    return {name_key(each.name): each for each in (*characters.built_in(), *own)}


def arrivals(own: Monks, incoming: Sequence[Character]) -> list[Arrival]:
    """A namesake with the same stats is the same monk, so importing a list twice adds nobody."""
    taken, listed = taken_names(own), {name_key(each.name) for each in incoming}
    found = []
    for character in incoming:
        for name in namesakes(character.name):
            holder = taken.get(name_key(name))
            if holder and _same_monk(character.monk, holder.monk):
                found.append(Arrival(character.name, holder, new=False))
                break
            if not holder and (name == character.name or name_key(name) not in listed):
                taken[name_key(name)] = renamed(character, name)
                found.append(Arrival(character.name, taken[name_key(name)], new=True))
                break
    return found


def _same_monk(listed: Monk, held: Monk) -> bool:
    """A list need not give arts."""
    return listed.stats == held.stats and listed.art in (PLAIN_ART, held.art)


def with_monk(own: Monks, character: Character, instead_of: Character | None) -> tuple[Monks, Character]:
    """The monks with one more, and that one under the name that he got.

    He takes the place of `instead_of`, unless another copy of the game has changed that one since: then both are kept.
    """
    place = next((at for at, each in enumerate(own) if instead_of and identical(each, instead_of)), len(own))
    before, after = own[:place], own[place + 1 :]
    named = renamed(character, free_name(character.name, taken_names(before + after)))
    return (*before, named, *after), named


def without(own: Monks, character: Character) -> Monks:
    return tuple(each for each in own if not identical(each, character))


def with_own_names(characters: Sequence[Character]) -> Monks:
    """Number any namesakes, as a file edited by hand may have, or as a new built-in monk may make."""
    taken, listed = set(taken_names(())), {name_key(each.name) for each in characters}
    numbering: dict[str, Iterator[str]] = {}
    named = []
    for character in characters:
        name = character.name
        if (key := name_key(name)) in taken:
            names = numbering.setdefault(key, namesakes(name))  # Carries on counting, however many there are.
            name = next(each for each in names if (key := name_key(each)) not in taken and key not in listed)
        taken.add(key)
        named.append(character if name == character.name else renamed(character, name))
    return tuple(named)
