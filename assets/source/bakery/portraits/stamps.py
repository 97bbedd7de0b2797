"""Reads the pixel grids of features/*.txt: eyes, noses, mouths and small ornaments.

A paragraph starts with a frame, a name, and the top left corner of each of its pieces: `large eyes 34,28 52,28`.
Its rows hold the pieces side by side, either once for all moods or once for each mood in turn.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bakery.painting.pixels import Grid, grid
from bakery.portraits.framing import Mood

# Each material's characters, from its line tone to its lightest. Skin's rim, a dull violet, serves for bruises.
_CHARACTERS = {
    "skin": "012345",
    "wrap": "abcde",
    "hair": "hHjJL",
    "linen": "_=gwW",
    "ink": "#%&kK",
    "crimson": "xrRpP",
    "gold": "zyYoO",
    "wood": "@uiIU",
}
KEY = {character: (material, tone) for material, row in _CHARACTERS.items() for tone, character in enumerate(row)}


@dataclass(frozen=True)
class Stamp:
    cells: Grid
    corner: tuple[int, int]


@cache
def read(file: str, frame: str, mood: Mood) -> dict[str, list[Stamp]]:
    """The pieces of each feature in a file, by name, in the order in which they are written."""
    text = (Path(__file__).parent / "features" / f"{file}.txt").read_text(encoding="utf-8")
    features = {}
    for paragraph in text.strip().split("\n\n"):
        header, *rows = paragraph.splitlines()
        size, name, *corners = header.split()
        if size != frame:
            continue
        pieces = ["\n".join(piece) for piece in zip(*(row.split() for row in rows), strict=True)]
        if len(pieces) > len(corners):
            pieces = pieces[mood * len(corners) : (mood + 1) * len(corners)]
        features[name] = [
            Stamp(grid(piece), (int(x), int(y)))
            for piece, (x, y) in zip(pieces, (corner.split(",") for corner in corners), strict=True)
        ]
    return features
