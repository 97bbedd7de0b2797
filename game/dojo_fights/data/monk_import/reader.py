"""Reading a list of monks of any kind. It gives all of its monks, or a `RosterError` with all of its faults."""

import json
import re
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

from dojo_fights.data.monk_import.columns import Columns
from dojo_fights.data.monk_import.decoding import END_MARKS, SAVE_AS, accented, decode
from dojo_fights.data.monk_import.headings import Layout, field_of, layout_of, sniff_separator, split_cells
from dojo_fights.data.monk_import.reading import Reading, RosterError, quoted
from dojo_fights.data.monk_import.tables import take_row
from dojo_fights.data.monk_import.typed import read_line, starts_as_monk, stats_in
from dojo_fights.data.monk_import.unwrapping import unwrapped
from dojo_fights.data.monk_import.workbook import Worksheet, is_workbook, worksheets
from dojo_fights.system.storage.files import cause
from dojo_rules.unarmed.advice import FREE_STATS

MOST_BYTES = 2**20
MOST_LINES = 5000  # Not counting blank ones.
LONGEST_LINE = 5000

# Rules and empty cells too, and a W or a total that was filled down beside a name and stats that are all empty.
_BLANK = re.compile(r'[\W_]*|(?:[ "]*[,;|\t]){7,}+(?:\W*+\d{1,2}(?:[.,]0+)?(?!\d)){1,3}\W*')
_COMMENT = re.compile(r"\s*(?:#(?!\d)|//)|\"?sep=.\"?$", re.IGNORECASE)
_EXAMPLE = "write each on a line of his own, as in `Li Shan: 4/2/1/5/4/3/1`"
_FEWEST_STATS = 3


def read_file(path: Path, encoding: str | None = None) -> Reading:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RosterError(f"it cannot be read: {cause(error)}") from None
    return read_bytes(content, encoding)


def read_bytes(content: bytes, encoding: str | None = None) -> Reading:
    if len(content) > MOST_BYTES:
        raise RosterError(f"a list may be at most {MOST_BYTES >> 20} MB")
    reading = Reading()
    if is_workbook(content):
        _read_workbook(reading, worksheets(content, MOST_BYTES))
        return reading
    text, source = decode(content, encoding)
    if not source.is_unicode:
        reading.code_page = source
        reading.warnings.append(
            f"it is not Unicode, and was read as {source.label}: {accented(source) or 'no accents'}; "
            "if that is wrong, choose Encoding in the preview, or use --encoding"
        )
    try:
        _read_text(reading, text.replace("\ufeff", "").rstrip(END_MARKS))
    except RosterError as error:
        if not reading.code_page:
            raise
        refusal = RosterError(*error.faults, reading.warnings[0])  # The wrong encoding may be the cause.
        refusal.code_page = source
        raise refusal from None
    return reading


def _read_text(reading: Reading, text: str) -> None:
    if text.startswith("{\\rtf"):
        raise RosterError(f"this is rich text, not plain text; {SAVE_AS}")
    if re.match(r'\s*(?:\[\s*[{\]]|\{\s*")', text):
        _read_json(reading, text)
    else:
        _read_lines(reading, re.split("\r{0,2}\n|[\r\x85\u2028\f]", text))
    _conclude(reading)


def _read_workbook(reading: Reading, sheets: list[Worksheet]) -> None:
    """Every sheet in view that has headings; without any, the first that has stats."""
    if sum(not _BLANK.fullmatch(line) for sheet in sheets for line in sheet.lines) > MOST_LINES:
        raise RosterError(f"a workbook may have at most {MOST_LINES:,} rows of text")
    units = {sheet.name: f"sheet {quoted(sheet.name)}, row" if len(sheets) > 1 else "row" for sheet in sheets}
    shown = [sheet for sheet in sheets if not sheet.is_hidden]
    rows = {sheet.name: [sheet.lines[at] for at in _filled(sheet.lines, units[sheet.name])] for sheet in shown}
    chosen = [sheet for sheet in shown if any(map(_has_all_headings, rows[sheet.name]))]
    with_stats = (sheet for sheet in shown if any(stats_in(row) >= _FEWEST_STATS for row in rows[sheet.name]))
    chosen = chosen or list(islice(chain(with_stats, shown), 1))
    for sheet in sheets:
        if sheet in chosen:
            _read_lines(reading, sheet.lines, units[sheet.name])
        else:
            why = "is hidden" if sheet.is_hidden else "has no headings for a name and stats"
            reading.warn(f"sheet {quoted(sheet.name)}", f"it {why}, and is skipped")
    _conclude(reading)


def _has_all_headings(line: str) -> bool:
    layout = layout_of(line) if stats_in(line) < _FEWEST_STATS else None
    return layout is not None and not Columns(layout.headings).faults()


def _conclude(reading: Reading) -> None:
    if reading.faults:
        raise RosterError(*reading.faults)
    if not reading.characters:
        raise RosterError(f"there are no monks in it; {_EXAMPLE}")


