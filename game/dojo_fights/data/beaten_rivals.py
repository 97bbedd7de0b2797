"""Which rivals a person has beaten, in any mode or style. The records then state their habits."""

from dataclasses import dataclass

from dojo_fights.data.habit_words import own_tell
from dojo_fights.data.records import RECORDS
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_fights.system.storage.store import Store
from dojo_rules import Monk


@dataclass(frozen=True)
class BeatenRivals:
    names: tuple[str, ...] = ()


BEATEN_RIVALS: Format[BeatenRivals] = dataclass_format("rivals.json", BeatenRivals, BeatenRivals())


def note_beaten(store: Store, rival: Monk) -> bool:
    """Returns whether this is the first win over him. Only rivals with a tell of their own are recorded."""
    if not own_tell(rival) or rival.name in store[BEATEN_RIVALS].value.names:
        return False
    store[BEATEN_RIVALS].change(lambda beaten: BeatenRivals(tuple(sorted({*beaten.names, rival.name}))))
    return True


def has_beaten(store: Store, rival: Monk) -> bool:
    return own_tell(rival) is not None and rival.name in beaten_names(store)


def beaten_names(store: Store) -> set[str]:
    """A rival whose look has been won was beaten too, perhaps before this file was kept."""
    return {*store[BEATEN_RIVALS].value.names, *(outfit.name for outfit in store[RECORDS].value.outfits)}
