"""Cutting the lines under a row of headings into cells."""

import csv
import re
from collections.abc import Sequence

from dojo_fights.data.monk_import.columns import Columns
from dojo_fights.data.monk_import.headings import GAP, SPACES, split_cells

_MOST_LINES_IN_A_ROW = 30
_NUMBER = re.compile(r"[-+]?\d[\d.,/+]*")


def take_row(lines: Sequence[str], start: int, separator: str, columns: Columns) -> tuple[list[str], int]:
    """The cells of the row that begins at `start`, and how many lines it takes: a quoted cell may have several."""
    if separator == SPACES:
        return _spaced(lines[start].strip(), columns), 1
    if '"' in lines[start]:
        following = (f"{line}\n" for line in lines[start : start + _MOST_LINES_IN_A_ROW])
        rows = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            return next(rows), rows.line_num
        except csv.Error:  # Padding after a closing quote, or a quote that never closes and must not swallow rows.
            return split_cells(re.sub(rf'" +(?={re.escape(separator)}|$)', '"', lines[start]), separator), 1
    cells = lines[start].split(separator)
    if separator == "\t" and len(cells) != len(columns.headings) and not all(columns.headings[1:-1]):
        return _under_headings([cell for cell in cells if cell.strip()], columns), 1
    if separator == "\t" and any(cell.strip() for cell in cells[len(columns.headings) :]):
        return [cell for cell in cells if cell.strip()], 1  # Lined up by hand, with as many tabs as it took.
    return cells, 1


def _under_headings(values: list[str], columns: Columns) -> list[str]:
    """Leave a cell empty wherever a run of tabs left a heading empty."""
    rest = iter(values)
    return [next(rest, "") if heading.strip() else "" for heading in columns.headings] + list(rest)


def _spaced(line: str, columns: Columns) -> list[str]:
    """A name may have spaces of its own, so it ends at a wider gap, or else at the first number."""
    cells, last_stat = GAP.split(line), max(columns.places[stat] for stat in columns.stats if stat not in ("W", "Ev"))
    if len(cells) > last_stat and not any(" " in cells[columns.places[stat]] for stat in columns.stats[:6]):
        return cells
    words = split_cells(" ".join(line.split()), SPACES)
    start = columns.name or 0
    end = start + 1
    while end < len(words) and not (_NUMBER.fullmatch(words[end]) and start < last_stat):
        end += 1
    between = max(0, min(columns.places[stat] for stat in columns.stats) - start - 1)
    if between and end - start > between + 1:  # Which of these words are his name cannot be told.
        return words
    end = start + 1 if between else end
    cells = [*words[:start], " ".join(words[start:end]).rstrip(":"), *words[end:]]
    last = len(columns.headings) - 1
    if columns.fields[last] in columns.stats and not columns.coded:
        return cells
    return [*cells[:last], " ".join(cells[last:])] if len(cells) > last else cells
