"""The switch for Read the Guard and the way to the other terms, at the foot of the monk select."""

from collections.abc import Callable, Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.screens.dialog import Dialog
from dojo_fights.screens.options import house_rule_switch
from dojo_fights.setup.terms import Terms
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Setting
from dojo_fights.ui.panels import arrow, badge, panel
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import HouseRule

SWITCH = pygame.Rect(218, 295, 204, 30)
SUMMARY = pygame.Rect(218, 328, 204, 17)


class TermsBar:
    def __init__(
        self, app: App, terms: Terms, extras: Callable[[], Sequence[Button | Setting]], urges_guard: bool
    ) -> None:
        self._app, self._terms, self._extras, self._urges_guard = app, terms, extras, urges_guard
        self._switch = house_rule_switch(app, HouseRule.GUARD)

    def controls(self) -> list[Control]:
        return [Control(Action.KICK, "Guard", self._toggle), Control(Action.HELP, "Terms", self._open)]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(SWITCH, self._toggle), Hotspot(SUMMARY, self._open)]

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        is_on = HouseRule.GUARD in self._app.settings.rules
        urging = self._urges_guard and not is_on
        panel(surface, SWITCH, theme.JADE if is_on else theme.CRIMSON if urging else theme.NIGHT, is_on or urging)
        draw_text(surface, self._switch.label.upper(), SWITCH.x + 9, SWITCH.y + 6, theme.HEADING)
        pitch = "Try it: outguess your friend!" if urging else "Every strike is a secret guess"
        draw_text(surface, pitch, SWITCH.x + 9, SWITCH.y + 18, theme.WARM)
        keys = self._app.input
        key = shorten(keys.name_of(Action.KICK), 30, theme.BODY)
        draw_key(surface, key, SWITCH.right - 8 - key_width(key), SWITCH.y + 5, keys.on_pad(None))
        state = pygame.Rect(SWITCH.right - 43 - key_width(key), SWITCH.y + 4, 30, 12)
        badge(surface, state, self._switch.value().upper(), (theme.INK, "#35a373" if is_on else "#443c5e"))
        if urging:
            gap = 4 + round(seconds * 4) % 2 * 2
            arrow(surface, (SWITCH.left - gap, SWITCH.centery), (1, 0))
            arrow(surface, (SWITCH.right + gap, SWITCH.centery), (-1, 0))
        panel(surface, SUMMARY)
        draw_text(surface, self._terms.summary, SUMMARY.centerx, SUMMARY.y + 5, theme.BODY, 0.5)

    def _toggle(self) -> None:
        self._app.audio.play("menu_confirm")
        self._switch.step(1)

    def _open(self) -> None:
        self._app.audio.play("menu_confirm")
        items = [*self._terms.settings(), *self._extras(), Button("Done", self._app.pop)]
        self._app.push(Dialog(self._app, "Terms", items, width=330))
