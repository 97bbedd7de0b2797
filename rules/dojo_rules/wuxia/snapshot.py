"""All that can be seen of a fight at one moment. Nothing in a fight is secret."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.side import Side
from dojo_rules.wuxia.fighter import Fighter
from dojo_rules.wuxia.gear import KungFuStyle, Technique, TechniqueEffect, Weapon, can_hold
from dojo_rules.wuxia.sets import Faces
from dojo_rules.wuxia.setup import Entrant, Setup, Term
from dojo_rules.wuxia.traits import Colour, Level, level_of


class Status(StrEnum):
    FIGHTING = "fighting"
    YIELDED = "yielded"
    FLED = "fled"
    DYING = "dying"
    SAVED = "saved"  # Was Dying, and will live.
    DEAD = "dead"


@dataclass(frozen=True)
class FighterState:
    """One fighter."""

    who: int
    fighter: Fighter
    side: Side
    place: int
    damage: int
    chi: Mapping[Colour, int]
    aura: int
    drawn: tuple[Weapon, ...]
    wards: tuple[int, ...]
    advantages: tuple[Term, ...]
    river_size: int
    river: Faces = ()
    stopped: tuple[Colour, ...] = ()
    status: Status = Status.FIGHTING
    initiative: int = 0
    shaken_until: int = 0  # The last round of a social attack's penalty; 0 when he has none.
    treated: bool = False  # His first aid is used up.
    tried_by: tuple[int, ...] = ()  # Those who have failed to save him.
    barring: bool = False
    moved_in: int = 0  # The last round in which he had his move.
    spoken: bool = False

    @classmethod
    def entering(cls, who: int, entrant: Entrant, has_river: bool = True) -> "FighterState":
        fighter = entrant.fighter
        drawn: tuple[Weapon, ...] = ()
        for weapon in () if entrant.sheathed else fighter.weapons:
            if can_hold((*drawn, weapon)):
                drawn += (weapon,)
        chi, aura = fighter.chi, fighter.aura
        return cls(
            who,
            fighter,
            entrant.side,
            entrant.place,
            entrant.damage,
            chi,
            aura,
            drawn,
            entrant.wards,
            entrant.advantages,
            fighter.river_size if has_river else 0,
        )

    @property
    def level(self) -> Level:
        return level_of(self.damage, self.fighter.health)

    @property
    def fighting(self) -> bool:
        return self.status is Status.FIGHTING

    @property
    def in_coma(self) -> bool:
        return self.status is Status.DYING and not any(self.chi.values())

    @property
    def can_speak(self) -> bool:
        return self.status is Status.DYING and not self.in_coma and not self.spoken

    def gap(self, other: "FighterState") -> int:
        return abs(self.place - other.place)

    def affordable(
        self, effect: TechniqueEffect, styles: tuple[KungFuStyle, ...] = tuple(KungFuStyle)
    ) -> list[Technique]:
        return [
            technique
            for technique in self.fighter.techniques
            if technique.effect is effect and technique.style in styles and self.chi[technique.colour] >= technique.cost
        ]


@dataclass(frozen=True)
class Snapshot:
    fighters: tuple[FighterState, ...]
    round: int = 0
    order: tuple[int, ...] = ()  # This round's initiative order.
    acting: int | None = None
    edition: int = 1
    as_written: bool = False

    @classmethod
    def opening(cls, setup: Setup) -> "Snapshot":
        entering = (FighterState.entering(who, one, not setup.as_written) for who, one in enumerate(setup.entrants))
        return cls(tuple(entering), edition=setup.edition, as_written=setup.as_written)

    def barriers(self, mover: FighterState, to: int) -> list[FighterState]:
        """The foes who bar his way to this place, nearest first (W32)."""
        low, high = sorted((mover.place, to))
        barring = [foe for foe in self.foes(mover) if foe.barring and low <= foe.place <= high and mover.gap(foe)]
        return sorted(barring, key=mover.gap)

    def foes(self, of: FighterState) -> list[FighterState]:
        return [other for other in self.fighters if other.fighting and other.side is not of.side]

    def allies(self, of: FighterState) -> list[FighterState]:
        return [other for other in self.fighters if other.fighting and other.side is of.side and other.who != of.who]
