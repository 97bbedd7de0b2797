"""What is printed on a key or button."""

import ctypes
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame

_SHORT_NAMES = {
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_BACKSPACE: "Bksp",
    pygame.KSCAN_PAGEUP: "PgUp",
    pygame.KSCAN_PAGEDOWN: "PgDn",
}
_BUTTONS = ("A", "B", "X", "Y", "Select", "Guide", "Start", "LS", "RS", "LB", "RB", "↑", "↓", "←", "→")  # SDL's order.
_NOT_A_CHARACTER = 1 << 30  # SDL sets this bit in the key codes of F1, Shift and the like.


def key_name(scancode: int) -> str:
    """By the player's layout: the key left of S is A in London and Q in Paris."""
    if scancode in _SHORT_NAMES:
        return _SHORT_NAMES[scancode]
    key = _layout()(scancode)
    if 0 < key < _NOT_A_CHARACTER and chr(key).isprintable() and not chr(key).isspace():
        return chr(key).upper()
    return _us_names().get(scancode, f"Key {scancode}")


def button_name(button: int) -> str:
    return _BUTTONS[button] if button < len(_BUTTONS) else f"Button {button}"


@cache
def _us_names() -> dict[int, str]:
    names = (name for name in dir(pygame) if name.startswith("KSCAN_"))
    return {getattr(pygame, name): name.removeprefix("KSCAN_").replace("_", " ").title() for name in names}


@cache
def _layout() -> Callable[[int], int]:
    """pygame does not pass on SDL's lookup from scancode to key, so ask the SDL that it has loaded."""
    library = Path(pygame.__file__).with_name("SDL2.dll") if os.name == "nt" else pygame.base.__file__
    try:
        return ctypes.CDLL(str(library)).SDL_GetKeyFromScancode
    except (OSError, AttributeError):
        return lambda _: 0
