"""Writing monks as a workbook or a CSV file that a spreadsheet opens safely, and that reads back the same."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import count
from pathlib import Path

from dojo_fights.data.characters import Character
from dojo_fights.data.looks import COLOURS
from dojo_fights.data.monk_import.reading import LOOK_FIELDS
from dojo_fights.data.monk_import.spreadsheet import guard, guard_apostrophe
from dojo_fights.system.storage.files import write_atomically
from dojo_rules.unarmed.monk import STAT_NAMES

_HEADINGS = ["Name", *STAT_NAMES, "Epithet", *(field.title() for field in LOOK_FIELDS), "Art"]


class ExportKind(Enum):
    WORKBOOK = auto()
    COMMAS = auto()
    SEMICOLONS = auto()  # What Excel expects wherever a decimal has a comma.


def as_csv(characters: Iterable[Character], separator: str = ",") -> bytes:
    text = io.StringIO()
    # Text is always quoted, so that a spreadsheet set to another separator cannot cut a formula out of a name.
    table = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerows([_HEADINGS, *(_row(character, guard) for character in characters)])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def as_workbook(characters: Iterable[Character]) -> bytes:
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        sheet, as_text = book.add_worksheet("Monks"), book.add_format({"num_format": "@"})  # Even once it is edited.
        sheet.write_row(0, 0, _HEADINGS, book.add_format({"bold": True}))
        for y, character in enumerate(characters, 1):
            for x, value in enumerate(_row(character, guard_apostrophe)):
                if isinstance(value, int):
                    sheet.write_number(y, x, value)
                elif value.startswith("<r>"):  # XlsxWriter would take it for markup of its own.
                    sheet.write_rich_string(y, x, value[0], value[1], value[2:], as_text)
                elif value:
                    sheet.write_string(y, x, value, as_text)
        sheet.freeze_panes(1, 1)
        sheet.autofit()
    return content.getvalue()


def _row(character: Character, protect: Callable[[str], str]) -> list[str | int]:
    *stats, ev = character.monk.stats.values()
    look = character.look
    looks = [look.brotherhood, look.face, *map(look.ramp, COLOURS), look.portrait or "", look.body or ""]
    return [protect(character.name), *stats, f"{ev}+", protect(character.epithet), *looks, character.monk.art]


def write_new(path: Path, characters: Iterable[Character], kind: ExportKind) -> None:
    """Raises `FileExistsError` rather than overwrite anything, and leaves no half-written file."""
    separator = ";" if kind is ExportKind.SEMICOLONS else ","
    content = as_workbook(characters) if kind is ExportKind.WORKBOOK else as_csv(characters, separator)
    path.touch(exist_ok=False)
    try:
        write_atomically(path, content)
    except OSError:
        path.unlink()
        raise


def write_into(folder: Path, characters: Sequence[Character], kind: ExportKind) -> Path:
    """To monks.csv, or if that exists to monks-2.csv and so on. No monk's name goes into a file's."""
    folder.mkdir(parents=True, exist_ok=True)
    suffix = "xlsx" if kind is ExportKind.WORKBOOK else "csv"
    paths = (folder / (f"monks.{suffix}" if number == 1 else f"monks-{number}.{suffix}") for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_new(path, characters, kind)
    return path
