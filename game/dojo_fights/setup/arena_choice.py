"""Which arena a match outside the campaign is fought in."""

from collections.abc import Collection

from dojo_fights.app.app import App
from dojo_fights.arena import ArenaError, catalogue
from dojo_fights.data.records import RECORDS
from dojo_fights.ui.menu import Setting

SHIPPED = {
    "dojo": "The Dojo",
    "ferry": "Reed Ferry",
    "post": "Swallow Post",
    "wang": "Wang's Hall",
    "taj": "Taj's Hall",
    "kung": "Kung's Hall",
    "tribunal": "The Tribunal",
    "city": "The City",
    "orchard": "Plum Garden",
    "cloudgate": "Cloud Gate",
    "summit": "The Summit",
}
_OPENED_WITH = {"city": "tribunal"}  # No meet is held in the capital's night market.
_LONGEST_REASON = 300


def opened_by(won: Collection[str]) -> list[str]:
    """The shipped arenas that wins in these ones open. The dojo is open from the start."""
    return [name for name in SHIPPED if name != catalogue.DEFAULT and (name in won or _OPENED_WITH.get(name) in won)]


def _open_shipped(app: App, every_arena: bool) -> list[str]:
    return [catalogue.DEFAULT, *opened_by(SHIPPED if every_arena else app.store[RECORDS].value.arenas)]


def open_arenas(app: App, every_arena: bool = False) -> list[str]:
    return _open_shipped(app, every_arena) + catalogue.own_names(app.store)


def chosen_arena(app: App, every_arena: bool = False) -> str:
    """A player's map that has broken or gone gives way to the dojo, with a message."""
    name = app.settings.arena
    if not catalogue.is_own(name):
        return name if name in _open_shipped(app, every_arena) else catalogue.DEFAULT
    try:
        catalogue.open_arena(name)
    except ArenaError as error:
        app.notices.add(f"Back to the Dojo. {str(error)[:_LONGEST_REASON]}", seconds=8)
        app.change_settings(arena=catalogue.DEFAULT)
        catalogue.forget_loaded()  # So that it is tried afresh if it is chosen again.
        return catalogue.DEFAULT
    return name


def arena_setting(app: App, every_arena: bool = False) -> Setting:
    names = open_arenas(app, every_arena)

    def current() -> str:
        return app.settings.arena if app.settings.arena in names else catalogue.DEFAULT

    def step(by: int) -> None:
        names[:] = open_arenas(app, every_arena)
        app.change_settings(arena=names[(names.index(current()) + by) % len(names)])

    def label() -> str:
        if app.settings.arena not in (*SHIPPED, *names):  # A map has been dropped since, or has gone.
            names[:] = open_arenas(app, every_arena)
        return SHIPPED.get(current()) or catalogue.title(current())

    locked = "In the campaign, win a city 3-0 or with two brotherhoods to open its arena"
    more = "Every arena is open between friends" if every_arena else locked
    return Setting("Arena", label, step, f"{more}. Drop a Tiled map here to add your own.")
