"""The options."""

from dojo_fights.app.app import App
from dojo_fights.data.settings import LOUDEST, SPEEDS
from dojo_fights.data.wording import RULE_HINTS, RULE_NAMES
from dojo_fights.screens.dialog import Dialog
from dojo_fights.screens.remap_screen import RemapScene
from dojo_fights.system.input.actions import Action
from dojo_fights.ui.menu import Button, Setting, switch
from dojo_rules import HouseRule


def house_rule_switch(app: App, rule: HouseRule) -> Setting:
    def comes_with_arcade() -> bool:
        return rule is HouseRule.GUARD and HouseRule.CHI in app.settings.rules

    def toggle() -> None:
        if not comes_with_arcade():
            app.change_settings(rules=tuple(sorted({*app.settings.rules} ^ {rule})))

    def value() -> str:
        return "Part of Arcade" if comes_with_arcade() else "On" if rule in app.settings.rules else "Off"

    return Setting(RULE_NAMES[rule], value, lambda _: toggle(), RULE_HINTS[rule])


def house_rule_switches(app: App) -> list[Setting]:
    return [house_rule_switch(app, rule) for rule in RULE_HINTS]


def open_options(app: App, house_rules: bool = True) -> None:
    """A fight under way keeps its rules, so the pause menu leaves the house rules out."""
    items: list[Button | Setting] = [
        *(house_rule_switches(app) if house_rules else ()),
        _volume(app, "Music", "music"),
        _volume(app, "Effects", "effects"),
        _speed(app),
        _flag(app, "Shake and flash", "calm", "Off keeps the camera still and drops the flash of a knock-out."),
        _flag(app, "Show the odds", "hide_odds", "Off hides every percentage in a fight. The targets stay."),
        _tips(app),
        switch("Full screen", lambda: app.window.fullscreen, app.toggle_fullscreen, "F11 does this on any screen."),
        _scaling(app),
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


def _scaling(app: App) -> Setting:
    return Setting(
        "Picture",
        lambda: "Whole pixels" if app.settings.whole_multiples else "Fill window",
        lambda _: app.change_settings(whole_multiples=not app.settings.whole_multiples),
        "Whole pixels are sharpest, but may leave a border.",
    )


def _tips(app: App) -> Setting:
    def toggle() -> None:
        app.change_settings(tips=not app.settings.tips, tips_seen=())

    return switch("Fight tips", lambda: app.settings.tips, toggle, "Each comes once. Turn them on to start afresh.")


def _flag(app: App, label: str, opposite: str, hint: str) -> Setting:
    """A switch that is on while the setting named `opposite` is off."""

    def is_on() -> bool:
        return not getattr(app.settings, opposite)

    return switch(label, is_on, lambda: app.change_settings(**{opposite: is_on()}), hint)
