"""The baked fighters. Points are relative to a fighter's origin on the floor: x forward, y down."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from threading import Thread

import pygame

from dojo_fights.system.paths import ASSETS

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


class Sheet:
    """One face's frames, in no colours yet. They stay packed, which takes a fraction of the memory and little time."""

    def __init__(self, name: str) -> None:
        picture = pygame.image.load(_FOLDER / f"{name}.png")
        animations = body(name.partition("-")[0]).animations.values()
        rects = {tuple(frame.rect) for animation in animations for frame in animation.frames}
        self._packed = {rect: zlib.compress(pygame.image.tobytes(picture.subsurface(rect), "P"), 1) for rect in rects}

    def cut(self, frame: Frame) -> pygame.Surface:
        image = pygame.image.frombytes(zlib.decompress(self._packed[tuple(frame.rect)]), frame.rect.size, "P")
        image.set_colorkey(0)
        return image


sheet = cache(Sheet)


@cache
def preload() -> None:
    """Reading a sheet takes a frame or more, so all are read in the background while the title is up."""
    names = [path.stem for path in _FOLDER.glob("*.png")]
    Thread(target=lambda: [sheet(name) for name in names], name="sheets").start()
