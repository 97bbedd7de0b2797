"""The few ways in which a rule can be bent. Arts and scrolls are data on these hooks, for bout and solver alike."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Roll(StrEnum):
    HIT = "hit"
    WOUND = "wound"
    EVADE = "evade"


@dataclass(frozen=True)
class RollChange:
    """How one roll of a blow differs from a plain one. Stats are named as in `Monk.stats`."""

    roll: Roll
    dice: int | None = None  # With 0 there is no roll: the blow hits, or wounds, or cannot be evaded.
    bonus: int = 0  # To the roll, so above 0 helps whoever rolls it.
    stat: str | None = None  # The attacker's, in place of the limb's skill or strength.
    rival_stat: str | None = None  # The defender's, in place of his skill or toughness.
    target: int | None = None  # Whatever the stats and the speeds.
    at_most: int | None = None  # The target, unless the stats give a better one.
    more_dice: int = 0
    rerolls_ones: bool = False  # Each die that shows 1 is rolled again, once.


@dataclass(frozen=True)
class ChiChange:
    """Chi that the attacker and the defender gain, or below 0 lose. Neither goes below 0 or above the most."""

    own: int = 0
    rival: int = 0


class Condition(Enum):
    """What holds of a monk for a whole bout."""

    SURVIVOR = auto()  # He won the bout before, and stayed in the ring (U6).
    LAST = auto()  # Nobody is left on his bench.
    SLOWER = auto()


@dataclass(frozen=True)
class Mark:
    """How a monk's own latest strike, or his foe's, must have gone. A parried strike has no `limb`."""

    foes: bool
    limb: str | None
    results: tuple[str, ...]
    until: bool = False  # The effect lasts until then, instead of beginning then.

    def __post_init__(self) -> None:
        assert self.limb is None or "parried" not in self.results  # The solvers take both parries to be worth the same.


@dataclass(frozen=True)
class Effect:
    """Changes to a monk's own strikes, or if `defending` to those made at him. The rest says to which of them."""

    changes: tuple[RollChange, ...]
    defending: bool = False
    limb: str | None = None
    after: Mark | None = None
    when: Condition | None = None
