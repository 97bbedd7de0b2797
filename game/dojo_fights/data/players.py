"""The people who play: a name, a colour, a favourite monk and their controls."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dojo_fights.data.names import name_key, text_fault
from dojo_rules import Side
from dojo_rules.plain import require

LONGEST_PLAYER_NAME = 10
_LONGEST_MONK_NAME = 100


class PlayerColour(StrEnum):
    ORANGE = "orange"
    SKY = "sky"
    GREEN = "green"
    PINK = "pink"
    YELLOW = "yellow"
    VIOLET = "violet"
    RED = "red"
    SILVER = "silver"


SIDE_COLOURS = {Side.A: PlayerColour.ORANGE, Side.B: PlayerColour.SKY}


class Device(StrEnum):
    ANY = "any"
    LEFT_KEYS = "left keys"
    RIGHT_KEYS = "right keys"
    FIRST_PAD = "first pad"
    SECOND_PAD = "second pad"


# Whose presses a device makes. Pads come first: it is easier to move along a keyboard than to swap pads.
_DEVICE_SIDES = {
    Device.FIRST_PAD: Side.A,
    Device.SECOND_PAD: Side.B,
    Device.LEFT_KEYS: Side.A,
    Device.RIGHT_KEYS: Side.B,
}


@dataclass(frozen=True)
class NamedPlayer:
    """`number` is his for good, whatever he is called. Guests have negative ones."""

    number: int
    name: str
    colour: PlayerColour
    monk: str = ""  # His favourite's name.
    device: Device = Device.ANY

    def __post_init__(self) -> None:
        require(bool(name_key(self.name)), "a player needs a name")
        fault = text_fault(self.name, "name", LONGEST_PLAYER_NAME) or text_fault(self.monk, "monk", _LONGEST_MONK_NAME)
        require(fault is None, fault or "")

    @property
    def is_guest(self) -> bool:
        return self.number < 0


def guest(seat: int) -> NamedPlayer:
    """Seats count from 1."""
    return NamedPlayer(-seat, f"Guest {seat}", list(PlayerColour)[(seat - 1) % len(PlayerColour)])


def keys_for(players: Mapping[Side, NamedPlayer]) -> dict[Side, Side]:
    """Whose keys and pad play each side, so that two people keep their own controls wherever they stand."""
    for device, keys in _DEVICE_SIDES.items():
        for side, player in players.items():
            if player.device is device:
                return {side: keys, side.other: keys.other}
    return {side: side for side in Side}


def colours_for(players: Mapping[Side, NamedPlayer]) -> dict[Side, PlayerColour]:
    """Two colours that differ. The AI gives way to a person, and the right to the left."""
    colours = {side: players[side].colour if side in players else SIDE_COLOURS[side] for side in Side}
    if colours[Side.A] is colours[Side.B]:
        yielding = Side.B if Side.A in players else Side.A
        colours[yielding] = PlayerColour.ORANGE if colours[yielding] is PlayerColour.SKY else PlayerColour.SKY
    return colours
