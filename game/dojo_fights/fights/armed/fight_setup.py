"""What a fight screen is handed: who fights, where, and who plays them."""

from dataclasses import dataclass, replace
from functools import cached_property

from dojo_fights.data import wuxia_content
from dojo_fights.data.characters import distinct_from
from dojo_fights.data.wuxia_content import Encounter, EncounterKind
from dojo_rules import Side
from dojo_rules.look import Look
from dojo_rules.plain import require
from dojo_rules.wuxia import Fighter, Role, Setup, Weapon


@dataclass(frozen=True)
class ArmedFightSetup:
    """The encounter gives the map and the story. The AI plays the sides that are not `humans`."""

    encounter_id: str
    setup: Setup
    humans: tuple[Side, ...]
    title: str
    music: str = "fight"

    @property
    def encounter(self) -> Encounter:
        return wuxia_content.encounters()[self.encounter_id]

    @property
    def arena(self) -> str:
        return self.encounter.map

    @cached_property
    def looks(self) -> list[Look]:
        """By `who`. A fighter who meets himself changes his clothes; the child has no others."""
        fighters = [entrant.fighter for entrant in self.setup.entrants]
        return [
            distinct_from(look_of(one), look_of(one))
            if one.role is not Role.CITIZEN and one.id in [other.id for other in fighters[:who]]
            else look_of(one)
            for who, one in enumerate(fighters)
        ]

    def keys_of(self, side: Side) -> Side | None:
        """Whose keys play a side: its own between two people, and any at all for a lone player."""
        return side if len(self.humans) > 1 else None

    def tag(self, side: Side) -> str:
        if self.encounter.kind is EncounterKind.LESSON:
            return ""
        if side not in self.humans:
            return "CPU"
        return "YOU" if len(self.humans) == 1 else "1P" if side is Side.A else "2P"


def look_of(fighter: Fighter) -> Look:
    return wuxia_content.characters()[fighter.id].look


def character_of(fighter: Fighter) -> wuxia_content.ArmedCharacter:
    return replace(wuxia_content.characters()[fighter.id], fighter=fighter)


def require_known(setup: Setup) -> None:
    """A fight from a file must have only people and things that the game can draw."""
    weapons = [setup.numbers.hands]
    for entrant in setup.entrants:
        fighter, armour = entrant.fighter, entrant.fighter.armour
        character = wuxia_content.characters().get(fighter.id)
        require(character and character.fighter.role is fighter.role, f"there is no {fighter.role} {fighter.id!r:.40}")
        if armour:
            require(armour.id in wuxia_content.armour(), f"there is no armour {armour.id!r:.40}")
        weapons += fighter.weapons
    for weapon in weapons:
        known = wuxia_content.weapons().get(weapon.id)
        require(known and _make(known) == _make(weapon), f"there is no weapon {weapon.id!r:.40} of that make")


def _make(weapon: Weapon) -> tuple[bool, bool, int]:
    """What decides how it is held and swung."""
    return weapon.ranged, weapon.sharp, weapon.hands
