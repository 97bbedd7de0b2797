"""From the bytes of a player's file to text."""

from dataclasses import dataclass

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
    import chardet  # Slow to load, and most runs read no file of the player's.

    known = (*_UNICODE, *CODE_PAGES)
    return chardet.detect(content, max_bytes=len(content) + 1, include_encodings=known, compat_names=False)["encoding"]
