"""What a map holds, once it has been read: plain layers of pictures and shapes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from dojo_fights.system.errors import UserError

Point = tuple[int, int]
Pair = tuple[float, float]

BRIGHTENERS = ("glow", "shaft")
DARKENERS = ("shadow", "vignette")
MARKERS = ("fighter", "mirror", "motes", "petals", *BRIGHTENERS, *DARKENERS)  # The classes of object that we know.


class ArenaError(UserError):
    """A map cannot be used. The message names the cause."""


class TileFrame(NamedTuple):
    picture: pygame.Surface
    milliseconds: int


class TileAnimation(NamedTuple):
    """A tile's frames, all of one size. A still tile has one, and only spectators have any for `cheer`."""

    idle: tuple[TileFrame, ...]
    cheer: tuple[TileFrame, ...] = ()

    @classmethod
    def still(cls, picture: pygame.Surface) -> "TileAnimation":
        return cls((TileFrame(picture, 1),))

    @property
    def is_still(self) -> bool:
        return len(self.idle) == 1 and not self.cheer

    @property
    def first(self) -> pygame.Surface:
        return self.idle[0].picture

    @property
    def pictures(self) -> set[pygame.Surface]:
        return {frame.picture for frame in self.idle + self.cheer}

    def changed(self, change: Callable[[pygame.Surface], pygame.Surface]) -> "TileAnimation":
        new = {picture: change(picture) for picture in self.pictures}
        return TileAnimation(*(tuple(TileFrame(new[picture], time) for picture, time in frames) for frames in self))


class Piece(NamedTuple):
    """A tile at a place, `head_start` milliseconds into its animation."""

    animation: TileAnimation
    box: pygame.Rect
    head_start: int = 0


@dataclass(frozen=True)
class Properties:
    """The attributes or custom properties of a map, layer or object, which `owner` names in messages."""

    owner: str
    values: Mapping[str, str]

    def number(self, name: str, default: float | None, low: float, high: float) -> float:
        """Without a `default`, it must be there."""
        if name not in self.values and default is not None:
            return default
        try:
            value = float(self.values.get(name, "").replace(",", "."))
        except ValueError:
            value = low - 1
        if not low <= value <= high:
            raise self._fault(name, f"a number from {low:,.10g} to {high:,.10g}")
        return value

    def whole(self, name: str, default: int | None, low: int, high: int) -> int:
        return round(self.number(name, default, low, high))

    def flag(self, name: str, default: bool) -> bool:
        return self.choice(name, ("1", "0", "true", "false"), str(int(default))) in ("1", "true")

    def choice(self, name: str, choices: tuple[str, ...], default: str) -> str:
        if (value := self.values.get(name, default).strip()) not in choices:
            raise self._fault(name, f"one of {', '.join(choices)}")
        return value

    def colour(self, name: str, default: str) -> pygame.Color:
        digits = (self.values.get(name) or default).strip().removeprefix("#")
        try:
            return pygame.Color(f"#{digits[-6:]}{digits[:-6]}")  # Tiled puts the alpha first.
        except ValueError:
            raise self._fault(name, "a colour") from None

    def colour_or(self, name: str, default: str) -> pygame.Color:
        """As Tiled reads a tint or a background: whatever is neither a colour's name nor has its `#` is ignored."""
        value = self.values.get(name, "")
        if value.isalpha():
            from PIL.ImageColor import colormap, getrgb  # The names of the web, as Tiled's are and pygame's are not.

            return pygame.Color(getrgb(value) if value.lower() in colormap else default)
        if re.fullmatch("#[0-9a-fA-F]{3}", value):
            return pygame.Color("#" + "".join(digit * 2 for digit in value[1:]))
        return self.colour(name, default) if re.fullmatch("#([0-9a-fA-F]{2}){3,4}", value) else pygame.Color(default)

    def _fault(self, name: str, wanted: str) -> ArenaError:
        found = f"not {self.values[name][:40]!r}" if name in self.values else "but is missing"
        return ArenaError(f"'{name}' of {self.owner} must be {wanted}, {found}")


@dataclass(frozen=True)
class Shape:
    """An object that is not a tile: a fighter's place, a light, a mirror or a cloud of particles."""

    kind: str
    name: str
    corners: tuple[Point, ...]
    properties: Properties
    opacity: float = 1  # With that of its layer and groups.

    @property
    def box(self) -> pygame.Rect:
        xs, ys = zip(*self.corners, strict=True)
        return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def colour(self, default: str) -> pygame.Color:
        return pygame.Color(self.properties.colour("colour", default)[:3])

    def light(self, default: str) -> pygame.Color:
        """Its colour, to be added: the less opaque it is, the nearer to black."""
        return pygame.Color("black").lerp(self.colour(default), self.opacity)

    def shade(self, default: str) -> pygame.Color:
        """Its colour, to be multiplied in: the less opaque it is, the nearer to white."""
        return pygame.Color("white").lerp(self.colour(default), self.opacity)


@dataclass
class MapLayer:
    """In the map's own pixels. A map may be far larger than the screen, so its pieces are found on demand."""

    pieces_in: Callable[[pygame.Rect], list[Piece]]
    shapes: list[Shape] = field(default_factory=list)
    drift: float = 0  # Pixels a second, to the right.
    parallax: Pair = (1, 1)
    period: int | None = None  # The width of a picture that repeats sideways for ever.
    name: str = ""


@dataclass(frozen=True)
class ParsedMap:
    """A whole map, with its visible layers from back to front."""

    area: pygame.Rect  # That of an infinite map is what it uses, and may start anywhere.
    canvas: pygame.Rect  # What Tiled's own picture of it covers.
    tile_size: Point
    layers: list[MapLayer]
    background: pygame.Color
    parallax_origin: Pair
    properties: Properties
    warnings: list[str]


@dataclass(frozen=True)
class ScreenLayer:
    """What the screen shows of a map's layer, in the screen's pixels."""

    pieces: list[Piece]
    shapes: list[Shape]
    drift: float
    wrap_columns: range  # The columns that wrap round if it drifts.
    sway: Pair  # How far it swings to either side with the camera.

    @property
    def slides(self) -> bool:
        return bool(self.drift or any(self.sway))
