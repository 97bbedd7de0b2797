"""The baked pieces of armed figures: 8-bit sheets of cut-outs, all with one palette."""

import gzip
import json
from dataclasses import dataclass
from functools import cache
from typing import Any

import pygame

from dojo_fights.stage.sheets import Point
from dojo_fights.system.caches import budgeted, picture_bytes
from dojo_fights.system.paths import ASSETS

FOLDER = ASSETS / "armed"
_PLACE_BYTES = 250

Cutout = tuple[pygame.Surface, pygame.Rect, pygame.Rect]  # A sheet, where the cut-out goes, and where it is on it.


@dataclass(frozen=True)
class Atlas:
    picture: pygame.Surface
    places: dict[str, list[int]]  # Rectangle and offset.

    def cutout(self, name: str, at: Point) -> Cutout:
        x, y, width, height, left, top = self.places[name]
        return self.picture, pygame.Rect(at[0] + left, at[1] + top, width, height), pygame.Rect(x, y, width, height)


def table(name: str) -> Any:
    return json.loads(table_text(name))


def table_text(name: str) -> bytes:
    return gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes())


@budgeted(96, lambda sheet: picture_bytes(sheet.picture) + _PLACE_BYTES * len(sheet.places))
def atlas(name: str) -> Atlas:
    """Sheets are never recoloured, so all who have the same build share them."""
    picture = pygame.image.load(FOLDER / f"{name}.png")
    picture.set_colorkey(0)
    return Atlas(picture, table(name))


@cache
def shared_palette() -> list[pygame.Color]:
    return list(atlas("child/body").picture.get_palette())
