"""The two monks and the rules under study, and what each page of the lab has to offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.characters import Character
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.academy.lab.knobs import Knob
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.text import shorten
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.chi import BoutState

_T = TypeVar("_T")
_LONGEST_NAME = 62  # Pixels.


def cycle(options: Sequence[_T], current: _T, step: int) -> _T:
    return options[(options.index(current) + step) % len(options)]


@dataclass(frozen=True)
class LabState:
    """The characters give the looks, and the matchup the stats."""

    a: Character
    b: Character
    matchup: Matchup
    chi: BoutState | None = None  # What a bout starts with in the Arcade style, if not the usual.

    def chi_of(self, side: Side) -> int:
        return (self.chi or BoutState()).chi(side)

    @cached_property
    def setup(self) -> FightSetup:
        return FightSetup(replace(self.a, monk=self.matchup.a), replace(self.b, monk=self.matchup.b), (), "Rules lab")

    @cached_property
    def names(self) -> dict[Side, str]:
        """Short enough for a label, and never the same."""
        names = {side: shorten(name, _LONGEST_NAME, theme.BODY) for side, name in self.setup.names.items()}
        return names if names[Side.A] != names[Side.B] else {Side.A: "Left", Side.B: "Right"}

    def with_character(self, side: Side, character: Character) -> "LabState":
        if side is Side.A:
            return replace(self, a=character, matchup=replace(self.matchup, a=character.monk))
        return replace(self, b=character, matchup=replace(self.matchup, b=character.monk))


class LabPage:
    """One view of the matchup. It is told of each change, and fills the screen below the lab's two top rows."""

    tab: str
    about: str
    draws_arena = False

    def __init__(self, app: App, state: LabState) -> None:
        self.app, self.state = app, state

    def study(self, state: LabState) -> None:
        self.state = state

    def chance(self) -> Fraction | None:
        """Side a's, where the page has moved on from the start of the bout."""
        return None

    def knobs(self) -> list[Knob]:
        return []

    def controls(self) -> list[Control]:
        """Any that are not a knob's."""
        return []

    def hotspots(self, go_to: Callable[[Matchup], object]) -> list[Hotspot]:
        """Any that are not a knob's. `go_to` gives the monks other stats."""
        return []

    def update(self, seconds: float) -> None:
        """Called only while the page is in view."""

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError
