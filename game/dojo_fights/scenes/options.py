"""The options, and the pause menu that leads to them."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app import App
from dojo_fights.input.actions import Action, Control
from dojo_fights.scenes.dialog import Dialog, ask
from dojo_fights.scenes.how_to_play import HowToPlayScene
from dojo_fights.ui.menu import Button, Setting, switch
from dojo_fights.wording import RULE_NAMES
from dojo_rules import HouseRule

_RULE_HINTS = {
    HouseRule.GUARD: "House rule: the defender secretly guards against fist or kick, so every strike is a guess.",
    HouseRule.SPEED_DEFENDS: "House rule: speed changes a monk's skill when he defends, too.",
}


def house_rule_switches(app: App) -> list[Setting]:
    def is_on(rule: HouseRule) -> bool:
        return rule in app.settings.rules

    def toggle(rule: HouseRule) -> None:
        app.change_settings(rules=tuple(sorted({*app.settings.rules} ^ {rule})))

    return [
        switch(RULE_NAMES[rule], partial(is_on, rule), partial(toggle, rule), hint)
        for rule, hint in _RULE_HINTS.items()
    ]


def open_options(app: App, house_rules: bool = True) -> None:
    items: list[Button | Setting] = [
        *(house_rule_switches(app) if house_rules else ()),
        switch("Sound", lambda: not app.audio.muted, app.toggle_sound, "M does this on any screen."),
        switch("Full screen", pygame.display.is_fullscreen, app.toggle_fullscreen, "F11 does this on any screen."),
        Button("Done", app.pop),
    ]
    app.push(Dialog(app, "Options", items, width=260))


class PauseScene(Dialog):
    back_label = "Resume"

    def __init__(self, app: App, leaving_costs: str) -> None:
        """`leaving_costs` says what is lost by quitting now."""

        def leave(label: str, then: Callable[[], object]) -> Button:
            return Button(label, partial(ask, app, "Leave?", leaving_costs, label, then))

        items = [
            Button("Resume", app.pop),
            Button("How to play", lambda: app.push(HowToPlayScene(app))),
            Button("Options", partial(open_options, app, house_rules=False)),
            leave("Quit to title", app.home),
            leave("Quit game", app.quit),
        ]
        super().__init__(app, "Paused", items, width=160)

    def controls(self) -> list[Control]:
        return [*super().controls(), Control(Action.PAUSE, "", self.back)]
