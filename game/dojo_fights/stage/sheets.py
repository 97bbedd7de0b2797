"""The baked fighters. Points are relative to a fighter's origin on the floor: x forward, y down."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from threading import Thread

import pygame

from dojo_fights.paths import ASSETS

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


@cache
def sheet(name: str) -> pygame.Surface:
    """Kept at 8 bits a pixel and shared by all who have that face: each frame is coloured as it is drawn."""
    picture = pygame.image.load(_FOLDER / f"{name}.png")
    picture.set_colorkey(0)
    return picture


@cache
def preload() -> None:
    """Unpacking a sheet takes most of a frame, so all are read in the background while the title is up."""
    names = [path.stem for path in _FOLDER.glob("*.png")]
    Thread(target=lambda: [sheet(name) for name in names], name="sheets").start()
