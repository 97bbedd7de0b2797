"""Everything that can happen in a bout. More kinds may be added: skip those that you do not know."""

from dataclasses import dataclass
from enum import StrEnum

from dojo_rules.side import Side
from dojo_rules.unarmed.checks import Check
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.speed import Opening


class Result(StrEnum):
    MISSED = "missed"
    SHRUGGED = "shrugged"
    EVADED = "evaded"
    KO = "ko"
    PARRIED = "parried"


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class FirstStrikerDecided(Event):
    side: Side
    why: Opening
    die: int | None


@dataclass(frozen=True)
class StrikeBegan(Event):
    """Both choices, revealed together. `guard` is None without that house rule."""

    by: Side
    limb: Limb
    guard: Limb | None = None


@dataclass(frozen=True)
class Rolled(Event):
    """A roll of a strike. `by` is the attacker, also when the defender rolls.

    `dice` holds every face in the order rolled, and `die` is the one kept. Only `guard` rolls more than one (G3).
    """

    by: Side
    limb: Limb
    die: int
    check: Check
    dice: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.dice:
            object.__setattr__(self, "dice", (self.die,))

    @property
    def passed(self) -> bool:
        """Whether the die met its target. A passed evade is good news for the defender."""
        return self.check.passes(self.die)


class HitRolled(Rolled):
    pass


class WoundRolled(Rolled):
    pass


class EvadeRolled(Rolled):
    pass


@dataclass(frozen=True)
class StrikeEnded(Event):
    """`rolls` holds every face of the strike, kept or not."""

    by: Side
    limb: Limb
    rolls: tuple[int, ...]
    result: Result
    guard: Limb | None = None


@dataclass(frozen=True)
class KnockedOut(Event):
    side: Side
