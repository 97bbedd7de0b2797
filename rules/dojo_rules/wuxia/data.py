"""Setups and their parts as plain JSON values."""

from typing import TypeVar

from dojo_rules.plain import from_plain, to_plain

_T = TypeVar("_T")

to_data = to_plain


def from_data(kind: type[_T], data: object) -> _T:
    """Raises a RulesError that names the first thing wrong. A misspelt entry would change a fight, so it is one."""
    return from_plain(kind, data, kind.__name__.lower(), strict=True)
