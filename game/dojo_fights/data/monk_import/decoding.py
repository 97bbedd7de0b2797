"""From a file's bytes to text, without guessing where a guess could garble a name."""

import codecs
import locale
import re
from contextlib import suppress

from dojo_fights.data.monk_import.reading import RosterError, quoted

_MARKS = {  # The longer marks first, as UTF-32's starts with UTF-16's.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAVE_AS = 'save it as "CSV UTF-8"'
_OTHER_FILES = {
    b"PK\x03\x04": "a workbook or an archive",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"\x1f\x8b": "a compressed file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_WESTERN = ("cp1252", "mac_roman", "cp850")  # What Excel saves on Windows, on a Mac, and as "MS-DOS".
_ELSEWHERE = ("cp1250", "cp1251", "cp1253", "cp1256", "gb18030", "cp932", "cp949")
_WORD = re.compile(r"[^\s\x00-@\[-`{-\x7f‘’“”–—…«»´]{2,}")
_SAMPLE = 100_000


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and its encoding if that had to be inferred."""
    for start, kind in _OTHER_FILES.items():
        if content.startswith(start):
            raise RosterError(f"this is {kind}, not a list in plain text; {_SAVE_AS}")
    if declared := encoding or _unicode_kind(content):
        return _decode_as(content, declared), None
    if b"\0" in content.rstrip(b"\0"):
        line = content[: content.index(0)].count(b"\n") + 1
        raise RosterError(f"line {line}: it holds a zero byte, so this is damaged or not a text file; {_SAVE_AS}")
    try:
        return content.decode(), None
    except UnicodeDecodeError as error:
        first_odd = error.start
    local = codecs.lookup(locale.getencoding()).name
    if local not in ("utf-8", "ascii", *_WESTERN):  # A spreadsheet on this machine saves in it.
        with suppress(UnicodeError):
            return content.decode(local), local
    for western in _WESTERN:
        with suppress(UnicodeError):
            if _reads_well((text := content.decode(western))[:_SAMPLE], capitals=western != _WESTERN[0]):
                return text, western
    raise RosterError(_unclear(content, first_odd))


def _unicode_kind(content: bytes) -> str | None:
    if marked := next((name for mark, name in _MARKS.items() if content.startswith(mark)), None):
        return marked
    # Without a mark, UTF-16 shows in the zero half of every digit and separator.
    even, odd = content[0::2].count(0), content[1::2].count(0)
    if max(even, odd) > len(content) / 8 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RosterError(f"line {line}: the text is cut off or is not {encoding.removesuffix('-sig')}") from None
    except (LookupError, ValueError):
        raise RosterError(f"it cannot be read as {quoted(encoding)}; try an encoding such as cp1251") from None


def _reads_well(text: str, capitals: bool) -> bool:
    """Whether accents sit among plain letters as in European words. The wrong encoding gives `RenŽe` or `Èâàí`."""
    return all(
        word.isalpha()
        and any(char.isascii() for char in word)
        and (word.isupper() or not any(char.isupper() and not char.isascii() for char in word[1:]))
        and not (capitals and word[0].islower())
        for word in set(_WORD.findall(text))
        if not word.isascii()
    )


def _unclear(content: bytes, first_odd: int) -> str:
    before = content[: first_odd + 1].splitlines()
    start = re.split(rb"[,;\t:|\"]", before[-1])[-1]
    cell = re.split(rb"[,;\t:\r\n\"]", content[first_odd + 1 - len(start) :], maxsplit=1)[0][:24]
    guesses = []
    for encoding in (_WESTERN[0], *_ELSEWHERE):
        with suppress(UnicodeError):
            guesses.append(f"{encoding} gives {quoted(cell.decode(encoding))}")
    choices = f" ({', '.join(guesses)})" if guesses else ""
    return f"line {len(before)}: the encoding is unclear; {_SAVE_AS}, or name it with `dojo roster --encoding`{choices}"
