"""Glyphs of the baked pixel font, and stand-ins for the characters that it lacks."""

import json
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from dojo_fights.paths import ASSETS

_EDGE = "#120a1c"
_MISSING = "?"
_NEVER_DRAWN = "\uffff"  # Not a character, so every font shows its "missing" box for it.
_STAND_IN_HEIGHT = 12
_SYSTEM_FONTS = (
    "microsoftyahei",
    "pingfangsc",
    "hiraginosansgb",
    "notosanscjksc",
    "wenquanyimicrohei",
    "malgungothic",
    "applesdgothicneo",
    "arialunicodems",
    "segoeui",
    "dejavusans",
    "unifont",
)


class Glyph(NamedTuple):
    """`ink` is white and `edge` dark. Both are a full line tall and have the face's margin all round."""

    ink: pygame.Surface
    edge: pygame.Surface
    width: int


class Face:
    """One weight of the font at one size."""

    def __init__(self, bold: bool, size: int) -> None:
        weight = "bold" if bold else "plain"
        index = json.loads((ASSETS / "font" / "font.json").read_text(encoding="utf-8"))
        sheet = pygame.image.load(ASSETS / "font" / f"{weight}_{size}.png")
        # Matching the pixel format of a new surface spares a conversion on every blit, and needs no window.
        sheet = sheet.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
        self.size = size
        self.margin: int = index["margin"]
        self.top: int = self.margin + index["ascent"] * size
        self.capital: int = index["capital"] * size
        self.height = sheet.height // 2
        self._glyphs: dict[str, Glyph] = {}
        left = 0
        for char, width in index[weight].items():
            cell = pygame.Rect(left, 0, width * size + 2 * self.margin, self.height)
            ink, edge = sheet.subsurface(cell), sheet.subsurface(cell.move(0, self.height))
            self._glyphs[char] = Glyph(ink, edge, width * size)
            left = cell.right

    def spell(self, text: str) -> list[Glyph]:
        return [self._glyphs.get(char) or _stand_in(self, char) for char in unicodedata.normalize("NFC", text)]


@cache
def load_face(bold: bool, size: int) -> Face:
    return Face(bold, size)


@lru_cache(maxsize=512)
def _stand_in(face: Face, char: str) -> Glyph:
    if char.isspace():
        return face.spell(" ")[0]
    if char.isprintable():
        for font in _other_fonts(_STAND_IN_HEIGHT * face.size):
            if shape := _outline_of(font, char):
                return _fit(face, shape, font.get_ascent())
    return face.spell(_MISSING)[0]


def _other_fonts(height: int) -> Iterator[pygame.Font]:
    """Lazily, as listing the system's fonts can take a second. Fonts are not kept: `pygame.quit` would void them."""
    pygame.font.init()
    yield pygame.Font(None, height * 5 // 4)  # pygame draws its own font smaller than asked.
    for name in _SYSTEM_FONTS:
        with warnings.catch_warnings(action="ignore"):
            path = pygame.font.match_font(name)
        if path:
            try:
                yield pygame.Font(path, height)
            except (OSError, pygame.error):
                continue


def _outline_of(font: pygame.Font, char: str) -> pygame.Mask | None:
    """The character's pixels, or None if this font has nothing to show for it."""
    try:
        picture, box = (font.render(each, False, "white") for each in (char, _NEVER_DRAWN))
    except (pygame.error, ValueError):
        return None
    if pygame.image.tobytes(picture, "RGB") == pygame.image.tobytes(box, "RGB"):
        return None
    shape = pygame.mask.from_surface(picture)
    return shape if shape.count() else None


def _fit(face: Face, shape: pygame.Mask, ascent: int) -> Glyph:
    """Stand a borrowed shape on the face's baseline and give it the same edge as our own glyphs."""
    first, *others = shape.get_bounding_rects()
    bounds = first.unionall(others)
    ink = pygame.Mask((bounds.width + 2 * face.margin, face.height))
    ink.draw(shape, (face.margin - bounds.left, face.top + face.capital - ascent))
    edge = ink.copy()
    for offset in ((0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1), (0, 2)):
        edge.draw(ink, offset)
    clear = (0, 0, 0, 0)
    return Glyph(ink.to_surface(unsetcolor=clear), edge.to_surface(setcolor=_EDGE, unsetcolor=clear), bounds.width)
