"""Setups, their parts and the records that hold them, as plain JSON values."""

from typing import Any, TypeVar

from dojo_rules.plain import NewerData, from_plain, to_plain
from dojo_rules.wuxia.setup import EDITION

_T = TypeVar("_T")
_SINCE_FIRST_EDITION = {"edition": 1, "as_written": False, "feet": None, "epithet": "", "look": None, "map": ""}


def to_data(value: object) -> Any:
    """What edition 1 lacks is left unsaid while it is not in use, so that the first release can read its fights."""
    return _pruned(to_plain(value))


def _pruned(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _pruned(item) for key, item in data.items() if _SINCE_FIRST_EDITION.get(key, ...) != item}
    return [_pruned(item) for item in data] if isinstance(data, list) else data


def from_data(kind: type[_T], data: object, where: str = "") -> _T:
    """Raises a RulesError that names the first thing wrong. A misspelt entry would change a fight, so it is one."""
    for setup in _with_edition(data):  # First, since a newer edition's entries would look misspelt.
        if (edition := setup["edition"]) > EDITION:
            raise NewerData(
                f"the fight is from a newer release: it is of edition {edition!r:.20}, and this one plays {EDITION}"
            )
    return from_plain(kind, data, where or kind.__name__.lower(), strict=True)


def _with_edition(data: object) -> list[dict[str, Any]]:
    """The data itself if it is a setup, or the setups among a record's entries."""
    parts = [data, *data.values()] if isinstance(data, dict) else []
    return [part for part in parts if isinstance(part, dict) and type(part.get("edition")) is int]
