"""Which arena a match outside the campaign is fought in."""

from dojo_fights.app import App
from dojo_fights.arena import ArenaError, shelf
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
_LONGEST_REASON = 300


def open_arenas(app: App) -> list[str]:
    unlocked = app.store[RECORDS].value.arenas
    return [name for name in SHIPPED if name == shelf.DEFAULT or name in unlocked] + shelf.own_names(app.store)


def chosen_arena(app: App) -> str:
    """A player's map that has broken or gone gives way to the dojo, with a message."""
    name = app.settings.arena
    if not shelf.is_own(name):
        return name if name in SHIPPED and name in app.store[RECORDS].value.arenas else shelf.DEFAULT
    try:
        shelf.open_arena(name)
    except ArenaError as error:
        app.notices.add(f"Back to the Dojo. {str(error)[:_LONGEST_REASON]}", seconds=8)
        app.change_settings(arena=shelf.DEFAULT)
        shelf.forget_loaded()  # So that it is tried afresh if it is chosen again.
        return shelf.DEFAULT
    return name


def arena_setting(app: App) -> Setting:
    names = open_arenas(app)

    def current() -> str:
        return app.settings.arena if app.settings.arena in names else shelf.DEFAULT

    def step(by: int) -> None:
        names[:] = open_arenas(app)
        app.change_settings(arena=names[(names.index(current()) + by) % len(names)])

    def label() -> str:
        if app.settings.arena not in (*SHIPPED, *names):  # A map has been dropped since, or has gone.
            names[:] = open_arenas(app)
        return SHIPPED.get(current()) or shelf.title(current())

    return Setting("Arena", label, step, "Win a city of the campaign to open its arena, or drop a Tiled map here.")
