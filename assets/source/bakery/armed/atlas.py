"""Cut-outs, and the 8-bit sheets that hold them. The game's y runs down."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from bakery.painting import palette
from bakery.painting.cel import Cel
from bakery.painting.geometry import Points

Indices: TypeAlias = NDArray[np.uint8]

_WIDTH = 1024


@dataclass(frozen=True)
class Cutout:
    pixels: Indices
    offset: tuple[int, int]


def cel_around(points: Points, margin: int) -> Cel:
    """Painting time goes with area, so each piece gets no more room than it can use."""
    places = np.array(points).astype(int)
    (left, bottom), (right, top) = places.min(0) - margin, places.max(0) + margin
    return Cel(int(right - left), int(top - bottom), (int(-left), int(top)))


def index(material: str, tone: int) -> int:
    return 1 + (palette.NUMBER[material] - 1) * palette.TONES + tone


def indices(cel: Cel, rim: bool = True, outlined: bool = True) -> Indices:
    """Like `Cel.indices`, but the fixed ramps follow the swappable materials, for steel and light."""
    material, tone = cel.finished(rim) if outlined else (cel.material, cel.tone)
    return np.where(material > 0, 1 + (material.astype(int) - 1) * palette.TONES + tone, 0).astype(np.uint8)


def cut(pixels: Indices, origin: tuple[int, int]) -> Cutout:
    rows, columns = np.nonzero(pixels)
    if not len(rows):
        return Cutout(pixels[:0, :0], (0, 0))
    top, left = int(rows.min()), int(columns.min())
    return Cutout(pixels[top : rows.max() + 1, left : columns.max() + 1], (left - origin[0], top - origin[1]))


def save_sheet(cutouts: Mapping[str, Cutout], stem: Path) -> None:
    """A picture packed in shelves, tallest first, and each cut-out's rectangle and offset."""
    places, x, y, bottom = {}, 0, 0, 1
    for name, cutout in sorted(cutouts.items(), key=lambda item: -item[1].pixels.shape[0]):
        height, width = cutout.pixels.shape
        if x + width > _WIDTH:
            x, y = 0, bottom
        if width:
            places[name] = (x, y, width, height, *cutout.offset)
        x, bottom = x + width, max(bottom, y + height)
    pixels = np.zeros((bottom, _WIDTH), np.uint8)
    for name, (x, y, width, height, _, _) in places.items():
        pixels[y : y + height, x : x + width] = cutouts[name].pixels
    picture = pygame.image.frombytes(pixels.tobytes(), (_WIDTH, bottom), "P")
    picture.set_palette([(255, 0, 255), *palette.colour_table(palette.RIM_COLOUR)[1:].reshape(-1, 3).tolist()])
    stem.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, stem.with_suffix(".png"))
    save_table(places, stem)


def save_table(table: object, stem: Path) -> None:
    text = json.dumps(table, separators=(",", ":"))
    stem.with_suffix(".json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
