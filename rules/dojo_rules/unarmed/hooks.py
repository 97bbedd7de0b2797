"""The few ways in which a rule can be bent. Arts are data on these hooks, which the bout and the solver both read."""

from dataclasses import dataclass
from enum import StrEnum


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


@dataclass(frozen=True)
class ChiChange:
    """Chi that the attacker and the defender gain, or below 0 lose. Neither goes below 0 or above the most."""

    own: int = 0
    rival: int = 0
