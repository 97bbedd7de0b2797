"""The text of the rules reference, as `assets/academy/reference.json` holds it."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from dojo_fights.system.paths import ASSETS
from dojo_rules import HouseRule
from dojo_rules.plain import from_plain


@dataclass(frozen=True)
class ReferenceEntry:
    heading: str
    text: str
    rule: str = ""
    needs: HouseRule | None = None  # In a fight it is shown only under this house rule,
    unless: HouseRule | None = None  # and never under this one.

    def holds_under(self, rules: Collection[HouseRule]) -> bool:
        return (self.needs is None or self.needs in rules) and self.unless not in rules


@dataclass(frozen=True)
class ReferencePage:
    title: str
    picture: str
    entries: tuple[ReferenceEntry, ...]
    needs: HouseRule | None = None


@cache
def reference() -> tuple[ReferencePage, ...]:
    pages = json.loads((ASSETS / "academy" / "reference.json").read_text(encoding="utf-8"))
    return from_plain(tuple[ReferencePage, ...], pages, "reference")


def pages_in_force(rules: Collection[HouseRule]) -> list[ReferencePage]:
    """Only what holds under `rules`, with the pages of house rules first, as the least familiar."""
    pages = [
        replace(page, entries=tuple(entry for entry in page.entries if entry.holds_under(rules)))
        for page in reference()
        if page.needs is None or page.needs in rules
    ]
    return sorted(pages, key=lambda page: page.needs is None)
