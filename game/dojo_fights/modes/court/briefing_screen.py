"""What an encounter is about, and how it is won and lost."""

from collections.abc import Callable, Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed import dialogue
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.fights.armed.rules_screen import rules_control
from dojo_fights.fights.armed.terms import ArmedTerms, draw_marks
from dojo_fights.modes.court.encounter_preview import EncounterPreview
from dojo_fights.screens.dialog import Dialog, MenuScene
from dojo_fights.system.input.actions import Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted, fitting_style, text_height
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import badge, panel
from dojo_fights.ui.text import draw_text
from dojo_rules import Side

_STORY = pygame.Rect(20, 6, 600, 32)
_STORY_WORDS = pygame.Rect(_STORY.x + 8, _STORY.y + 27, _STORY.w - 16, 54)
_TERMS = pygame.Rect(4, 272, 632, 75)


class BriefingScene(MenuScene):
    """`fight_setup_for` is called again whenever a loadout changes. `story` replaces the encounter's own.

    Given `terms`, it has a button that sets them. Whoever starts the fight applies them.
    """

    music = "menu"

    def __init__(
        self,
        app: App,
        fight_setup_for: Callable[[], ArmedFightSetup],
        buttons: Sequence[Button],
        story: str = "",
        terms: ArmedTerms | None = None,
    ) -> None:
        super().__init__(app)
        self._fight_setup_for, self._story = fight_setup_for, story
        self._terms = terms or ArmedTerms()
        self._refresh()
        self.offer([*buttons, Button("Terms", self._set_terms)] if terms else buttons)

    def offer(self, buttons: Sequence[Button]) -> None:
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, _TERMS.bottom - 27, 140))

    def controls(self) -> list[Control]:
        *choices, back = super().controls()
        return [*choices, rules_control(self.app), back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.store[PREFERENCES].value.kits != self._kits:
            self._refresh()
        self._preview.stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        encounter, fight_setup = self._fight_setup.encounter, self._terms.applied(self._fight_setup)
        self._preview.stage.draw(surface)
        self._preview.draw_names(surface)
        story = self._story or encounter.story or dialogue.story(fight_setup.setup)
        style = fitting_style([story], _STORY_WORDS.size)
        words = _STORY_WORDS.move_to(height=text_height(story, _STORY_WORDS.w, style))
        panel(surface, _STORY.move_to(height=_STORY.h + words.h), lit=True)
        draw_text(surface, self._fight_setup.title.upper(), SCREEN.centerx, _STORY.y + 7, theme.TITLE, 0.5)
        draw_fitted(surface, story, words, style, 0.5)
        panel(surface, _TERMS)
        ours = encounter.people[0] if encounter.people else Side.A
        told = fight_setup.setup.as_written == encounter.setup.as_written  # The preset ends a fight differently.
        win = encounter.win * told or dialogue.aim(fight_setup.setup, ours)
        loss = encounter.loss * told or dialogue.aim(fight_setup.setup, ours.other)
        draw_marks(surface, fight_setup.setup, fight_setup.real_dice, (SCREEN.centerx, _TERMS.y - 11), 0.5)
        aim = pygame.Rect(_TERMS.x + 50, _TERMS.y + 3, _TERMS.w - 56, 22)
        style = fitting_style([win, loss], aim.size)
        for word, fill, text in (("WIN", theme.JADE, win), ("LOSE", theme.CRIMSON, loss)):
            badge(surface, pygame.Rect(_TERMS.x + 7, aim.centery - 7, 38, 13), word, fill)
            draw_fitted(surface, text, aim, style, down=0.5)
            aim.y += 21
        self.menu.draw(surface)

    def _set_terms(self) -> None:
        self.app.push(Dialog(self.app, "Terms", [*self._terms.settings(), Button("Done", self.app.pop)], width=260))

    def _refresh(self) -> None:
        self._kits = self.app.store[PREFERENCES].value.kits
        self._fight_setup = self._fight_setup_for()
        self._preview = EncounterPreview(self.app, self._fight_setup)
