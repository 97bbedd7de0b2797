"""The baked interface pictures and effects, by name."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import pygame

from dojo_fights.system.caches import budgeted, picture_bytes
from dojo_fights.system.paths import ASSETS

_FOLDER = ASSETS / "interface"


@dataclass(frozen=True)
class Picture:
    frames: tuple[pygame.Surface, ...]
    frame_seconds: float
    anchor: tuple[int, int]

    @property
    def seconds(self) -> float:
        return len(self.frames) * self.frame_seconds

    @property
    def width(self) -> int:
        return self.frames[0].width

    def frame_at(self, seconds: float, rest: float = 0) -> int:
        """The frame of a loop that shows its first frame for `rest` seconds between runs."""
        if len(self.frames) == 1:
            return 0
        frame = int(seconds % (self.seconds + rest) / self.frame_seconds)
        return frame if frame < len(self.frames) else 0

    def draw(self, surface: pygame.Surface, at: tuple[int, int], frame: int = 0, mirrored: bool = False) -> None:
        image, (x, y) = self.frames[frame], self.anchor
        if mirrored:
            image, x = pygame.transform.flip(image, True, False), image.width - x
        surface.blit(image, (at[0] - x, at[1] - y))

    def loop(self, surface: pygame.Surface, at: tuple[int, int], seconds: float, rest: float = 0) -> None:
        self.draw(surface, at, self.frame_at(seconds, rest))


def picture(name: str) -> Picture:
    return picture_in(_FOLDER, name)


@budgeted(512, lambda strip: picture_bytes(strip.frames))
def picture_in(folder: Path, name: str) -> Picture:
    """From any folder of strips that has an index.json."""
    entry = _index(folder)[name]
    strip = pygame.image.load(folder / f"{name}.png")
    if strip.get_bytesize() == 1:  # The large ones are baked with a palette, and keep it.
        strip.set_colorkey(0)
    else:
        strip = strip.convert_alpha()
    width = strip.width // entry["frames"]
    frames = tuple(strip.subsurface((left, 0, width, strip.height)) for left in range(0, strip.width, width))
    return Picture(frames, entry["ms"] / 1000, tuple(entry["anchor"]))


@cache
def _index(folder: Path) -> Any:
    return json.loads((folder / "index.json").read_text(encoding="utf-8"))
