"""Which rivals a person has beaten, in any mode or style. The records then state their habits."""

from dataclasses import dataclass

from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_fights.system.storage.store import Store
from dojo_rules import Monk


@dataclass(frozen=True)
class BeatenRivals:
    names: tuple[str, ...] = ()


BEATEN_RIVALS: Format[BeatenRivals] = dataclass_format("rivals.json", BeatenRivals, BeatenRivals())


def note_beaten(store: Store, rival: Monk) -> None:
    """Only shipped rivals have a habit of their own, and a page in the records."""
    if rival.habit and rival.name not in store[BEATEN_RIVALS].value.names:
        store[BEATEN_RIVALS].change(lambda beaten: BeatenRivals(tuple(sorted({*beaten.names, rival.name}))))
