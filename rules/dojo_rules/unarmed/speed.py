"""What speed earns (U5-U10)."""

from enum import Enum, IntEnum

from dojo_rules.side import Side
from dojo_rules.unarmed.monk import Monk


class Tier(IntEnum):
    """Each tier includes those below it."""

    NOT_FASTER = 0
    FASTER = 1  # U7
    TWICE = 2  # U8
    THRICE = 3  # U9
    OVER_THRICE = 4  # U10


class Opening(Enum):
    """Why a monk strikes first."""

    ROLL = "U5"
    SURVIVOR = "U6"
    FASTER = "U7"
    SCROLL = "scroll"


def tier(speed: int, rival_speed: int) -> Tier:
    if speed <= rival_speed:
        return Tier.NOT_FASTER
    if speed > 3 * rival_speed:
        return Tier.OVER_THRICE
    if speed == 3 * rival_speed:
        return Tier.THRICE
    return Tier.TWICE if speed >= 2 * rival_speed else Tier.FASTER


def first_striker(a: Monk, b: Monk, survivor: Side | None) -> tuple[Side | None, Opening]:
    """Who strikes first and why; nobody yet, if a die has to decide."""
    if a.sp != b.sp:
        return (Side.A if a.sp > b.sp else Side.B), Opening.FASTER
    return survivor, Opening.SURVIVOR if survivor else Opening.ROLL


def first_by_roll(die: int) -> Side:
    return Side.A if die <= 3 else Side.B
