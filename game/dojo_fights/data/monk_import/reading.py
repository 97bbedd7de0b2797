"""What has been read from a list so far: its monks, and everything that is wrong with it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from dojo_fights.data.bodies import all_bodies
from dojo_fights.data.characters import FACES, Character, look_fault
from dojo_fights.data.looks import ALL_FACES, COLOURS, Outfitter
from dojo_fights.data.monk_import.spreadsheet import unguard
from dojo_fights.data.names import LONGEST_EPITHET, LONGEST_NAME, name_fault, name_key, text_fault, tidy
from dojo_fights.system.decoding import Encoded
from dojo_fights.system.errors import UserError
from dojo_rules import Monk
from dojo_rules.look import Look
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.notation import art_named

MOST_MONKS = 1000
LOOK_FIELDS = ("brotherhood", "face", *COLOURS, "portrait", "body")


_art_named = lru_cache(maxsize=64)(art_named)  # A long list names the same few again and again.


class RosterError(UserError):
    """A list that cannot be used. Each of its `faults` names a place and a cause."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults
        self.code_page: Encoded | None = None  # The list, if it is not Unicode.


class Reading:
    """A `place` is where something stands in the file, as in "line 3"."""

    def __init__(self) -> None:
        self.characters: list[Character] = []
        self.warnings: list[str] = []
        self.faults: list[str] = []
        self.code_page: Encoded | None = None  # The list, if it is not Unicode.
        self._places: dict[str, tuple[str, Monk]] = {}  # By name.
        self._odd_fields: set[str] = set()
        self._outfitter = Outfitter()
        self._entries = 0

    @property
    def begun(self) -> bool:
        return self._entries > 0

    def add(self, place: str, name: str, monk: Monk, extras: Mapping[str, str] | None = None) -> None:
        """`extras` may give his epithet, his art and any of the `LOOK_FIELDS`."""
        name, extras = unguard(tidy(name)), extras or {}
        if name_fault(name):
            self.refuse(place, name)
            return
        monk = self._with_art(place, monk, tidy(extras.get("art", "")))
        first_place, first = self._places.setdefault(name_key(name), (place, monk))
        if first != monk:
            other = "another art" if first.stats == monk.stats else "other stats"
            self.refuse(place, name, [f"the same name has {other} at {first_place}; rename one of them"])
            return
        self._count(place)
        if first_place != place:
            self.warn(place, f"{name} repeats {first_place}, and is read once")
            return
        if monk.unspent:
            self.warn(place, f"{name} leaves {monk.unspent} of his points unspent (U2)")
        if monk.special:
            self.warn(place, f"{name} has Ev {monk.ev}+, so he is special and cannot enter a tournament (U4)")
        epithet = unguard(tidy(extras.get("epithet", "")))
        if fault := text_fault(epithet, "epithet", LONGEST_EPITHET):
            self.warn(place, f"{fault}; it is left out")
        look = self._look(place, name, extras)
        self.characters.append(Character(replace(monk, name=name), "" if fault else epithet, look))

    def refuse(self, place: str, name: str, causes: Iterable[str] = ()) -> None:
        """A monk who cannot be used, for these causes and for any fault in his name."""
        self._count(place)
        name = unguard(tidy(name))
        fault = name_fault(name)
        who = f"{place}: {quoted(name) if fault else name}" if name else place
        self.faults += [f"{who}: {cause}" for cause in (fault, *causes) if cause]

    def fault(self, place: str, cause: str) -> None:
        self._count(place)
        self.faults.append(f"{place}: {cause}")

    def warn(self, place: str, text: str) -> None:
        self.warnings.append(f"{place}: {text}")

    def without_stats(self, place: str, text: str, set_apart: bool) -> None:
        """A title or a note, unless it could as well be a monk whose stats were forgotten."""
        if set_apart or len(text) > LONGEST_NAME or re.search(r": *\S|^[*(]|[.!]$", text):
            self.warn(place, f"{quoted(text)} has no stats, and is skipped")
        else:
            self.refuse(place, text, ["no stats are given; if this is a note, put # or a blank line before it"])

    def _count(self, place: str) -> None:
        self._entries += 1
        if self._entries > MOST_MONKS:
            raise RosterError(f"{place}: a list may hold at most {MOST_MONKS:,} monks", *self.faults)

    def _with_art(self, place: str, monk: Monk, given: str) -> Monk:
        """As with a look, the column may be about something else. Each unknown value is reported once."""
        if art := given and _art_named(given):
            return replace(monk, art=art)
        if given.strip("-–—") and f"art {given}" not in self._odd_fields:
            self._odd_fields.add(f"art {given}")
            self.warn(place, f"art {quoted(given)} is ignored, as it is none of {', '.join(ARTS)}")
        return monk

    def _look(self, place: str, name: str, extras: Mapping[str, str]) -> Look:
        """A column such as "Top" may be about something else, so an odd value is no fault."""
        given = {field: tidy(extras.get(field, "")).casefold().removeprefix("order of ") for field in LOOK_FIELDS}
        look = self._outfitter.look_for(name, given["brotherhood"] if given["brotherhood"] in FACES else None)
        for field, value in given.items():
            if not value:
                continue
            if field == "face":  # Without a body, as in an export of the first release, it brings its plain one.
                tried = replace(look, face=value, body=None)
            elif field == "body":
                tried = replace(look, body=value)
            elif field == "brotherhood":
                tried = replace(look, brotherhood=value)
            else:
                tried = replace(look, portrait=value) if field == "portrait" else look.wearing({field: value})
            if not look_fault(tried):
                look = tried
            elif field not in self._odd_fields:
                self._odd_fields.add(field)
                known = {"brotherhood": FACES, "face": ALL_FACES, "body": all_bodies(), **COLOURS}
                choices = ", ".join(known.get(field, ["the game's"]))
                self.warn(place, f"{field} {quoted(value)} is ignored, as it is none of {choices}")
        return look


def quoted(text: str) -> str:
    """Short, and with nothing in it that a terminal would act on."""
    return repr(text if len(text) <= 40 else f"{text[:39]}…")
