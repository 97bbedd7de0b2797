"""The shapes of letters that our own font lacks, from pygame's font or one of the machine's."""

import unicodedata
import warnings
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
_FONTS = {
    **dict.fromkeys(_HAN_AND_KANA, f"microsoftyahei,yugothic,pingfang,pingfangsc,hiraginosansgb,{_LINUX_CJK}"),
    **dict.fromkeys(("DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA"), "nirmalaui"),
    **dict.fromkeys(("TAMIL", "TELUGU", "KANNADA", "MALAYALAM", "SINHALA"), "nirmalaui"),
    **dict.fromkeys(("THAI", "LAO", "KHMER"), "leelawadeeui"),
    **dict.fromkeys(("ETHIOPIC", "TIFINAGH", "NKO", "VAI"), "ebrima"),
    "HANGUL": f"malgungothic,applesdgothicneo,nanumgothic,{_LINUX_CJK}",
    "ARABIC": "geezapro",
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
    # pygame's own font has Greek and Cyrillic, but cannot join letters. Listing the machine's can take a second.
    for built_in in (False,) if script in JOINED_SCRIPTS else (True, False):
        if letters and (font := _font_with("".join(letters), script, height, built_in)):
            pixels = pygame.mask.from_surface(font.render(text, False, "white"))
            # A letter taller than the font's ascent, such as Й, pushes the baseline down.
            tops = [box[3] for box in font.metrics(text) if box and len(text) == 1]
            cuts = tuple(font.size(text[:end])[0] for end in range(1, len(text)))
            return GlyphShape(pixels, max(font.get_ascent(), *tops, 0), cuts) if pixels.count() else None
    return None


def _font_with(letters: str, script: str, height: int, built_in: bool) -> pygame.Font | None:
    pygame.font.init()
    pygame.freetype.init()
    with warnings.catch_warnings(action="ignore"):  # It warns of each name that the machine lacks.
        names = ",".join(filter(None, (f"notosans{script.lower()}", _FONTS.get(script), _BROAD_FONTS)))
        path = None if built_in else pygame.font.match_font(names)
    try:
        # Only `freetype` tells of a missing letter; `font` would draw a box.
        if not (built_in or path) or None in pygame.freetype.Font(path, height).get_metrics(letters):
            return None
        font = pygame.Font(path, height * 5 // 4 if built_in else height)  # pygame draws its own smaller than asked.
        if script in JOINED_SCRIPTS:
            font.set_script(JOINED_SCRIPTS[script])
            font.set_direction(pygame.DIRECTION_RTL if script in _LEFTWARDS else pygame.DIRECTION_LTR)
    except (OSError, pygame.error):
        return None
    return font