def _read_lines(reading: Reading, lines: Sequence[str], unit: str = "line") -> None:
    """`unit` is what messages call a line."""
    filled = _filled(lines, unit)
    lines = unwrapped(lines, filled)
    layouts = {at: layout for at in filled if stats_in(lines[at]) < _FEWEST_STATS and (layout := layout_of(lines[at]))}
    table: tuple[Layout, Columns] | None = None
    if not layouts:
        _check_not_sideways(lines, filled, unit)
    unread = 0
    for at in filled:
        if at < unread:
            continue
        line, place = lines[at], f"{unit} {at + 1}"
        set_apart = not reading.begun or bool(_BLANK.fullmatch(lines[at - 1]))
        if at in layouts:
            table = layouts[at], Columns(layouts[at].headings)
            if faults := table[1].faults():
                raise RosterError(*reading.faults, *(f"{place}: {fault}" for fault in faults))
        elif _COMMENT.match(line):
            if stats_in(line) >= len(FREE_STATS):
                reading.warn(place, "a monk in a comment is skipped")
        elif table:
            cells, taken = take_row(lines, at, table[0].separator, table[1])
            unread = at + taken
            _read_row(reading, place, table[1], cells, line, set_apart)
        elif stats_in(line) >= (len(FREE_STATS) if layouts else _FEWEST_STATS) or (
            not layouts and starts_as_monk(line)
        ):
            read_line(reading, place, line)
        elif not layouts:  # Above headings, it is a title.
            _read_words(reading, place, line, set_apart)


def _filled(lines: Sequence[str], unit: str) -> list[int]:
    filled = []
    for at, line in enumerate(lines):
        if line and not _BLANK.fullmatch(line):
            filled.append(at)
            if len(line) > LONGEST_LINE:
                raise RosterError(f"{unit} {at + 1}: a line may have at most {LONGEST_LINE:,} characters")
            if len(filled) > MOST_LINES:
                raise RosterError(f"{unit} {at + 1}: a list may have at most {MOST_LINES:,} lines of text")
    return filled


def _read_row(reading: Reading, place: str, columns: Columns, cells: list[str], line: str, set_apart: bool) -> None:
    written = [cell.strip() for cell in cells if cell.strip()]
    if len(written) == 1 and not columns.has_stats(cells) and stats_in(line) >= _FEWEST_STATS:
        if columns.in_usual_order:
            read_line(reading, place, written[0])
        else:
            reading.fault(place, "it is not divided into columns as the headings are")
    elif columns.is_unused(cells):
        return
    elif len(written) > 1 and not stats_in(line) and set_apart and not any(each.isdecimal() for each in written):
        reading.without_stats(place, " ".join(written), set_apart=True)
    elif columns.has_stats(cells):
        columns.read(reading, place, cells)
    else:
        reading.without_stats(place, " ".join(written), set_apart and reading.begun)


def _read_words(reading: Reading, place: str, line: str, set_apart: bool) -> None:
    """A line with no stats, in a list with no headings that we know."""
    if (separator := sniff_separator(line)) and sum(map(bool, split_cells(line, separator))) > len(FREE_STATS):
        reading.fault(place, f"these headings are not understood; use Name, {', '.join(FREE_STATS)}")
    else:
        reading.without_stats(place, line.strip(" \t,;"), set_apart)


def _check_not_sideways(lines: Sequence[str], filled: list[int], unit: str) -> None:
    starts = {field_of(re.split(r"[\d,;:\t|]", lines[at], maxsplit=1)[0]): at for at in reversed(filled)}
    if starts.keys() >= set(FREE_STATS):
        raise RosterError(f"{unit} {starts['Sp'] + 1}: the stats run down the page, but monks must; {_EXAMPLE}")


def _read_json(reading: Reading, text: str) -> None:
    """What `dojo roster --json` prints, or somebody's monks.json."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise RosterError(f"line {error.lineno}: the JSON is cut off or broken") from None
    except (RecursionError, ValueError):
        raise RosterError("the JSON is nested too deeply, or has a number that is too long") from None
    entries = data.get("monks", [data]) if isinstance(data, dict) else data
    for number, entry in enumerate(entries if isinstance(entries, list) else [entries], 1):
        place = f"entry {number}"
        if not isinstance(entry, dict):
            reading.fault(place, 'it should be an object such as {"name": "Li Shan", "monk": "4/2/1/5/4/3/1"}')
            continue
        colours = entry.get("colours")
        flat = {**(colours if isinstance(colours, dict) else {}), **entry}
        cells = {key: str(value) if isinstance(value, str | int | float) else "" for key, value in flat.items()}
        if "monk" in cells:
            cells["monk"] = cells["monk"].partition(" ~")[0]  # monks.json adds the habit, which lists do not carry.
        columns = Columns(list(cells))
        if columns.faults():
            reading.fault(place, 'it needs a "name" and a "monk", or a number for each stat')
        else:
            columns.read(reading, place, list(cells.values()))
