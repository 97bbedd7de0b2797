"""The gate of the court: its scenes, each shown as it is pointed at."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.fights.armed.rules_screen import rules_control
from dojo_fights.modes.court.encounter_preview import EncounterPreview
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.system.input.actions import Control
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import dim, panel, paragraph, screen_title
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text

_SHADE = pygame.Rect(0, 0, 204, 360)
_BOX = pygame.Rect(212, 284, 420, 58)


class MenuEntry(NamedTuple):
    button: Button
    shows: ArmedFightSetup
    prize: str | None = None  # What `Preferences.won` calls it.


class CourtMenuScene(MenuScene):
    music = "menu"

    def __init__(self, app: App, doors: Sequence[MenuEntry]) -> None:
        super().__init__(app)
        self._doors = doors
        self._tableaux = [EncounterPreview(app, door.shows) for door in doors]
        for door, tableau in zip(doors, self._tableaux, strict=True):
            tableau.stand_between(*((320, 520) if len(door.shows.setup.entrants) == 2 else (262, 590)))
            tableau.stage.draw(app.screen)  # Loads its pictures now, so that moving through the menu does not stutter.
        rects = column(len(doors), 102, 48, 184, 28, 6)
        self.menu = Menu(app.audio, [door.button for door in doors], rects)

    def controls(self) -> list[Control]:
        *choices, back = super().controls()
        return [*choices, rules_control(self.app), back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tableaux[self.menu.focus].stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._tableaux[self.menu.focus].stage.draw(surface)
        dim(surface, 0.6, _SHADE)
        dim(surface, 0.6, pygame.Rect(_SHADE.right, 0, surface.width, 32))
        screen_title(surface, "WEAPONS COURT")
        self.menu.draw(surface)
        won = self.app.store[PREFERENCES].value.won
        for door, rect in zip(self._doors, self.menu.rects, strict=True):
            if door.prize in won:
                picture("trophy_small").draw(surface, (rect.right - 14, rect.centery))
        panel(surface, _BOX)
        draw_text(surface, self.menu.items[self.menu.focus].label.upper(), _BOX.x + 12, _BOX.y + 10, theme.HEADING)
        paragraph(surface, self.menu.hint, _BOX.x + 12, _BOX.y + 26, _BOX.w - 24)
