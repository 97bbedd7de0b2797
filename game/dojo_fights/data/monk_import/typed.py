"""Monks typed one to a line, with no headings: a name, then his stats in the usual order or with labels."""

import re
from contextlib import suppress
from dataclasses import replace

from dojo_fights.data.monk_import.headings import split_cells
from dojo_fights.data.monk_import.reading import Reading
from dojo_rules import RulesError, parse_monk
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.notation import split_art

_LABEL = r"(?:sp|fsk|fstr|ksk|kstr|t|w|ev)"
_STAT = rf"(?:{_LABEL}[ :=]{{0,3}})?-?(?<![\d.])\d{{1,2}}(?:\.\d{{1,3}})?(?!\d)\+?"
_RUN = re.compile(rf"(?<![^\W_]){_STAT}(?:[\s/,;|\"-]{{1,40}}{_STAT}){{1,15}}", re.IGNORECASE)
_STARTS_AS_STAT = re.compile(_STAT, re.IGNORECASE)
_ENDS_IN_STAT = re.compile(rf"(?:^|[:：] ?|\b{_LABEL}[ =]?)\d\d?$", re.IGNORECASE)
_ENDS_IN_LABEL = re.compile(rf"\b{_LABEL} ?$", re.IGNORECASE)
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\b\d\d?:\d\d(?::\d\d)?\b")
_CODE = re.compile(r"\d{1,2}(?:/\d{1,2}){5,7}\+?")
_BULLET = re.compile(r"^\s*(?:[-*•–]|\d{1,4}[.)])\s+")
_REMARK = re.compile(r"(?<=[\d+])(?P<art> ?@[^\d#/(]{1,40}?)?\s+(?:#|//|\([^\W\d]).*")
_AFTER_COLON = re.compile(r"[:：] ?\d\d?(?:[/,;]\w| \d\d?\b)")
_NARROW = str.maketrans("，；／、", ",;/,")
_SEARCHED = 300  # Characters of a line; a name and stats need far fewer.
_FRAME = ' \t"“”,;|/:=-–—'


def stats_in(line: str) -> int:
    """The most numbers in a row that could be stats."""
    return max((len(re.findall(r"[\d.]+", run)) for run in _RUN.findall(_without_dates(line))), default=0)


def starts_as_monk(line: str) -> bool:
    """As `Bo Tan: 3/4` does, however it goes on."""
    return bool(_AFTER_COLON.search(_without_dates(line)))


def read_line(reading: Reading, place: str, line: str) -> None:
    line = _REMARK.sub(r"\g<art>", _BULLET.sub("", line.translate(_NARROW))).strip(" \t,;|")
    if len(line) > _SEARCHED:
        reading.fault(place, "it is too long to be a name and stats")
        return
    line, art = split_art(line)
    # Among single tabs, a double one is an empty cell. After the name, or all along the line, it is only padding.
    name, stats = _split(re.sub(r"(?<![\d\t])\t+" if re.search(r"\d\t\d", line) else r"\t+", "\t", line))
    try:
        reading.add(place, name, replace(parse_monk(stats), art=art))
    except RulesError as error:
        reading.refuse(place, name, [str(error)])


def _without_dates(line: str) -> str:
    return _DATE.sub("#", " ".join(line.split())[:_SEARCHED].translate(_NARROW))


def _split(line: str) -> tuple[str, str]:
    """The name and the stats."""
    if split := _split_at_separator(line):
        return split
    with suppress(RulesError):
        if name := parse_monk(line).name:
            return name.strip('"“”'), line
    if (colon := re.search("[:：]", line)) and not _ENDS_IN_LABEL.search(line[: colon.start()]):
        return line[: colon.start()], line[colon.end() :]
    found = _CODE.search(line) or _RUN.search(line)
    if not found:
        return "", line
    if name := line[: found.start()].strip(_FRAME + "(["):
        return name, line[found.start() :].strip(")]").replace('"', "")
    return line[found.end() :].strip(_FRAME), found[0]


def _split_at_separator(line: str) -> tuple[str, str] | None:
    """As a spreadsheet saves it, with the name in a cell of its own."""
    for separator in "\t;,|":
        cells = [cell.strip() for cell in split_cells(line.strip(separator + " "), separator)]
        if len(cells) > 2 and cells[0].isdecimal() and re.search(r"[^\W\d]", cells[1]):  # Numbered rows.
            cells.pop(0)
        if len(cells) < 2 or _ENDS_IN_STAT.search(cells[0]) or stats_in(cells[0]):
            continue
        if _STARTS_AS_STAT.match(cells[1]) or (len(cells) > len(FREE_STATS) and not re.search("[:：]", line)):
            return cells[0], "/".join(re.sub(r"^(\d+),(0+)$", r"\1.\2", cell) for cell in cells[1:])
    return None
