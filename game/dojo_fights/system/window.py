"""The one window, 640x360 and scaled by SDL."""

import os
import sys
import warnings

import pygame

from dojo_fights.system.errors import UserError
from dojo_fights.system.paths import ASSETS

WIDTH, HEIGHT = 640, 360
SCREEN = pygame.Rect(0, 0, WIDTH, HEIGHT)
_ROOM_FOR_BARS = 48


def open_window() -> pygame.Surface:
    if not getattr(pygame, "IS_CE", False):
        raise UserError("plain pygame has replaced pygame-ce: uninstall both, then install pygame-ce again")
    if sys.platform == "linux" and "XDG_RUNTIME_DIR" not in os.environ:
        # Wayland cannot work without that folder, and trying it prints a line of noise.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
        # SDL falls back on a driver that shows nothing, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        pygame.display.set_caption("Dojo Fights")
        pygame.display.set_icon(pygame.image.load(ASSETS / "interface" / "icon.png"))
        with warnings.catch_warnings(action="ignore"):  # About a missing graphics card, and `from_display_module`.
            screen = pygame.display.set_mode(SCREEN.size, pygame.SCALED | pygame.RESIZABLE)
            _fit_on_the_desktop(pygame.Window.from_display_module())
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}. `dojo --help` lists the commands that need none") from error
    pygame.key.stop_text_input()  # Or an input method eats the keys.
    return screen


def _fit_on_the_desktop(window: pygame.Window) -> None:
    """pygame may choose a window as tall as the desktop, which the title bar then pushes off the bottom."""
    _, desktop_height = pygame.display.get_desktop_sizes()[0]
    scale = max(1, (desktop_height - _ROOM_FOR_BARS) // HEIGHT)
    if window.size[1] > scale * HEIGHT:
        window.size = scale * WIDTH, scale * HEIGHT
        window.position = pygame.WINDOWPOS_CENTERED


def toggle_fullscreen() -> bool:
    """Returns whether this display allowed it."""
    try:
        pygame.display.toggle_fullscreen()
    except pygame.error:
        return False
    return True
