"""The baked fighters. Points are relative to a fighter's origin on the floor: x forward, y down."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from dojo_fights.palette import dress
from dojo_fights.paths import ASSETS
from dojo_fights.roster import Look

_FOLDER = ASSETS / "fighters"

Point = tuple[int, int]


@dataclass(frozen=True)
class Frame:
    rect: pygame.Rect
    offset: Point
    seconds: float
    dx: int  # How far the origin moves forward as this frame begins.
    air: bool  # Both feet are off the floor, so he may be moved without sliding.
    cue: str | None
    head: Point


@dataclass(frozen=True)
class Animation:
    frames: tuple[Frame, ...]
    contact: int  # The frame on which a blow lands, given or taken.
    reach: Point
    zone: str

    def seconds(self, start: int = 0, stop: int | None = None) -> float:
        return sum(frame.seconds for frame in self.frames[start:stop])


@dataclass(frozen=True)
class Body:
    targets: Mapping[str, Point]
    animations: Mapping[str, Animation]


@cache
def body(brotherhood: str) -> Body:
    data = json.loads((_FOLDER / f"{brotherhood}.json").read_text(encoding="utf-8"))
    animations = {
        name: Animation(
            tuple(
                Frame(
                    pygame.Rect(frame["rect"]),
                    tuple(frame["offset"]),
                    frame["ms"] / 1000,
                    frame.get("dx", 0),
                    frame.get("air", False),
                    frame.get("cue"),
                    tuple(frame["head"]),
                )
                for frame in entry["frames"]
            ),
            entry.get("contact", 0),
            tuple(entry.get("reach", (0, 0))),
            entry.get("zone", ""),
        )
        for name, entry in data["animations"].items()
    }
    return Body({zone: tuple(point) for zone, point in data["targets"].items()}, animations)


@lru_cache(maxsize=16)
def sheet(look: Look) -> pygame.Surface:
    """Kept at 8 bits a pixel, which is small and quick enough to draw from."""
    picture = pygame.image.load(_FOLDER / f"{look.sheet}.png")
    dress(picture, dict(look.colours))
    return picture
