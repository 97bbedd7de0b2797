"""Recognising the row of headings, and with it how the table is laid out."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from dojo_fights.data.monk_import.reading import LOOK_FIELDS
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.monk import STAT_NAMES

_CSV_SEPARATORS = "\t;,|"
_TYPED_SEPARATORS = "│，；/:"  # `csv.Sniffer` sees only ASCII, and the last two also stand inside headings.
_SNIFFED = 300  # Characters. The sniffer is slow on a long line of quotation marks.
SPACES = " "
GAP = re.compile(r"\s{2,}|\t")

_LIMBS = {"F": ("f", "fist", "fists", "punch"), "K": ("k", "kick", "kicks")}
_QUALITIES = {"sk": ("sk", "skl", "skill"), "str": ("str", "strength", "power")}
_SPELLINGS = {
    "Sp": ("sp", "spd", "speed"),
    **{
        limb + quality: tuple(joined for a in limbs for b in qualities for joined in (a + b, b + a))
        for limb, limbs in _LIMBS.items()
        for quality, qualities in _QUALITIES.items()
    },
    "T": ("t", "tough", "toughness"),
    "W": ("w", "wound", "wounds"),
    "Ev": ("ev", "evade", "evasion"),
    "name": ("name", "names", "monkname", "monksname", "fightername", "fullname"),
    "monk": ("monk", "monks"),  # His name or his code, whichever the other columns lack.
    "fighter": ("fighter", "character"),
    "code": ("code", "stats", "statline", "build", *("spfskfstrkskkstrt" + end for end in ("", "w", "wev"))),
    "epithet": ("epithet", "knownas"),
    "art": ("art", "arts"),
    "number": ("no", "nr", "id", "number", "index", "row"),
    **{field: (field,) for field in LOOK_FIELDS},
}
_FIELDS = {spelling: field for field, spellings in _SPELLINGS.items() for spelling in spellings}
_ENOUGH_STATS = 3
_HINT = re.compile(r"sk|str|sp|tough|code|stat|build|monk", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    separator: str
    headings: list[str]

    @property
    def fields(self) -> list[str | None]:
        return [field_of(heading) for heading in self.headings]


@lru_cache(maxsize=1024)
def field_of(heading: str) -> str | None:
    """`Fist skill`, `FIST_SKILL` and `Fist skill (Fsk)` are all Fsk."""
    whole = unicodedata.normalize("NFKC", heading[:80]).casefold()
    for part in (whole, re.split(r"[(\[]", whole)[0]):
        if field := _FIELDS.get(re.sub(r"[\W_]", "", part)):
            return field
    return None


def layout_of(line: str) -> Layout | None:
    """If the line is a row of headings."""
    if not _HINT.search(line):
        return None
    separators = (each for each in sniff_separator(line) + _TYPED_SEPARATORS if each in line)
    layouts = [Layout(separator, split_cells(line, separator)) for separator in separators]
    if not re.search(r"\d", line):  # Or `Sp 4 Fsk 2` would pass for headings.
        layouts += [Layout(SPACES, GAP.split(line.strip())), Layout(SPACES, _phrases(line.split()))]
    return max(filter(_score, layouts), key=_score, default=None)


def sniff_separator(line: str) -> str:
    """Empty if the line has none."""
    if not any(separator in line for separator in _CSV_SEPARATORS):
        return ""
    sniffer = csv.Sniffer()
    sniffer.preferred = sorted(_CSV_SEPARATORS, key=line.count, reverse=True)  # Or one comma would beat six tabs.
    try:
        return sniffer.sniff(line[:_SNIFFED], _CSV_SEPARATORS).delimiter
    except csv.Error:
        return ""


def split_cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:  # A quotation mark that is only part of a name.
        return line.split(separator)


def _score(layout: Layout) -> int:
    fields = set(layout.fields)
    if sum(cell.strip().isdecimal() for cell in layout.headings) >= _ENOUGH_STATS and "name" not in fields:
        return 0
    stats = len(fields.intersection(STAT_NAMES))
    coded = len(fields & {"name", "fighter", "monk", "code"}) > 1 and bool(fields & {"monk", "code"})
    # Two words side by side are a title as often as they are headings.
    coded = coded and (layout.separator != SPACES or None not in fields)
    if coded or fields.issuperset(FREE_STATS):  # Any layout that is complete beats any that is not.
        return len(_FIELDS) + len(fields - {None})
    return stats if stats >= _ENOUGH_STATS else 0


def _phrases(words: list[str]) -> list[str]:
    """Join the words that make one heading, as `Fist skill` does."""
    phrases: list[str] = []
    for word in words:
        if phrases and field_of(f"{phrases[-1]} {word}") and (word[0] == "(" or "(" not in phrases[-1]):
            phrases[-1] += f" {word}"
        else:
            phrases.append(word)
    return phrases
