"""Everything that can happen in a bout. More kinds may be added: skip those that you do not know."""

from dataclasses import dataclass, field
from enum import StrEnum

from dojo_rules.side import Side
from dojo_rules.unarmed.checks import Check, Strike
from dojo_rules.unarmed.chi import BoutState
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
    """Under `chi`, `state` is how things stand once it has happened. `marks` are those of its strike (`Matchup`)."""

    state: BoutState | None = field(default=None, kw_only=True, repr=False)
    marks: int = field(default=0, kw_only=True, repr=False)


@dataclass(frozen=True)
class FirstStrikerDecided(Event):
    side: Side
    why: Opening
    die: int | None
    scroll: str | None = field(default=None, repr=False)  # The id of the one that decided it.


@dataclass(frozen=True)
class StrikeBegan(Event):
    """Both choices, revealed together. `guard` is None without that house rule.

    For an art, `art` is its id and `limb` that of its first blow, and the guard stops nothing (C5).
    """

    by: Side
    limb: Limb
    guard: Limb | None = None
    art: str | None = field(default=None, repr=False)

    @property
    def parried(self) -> bool:
        return self.guard is self.limb and self.art is None


@dataclass(frozen=True)
class BlowBegan(Event):
    """One blow of an art, number `number` of `of`. A check of its `strike` that has no dice is not rolled."""

    by: Side
    strike: Strike
    number: int
    of: int


@dataclass(frozen=True)
class BlowEnded(Event):
    """A blow of an art has failed, and another follows. The last ends in a `StrikeEnded`."""

    by: Side
    limb: Limb
    result: Result


class ChiReason(StrEnum):
    PARRY = "parry"  # C2.
    BREATH = "breath"  # C3: the hit or wound roll is about to be repeated.
    EVADE = "evade"  # C4: so is the evade roll.
    ART = "art"  # C5: its cost.
    ART_EFFECT = "art-effect"


@dataclass(frozen=True)
class ChiChanged(Event):
    """`side` has gained `amount`, or below 0 spent or lost it."""

    side: Side
    amount: int
    why: ChiReason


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
    again: bool = field(default=False, repr=False)  # Whether chi was spent to repeat the roll (C3, C4).
    ones: int = field(default=0, repr=False)  # How many of the `dice` showed 1 at first, and a scroll rolled again.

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
    art: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class KnockedOut(Event):
    side: Side
