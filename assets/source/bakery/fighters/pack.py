"""The file that the game reads a body or head from: a zip of `index.json` and numbered reels of pictures.

A picture is one palette index a pixel, row by row. The index lists each one's left, top, width and height, with y down.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from bakery.painting.geometry import Vector
from dojo_fights.stage.sheets import REEL


@dataclass(frozen=True)
class Cutout:
    box: tuple[int, int, int, int]
    indices: bytes

    def front_at(self, y: int) -> int:
        """The column just beyond the foremost pixel of that row."""
        left, top, width, _ = self.box
        return left + len(self.indices[(y - top) * width :][:width].rstrip(b"\0"))


def trimmed(picture: NDArray[np.uint8], origin: tuple[int, int]) -> Cutout:
    rows, columns = np.nonzero(picture)
    top, left = int(rows.min()), int(columns.min())
    cut = picture[top : rows.max() + 1, left : columns.max() + 1]
    return Cutout((left - origin[0], top - origin[1], cut.shape[1], cut.shape[0]), cut.tobytes())


def point(place: Vector) -> list[int]:
    return [round(place[0]), -round(place[1])]


class Pack:
    def __init__(self) -> None:
        self._numbers: dict[Cutout, int] = {}

    def add(self, cutout: Cutout) -> int:
        return self._numbers.setdefault(cutout, len(self._numbers))

    def save(self, path: Path, facts: Mapping[str, object]) -> None:
        index = json.dumps({**facts, "boxes": [cutout.box for cutout in self._numbers]}, separators=(",", ":"))
        pictures = [cutout.indices for cutout in self._numbers]
        reels = {str(at // REEL): b"".join(pictures[at : at + REEL]) for at in range(0, len(pictures), REEL)}
        path.parent.mkdir(parents=True, exist_ok=True)
        with ZipFile(path, "w") as archive:
            for name, content in {"index.json": index.encode(), **reels}.items():
                archive.writestr(ZipInfo(name), content, ZIP_LZMA)  # Undated, so a bake can be repeated.
