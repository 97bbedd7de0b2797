"""Offering to continue a saved contest."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar, runtime_checkable

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.screens.dialog import Dialog
from dojo_fights.system.storage.document import Format
from dojo_fights.ui.menu import Button

T = TypeVar("T")

SAVED = "It is saved as it stands, down to the last strike. You can continue it later."
NOT_SAVED = "It could not be saved. It is kept only until the game is closed."


@runtime_checkable
class Recalling(Protocol):
    """A set-up screen that can take its entrants and terms from a saved contest, for Play again."""

    def recall(self, entrants: Sequence[MonkEntrant], conditions: Conditions) -> None: ...


def open_or_continue(
    app: App,
    title: str,
    slot: Format[T | None],
    setup: Scene,
    describe: Callable[[T], str],
    resume: Callable[[T], object],
) -> None:
    """Show the screen that sets a new contest up, under an offer to `resume` the one in `slot`."""
    app.push(setup)
    if (progress := app.store[slot].reload()) is None:
        return

    def go_on() -> None:
        app.pop()
        if latest := app.store[slot].reload():  # Another copy of the game may have played on, or finished it.
            resume(latest)

    def go_back() -> None:
        app.back_to(app.scenes[app.scenes.index(setup) - 1])

    buttons = [
        Button("Continue", go_on, "Exactly where it was left."),
        Button("Start afresh", app.pop, "The saved one is kept until the new one begins."),
        Button("Back", go_back),
    ]
    app.push(Dialog(app, title, buttons, f"One is under way: {describe(progress)}.", width=250))
