"""The one window, 640x360 and scaled by SDL."""

import os

import pygame

from dojo_fights.errors import UserError
from dojo_fights.paths import ASSETS

WIDTH, HEIGHT = 640, 360
SCREEN = pygame.Rect(0, 0, WIDTH, HEIGHT)


def open_window() -> pygame.Surface:
    if not getattr(pygame, "IS_CE", False):
        raise UserError("plain pygame has replaced pygame-ce: uninstall both, then install pygame-ce again")
    try:
        pygame.display.init()
        # SDL falls back on a driver that shows nothing, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        pygame.display.set_caption("Dojo Fights")
        pygame.display.set_icon(pygame.image.load(ASSETS / "interface" / "icon.png"))
        screen = pygame.display.set_mode(SCREEN.size, pygame.SCALED | pygame.RESIZABLE)
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}. `dojo --help` lists the commands that need none") from error
    pygame.key.stop_text_input()  # Or an input method eats the keys.
    return screen


def toggle_fullscreen() -> bool:
    """Returns whether this display allowed it."""
    try:
        pygame.display.toggle_fullscreen()
    except pygame.error:
        return False
    return True
