"""The armed fighters that the player has made."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from dojo_fights.data import wuxia_content
from dojo_fights.system.storage.document import Format, PartlyDamaged
from dojo_fights.system.storage.store import Store
from dojo_rules.plain import DataError, Versions, require
from dojo_rules.wuxia import Fighter, read_fighter
from dojo_rules.wuxia.sheets import find_fighter, id_for, sheet_of

MOST_FIGHTERS = 200  # No more can be made. A file with more still opens.

_VERSIONS = Versions("fighters")
_MOST_NAMED = 3


def _read(data: Any) -> tuple[Fighter, ...]:
    entries = _VERSIONS.upgrade(data).get("fighters")
    if not isinstance(entries, list):
        raise DataError("fighters must be a list")
    sound: dict[str, Fighter] = {}
    faults = []
    for number, entry in enumerate(entries, 1):
        try:
            fighter = read_fighter(entry)
            fault = wuxia_content.fighter_fault(fighter)
            require(fault is None, fault or "")
            require(fighter.id not in sound, f"the id {fighter.id} is used twice")
            sound[fighter.id] = fighter
        except DataError as error:
            name = f", {entry['name']!r:.40}," if isinstance(entry, dict) and "name" in entry else ""
            faults.append(f"entry {number}{name} is left out ({error})")
    if faults:
        more = f"; so are {len(faults) - _MOST_NAMED:,} more" if faults[_MOST_NAMED:] else ""
        raise PartlyDamaged("; ".join(faults[:_MOST_NAMED]) + more, tuple(sound.values()))
    return tuple(sound.values())


FIGHTERS: Format[tuple[Fighter, ...]] = Format(
    "fighters.json", (), _read, lambda own: _VERSIONS.stamp({"fighters": [sheet_of(one) for one in own]})
)


def all_fighters(store: Store) -> tuple[Fighter, ...]:
    """The shipped fighters, then the player's own."""
    return (*wuxia_content.fighters().values(), *store[FIGHTERS].reload())


def saving_fault(fighter: Fighter, own: Iterable[Fighter], replacing: str | None = None) -> str | None:
    """Why he cannot join the player's `own`, in place of the one whose id is `replacing`."""
    others = [one for one in own if one.id != replacing]
    if namesake := find_fighter(fighter.name, [*wuxia_content.fighters().values(), *others]):
        return f"there is a fighter called {namesake.name} already"
    if replacing is None and len(others) >= MOST_FIGHTERS:
        return f"{MOST_FIGHTERS} fighters are the most that can be kept"
    return wuxia_content.fighter_fault(fighter)


def save_fighter(store: Store, fighter: Fighter, replacing: str | None = None) -> Fighter:
    """Returns him as saved, or raises `DataError`. An edited fighter keeps his id, by which encounters name him."""
    own = store[FIGHTERS].reload()
    fault = saving_fault(fighter, own, replacing)
    require(fault is None, fault or "")
    taken, name = {one.id for one in all_fighters(store)}, replacing or id_for(fighter.name)
    while name in taken and not replacing:  # It was the name of one who has been renamed since.
        name = id_for(f"{name}+")
    saved = replace(fighter, id=name)
    store[FIGHTERS].change(lambda now: tuple({**{one.id: one for one in now}, name: saved}.values()))
    return saved


def delete_fighter(store: Store, fighter: Fighter) -> None:
    store[FIGHTERS].change(lambda own: tuple(one for one in own if one.id != fighter.id))
