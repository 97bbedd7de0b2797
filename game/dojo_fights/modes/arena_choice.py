"""Which arena a match outside the campaign is fought in."""

from pathlib import Path

from dojo_fights.app import App
from dojo_fights.records import RECORDS
from dojo_fights.ui.menu import Setting

SHIPPED = {
    "dojo": "The Dojo",
    "wang": "Wang's Hall",
    "taj": "Taj's Hall",
    "kung": "Kung's Hall",
    "city": "The City",
    "summit": "The Summit",
}


def open_arenas(app: App) -> list[str]:
    unlocked = app.store[RECORDS].value.arenas
    return [name for name in SHIPPED if name == "dojo" or name in unlocked]


def chosen_arena(app: App) -> str:
    return app.settings.arena if app.settings.arena in open_arenas(app) else "dojo"


def arena_setting(app: App) -> Setting:
    def step(by: int) -> None:
        names = open_arenas(app)
        app.change_settings(arena=names[(names.index(chosen_arena(app)) + by) % len(names)])

    def label() -> str:
        return SHIPPED.get(chosen_arena(app)) or Path(chosen_arena(app)).stem

    return Setting("Arena", label, step, "Winning in a city of the campaign opens its arena.")
