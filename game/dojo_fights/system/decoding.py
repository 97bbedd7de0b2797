"""From the bytes of a player's file to text."""

import codecs
import re
import sys
from contextlib import suppress
from dataclasses import dataclass

from dojo_fights.system.caches import BUDGET

# What spreadsheets and editors save in, when it is not Unicode.
CODE_PAGES = {
    "cp1252": "Western",
    "mac-roman": "Western, Mac",
    "cp850": "Western, DOS",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1258": "Vietnamese",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gb18030": "Chinese, simplified",
    "big5hkscs": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")))
_CONTROL_CODE = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")


@dataclass(frozen=True)
class Encoded:
    content: bytes
    encoding: str  # As `codecs` names it.

    @property
    def is_unicode(self) -> bool:
        return self.encoding in _UNICODE

    @property
    def label(self) -> str:
        return f"{self.encoding} ({CODE_PAGES[self.encoding]})" if self.encoding in CODE_PAGES else self.encoding


def detect_encoding(content: bytes) -> str | None:
    """None if it is not text. A short text in a code page can be misjudged."""
    if content and not _CONTROL_CODE.search(content):
        with suppress(UnicodeDecodeError):
            content.decode()
            return "ascii" if content.isascii() else "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
    BUDGET.trim(0)  # To make room for chardet's models of languages, which take 22 MB.
    import chardet  # Slow to load, and most files are UTF-8.

    known = (*_UNICODE, *CODE_PAGES)
    return chardet.detect(content, max_bytes=len(content) + 1, include_encodings=known, compat_names=False)["encoding"]


def forget_languages() -> None:
    """chardet would keep its models for good."""
    if models := sys.modules.get("chardet.models"):
        for cached in [each for each in vars(models).values() if hasattr(each, "cache_clear")]:
            cached.cache_clear()
