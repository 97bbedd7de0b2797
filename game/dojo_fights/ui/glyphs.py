"""Glyphs of the baked pixel font, and stand-ins for the characters that it lacks."""

import json
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from dojo_fights.system.paths import ASSETS
from dojo_fights.ui.system_fonts import JOINED_SCRIPTS, GlyphShape, borrow, script_of

_EDGE = "#120a1c"
_MISSING = "?"
_STAND_IN_HEIGHT = 12
_LONGEST_RUN = 64
_SYLLABARIES = ("HANGUL", "HIRAGANA", "KATAKANA")
_WITHIN_A_RUN = " \u200c\u200d"
# 0 to F, three pixels by five: each octal digit is a row.
_TINY_DIGITS = "75557 26227 71747 71717 55711 74717 74757 71222 75757 75717 25755 65656 34443 65556 74647 74644"


class Glyph(NamedTuple):
    """`ink` is white and `edge` dark. Both are a full line tall and have the face's margin all round."""

    ink: pygame.Surface
    edge: pygame.Surface
    width: int


class Typeface:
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
        """A glyph for each character."""
        text = unicodedata.normalize("NFC", text)
        try:
            return [self._glyphs[char] for char in text]
        except KeyError:
            runs = ([self._glyphs[run]] if run in self._glyphs else _stand_ins(self, run) for run in _runs(text))
            return [glyph for run in runs for glyph in run]


@cache
def load_face(bold: bool, size: int) -> Typeface:
    return Typeface(bold, size)


def _runs(text: str) -> Iterator[str]:
    """Single characters, and whole phrases of any script that has to be drawn in one piece."""
    start = 0
    while start < len(text):
        end, script = start + 1, script_of(text[start]) if text[start].isalpha() else ""
        while script in JOINED_SCRIPTS and end < min(len(text), start + _LONGEST_RUN) and _continues(script, text[end]):
            end += 1
        run = text[start] + text[start + 1 : end].rstrip(" ")
        yield run
        start += len(run)


def _continues(script: str, char: str) -> bool:
    return char in _WITHIN_A_RUN or (script_of(char) == script and not char.isdigit())


@lru_cache(maxsize=2048)
def _stand_ins(face: Typeface, run: str) -> list[Glyph]:
    """One for each character. The first holds the picture of all, and they share its width, so a run can be cut."""
    if run.isspace():
        return face.spell(" ")
    if unicodedata.category(run[0]) == "Cf":
        return [face.spell(" ")[0]._replace(width=-face.size)]
    if unicodedata.category(run[0]) in ("Cc", "Cs", "Cn", "Co"):
        return face.spell(_MISSING)
    if shape := borrow(run, _STAND_IN_HEIGHT * face.size):
        whole, blank = _fit(face, shape), face.spell(" ")[0]
        cuts = [-face.size, *shape.cuts, whole.width]
        widths = (end - start - face.size for start, end in pairwise(cuts))
        return [(blank if place else whole)._replace(width=width) for place, width in enumerate(widths)]
    if len(run) > 1:
        return [glyph for char in run for glyph in face.spell(char)]
    if len(parts := unicodedata.normalize("NFD", run)) > 1 and parts[0].isascii():
        return face.spell(parts[:-1])[:1]  # The same letter with one accent fewer.
    if sound := _sound(face, run):
        return [_fit(face, sound)]
    number = _fit(face, _number(face, run))
    return [number._replace(width=number.width + 2 * face.size)]


def _sound(face: Typeface, char: str) -> GlyphShape | None:
    """With no font for it, a Korean or Japanese syllable is spelt as Unicode names it."""
    words = unicodedata.name(char, "").split()
    if len(words) < 3 or words[0] not in _SYLLABARIES or words[1] not in ("SYLLABLE", "LETTER"):
        return None
    glyphs = face.spell(words[-1].lower())
    pixels, left = pygame.Mask((sum(glyph.ink.width for glyph in glyphs), face.height)), 0
    for glyph in glyphs:
        pixels.draw(pygame.mask.from_surface(glyph.ink), (left, 0))
        left += glyph.width + face.size
    return GlyphShape(pixels, face.top + face.capital)


def _number(face: Typeface, char: str) -> GlyphShape:
    """Any other character shows its code point, in two rows, so that names can still be told apart."""
    code, digits = f"{ord(char):04x}" if ord(char) < 2**16 else f"{ord(char):06x}", _TINY_DIGITS.split()
    across = len(code) // 2
    pixels = pygame.Mask((4 * across + 1, 11))
    for place, digit in enumerate(code):
        for y, row in enumerate(digits[int(digit, 16)]):
            for x in range(3):
                pixels.set_at((place % across * 4 + x, place // across * 6 + y), int(row) >> (2 - x) & 1)
    width, height = pixels.get_size()
    return GlyphShape(pixels.scale((width * face.size, height * face.size)), 9 * face.size)


def _fit(face: Typeface, shape: GlyphShape) -> Glyph:
    """Stand a borrowed shape on the face's baseline and give it the same edge as our own glyphs."""
    first, *others = shape.pixels.get_bounding_rects()
    bounds = first.unionall(others)
    ink = pygame.Mask((bounds.width + 2 * face.margin, face.height))
    ink.draw(shape.pixels, (face.margin - bounds.left, face.top + face.capital - shape.baseline))
    edge = ink.copy()
    for offset in ((0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1), (0, 2)):
        edge.draw(ink, offset)
    clear = (0, 0, 0, 0)
    return Glyph(ink.to_surface(unsetcolor=clear), edge.to_surface(setcolor=_EDGE, unsetcolor=clear), bounds.width)
