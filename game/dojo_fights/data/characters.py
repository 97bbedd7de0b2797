"""The built-in monks: a stat line each, and a look."""

import json
from dataclasses import dataclass, replace
from functools import cache
from typing import Protocol

from dojo_fights.system.paths import ASSETS
from dojo_rules import Monk, parse_monk
from dojo_rules.look import Look
from dojo_rules.unarmed.habits import parse_habit

# Each brotherhood's faces, which have its plain body unless a look names another.
FACES = {
    "wang": ("novice", "elder", "scarred", "queue"),
    "taj": ("topknot", "ponytail", "buns", "masked"),
    "kung": ("beard", "whiskers", "mane", "jolly"),
}

# For a mirror match: warm clothes change to the first, cool ones to the second.
_SPARE_OUTFITS = (
    {"top": "sky", "trousers": "indigo", "sash": "linen"},
    {"top": "crimson", "trousers": "crimson", "sash": "gold"},
)
_COOL_RAMPS = {"sky", "indigo", "jade", "slate", "linen", "ink"}


def body_of(look: Look) -> str:
    """His plain body. It goes with the face, whichever brotherhood he fights for."""
    return next(body for body, faces in FACES.items() if look.face in faces)


def sheet_of(look: Look) -> str:
    return f"{body_of(look)}-{look.face}"


def look_fault(look: Look) -> str | None:
    """Why a look from a player's file cannot be drawn, if it cannot."""
    materials, ramps, portraits = _wardrobe()
    if look.brotherhood not in FACES:
        return f"there is no brotherhood {look.brotherhood!r}"
    if not any(look.face in faces for faces in FACES.values()):
        return f"there is no face {look.face!r}"
    if look.portrait is not None and look.portrait not in portraits:
        return f"there is no portrait {look.portrait!r}"
    if look.body is not None and look.body not in _bodies():
        return f"there is no body {look.body!r}"
    for material in materials:
        if look.ramp(material) not in ramps:
            return f"{material} needs one of the colours {', '.join(ramps)}"
    return None


def distinct_from(look: Look, rival: Look) -> Look:
    """`look`, in other clothes if it could be mistaken for `rival`."""
    top = look.ramp("top")
    if (look.body or body_of(look), top) != (rival.body or body_of(rival), rival.ramp("top")):
        return look
    cool, warm = _SPARE_OUTFITS
    return look.wearing(warm if top in _COOL_RAMPS else cool)


class Person(Protocol):
    """A fighter of either rule system, as charts and the ceremony show him."""

    @property
    def name(self) -> str: ...
    @property
    def epithet(self) -> str: ...
    @property
    def look(self) -> Look: ...


@dataclass(frozen=True)
class Character:
    monk: Monk
    epithet: str
    look: Look

    @property
    def name(self) -> str:
        return self.monk.name

    @property
    def billing(self) -> str:
        """His name, and his epithet if he has one."""
        return ", ".join(filter(None, (self.name, self.epithet)))

    @property
    def order(self) -> str:
        return f"Order of {self.look.brotherhood.title()}"

    def facing(self, rival: "Character") -> "Character":
        """This character, in other clothes if he could be mistaken for `rival`."""
        return replace(self, look=distinct_from(self.look, rival.look))


@cache
def _wardrobe() -> tuple[list[str], list[str], set[str]]:
    palette = json.loads((ASSETS / "palette.json").read_text(encoding="utf-8"))
    portraits = {path.stem.removesuffix("-small") for path in (ASSETS / "portraits").glob("*.png")}
    return palette["materials"], list(palette["ramps"]), portraits


@cache
def _bodies() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "fighters" / "bodies").glob("*.zip"))


@cache
def built_in() -> tuple[Character, ...]:
    return tuple(
        Character(
            replace(parse_monk(entry["monk"]), name=entry["name"], art=entry["art"], habit=parse_habit(entry["habit"])),
            entry["epithet"],
            Look(entry["brotherhood"], entry["face"], entry["colours"], body=entry["body"]),
        )
        for entry in json.loads((ASSETS / "monks.json").read_text(encoding="utf-8"))
    )


def named(name: str) -> Character:
    """The built-in character of this name."""
    return next(character for character in built_in() if character.name == name)
