"""Measuring a workbook before calamine opens it.

calamine sets aside memory for every cell between a sheet's corners, and ends the process if it cannot. A file of 2 KB
with one stray cell is enough for that.
"""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from dojo_fights.data.monk_import.reading import RosterError

MOST_UNPACKED = 10 * 2**20
MOST_CELLS = 1_000_000  # Between the corners of what each sheet uses, in all.
_MOST_COPIED = 200_000_000  # Characters, if every cell were to hold the longest text.
MOST_TAGS = 500_000
_MOST_PARTS = 1000
_PLACE = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})", re.IGNORECASE)
_COPY_THE_LIST = "copy the list alone into a new workbook"

DAMAGED = "the workbook is damaged or cut off; open it in a spreadsheet and save it again"


def check_size(content: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
                raise RosterError("this is an archive or a document, but no .xlsx or .ods workbook; save it as one")
            if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
                raise RosterError(f"a workbook may unpack to at most {MOST_UNPACKED >> 20} MB; {_COPY_THE_LIST}")
            tally = _CellTally()
            for part in parts:
                with archive.open(part) as file:
                    data = file.read(part.file_size + 1)
                if (data and part.filename.endswith(".xml")) or b"sheetData" in data:
                    tally.read(data)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError, ValueError, LookupError):
        raise RosterError(DAMAGED) from None


class _CellTally:
    """Follows the rows and cells of both formats, and looks at no value."""

    def __init__(self) -> None:
        self._tags = self._earlier = self._filled = self._longest = self._length = 0
        self._row = self._column = self._rows = self._columns = 0  # The cell being read, and the furthest in use.
        self._times = 1  # How often the row is repeated.

    def read(self, xml: bytes) -> None:
        self._tags += xml.count(b"<")
        if self._tags > MOST_TAGS:
            raise RosterError(f"a workbook may have at most {MOST_TAGS:,} XML tags; {_COPY_THE_LIST}")
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.EntityDeclHandler = self._refuse_entities
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier += self._rows * self._columns
                self._row = self._column = self._rows = self._columns = 0
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c":
                self._move_to(attributes.get("r"))
            case "v" | "is" | "f":
                self._use(1)
            case "si":
                self._length = 0
            case "table-row":
                self._times = _count(attributes, "table:number-rows-repeated")
                self._row, self._column = self._row + self._times, 0
            case "table-cell" | "covered-table-cell":
                times = _count(attributes, "table:number-columns-repeated")
                self._column += times
                self._length = sum(map(len, attributes.values()))
                if any("value" in name or "formula" in name for name in attributes):
                    self._use(times * self._times)
            case "s":  # A run of spaces.
                self._lengthen(_count(attributes, "text:c"))

    def _move_to(self, name: str | None) -> None:
        self._column, self._length = self._column + 1, 0
        if name:
            if not (place := _PLACE.fullmatch(name)):
                raise RosterError(DAMAGED)
            self._column, self._row = 0, int(place[2])
            for letter in place[1].upper():
                self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _use(self, cells: int) -> None:
        self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
        if self._earlier + self._rows * self._columns > MOST_CELLS:
            reach = f"a sheet reaches row {self._rows:,} and column {self._columns:,}"
            raise RosterError(f"{reach}, but a workbook may span at most {MOST_CELLS:,} cells; {_COPY_THE_LIST}")
        self._filled += cells
        self._lengthen(0)

    def _text(self, text: str) -> None:
        self._lengthen(len(text))

    def _lengthen(self, characters: int) -> None:
        self._length += characters
        self._longest = max(self._longest, self._length)
        if self._longest * max(self._filled, 1) > _MOST_COPIED:
            raise RosterError(f"the workbook holds too much text; {_COPY_THE_LIST}")

    def _refuse_entities(self, *_: object) -> None:
        raise RosterError(DAMAGED)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
