"""The court's missiles, effects, icons and dice, by name."""

import json
from functools import cache
from typing import Any

import pygame

from dojo_fights.paths import ASSETS
from dojo_fights.ui.pictures import Picture

_FOLDER = ASSETS / "armed" / "pictures"


@cache
def armed_picture(name: str) -> Picture:
    entry = _index()[name]
    strip = pygame.image.load(_FOLDER / f"{name}.png").convert_alpha()
    width = strip.width // entry["frames"]
    frames = tuple(strip.subsurface((left, 0, width, strip.height)) for left in range(0, strip.width, width))
    return Picture(frames, entry["ms"] / 1000, tuple(entry["anchor"]))


@cache
def _index() -> Any:
    return json.loads((_FOLDER / "index.json").read_text(encoding="utf-8"))
