"""Drawing, measuring and fitting text in the game's pixel font."""

import math
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import pygame

from dojo_fights.system.caches import budgeted
from dojo_fights.ui.glyphs import Typeface, load_face

_ELLIPSIS = "…"


@dataclass(frozen=True)
class Style:
    """Several `colours` make bands from top to bottom. `size` is 1 or 2. `edge` is a dark outline and drop shadow."""

    colours: tuple[str, ...]
    bold: bool = False
    size: int = 1
    edge: bool = True


def draw_text(surface: pygame.Surface, text: str, x: int, y: int, style: Style, align: float = 0) -> int:
    """Draw one line with the top of its capitals at `y`, and return its width. `align` is 0, 0.5 or 1."""
    picture, width, face = _render(text, style)
    surface.blit(picture, (x - int(width * align) - face.margin, y - face.top))
    return width


@lru_cache(maxsize=2048)
def text_width(text: str, style: Style) -> int:
    glyphs = load_face(style.bold, style.size).spell(text)
    return max(0, sum(glyph.width + style.size for glyph in glyphs) - style.size)


def wrap(text: str, width: int, style: Style) -> list[str]:
    """Break text into lines at spaces and newlines, and inside a word only when it is wider than a line."""
    lines = []
    for paragraph in unicodedata.normalize("NFC", text).split("\n"):
        line = ""
        for word in filter(None, paragraph.split(" ")):
            if line and text_width(f"{line} {word}", style) <= width:
                line = f"{line} {word}"
                continue
            if line:
                lines.append(line)
            line = word
            while (cut := max(1, _fitting(line, width, style))) < len(line):
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines


def shorten(text: str, width: int, style: Style) -> str:
    """The text if it fits, or else as much of it as fits before an ellipsis."""
    if text_width(text, style) <= width:
        return text
    room = width - text_width(_ELLIPSIS, style)
    if room < 0:
        return ""
    text = unicodedata.normalize("NFC", text)
    return text[: _fitting(text, room - style.size, style)].rstrip() + _ELLIPSIS


def _fitting(text: str, width: int, style: Style) -> int:
    """How many of the first characters fit."""
    used = 0
    for count, glyph in enumerate(load_face(style.bold, style.size).spell(text)):
        if used + glyph.width > width:
            return count
        used += glyph.width + style.size
    return len(text)


@budgeted(512)
def _render(text: str, style: Style) -> tuple[pygame.Surface, int, Typeface]:
    face = load_face(style.bold, style.size)
    inks, edges, left = [], [], 0
    for ink, edge, advance in face.spell(text):
        inks.append((ink, (left, 0)))
        edges.append((edge, (left, 0)))
        left += advance + style.size
    width = max(0, left - style.size)
    letters = pygame.Surface((width + 2 * face.margin, face.height), pygame.SRCALPHA)
    letters.fblits(inks, pygame.BLEND_RGBA_MAX)
    _paint_bands(letters, style.colours, face)
    if not style.edge:
        return letters, width, face
    picture = pygame.Surface(letters.size, pygame.SRCALPHA)
    picture.fblits(edges, pygame.BLEND_RGBA_MAX)
    picture.blit(letters)
    return picture, width, face


def _paint_bands(letters: pygame.Surface, colours: tuple[str, ...], face: Typeface) -> None:
    """Share the capitals' height between the colours. Accents take the first and descenders the last."""
    tops = [face.top + math.ceil(band * face.capital / len(colours)) for band in range(1, len(colours))]
    for colour, top, bottom in zip(colours, [0, *tops], [*tops, face.height], strict=True):
        letters.fill(colour, (0, top, letters.width, bottom - top), pygame.BLEND_RGB_MULT)
