"""The cups under way, and the trophy shelf."""

import re
from dataclasses import replace

from dojo_fights.data import cup_content
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules.cups.cup import Contender, CupProgress
from dojo_rules.cups.run import CupRun
from dojo_rules.cups.shelf import Shelf
from dojo_rules.plain import require

CupSlot = Format[CupProgress | None]


def _require_drawable(cup: str, *contenders: Contender) -> None:
    cup_content.named(cup)
    for contender in contenders:
        StoredCharacter.of(cup_content.as_character(contender))


def _require_date(day: str | None) -> None:
    """Days are compared as text, so another spelling would pass for another day."""
    require(
        day is None or bool(re.fullmatch(r"\d{4}-\d\d-\d\d", day)), f"the day {day!r:.40} must be written as 2026-12-26"
    )


def _slot(filename: str) -> CupSlot:
    plain: CupSlot = dataclass_format(filename, CupProgress, None)

    def read(data: object) -> CupProgress | None:
        # Playing it through is the only way to know that every score, move and strike was possible.
        if progress := plain.read(data):
            _require_drawable(progress.cup.id, progress.cup.champion, *progress.entrants)
            _require_date(progress.day)
            if (run := CupRun(progress)).begun:
                run.fight()
        return progress

    return replace(plain, read=read)


def _shelf() -> Format[Shelf]:
    plain = dataclass_format("trophies.json", Shelf, Shelf())

    def read(data: object) -> Shelf:
        shelf = plain.read(data)
        for record in (*shelf.trophies, *shelf.best, *(result.run for result in shelf.days)):
            _require_drawable(record.cup, record.monk)
        for result in shelf.days:
            _require_date(result.day)
        return shelf

    return replace(plain, read=read)


CUP = _slot("cup.json")
DAILY_CUP = _slot("daily-cup.json")
SHELF = _shelf()
