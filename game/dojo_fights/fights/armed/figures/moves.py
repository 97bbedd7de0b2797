"""The animations that suit a build, a leading weapon and a wound."""

import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import pygame

from dojo_fights.fights.armed.figures.atlas import table_text
from dojo_fights.stage.sheets import Animation, Body, Frame, Point, read_index
from dojo_fights.system.caches import budgeted

Part = tuple[str, int, int, str]  # Kind, x, y, and a piece's number or a weapon's aim.

_PLAYED_BYTES = 100_000  # About what the animations take that one fight asks of a body.


@dataclass(frozen=True)
class Handling:
    style: str  # Whose animations it uses.
    attacks: tuple[str, ...]
    one_handed: bool = False


_EDGED = ("cut", "thrust")
HANDLING = {
    "hands": Handling("bare", ("punch_high", "punch_mid", "kick_high", "kick_mid"), one_handed=True),
    "long-sword": Handling("blade", _EDGED, one_handed=True),
    "sabre": Handling("blade", _EDGED, one_handed=True),
    "great-sword": Handling("great", _EDGED),
    "god-weapon": Handling("great", _EDGED),
    "staff": Handling("staff", _EDGED),
    "bow": Handling("bow", ("shoot",)),
    "iron-balls": Handling("thrown", ("throw",), one_handed=True),
}


@dataclass(frozen=True)
class PuppetFrame(Frame):
    """Its rectangle and offset bound the legs and trunk, which cast the shadow."""

    parts: tuple[Part, ...]  # Back to front.


class _Animations(Mapping[str, Animation]):
    """Built as they are asked for, since a fight uses few of them."""

    def __init__(self, entries: Mapping[str, bytes], weapon: str, wound: int, draws_from_hip: bool) -> None:
        self._entries, self._weapon, self._wound = entries, weapon, wound
        self._draws_from_hip = draws_from_hip
        self._built: dict[str, Animation] = {}

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._entries if "@" not in name and name != "draw_hip")

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> Animation:
        if name not in self._built:
            self._built[name] = self._build(name)
        return self._built[name]

    def _entry(self, name: str) -> Any:
        """The variant for this wound, or for the worst lesser one that has its own."""
        if name == "draw" and self._draws_from_hip:
            name = "draw_hip"
        variants = (f"{name}@{wound}" for wound in range(self._wound, 0, -1))
        return json.loads(self._entries[next((each for each in variants if each in self._entries), name)])

    def _build(self, name: str) -> Animation:
        entry = self._entry(name)
        frames = [_frame(frame) for frame in entry["frames"]]
        if self._wound and (entry["leaves"] or entry["returns"]):
            # He gathers himself for the move, and sags again after it.
            stance, slump = _frame(self._entry("idle")["frames"][0]), _frame(self._entry("slump")["frames"][0])
            if entry["leaves"]:
                frames[0] = replace(slump, seconds=frames[0].seconds)
            if entry["returns"]:
                frames[-1:] = [slump, replace(stance, seconds=frames[-1].seconds)]
        reach = entry["reach"][self._weapon] if "reach" in entry else (0, 0)
        return Animation(tuple(frames), entry.get("contact", 0), (reach[0], reach[1]), entry.get("zone", ""))


def _frame(entry: Any) -> Frame:
    left, top, width, height = entry["box"]
    return PuppetFrame(
        pygame.Rect(0, 0, width, height),
        (left, top),
        entry["ms"] / 1000,
        entry.get("dx", 0),
        entry.get("air", False),
        entry.get("cue"),
        tuple(entry["head"]),
        tuple(map(_part, entry["parts"].split(","))),
    )


def _part(text: str) -> Part:
    kind, x, y, number = text.split()
    return sys.intern(kind), int(x), int(y), sys.intern(number)


@budgeted(24, lambda moves: sum(map(len, moves[1].values())))
def _moves(build: str, style: str) -> tuple[dict[str, Point], dict[str, bytes]]:
    """Where blows land on him, and his animations. Those stay packed until they are played."""
    data, animations = read_index(table_text(f"{build}/moves-{style}"))
    targets = {zone: tuple(point) for zone, point in data["targets"].items()}
    return targets, {name: animations[number] for name, number in data["animations"].items()}


@budgeted(32, lambda _: _PLAYED_BYTES)  # There are hundreds, and each grows as its animations are played.
def armed_body(build: str, weapon: str = "hands", wound: int = 0, draws_from_hip: bool = False) -> Body:
    targets, animations = _moves(build, HANDLING[weapon].style)
    return Body(targets, _Animations(animations, weapon, wound, draws_from_hip))
