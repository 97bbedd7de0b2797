"""The two monks and the rules under study, and what each page of the lab has to offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import pygame

from dojo_fights.academy.lab.console import Knob
from dojo_fights.app import App
from dojo_fights.fight.bill import Bill
from dojo_fights.input.actions import Control, Hotspot
from dojo_fights.roster import Character
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten
from dojo_fights.window import SCREEN
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.monk import POINTS

_T = TypeVar("_T")
_LONGEST_NAME = 62  # Pixels.


def cycle(options: Sequence[_T], current: _T, step: int) -> _T:
    return options[(options.index(current) + step) % len(options)]


class _LabBill(Bill):
    def tag(self, side: Side) -> str:
        return f"{POINTS - self.character(side).monk.unspent}/{POINTS}"


@dataclass(frozen=True)
class Bench:
    """The characters give the looks, and the matchup the stats."""

    a: Character
    b: Character
    matchup: Matchup

    @cached_property
    def bill(self) -> Bill:
        return _LabBill(replace(self.a, monk=self.matchup.a), replace(self.b, monk=self.matchup.b), (), "Rules lab")

    @cached_property
    def names(self) -> dict[Side, str]:
        """Short enough for a label, and never the same."""
        names = {side: shorten(name, _LONGEST_NAME, theme.BODY) for side, name in self.bill.names.items()}
        return names if names[Side.A] != names[Side.B] else {Side.A: "Left", Side.B: "Right"}

    def seating(self, side: Side, character: Character) -> "Bench":
        if side is Side.A:
            return Bench(character, self.b, replace(self.matchup, a=character.monk))
        return Bench(self.a, character, replace(self.matchup, b=character.monk))


class Page:
    """One view of the bench. It is told of each change, and fills the screen below the lab's two top rows."""

    tab: str
    about: str
    draws_hall = False  # If so, it also draws the monks' plates.

    def __init__(self, app: App, bench: Bench) -> None:
        self.app, self.bench = app, bench

    def study(self, bench: Bench) -> None:
        self.bench = bench

    def knobs(self) -> list[Knob]:
        return []

    def controls(self) -> list[Control]:
        """Any that are not a knob's."""
        return []

    def hotspots(self, go_to: Callable[[Matchup], object]) -> list[Hotspot]:
        """Any that are not a knob's. `go_to` puts other stats on the bench."""
        return []

    def update(self, seconds: float) -> None:
        """Called only while the page is in view."""

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def draw_hint(self, surface: pygame.Surface, hint: str) -> None:
        caption(surface, hint, SCREEN.centerx, 338, theme.WARM)
