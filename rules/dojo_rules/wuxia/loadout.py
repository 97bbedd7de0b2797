"""Choosing weapons, armour and techniques on a budget."""

from dataclasses import dataclass, replace

from dojo_rules.errors import RulesError
from dojo_rules.wuxia.fighter import Fighter
from dojo_rules.wuxia.gear import Armour, Technique, Weapon


@dataclass(frozen=True)
class Budget:
    points: int
    weapons: int
    techniques: int


@dataclass(frozen=True)
class Loadout:
    """May be illegal, so that a screen can show one that is half made."""

    weapons: tuple[Weapon, ...] = ()
    armour: Armour | None = None
    techniques: tuple[Technique, ...] = ()

    @classmethod
    def of(cls, fighter: Fighter) -> "Loadout":
        return cls(fighter.weapons, fighter.armour, fighter.techniques)

    @property
    def price(self) -> int:
        items: tuple[Weapon | Armour | Technique | None, ...] = (*self.weapons, self.armour, *self.techniques)
        return sum(item.price or 0 for item in items if item)

    def problems(self, budget: Budget) -> list[str]:
        """Why it is not allowed, in words for a player. Empty if it is."""
        found = [f"{weapon.name} cannot be chosen" for weapon in self.weapons if weapon.price is None]
        names = [weapon.name for weapon in self.weapons] + [technique.name for technique in self.techniques]
        found += [f"{name} is chosen twice" for name in dict.fromkeys(names) if names.count(name) > 1]
        if len(self.weapons) > budget.weapons:
            found.append(f"at most {budget.weapons} weapons can be carried")
        if len(self.techniques) > budget.techniques:
            found.append(f"at most {budget.techniques} techniques can be learnt")
        if self.price > budget.points:
            found.append(f"it costs {self.price} points, and the budget is {budget.points}")
        return found

    def equip(self, fighter: Fighter, budget: Budget) -> Fighter:
        if problems := self.problems(budget):
            raise RulesError("; ".join(problems))
        return replace(fighter, weapons=self.weapons, armour=self.armour, techniques=self.techniques)
