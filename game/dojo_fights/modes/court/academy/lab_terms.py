"""What can be set in the armed lab, and the fight that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from dojo_fights.modes.court.academy.content import situations
from dojo_fights.modes.court.academy.staging import opening
from dojo_rules import Side
from dojo_rules.wuxia import Fighter, Setup
from dojo_rules.wuxia.setup import Entrant
from dojo_rules.wuxia.traits import Level, level_of


@dataclass(frozen=True)
class LabFighter:
    fighter: Fighter
    level: Level
    sheathed: bool

    @classmethod
    def of(cls, entrant: Entrant) -> "LabFighter":
        return cls(entrant.fighter, level_of(entrant.damage, entrant.fighter.health), entrant.sheathed)

    def entering_as(self, entrant: Entrant) -> Entrant:
        """He starts with the least damage of his wound level. An unchanged fighter keeps his own."""
        if self == LabFighter.of(entrant):
            return entrant
        damage = 0 if self.level is Level.HEALTHY else max(1, self.level * self.fighter.health)
        return replace(entrant, fighter=self.fighter, damage=damage, sheathed=self.sheathed)


@dataclass(frozen=True)
class LabTerms:
    """A situation, with changes to the first fighter of each side. The others keep their distance from him."""

    situation: str
    leads: Mapping[Side, LabFighter]
    distance: int
    as_written: bool = False

    @classmethod
    def of(cls, situation: str) -> "LabTerms":
        firsts = _firsts(situations()[situation].setup)
        leads = {side: LabFighter.of(entrant) for side, entrant in firsts.items()}
        return cls(situation, leads, firsts[Side.B].place - firsts[Side.A].place)

    @property
    def opening_keys(self) -> tuple[str, ...]:
        """The situation's own initiative, which suits only its own fighters and rules."""
        return opening(self.situation).keys if self == LabTerms.of(self.situation) else ()

    @property
    def setup(self) -> Setup:
        setup = situations()[self.situation].setup
        firsts, lane = _firsts(setup), setup.numbers.lane
        left = (firsts[Side.A].place + firsts[Side.B].place - self.distance) // 2
        left = max(0, min(lane - self.distance, left))
        shifts = {Side.A: left - firsts[Side.A].place, Side.B: left + self.distance - firsts[Side.B].place}
        entrants = tuple(
            replace(
                self.leads[one.side].entering_as(one) if one is firsts[one.side] else one,
                place=max(0, min(lane, one.place + shifts[one.side])),
            )
            for one in setup.entrants
        )
        setup = replace(setup, entrants=entrants)
        return setup.with_rules_as_written() if self.as_written else setup

    def changing(self, side: Side, lead: LabFighter) -> "LabTerms":
        return replace(self, leads={**self.leads, side: lead})


def _firsts(setup: Setup) -> dict[Side, Entrant]:
    return {side: next(one for one in setup.entrants if one.side is side) for side in Side}
