"""The cups under way, and the trophy shelf."""

from dataclasses import replace

from dojo_fights.data import cup_content
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules.cups.cup import Contender, CupProgress
from dojo_rules.cups.run import CupRun
from dojo_rules.cups.shelf import Shelf

CupSlot = Format[CupProgress | None]


def _require_drawable(cup: str, *contenders: Contender) -> None:
    cup_content.named(cup)
    for contender in contenders:
        StoredCharacter.of(cup_content.as_character(contender))


def _slot(filename: str) -> CupSlot:
    plain: CupSlot = dataclass_format(filename, CupProgress, None)

    def read(data: object) -> CupProgress | None:
        # Playing it through is the only way to know that every score, move and strike was possible.
        if progress := plain.read(data):
            _require_drawable(progress.cup.id, progress.cup.champion, *progress.entrants)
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
        return shelf

    return replace(plain, read=read)


CUP = _slot("cup.json")
DAILY_CUP = _slot("daily-cup.json")
SHELF = _shelf()
