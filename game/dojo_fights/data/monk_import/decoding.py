"""The text of a list, and how its names come out in a code page."""

import codecs
import re

from dojo_fights.data.monk_import.reading import RosterError, quoted
from dojo_fights.system.decoding import Encoded, detect_encoding

SAVE_AS = 'save it as "CSV UTF-8"'
END_MARKS = "\x1a\0"  # Old programs pad a file with these.

_CELL = re.compile(r'[^\x00-\x1f,;:|/"\d]+')
_MOST_SHOWN = 5


def decode(content: bytes, encoding: str | None) -> tuple[str, Encoded]:
    padded = content.endswith((b"\x1a", b"\0" * 4))  # Fewer zeros may be part of the last letter.
    encoding = encoding or detect_encoding(content.rstrip(END_MARKS.encode()) if padded else content)
    if not encoding:
        raise RosterError(f"this is not plain text, but a picture, a document or a damaged file; {SAVE_AS}")
    try:
        return content.decode(encoding), Encoded(content, codecs.lookup(encoding).name)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RosterError(f"line {line}: the text is cut off or is not {encoding.removesuffix('-sig')}") from None
    except (LookupError, ValueError):
        raise RosterError(f"it cannot be read as {quoted(encoding)}; try an encoding such as cp1251") from None


def accented(source: Encoded) -> str:
    """The first few names and other cells that depend on the encoding, safe to print."""
    cells = _CELL.findall(source.content.decode(source.encoding, "replace"))
    found = list(dict.fromkeys(cell.strip()[:40] for cell in cells if not cell.isascii()))
    shown = ", ".join(found[:_MOST_SHOWN]) + ("…" if len(found) > _MOST_SHOWN else "")
    return "".join(char if char.isprintable() else "?" for char in shown)
