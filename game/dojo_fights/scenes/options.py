"""The options, and the pause menu that leads to them."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app import App
from dojo_fights.input.actions import Action, Control
from dojo_fights.scenes.dialog import Dialog, ask
from dojo_fights.scenes.how_to_play import HowToPlayScene
from dojo_fights.scenes.remap import RemapScene
from dojo_fights.settings import LOUDEST, SPEEDS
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
    """A fight under way keeps its rules, so the pause menu leaves the house rules out."""
    items: list[Button | Setting] = [
        *(house_rule_switches(app) if house_rules else ()),
        _volume(app, "Music", "music"),
        _volume(app, "Effects", "effects"),
        _speed(app),
        _flag(app, "Shake and flash", "calm", "Off keeps the camera still and drops the flash of a knock-out."),
        _flag(app, "Show the odds", "hide_odds", "Off hides every percentage in a fight. The targets stay."),
        switch("Full screen", pygame.display.is_fullscreen, app.toggle_fullscreen, "F11 does this on any screen."),
        Button("Controls", lambda: app.push(RemapScene(app)), "Change each player's keys and pad buttons."),
        Button("Done", app.pop),
    ]
    app.push(Dialog(app, "Options", items, width=280))


def _volume(app: App, label: str, name: str) -> Setting:
    def value() -> str:
        return "Muted" if app.settings.muted else f"{100 * getattr(app.settings, name) // LOUDEST}%"

    def step(by: int) -> None:
        # It stops at the ends: wrapping round from silence would deafen.
        level = getattr(app.settings, name) + (0 if app.settings.muted else by)
        app.change_settings(muted=False, **{name: max(0, min(LOUDEST, level))})

    return Setting(label, value, step, f"{app.input.name_of(Action.MUTE) or 'The mute key'} silences all sound.")


def _speed(app: App) -> Setting:
    def step(by: int) -> None:
        nearest = min(range(len(SPEEDS)), key=lambda place: abs(SPEEDS[place] - app.settings.speed))
        app.change_settings(speed=SPEEDS[(nearest + by) % len(SPEEDS)])

    return Setting("Game speed", lambda: f"{app.settings.speed}%", step, "How fast fights are animated.")


def _flag(app: App, label: str, opposite: str, hint: str) -> Setting:
    """A switch that is on while the setting named `opposite` is off."""

    def is_on() -> bool:
        return not getattr(app.settings, opposite)

    return switch(label, is_on, lambda: app.change_settings(**{opposite: is_on()}), hint)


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
