"""The shapes of letters that our own font lacks, from pygame's font or one of the machine's."""

import unicodedata
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

# Scripts whose letters join, stack or run leftwards, and so cannot be drawn one at a time; with their ISO 15924 codes.
JOINED_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
}
_LEFTWARDS = ("ARABIC", "HEBREW", "SYRIAC", "THAANA")
_NEVER_DRAWN = "\uffff"  # Not a character, so every font shows its "missing" box for it.
_FONTS = (
    "microsoftyahei",
    "pingfangsc",
    "hiraginosansgb",
    "notosanscjksc",
    "wenquanyimicrohei",
    "malgungothic",
    "applesdgothicneo",
    "segoeui",
    "nirmalaui",
    "leelawadeeui",
    "ebrima",
    "geezapro",
    "thonburi",
    "arialunicodems",
    "dejavusans",
    "notosans",
    "unifont",
)


class GlyphShape(NamedTuple):
    pixels: pygame.Mask
    baseline: int
    cuts: tuple[int, ...] = ()  # How wide a run would be if it ended after each character but its last.


def script_of(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]


def borrow(text: str, height: int) -> GlyphShape | None:
    """One character, or a run in one of the `JOINED_SCRIPTS`. None if no font has all of it."""
    script = script_of(text[0])
    letters = {char for char in text if char.isprintable() and not char.isspace()}
    for font in _fonts(script, height):
        if letters and all(_has(font, char) for char in letters):
            pixels = pygame.mask.from_surface(font.render(text, False, "white"))
            # A letter taller than the font's ascent, such as Й, pushes the baseline down.
            tops = [box[3] for box in font.metrics(text) if box and len(text) == 1]
            cuts = tuple(font.size(text[:end])[0] for end in range(1, len(text)))
            return GlyphShape(pixels, max(font.get_ascent(), *tops, 0), cuts) if pixels.count() else None
    return None


def _fonts(script: str, height: int) -> Iterator[pygame.Font]:
    """Lazily, as listing the system's fonts can take a second."""
    if not pygame.font.get_init():
        _open.cache_clear()
        pygame.font.init()
    # pygame's own font cannot join letters.
    for name in (*([] if script in JOINED_SCRIPTS else [None]), f"notosans{script.lower()}", *_FONTS):
        if font := _open(name, height, script if script in JOINED_SCRIPTS else None):
            yield font


@lru_cache(maxsize=128)
def _open(name: str | None, height: int, script: str | None) -> pygame.Font | None:
    pygame.register_quit(_open.cache_clear)  # `pygame.quit` voids every font.
    if name is None:
        return pygame.Font(None, height * 5 // 4)  # pygame draws its own font smaller than asked.
    with warnings.catch_warnings(action="ignore"):
        path = pygame.font.match_font(name) if name in pygame.font.get_fonts() else None
    if not path:
        return None
    try:
        font = pygame.Font(path, height)
        if script:
            font.set_script(JOINED_SCRIPTS[script])
            font.set_direction(pygame.DIRECTION_RTL if script in _LEFTWARDS else pygame.DIRECTION_LTR)
    except (OSError, pygame.error):
        return None
    return font


def _has(font: pygame.Font, char: str) -> bool:
    try:
        picture, box = (font.render(each, False, "white") for each in (char, _NEVER_DRAWN))
    except (pygame.error, ValueError):
        return False
    return pygame.image.tobytes(picture, "RGB") != pygame.image.tobytes(box, "RGB")
