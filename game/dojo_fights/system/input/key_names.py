"""What is printed on a key."""

from functools import cache

import pygame

from dojo_fights.system import sdl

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
_NOT_A_CHARACTER = 1 << 30  # SDL sets this bit in the key codes of F1, Shift and the like.


def key_name(scancode: int) -> str:
    """By the player's layout: the key left of S is A in London and Q in Paris."""
    if scancode in _SHORT_NAMES:
        return _SHORT_NAMES[scancode]
    key = sdl.key_of(scancode)
    if 0 < key < _NOT_A_CHARACTER and chr(key).isprintable() and not chr(key).isspace():
        return chr(key).upper()
    return _us_names().get(scancode, f"Key {scancode}")


@cache
def _us_names() -> dict[int, str]:
    names = (name for name in dir(pygame) if name.startswith("KSCAN_"))
    return {getattr(pygame, name): name.removeprefix("KSCAN_").replace("_", " ").title() for name in names}
