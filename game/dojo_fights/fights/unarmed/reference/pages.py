"""The text of the rules reference, as `assets/academy/reference.json` holds it."""

import json
from dataclasses import dataclass
from functools import cache

from dojo_fights.system.paths import ASSETS
from dojo_rules.plain import from_plain


@dataclass(frozen=True)
class ReferenceEntry:
    heading: str
    text: str
    rule: str = ""


@dataclass(frozen=True)
class ReferencePage:
    title: str
    picture: str
    entries: tuple[ReferenceEntry, ...]


@cache
def reference() -> tuple[ReferencePage, ...]:
    pages = json.loads((ASSETS / "academy" / "reference.json").read_text(encoding="utf-8"))
    return from_plain(tuple[ReferencePage, ...], pages, "reference")
