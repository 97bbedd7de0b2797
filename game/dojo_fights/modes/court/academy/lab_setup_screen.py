"""Choosing the armed lab's situation, fighters and distance, beside a preview of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.saved_fighters import all_fighters
from dojo_fights.modes.court.academy.content import situations
from dojo_fights.modes.court.academy.lab_terms import LabFighter, LabTerms
from dojo_fights.modes.court.academy.staged_court import PracticeSetup
from dojo_fights.modes.court.encounter_preview import EncounterPreview
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, Setting, column
from dojo_fights.ui.panels import dim, panel, paragraph
from dojo_fights.ui.text import draw_text
from dojo_rules import Side
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.traits import Level

_T = TypeVar("_T")

_SHADE = pygame.Rect(0, 0, 268, SCREEN.h)
_BOX = pygame.Rect(_SHADE.right + 8, 284, 356, 58)
_WIDEST = 118  # From the middle of the preview to its outer fighters.
_DISTANCES = (1, 3, 5, 10, 15, 20, 30, 40, 50, 60, 70)
_LEVELS = [level for level in Level if level is not Level.DYING]


def _turned(values: Sequence[_T], value: _T, step: int) -> _T:
    return values[(values.index(value) + step) % len(values)]


class LabSetupScene(MenuScene):
    music = "menu"

    def __init__(self, app: App, terms: LabTerms, begin: Callable[[LabTerms], object]) -> None:
        super().__init__(app)
        self._roster = [fighter for fighter in all_fighters(app.store) if fighter.role is not Role.CITIZEN]
        self._begin = Button("Begin", lambda: begin(self.terms), "You take both sides, and every roll waits for you.")
        items: list[Button | Setting] = [
            Setting("Situation", self._number, self._turn_situation, "Any of the lessons' fights, to change at will."),
            *self._side_settings(Side.A, "Left"),
            *self._side_settings(Side.B, "Right"),
            Setting("Distance", lambda: f"{abs(self.terms.distance)} yd", self._turn_distance, "Between those two."),
            Setting(
                "Rules",
                lambda: "As written" if self.terms.as_written else "Ours",
                lambda _: self._set(replace(self.terms, as_written=not self.terms.as_written)),
                "As written, there is no River and no first aid, and words cost no Aura.",
            ),
            self._begin,
        ]
        rects = column(len(items), _SHADE.centerx, 36, _SHADE.w - 16, 24, 3)
        for place, rect in enumerate(rects):  # A gap sets each side apart.
            rect.y += 8 * sum(place >= first for first in (1, 4, 7, 9))
        self.menu = Menu(app.audio, items, rects)
        self._set(terms)

    def controls(self) -> list[Control]:
        *choices, back = super().controls()
        return [*choices, Control(Action.MORE, "Begin", self._begin.run), back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._preview.stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._preview.stage.draw(surface)
        self._preview.draw_names(surface)
        dim(surface, 0.6, _SHADE)
        draw_text(surface, "ARMED LAB", _SHADE.centerx, 12, theme.TITLE, 0.5)
        self.menu.draw(surface)
        panel(surface, _BOX)
        draw_text(surface, situations()[self.terms.situation].title.upper(), _BOX.x + 12, _BOX.y + 10, theme.TITLE)
        paragraph(surface, self.menu.hint, _BOX.x + 12, _BOX.y + 33, _BOX.w - 24)

    def _set(self, terms: LabTerms) -> None:
        self.terms = terms
        setup = terms.setup
        self._preview = EncounterPreview(self.app, PracticeSetup.around(setup, ""))
        half = min(_WIDEST, 60 + 2 * abs(terms.distance)) if len(setup.entrants) == len(Side) else _WIDEST
        self._preview.stand_between(_BOX.centerx - half, _BOX.centerx + half)

    def _number(self) -> str:
        return f"{list(situations()).index(self.terms.situation) + 1} of {len(situations())}"

    def _turn_situation(self, step: int) -> None:
        terms = LabTerms.of(_turned(list(situations()), self.terms.situation, step))
        self._set(replace(terms, as_written=self.terms.as_written))

    def _turn_distance(self, step: int) -> None:
        distance = self.terms.distance
        self._set(replace(self.terms, distance=_turned(sorted({*_DISTANCES, distance}), distance, step)))

    def _side_settings(self, side: Side, name: str) -> list[Setting]:
        def lead() -> LabFighter:
            return self.terms.leads[side]

        def change(turn: Callable[[int], LabFighter], step: int) -> None:
            self._set(self.terms.changing(side, turn(step)))

        def fighter(step: int) -> LabFighter:
            now = lead().fighter  # A situation may have given him other kung fu than the roster's.
            roster = self._roster if now in self._roster else [*self._roster, now]
            return replace(lead(), fighter=_turned(roster, now, step))

        return [
            Setting(
                f"{name} fighter", lambda: lead().fighter.name, partial(change, fighter), "Yours are among them too."
            ),
            Setting(
                f"{name} wounds",
                lambda: lead().level.label,
                partial(change, lambda step: replace(lead(), level=_turned(_LEVELS, lead().level, step))),
                "The level at which he starts. The lab fights on to Dying.",
            ),
            Setting(
                f"{name} weapons",
                lambda: "Sheathed" if lead().sheathed else "Drawn",
                partial(change, lambda _: replace(lead(), sheathed=not lead().sheathed)),
                "Drawing one is a free action.",
            ),
        ]
