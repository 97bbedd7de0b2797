"""The fighter editor, and setting up a skirmish."""

from itertools import chain

from tests.modes.court import steps
from tests.modes.court.making import CASES, choose_row, name, pick


def tour(player):
    steps.enter(player)
    for stop in chain(_editor(player), _skirmish(player)):
        player.wait(0.2)
        yield f"skirmish-{stop}"
    player.app.home()


def _editor(player):
    player.choose("Fighters")
    yield "fighters"
    player.tap("return")
    name(player, "Mei the Younger")
    player.tap("down", "down", "right", "right")
    yield "look"
    player.tap("tab", "down", "down", "down", "right")
    yield "skills"
    player.tap("tab")
    choose_row(player, "Iron Balls")
    player.tap("right")
    yield "gear"
    player.tap("tab")
    choose_row(player, "Darting Swallow", "Charging Ox")
    yield "kung-fu"
    player.tap("escape")
    yield "own-fighter"
    player.tap("escape")
    player.choose("Duel", "One player")
    player.tap("left")
    yield "select"
    player.tap("escape", "escape")


def _skirmish(player):
    player.choose("Skirmish")
    yield "new"
    player.drop(CASES / "ferry.json")
    player.choose("Add to orange")
    pick(player, "Mei the Younger")
    yield "ferry"
    player.choose("Yan Ling")
    player.tap("down", "down", "right")
    yield "entrant"
    player.tap("escape")
    player.choose("Terms")
    player.tap("down", "down", "right", "down", "right")
    yield "terms"
    player.tap("escape")
    player.choose("Save", "Save a copy", "Done", "Open")
    yield "open"
    player.tap("down", "down", "down", "return")
    player.choose("Story")
    yield "story"
