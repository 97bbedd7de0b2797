"""Undoing what another program has put round a list's lines."""

import re
from collections.abc import Sequence

from dojo_fights.data.monk_import.headings import layout_of
from dojo_fights.data.monk_import.typed import stats_in
from dojo_rules.unarmed.advice import FREE_STATS

_ONE_CELL = re.compile(r'"((?:[^"]|"")+)"[,;\t]*')
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)((?!\1)[^\s|](?:[^|\t]{0,80}?[^\s\\|])?)\1(?![\w*])")
_MOST_MARKS = 150  # Enough for every cell of a row in bold. Many that never close are slow to pair.
_ESCAPED = re.compile(r"\\([*_`])")


def unwrapped(lines: Sequence[str], filled: Sequence[int]) -> list[str]:
    """`filled` has the places of the lines that are not blank."""
    plain = list(lines)
    cells = {at: cell[1].replace('""', '"') for at in filled if (cell := _ONE_CELL.fullmatch(lines[at].strip()))}
    # A spreadsheet that expects another separator reads each line as one cell, and may quote it when it saves.
    all_of_them = any(map(layout_of, cells.values()))
    for at in filled:
        if at in cells and (all_of_them or stats_in(cells[at]) >= len(FREE_STATS)):
            plain[at] = cells[at]
        plain[at] = _without_emphasis(plain[at])
    return plain


def _without_emphasis(line: str) -> str:
    """A line that starts with a quoted cell is no Markdown, and one without numbers may be a note in italics."""
    if line.lstrip().startswith('"') or not re.search(r"\d", line):
        return line
    if not 0 < sum(map(line.count, "*_`")) <= _MOST_MARKS:
        return line
    for _ in range(2):  # Bold may hold italics.
        line = _EMPHASIS.sub(r"\2", line)
    return _ESCAPED.sub(r"\1", line) if "|" in line else line
