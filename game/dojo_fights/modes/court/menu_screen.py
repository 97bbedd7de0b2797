"""The Weapons Court's menu, with a preview of the entry in focus."""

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
_MENU_HEIGHT = 296  # The entries close up to fit it.
_BOX = pygame.Rect(212, 284, 420, 58)


class MenuEntry(NamedTuple):
    button: Button
    fight_setup: ArmedFightSetup
    prize: str | None = None  # It has a cup if this is in `Preferences.won`.


class CourtMenuScene(MenuScene):
    music = "menu"

    def __init__(self, app: App, entries: Sequence[MenuEntry]) -> None:
        super().__init__(app)
        self._entries = entries
        self._previews = [EncounterPreview(app, entry.fight_setup) for entry in entries]
        for entry, preview in zip(entries, self._previews, strict=True):
            preview.stand_between(*((320, 520) if len(entry.fight_setup.setup.entrants) == 2 else (262, 590)))
            preview.stage.draw(app.screen)  # Loads its pictures now, so that moving through the menu does not stutter.
        pitch = min(34, _MENU_HEIGHT // len(entries))
        rects = column(len(entries), 102, 48, 184, min(28, pitch - 2), max(2, pitch - 28))
        self.menu = Menu(app.audio, [entry.button for entry in entries], rects)

    def controls(self) -> list[Control]:
        *choices, back = super().controls()
        return [*choices, rules_control(self.app), back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._previews[self.menu.focus].stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._previews[self.menu.focus].stage.draw(surface)
        dim(surface, 0.6, _SHADE)
        dim(surface, 0.6, pygame.Rect(_SHADE.right, 0, surface.width, 32))
        screen_title(surface, "WEAPONS COURT")
        self.menu.draw(surface)
        won = self.app.store[PREFERENCES].value.won
        for entry, rect in zip(self._entries, self.menu.rects, strict=True):
            if entry.prize in won:
                picture("trophy_small").draw(surface, (rect.right - 14, rect.centery))
        panel(surface, _BOX)
        draw_text(surface, self.menu.items[self.menu.focus].label.upper(), _BOX.x + 12, _BOX.y + 10, theme.HEADING)
        paragraph(surface, self.menu.hint, _BOX.x + 12, _BOX.y + 26, _BOX.w - 24)
