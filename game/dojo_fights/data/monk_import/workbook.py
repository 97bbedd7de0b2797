"""The sheets of an .xlsx or .ods workbook, as lines of text for the one reader of lists."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from dojo_fights.data.monk_import.reading import RosterError
from dojo_fights.data.monk_import.workbook_size import DAMAGED, check_size

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Worksheet(NamedTuple):
    name: str
    lines: list[str]  # One for each row, from the first.
    is_hidden: bool


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLE))


def worksheets(content: bytes, most_bytes: int) -> list[Worksheet]:
    """The sheets that are not empty."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if content.startswith(_OLE):
        raise RosterError("this is an old .xls workbook, or has a password; save it as .xlsx, without one")
    check_size(content)
    found, length = [], 0
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            for sheet in book.sheets_metadata:
                if sheet.typ != SheetTypeEnum.WorkSheet:
                    continue
                lines = []
                for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False):
                    lines.append(_line(row))
                    if (length := length + len(lines[-1].strip())) > most_bytes:
                        raise RosterError(f"a list may be at most {most_bytes >> 20} MB of text")
                if any(lines):
                    found.append(Worksheet(sheet.name, lines, sheet.visible != SheetVisibleEnum.Visible))
    except (CalamineError, ValueError, OverflowError, OSError):
        raise RosterError(DAMAGED) from None
    return found


def _line(row: Sequence[object]) -> str:
    """Text is quoted, so that nothing in a name is taken for a separator, a comment or emphasis."""
    filled = [cell for cell in row if cell != ""]
    if not filled:
        return ""
    if len(filled) == 1 and row[0] != "":  # A title, or a whole line of a list in one cell.
        return " ".join(str(row[0]).splitlines())
    return "\t".join(map(_cell, row))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # As the spreadsheet shows the result of a formula.
    if isinstance(value, str) and (text := " ".join(value.split())):
        return '"' + text.replace('"', '""') + '"'
    return str(value).strip()
