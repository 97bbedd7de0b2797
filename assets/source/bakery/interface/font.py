"""The pixel font: four atlases (plain and bold, two sizes) grown from the drawings in glyphs.txt.

An atlas is one row of white glyphs above one row of their dark edges. font.json gives the order and the widths.
"""

import json
import unicodedata
from pathlib import Path

import numpy as np
import pygame

from bakery.painting.pixels import Mask, grow, scale2x, shift

ASCENT, CAPITAL, DESCENT = 5, 7, 3
MARGIN = 2  # Room for the edge on each side of a glyph.
EDGE = (0x12, 0x0A, 0x1C, 255)
ACCENTED = [chr(code) for code in (*range(0xC0, 0x180), *range(0x1CD, 0x1DD), 0x1F8, 0x1F9, *range(0x218, 0x21C))]
SPELLED = {"Đ": "Ð", "Ĳ": "IJ", "ĳ": "ij", "ŉ": "’n", "\N{NO-BREAK SPACE}": " "}
DOTLESS = {"i": "ı", "j": "ȷ"}
BELOW = ("CEDILLA", "COMMA_BELOW", "OGONEK")


def _drawings() -> dict[str, dict[str, Mask]]:
    sections: dict[str, dict[str, Mask]] = {}
    for block in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").split("\n\n"):
        title, *lines = block.strip().splitlines()
        sections[title.strip("[]")] = {
            name: np.array([[pixel == "#" for pixel in row] for row in rows.split("/")])
            for name, rows in map(str.split, lines)
        }
    return sections


def _embolden(glyph: Mask) -> Mask:
    """Double every stroke sideways, first widening the counters that this would close."""
    if glyph.shape[1] == 4:
        glyph = np.insert(glyph, 2, glyph[:, 1] & glyph[:, 2], 1)
    return np.pad(glyph, ((0, 0), (0, 1))) | np.pad(glyph, ((0, 0), (1, 0)))


def _add_accent(glyph: Mask, accent: Mask, name: str) -> Mask:
    height, width = accent.shape
    spare = max(0, width - glyph.shape[1])
    glyph = np.pad(glyph, ((0, 0), (spare // 2, spare - spare // 2)))
    top = ASCENT + CAPITAL if name in BELOW else max(0, int(glyph.any(1).argmax()) - height - 1)
    left = glyph.shape[1] - width if name == "OGONEK" else (glyph.shape[1] - width + 1) // 2
    glyph[top : top + height, left : left + width] |= accent
    return glyph


def _face(bold: bool) -> dict[str, Mask]:
    drawn = _drawings()
    shapes = {" ": np.zeros((1, 2), bool), **drawn["plain"]}
    if bold:
        shapes = {char: _embolden(shape) for char, shape in shapes.items()} | drawn["bold"]
    face = {
        char: np.pad(shape, ((ASCENT, CAPITAL + DESCENT - len(shape)), (0, 0)))
        for char, shape in (shapes | drawn["symbols"]).items()
    }
    for char, letters in SPELLED.items():
        face[char] = np.hstack([np.pad(face[letter], ((0, 0), (0, 1))) for letter in letters])[:, :-1]
    for char in ACCENTED:
        if char in face:
            continue
        base, *marks = list(unicodedata.normalize("NFD", char))
        names = [unicodedata.name(mark).removeprefix("COMBINING ").replace(" ", "_") for mark in marks]
        glyph = face[base if names[0] in BELOW else DOTLESS.get(base, base)]
        # An accent sits squarely only on a letter whose width is odd or even like its own.
        accents = drawn["accents"] | (drawn["wide accents"] if glyph.shape[1] % 2 == 0 else {})
        for name in names:
            glyph = _add_accent(glyph, accents[name], name)
        face[char] = glyph
    return face


def _atlas(face: dict[str, Mask], size: int) -> pygame.Surface:
    cells = []
    for glyph in face.values():
        sized = scale2x(np.pad(glyph, 1))[2:-2, 2:-2] if size == 2 else glyph
        cells.append(np.pad(sized, MARGIN))
    ink = np.hstack(cells)
    edge = grow(ink | shift(ink, 0, 1))
    pixels = np.vstack([ink[..., None] * np.full(4, 255), edge[..., None] * np.array(EDGE)]).astype(np.uint8)
    return pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "RGBA")


def bake_font(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    index: dict[str, object] = {"ascent": ASCENT, "capital": CAPITAL, "margin": MARGIN}
    for weight in ("plain", "bold"):
        face = _face(weight == "bold")
        index[weight] = {char: glyph.shape[1] for char, glyph in face.items()}
        for size in (1, 2):
            pygame.image.save(_atlas(face, size), folder / f"{weight}_{size}.png")
    (folder / "font.json").write_text(json.dumps(index, ensure_ascii=False) + "\n", encoding="utf-8")
