"""What a map holds, once it has been read: plain layers of pictures and shapes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from dojo_fights.errors import UserError

Point = tuple[int, int]


class ArenaError(UserError):
    """A map cannot be used. The message names the cause."""


class Frame(NamedTuple):
    picture: pygame.Surface
    milliseconds: int


class Look(NamedTuple):
    """A tile's frames. A still tile has one, and only spectators have any for `cheer`."""

    idle: tuple[Frame, ...]
    cheer: tuple[Frame, ...] = ()

    @property
    def is_still(self) -> bool:
        return len(self.idle) == 1 and not self.cheer


class Piece(NamedTuple):
    """A tile at a place on the screen, `head_start` milliseconds into its animation."""

    look: Look
    at: Point
    head_start: int = 0


@dataclass(frozen=True)
class Properties:
    """The custom properties of a map, layer or object, which `owner` names in messages."""

    owner: str
    values: Mapping[str, object]

    def number(self, name: str, default: float, low: float, high: float) -> float:
        value = self.values.get(name, default)
        if not isinstance(value, int | float) or not low <= value <= high:
            raise ArenaError(f"'{name}' of {self.owner} must be a number from {low:g} to {high:g}, not {value!r}")
        return value

    def colour(self, name: str, default: str) -> pygame.Color:
        value = str(self.values.get(name, default))
        try:
            return pygame.Color(f"#{value.removeprefix('#')[-6:]}")  # Tiled puts the alpha first.
        except ValueError:
            raise ArenaError(f"'{name}' of {self.owner} must be a colour, not {value!r}") from None


@dataclass(frozen=True)
class Shape:
    """An object that is not a tile: a fighter's place, a light, a mirror or a cloud of particles."""

    kind: str
    name: str
    box: pygame.Rect
    corners: tuple[Point, ...]
    properties: Properties


@dataclass
class Layer:
    drift: float = 0  # Pixels a second, to the right.
    pieces: list[Piece] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)


@dataclass(frozen=True)
class Plan:
    """A whole map, with its visible layers from back to front."""

    layers: list[Layer]
    background: pygame.Color
    properties: Properties
