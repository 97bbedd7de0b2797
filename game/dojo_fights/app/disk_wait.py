"""Writing on another thread, while the window keeps its last picture and goes on answering the desktop."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

import pygame

from dojo_fights.system.frame_clock import FRAME_RATE
from dojo_fights.system.window import GameWindow
from dojo_fights.ui.notices import Notices

SIGN_SECONDS = 0.5  # A longer wait is explained.

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)

_Result = TypeVar("_Result")


def wait_for_disk(window: GameWindow, write: Callable[[], _Result]) -> _Result:
    """Return or raise what `write` does. No scene runs meanwhile, so nothing is shown before it has been saved."""
    with ThreadPoolExecutor(1, "disk") as worker:  # Leaving it waits for the write, even on Ctrl+C.
        writing = worker.submit(write)
        sign_due, signed = time.monotonic() + SIGN_SECONDS, False
        while wait([writing], 1 / FRAME_RATE).not_done:
            pygame.event.pump()  # Input stays in the queue.
            signed = time.monotonic() >= sign_due
            if window.in_sight:
                _present(window, signed)
    if signed:  # Presses made during a long wait must not answer a screen that nobody has seen.
        pygame.event.clear(_PRESSES)
    return writing.result()


def _present(window: GameWindow, signed: bool) -> None:
    picture = window.canvas.copy()
    if signed:
        sign = Notices()
        sign.add("Saving…")
        sign.draw(window.canvas)
    window.present()
    window.canvas.blit(picture)
