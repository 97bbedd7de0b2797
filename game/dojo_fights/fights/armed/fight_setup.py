"""What a fight screen is handed: who fights, where, and who plays them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from dojo_fights.data import wuxia_content
from dojo_fights.data.wuxia_content import Encounter, look_of
from dojo_rules import Side
from dojo_rules.dice import Dice
from dojo_rules.look import Look
from dojo_rules.plain import require
from dojo_rules.wuxia import Fight, Fighter, Setup
from dojo_rules.wuxia.gear import Weapon

_SPARE_TOPS = ("sky", "crimson", "jade", "gold", "rose", "indigo", "linen", "moss", "saffron", "wood", "slate", "ink")


@dataclass(frozen=True)
class ArmedFightSetup:
    """The encounter gives the map and the story. The AI plays the sides that are not `humans`."""

    encounter_id: str
    setup: Setup
    humans: tuple[Side, ...]
    title: str
    music: str = "fight"
    own: Encounter | None = None  # The encounter, if it is not shipped.
    real_dice: bool = False  # Every roll, the AI's too, is made at the table and typed in.

    @classmethod
    def of(cls, encounter: Encounter) -> "ArmedFightSetup":
        own = encounter if encounter.id == wuxia_content.OWN else None
        return cls(encounter.id, encounter.setup, encounter.people, encounter.title, encounter.music, own)

    @property
    def encounter(self) -> Encounter:
        return self.own or wuxia_content.encounters()[self.encounter_id]

    @property
    def arena(self) -> str:
        return self.encounter.map

    @cached_property
    def looks(self) -> list[Look]:
        return looks_of(entrant.fighter for entrant in self.setup.entrants)

    def begin(self, dice: Dice) -> Fight:
        return Fight(self.setup, None if self.real_dice else dice)

    def keys_of(self, side: Side) -> Side | None:
        """Whose keys play a side: its own between two people, and any at all for a lone player."""
        return side if len(self.humans) > 1 else None

    def tag(self, side: Side) -> str:
        if side not in self.humans:
            return "CPU"
        return "YOU" if len(self.humans) == 1 else "1P" if side is Side.A else "2P"


def looks_of(fighters: Iterable[Fighter]) -> list[Look]:
    """By `who`. One who could be taken for another changes his clothes."""
    looks: list[Look] = []
    for look in map(look_of, fighters):
        worn = [other.ramp("top") for other in looks if other.face == look.face]
        if look.ramp("top") in worn:
            look = look.wearing(dict.fromkeys(("top", "trousers"), min(_SPARE_TOPS, key=worn.count)))
        looks.append(look)
    return looks


def require_known(setup: Setup) -> None:
    """A fight from a file must have only people and things that the game can draw."""
    weapons = [limbs for limbs in (setup.numbers.hands, setup.numbers.feet) if limbs]
    for entrant in setup.entrants:
        fighter, armour = entrant.fighter, entrant.fighter.armour
        fault = wuxia_content.fighter_fault(fighter)
        require(fault is None, f"{fighter.name}: {fault}")
        if armour:
            require(armour.id in wuxia_content.armour(), f"there is no armour {armour.id!r:.40}")
        weapons += fighter.weapons
    for weapon in weapons:
        known = wuxia_content.weapons().get(weapon.id)
        require(known and _make(known) == _make(weapon), f"there is no weapon {weapon.id!r:.40} of that make")


def _make(weapon: Weapon) -> tuple[bool, bool, int]:
    """What decides how it is held and swung."""
    return weapon.ranged, weapon.sharp, weapon.hands
