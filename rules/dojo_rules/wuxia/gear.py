"""Weapons, armour and techniques (W9-W12, W15-W17). Their numbers are data."""

from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.errors import RulesError
from dojo_rules.wuxia import limits
from dojo_rules.wuxia.traits import Colour, Skill

HANDS = 2


class KungFuStyle(StrEnum):
    ARTFUL = "artful"
    BRUTAL = "brutal"
    RANGED = "ranged"
    LIGHTFOOT = "lightfoot"  # Footwork, which needs no weapon: dodges, sprints and extra actions.


class TechniqueEffect(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    DAMAGE = "damage"
    IRON_SKIN = "iron-skin"
    FREE_SPRINT = "free-sprint"
    EXTRA_ACTION = "extra-action"


_SKILLS = {KungFuStyle.ARTFUL: Skill.MELEE, KungFuStyle.BRUTAL: Skill.FIGHT, KungFuStyle.RANGED: Skill.RANGED}


@dataclass(frozen=True)
class Weapon:
    id: str
    name: str
    styles: tuple[KungFuStyle, ...]  # The kung fu that it takes on a block.
    speed: int
    strike: int
    damage: int
    reach: int
    hands: int  # 0 for bare hands.
    sharp: bool
    price: int | None  # None if no loadout may have it.

    def __post_init__(self) -> None:
        _check_item(self)
        if sorted(self.styles) not in ([KungFuStyle.ARTFUL, KungFuStyle.BRUTAL], *([style] for style in _SKILLS)):
            raise RulesError("a weapon's styles must be artful, brutal, both of those, or ranged")
        limits.within(-limits.MODIFIER, limits.MODIFIER, speed=self.speed, strike=self.strike)
        limits.within(-limits.DAMAGE, limits.DAMAGE, damage=self.damage)
        limits.within(1, limits.YARDS, reach=self.reach)
        limits.within(0, HANDS, hands=self.hands)

    @property
    def ranged(self) -> bool:
        return KungFuStyle.RANGED in self.styles

    @property
    def bare(self) -> bool:
        return self.hands == 0

    @property
    def skills(self) -> tuple[Skill, ...]:
        return tuple(_SKILLS[style] for style in self.styles)

    @property
    def attack_styles(self) -> tuple[KungFuStyle, ...]:
        return (*self.styles, KungFuStyle.ARTFUL if self.sharp else KungFuStyle.BRUTAL) if self.ranged else self.styles


@dataclass(frozen=True)
class Armour:
    id: str
    name: str
    protection: int  # Taken off damage.
    hindrance: int  # Taken off Dodge and Athletics.
    price: int

    def __post_init__(self) -> None:
        _check_item(self)
        limits.within(0, limits.DAMAGE, protection=self.protection)
        limits.within(0, limits.MODIFIER, hindrance=self.hindrance)


@dataclass(frozen=True)
class Technique:
    id: str
    name: str
    style: KungFuStyle
    effect: TechniqueEffect
    colour: Colour
    cost: int  # In chi, each time.
    price: int  # In loadout points.
    bonus: int = 0

    def __post_init__(self) -> None:
        _check_item(self)
        limits.within(1, limits.RATING, cost=self.cost)
        limits.within(0, limits.MODIFIER, bonus=self.bonus)


def can_hold(weapons: tuple[Weapon, ...]) -> bool:
    return sum(weapon.hands for weapon in weapons) <= HANDS


def _check_item(item: Weapon | Armour | Technique) -> None:
    limits.check_id(item.id)
    limits.check_name(item.name)
    limits.within(0, limits.PRICE, price=item.price or 0)
