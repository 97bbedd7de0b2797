"""A fighter before any fight (W2, W8, W38)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from dojo_rules.errors import RulesError
from dojo_rules.look import Look
from dojo_rules.wuxia import limits
from dojo_rules.wuxia.gear import Armour, Technique, Weapon
from dojo_rules.wuxia.traits import Colour, Skill

LOWEST_RANK = 5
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
    epithet: str = ""
    look: Look | None = None

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name(self.name)
        if self.epithet:
            limits.check_name(self.epithet, "epithet")
        limits.within(1, LOWEST_RANK, rank=self.rank)
        if missing := [colour for colour in Colour if colour not in self.attributes]:
            raise RulesError(f"{self.name} has no {missing[0]} attribute")
        limits.within(1, limits.RATING, **{str(colour): rating for colour, rating in self.attributes.items()})
        limits.within(0, limits.RATING, **{str(skill): rating for skill, rating in self.skills.items()})
        for weapon, rating in self.specialties.items():
            limits.check_id(weapon)
            limits.within(0, limits.RATING, **{f"the {weapon} specialty": rating})
        limits.at_most(limits.WEAPONS, "weapons", len(self.weapons))
        limits.at_most(limits.TECHNIQUES, "techniques", len(self.techniques))
        limits.distinct("weapon", (weapon.id for weapon in self.weapons))
        limits.distinct("technique", (technique.id for technique in self.techniques))

    def pool(self, skill: Skill, weapon: Weapon | None = None) -> int:
        return sum(self.pool_parts(skill, weapon))

    def pool_parts(self, skill: Skill, weapon: Weapon | None = None) -> tuple[int, int, int]:
        """The dice from the skill, the specialty and the attribute. An attribute is never 0, so nor is their sum."""
        rating, specialty = self.skills.get(skill, 0), self.specialties.get(weapon.id, 0) if weapon else 0
        return rating, specialty, int(self.attributes[skill.colour] >= rating + specialty)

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
