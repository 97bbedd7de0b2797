"""Opening the game and running it until the player quits."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.launch.dropped import open_dropped
from dojo_fights.launch.entry_points import MODES, REPLAY_READERS
from dojo_fights.launch.title_screen import TitleScene
from dojo_fights.stage.sheets import preload
from dojo_fights.system.window import open_window

FRAME_RATE = 60
_LONGEST_FRAME = 0.1  # After a stall, such as dragging the window, the fight carries on from where it was.


def start(seed: int) -> App:
    app = App(open_window(), seed, MODES, REPLAY_READERS)
    if app.settings.fullscreen:
        app.toggle_fullscreen()
    app.push(TitleScene(app))
    app.on_drop = partial(open_dropped, app)
    preload()
    return app


def launch(seed: int, first: Callable[[App], object] | None = None) -> None:
    """`first` opens a screen over the title."""
    try:
        app, clock = start(seed), pygame.Clock()
        if first:
            first(app)
        while app.running:
            app.update(min(clock.tick(FRAME_RATE) / 1000, _LONGEST_FRAME))
            app.draw()
            pygame.display.flip()
    finally:
        pygame.quit()
