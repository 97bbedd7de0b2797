"""The shapes of letters that our own font lacks, from pygame's font or one of the machine's."""

import unicodedata
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
import pygame.freetype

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
_HAN_AND_KANA = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "FULLWIDTH", "HALFWIDTH")
# The usual fonts of Windows, macOS and Linux. On macOS, pygame names a font after its file.
_LINUX_CJK = "notosanscjksc,wenquanyimicrohei,wenquanyizenhei,droidsansfallback"
_MAC_CJK = "pingfang,pingfangsc,hiraginosansgb,stheitimedium"
_FONTS = {
    **dict.fromkeys(_HAN_AND_KANA, f"microsoftyahei,yugothic,{_MAC_CJK},{_LINUX_CJK}"),
    **dict.fromkeys(("DEVANAGARI", "GURMUKHI", "GUJARATI", "ORIYA"), "nirmalaui"),
    **dict.fromkeys(("TAMIL", "TELUGU", "KANNADA", "MALAYALAM", "SINHALA"), "nirmalaui"),
    **dict.fromkeys(("THAI", "LAO", "KHMER"), "leelawadeeui,thonburi"),
    **dict.fromkeys(("ETHIOPIC", "TIFINAGH", "NKO", "VAI"), "ebrima,kefa"),
    "BENGALI": "nirmalaui,banglasangammn",
    "HANGUL": f"malgungothic,applesdgothicneo,nanumgothic,{_LINUX_CJK}",
    "ARABIC": "geezapro",
    "HEBREW": "arialhb",
    "TIBETAN": "microsofthimalaya,kailasa",
}
_BROAD_FONTS = "segoeui,arialunicode,arialunicodems,dejavusans,notosans,unifont"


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
    for path in _font_files(script) if letters else ():
        if font := _font_with("".join(letters), script, height, path):
            pixels = pygame.mask.from_surface(font.render(text, False, "white"))
            # A letter taller than the font's ascent, such as Й, pushes the baseline down.
            tops = [box[3] for box in font.metrics(text) if box and len(text) == 1]
            cuts = tuple(font.size(text[:end])[0] for end in range(1, len(text)))
            return GlyphShape(pixels, max(font.get_ascent(), *tops, 0), cuts) if pixels.count() else None
    return None


def _font_files(script: str) -> Iterator[str | None]:
    """The likeliest first. None is pygame's own font, which has Greek and Cyrillic but cannot join letters."""
    if script not in JOINED_SCRIPTS:
        yield None  # Before the machine's, as listing those can take a second.
    for name in f"notosans{script},{script}sangammn,{_FONTS.get(script, '')},{_BROAD_FONTS}".lower().split(","):
        with warnings.catch_warnings(action="ignore"):  # It warns of each name that the machine lacks.
            path = pygame.font.match_font(name)
        if path:
            yield path


@lru_cache(maxsize=4)
def _face(path: str | None, height: int) -> pygame.freetype.Font:
    return pygame.freetype.Font(path, height)


def _font_with(letters: str, script: str, height: int, path: str | None) -> pygame.Font | None:
    pygame.font.init()
    pygame.freetype.init()
    try:
        # Only `freetype` tells of a missing letter; `font` would draw a box.
        if None in _face(path, height).get_metrics(letters):
            return None
        font = pygame.Font(path, height if path else height * 5 // 4)  # pygame draws its own smaller than asked.
        if script in JOINED_SCRIPTS:
            font.set_script(JOINED_SCRIPTS[script])
            font.set_direction(pygame.DIRECTION_RTL if script in _LEFTWARDS else pygame.DIRECTION_LTR)
    except (OSError, pygame.error):
        return None
    return font
