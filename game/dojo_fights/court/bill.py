"""What a fight screen is handed: who fights, where, and who plays them."""

from dataclasses import dataclass, replace
from functools import cached_property

from dojo_fights import roster
from dojo_fights.court import content
from dojo_fights.roster import Look
from dojo_rules import Side
from dojo_rules.plain import require
from dojo_rules.wuxia import Fighter, Setup

_MOST_FIGHTERS, _MOST_KIT, _LONGEST_NAME, _LONGEST_LANE, _LARGEST_MODIFIER = 8, 10, 24, 200, 30


@dataclass(frozen=True)
class Bill:
    """`scene` is the id of the scene that lends its map and its story. The AI plays the sides that are not `humans`."""

    scene: str
    setup: Setup
    humans: tuple[Side, ...]
    title: str
    music: str = "fight"

    @property
    def arena(self) -> str:
        return content.scenes()[self.scene].map

    @cached_property
    def looks(self) -> list[Look]:
        """By `who`. A fighter who meets himself changes his clothes."""
        fighters = [entrant.fighter for entrant in self.setup.entrants]
        return [
            billed(one).facing(billed(one)).look if one.id in [other.id for other in fighters[:who]] else look_of(one)
            for who, one in enumerate(fighters)
        ]

    def seat(self, side: Side) -> Side | None:
        """Whose keys play a side: its own between two people, and any at all for a lone player."""
        return side if len(self.humans) > 1 else None

    def tag(self, side: Side) -> str:
        if self.scene == "lesson":
            return ""
        if side not in self.humans:
            return "CPU"
        return "YOU" if len(self.humans) == 1 else "1P" if side is Side.A else "2P"


def look_of(fighter: Fighter) -> Look:
    return content.characters()[fighter.id].look


def billed(fighter: Fighter) -> roster.Character:
    """The fighter as the bracket and the ceremony want him. They show a name and a look, and never the stat line."""
    character = content.characters()[fighter.id]
    return roster.Character(replace(roster.built_in()[0].monk, name=fighter.name), character.epithet, character.look)


def require_known(setup: Setup) -> None:
    """A fight from a file must have only people and things that the game can draw, and numbers of a sane size."""
    numbers = setup.numbers
    require(len(setup.entrants) <= _MOST_FIGHTERS, f"it has more than {_MOST_FIGHTERS} fighters")
    require(0 < numbers.lane <= _LONGEST_LANE, f"the lane must be from 1 to {_LONGEST_LANE} yards long")
    weapons = [numbers.hands]
    modifiers = [
        numbers.shaken_penalty,
        numbers.guard_far_penalty,
        numbers.guard_two_penalty,
        numbers.guard_many_penalty,
    ]
    for entrant in setup.entrants:
        fighter, armour = entrant.fighter, entrant.fighter.armour
        require(fighter.id in content.characters(), f"there is no fighter {fighter.id!r:.40}")
        require(0 < len(fighter.name) <= _LONGEST_NAME and fighter.name.isprintable(), "a name is not one short line")
        require(len(fighter.weapons) + len(fighter.techniques) <= _MOST_KIT, f"{fighter.name} carries too much")
        weapons += fighter.weapons
        modifiers += [term.value for term in entrant.advantages] + [art.bonus for art in fighter.techniques]
        if armour:
            require(armour.id in content.armour(), f"there is no armour {armour.id!r:.40}")
            modifiers += [armour.protection, armour.hindrance]
    for weapon in weapons:
        known = content.weapons().get(weapon.id)
        require(known, f"there is no weapon {weapon.id!r:.40}")
        require(known and (known.styles, known.hands) == (weapon.styles, weapon.hands), f"that is no {weapon.id}")
        modifiers += [weapon.speed, weapon.strike, weapon.damage]
    require(max(map(abs, modifiers)) <= _LARGEST_MODIFIER, f"it has a modifier larger than {_LARGEST_MODIFIER}")
