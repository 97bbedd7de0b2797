"""A fighter before any fight (W2, W8, W38)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from dojo_rules.errors import RulesError
from dojo_rules.wuxia.gear import Armour, Technique, Weapon
from dojo_rules.wuxia.traits import Colour, Skill

_LOWEST_RANK = 5
_HIGHEST_RATING = 10
_CITIZEN_HEALTH = 5


class Role(StrEnum):
    HERO = "hero"
    FOE = "foe"  # A non-player fighter.
    BANDIT = "bandit"  # A foe who can be shamed into flight (W31).
    CITIZEN = "citizen"


@dataclass(frozen=True)
class Fighter:
    id: str
    name: str
    role: Role
    rank: int
    attributes: Mapping[Colour, int]
    skills: Mapping[Skill, int]
    weapons: tuple[Weapon, ...] = ()
    armour: Armour | None = None
    techniques: tuple[Technique, ...] = ()
    specialties: Mapping[str, int] = field(default_factory=dict)  # By weapon id.

    def __post_init__(self) -> None:
        if not 1 <= self.rank <= _LOWEST_RANK:
            raise RulesError(f"{self.name} has rank {self.rank}, but ranks run from {_LOWEST_RANK} up to 1")
        if set(self.attributes) != set(Colour) or min(self.attributes.values()) < 1:
            raise RulesError(f"{self.name} needs at least 1 in each of the five attributes")
        ratings = (*self.attributes.values(), *self.skills.values(), *self.specialties.values())
        if not all(0 <= rating <= _HIGHEST_RATING for rating in ratings):
            raise RulesError(f"{self.name} has a rating outside 0 to {_HIGHEST_RATING}")

    def pool(self, skill: Skill, weapon: Weapon | None = None) -> int:
        total = self.skills.get(skill, 0) + (self.specialties.get(weapon.id, 0) if weapon else 0)
        return max(1, total + (self.attributes[skill.colour] >= total))

    @property
    def river_size(self) -> int:
        return 0 if self.role is Role.CITIZEN else 6 - self.rank

    @property
    def aura(self) -> int:
        return self.river_size

    @cached_property
    def chi(self) -> Mapping[Colour, int]:
        if self.role is Role.HERO:
            return {colour: self.attributes[colour] for colour in Colour}
        return dict.fromkeys(Colour, 0 if self.role is Role.CITIZEN else 7 - self.rank)

    @cached_property
    def health(self) -> int:
        if self.role is Role.HERO:
            return sum(self.chi.values())
        return _CITIZEN_HEALTH if self.role is Role.CITIZEN else 35 - 5 * self.rank
