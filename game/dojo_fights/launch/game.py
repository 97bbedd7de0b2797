"""Opening the game and running it until the player quits."""

import time
from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.launch.dropped import open_dropped
from dojo_fights.launch.entry_points import MODES, REPLAY_READERS
from dojo_fights.launch.preload import preload_modes
from dojo_fights.launch.title_screen import TitleScene
from dojo_fights.screens.dialog import ask
from dojo_fights.screens.pad_notices import tell_of_pad
from dojo_fights.system.placement import WINDOW_PLACE
from dojo_fights.system.storage.files import clear_drafts
from dojo_fights.system.window import GameWindow

_MINIMISED_FRAME = 0.1
_LONGEST_FRAME = 0.1  # After a stall, such as dragging the window, the fight carries on from where it was.


def start(seed: int) -> App:
    app = App(GameWindow(), seed, MODES, REPLAY_READERS)
    app.window.show(app.store[WINDOW_PLACE].value)
    if app.settings.fullscreen:
        app.toggle_fullscreen()
    app.push(TitleScene(app))
    app.on_drop = partial(open_dropped, app)
    app.on_pad = partial(tell_of_pad, app)
    app.warn_of_unsaved = partial(_warn_of_unsaved, app)
    clear_drafts(app.store.folder)
    return app


def launch(seed: int, first: Callable[[App], object] | None = None) -> None:
    """`first` opens a screen over the title."""
    try:
        _run(start(seed), first)
    finally:
        pygame.quit()


def run_frame(app: App) -> None:
    window, place = app.window, app.window.place
    app.update(min(window.clock.tick(), _LONGEST_FRAME))
    if not app.running:
        window.note_place()
    elif window.minimised:
        time.sleep(_MINIMISED_FRAME)
    else:
        app.draw()
        window.present()
    if window.place != place:
        app.store[WINDOW_PLACE].change(lambda _: window.place)


def _run(app: App, first: Callable[[App], object] | None) -> None:
    try:
        if first:
            first(app)
        else:
            run_frame(app)
            if app.running and len(app.scenes) == 1:
                preload_modes()
        while app.running:
            run_frame(app)
    except Exception as error:
        for note in app.store.after_crash():
            error.add_note(note)
        if unsaved := app.store.catch_up():
            error.add_note(f"The latest changes to {', '.join(unsaved)} could not be saved.")
        raise
    finally:
        app.store.catch_up()


def _warn_of_unsaved(app: App, unsaved: list[str]) -> None:
    message = f"Changes to {', '.join(unsaved)} could not be written, and will be lost. Quitting tries once more."
    ask(app, "Not saved", message, "Quit anyway", app.quit)
