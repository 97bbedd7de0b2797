"""Reading a monk from cells under headings, whether of a table or of a JSON object."""

import re
from collections.abc import Sequence

from dojo_fights.data.monk_import.headings import field_of
from dojo_fights.data.monk_import.reading import Reading, quoted
from dojo_rules import Monk, RulesError, parse_monk
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.monk import STAT_NAMES
from dojo_rules.unarmed.notation import parse_stat

_SUMMARY = re.compile(r"(?:(?:grand |sub)?totals?|sum|average|mean|avg)\W*", re.IGNORECASE)
_WRAPPED_NUMBER = re.compile(r"""'?=?"?\+?([^"]*)"?""")  # As in '4, ="4" and +4.
_SCIENTIFIC = re.compile(r"\d(?:\.\d{1,20})?[eE]\+?0?[01]")


class Columns:
    def __init__(self, headings: Sequence[str]) -> None:
        self.headings = headings
        self.fields = fields = [field_of(heading) for heading in headings]
        self.places = {field: fields.index(field) for field in fields if field}
        self.coded = not self.places.keys() >= set(FREE_STATS) and self._pick_code()
        self.stats = ["code"] if self.coded else [stat for stat in STAT_NAMES if stat in self.places]
        self.name = next((self.places[field] for field in ("name", "monk", "fighter") if field in self.places), None)

    @property
    def in_usual_order(self) -> bool:
        return self.stats == sorted(self.stats, key=self.places.__getitem__)

    def faults(self) -> list[str]:
        faults = [
            f"more than one column is headed {field}" for field in ("name", *self.stats) if self.fields.count(field) > 1
        ]
        if not self.coded and (missing := [stat for stat in FREE_STATS if stat not in self.places]):
            unknown = [
                quoted(text) for text, field in zip(self.headings, self.fields, strict=True) if text and not field
            ]
            hint = f"; not understood: {', '.join(unknown[:8])}" if unknown else ""
            faults.append(f"no column is headed {' or '.join(missing)}{hint}")
        return faults

    def has_stats(self, cells: Sequence[str]) -> bool:
        return any(self._cell(cells, stat) for stat in self.stats)

    def is_unused(self, cells: Sequence[str]) -> bool:
        """Whether a row holds only what was filled down in advance: a W, an Ev, a total, a row's number."""
        if self.name_in(cells) or any(self._cell(cells, stat) for stat in self.stats if stat not in ("W", "Ev")):
            return False
        return self.name is not None or not any(char.isalpha() for cell in cells for char in cell)

    def name_in(self, cells: Sequence[str]) -> str:
        return cells[self.name].strip() if self.name is not None and self.name < len(cells) else ""

    def read(self, reading: Reading, place: str, cells: Sequence[str]) -> None:
        if self.name is None:
            self._find_name(reading, place, cells)
        name = self.name_in(cells)
        monk, causes = self._monk(cells)
        if self.name is None:
            reading.fault(place, "a monk needs a name, but no column is headed Name")
        elif monk and not causes:
            reading.add(place, name, monk, {field: self._cell(cells, field) for field in self.places})
        elif any(_SUMMARY.fullmatch(cell.strip()) for cell in (name, cells[0])):
            reading.warn(place, "a row of totals is skipped")
        else:
            reading.refuse(place, name, causes)

    def _pick_code(self) -> bool:
        if "code" not in self.places and "monk" in self.places and self.places.keys() & {"name", "fighter"}:
            self.places["code"] = self.places.pop("monk")
        return "code" in self.places and not self.places.keys() & set(FREE_STATS)

    def _find_name(self, reading: Reading, place: str, cells: Sequence[str]) -> None:
        """With no heading for names, the first column of words that means nothing else has them."""
        for column, (field, cell) in enumerate(zip(self.fields, cells, strict=False)):
            if not field and any(char.isalpha() for char in cell):
                self.name = column
                reading.warn(place, f"no column is headed Name, so names are taken from column {column + 1}")
                return

    def _cell(self, cells: Sequence[str], field: str) -> str:
        column = self.places[field]
        return cells[column].strip() if column < len(cells) else ""

    def _monk(self, cells: Sequence[str]) -> tuple[Monk | None, list[str]]:
        values, causes = [], []
        for stat in () if self.coded else STAT_NAMES:
            cell = self._cell(cells, stat) if stat in self.places else ""
            try:
                if cell or stat in FREE_STATS:
                    values.append(f"{stat} {parse_stat(stat, _plain_number(cell))}")
            except RulesError as error:
                causes.append(str(error))
        if any(re.fullmatch(r"[\d\s.+]+", cell) and cell.strip() for cell in cells[len(self.headings) :]):
            causes.append("there are more numbers than headings; quote a name that has a number or a separator in it")
        if causes:
            return None, causes
        try:
            monk = parse_monk(self._cell(cells, "code") if self.coded else " ".join(values))
        except RulesError as error:
            return None, [str(error)]
        if monk.unspent and self.places.get("W") == len(cells) and cells[-1].strip() == "1":
            causes.append("the row is a number short, and its last could be W; fill in every column")
        return monk, causes


def _plain_number(cell: str) -> str:
    """A number without what spreadsheets put round it, and with a point for a decimal comma."""
    number = (wrapped[1] if (wrapped := _WRAPPED_NUMBER.fullmatch(cell)) else cell).replace(",", ".")
    if _SCIENTIFIC.fullmatch(number):
        return str(float(number))
    return number if re.match(r"\d", number) else cell
