"""The terms in one line at the foot of the monk select, and the way to change them."""

from collections.abc import Callable, Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.screens.dialog import Dialog
from dojo_fights.setup.terms import Terms
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Setting
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text, shorten

SUMMARY = pygame.Rect(222, 314, 196, 30)


class TermsBar:
    def __init__(self, app: App, terms: Terms, extras: Callable[[], Sequence[Button | Setting]]) -> None:
        self._app, self._terms, self._extras = app, terms, extras

    def controls(self) -> list[Control]:
        return [Control(Action.HELP, "Terms", self._open)]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(SUMMARY, self._open)]

    def draw(self, surface: pygame.Surface) -> None:
        panel(surface, SUMMARY)
        lines = ((self._terms.summary, theme.BODY), (self._terms.house_rules, theme.MUTED))
        for line, (text, style) in enumerate(lines):
            draw_text(
                surface, shorten(text, SUMMARY.w - 8, style), SUMMARY.centerx, SUMMARY.y + 6 + 11 * line, style, 0.5
            )

    def _open(self) -> None:
        self._app.audio.play("menu_confirm")
        items = [*self._terms.settings(), *self._extras(), Button("Done", self._app.pop)]
        self._app.push(Dialog(self._app, "Terms", items, width=330))
