"""Telling the system's keyboard shortcuts from the game's keys."""

from collections.abc import Container

import pygame

_CTRL_AND_ALT = {
    pygame.KSCAN_LCTRL: pygame.KMOD_LCTRL,
    pygame.KSCAN_RCTRL: pygame.KMOD_RCTRL,
    pygame.KSCAN_LALT: pygame.KMOD_LALT,
    pygame.KSCAN_RALT: pygame.KMOD_RALT,
}
_MODIFIERS = {**_CTRL_AND_ALT, pygame.KSCAN_LGUI: pygame.KMOD_LGUI, pygame.KSCAN_RGUI: pygame.KMOD_RGUI}


def is_shortcut(event: pygame.Event, bound: Container[int]) -> bool:
    """Whether Cmd, the Windows key, Ctrl or Alt is down. One that is `bound` to an action is just another key."""
    return any(event.mod & bit and scancode not in bound for scancode, bit in _MODIFIERS.items())


def is_command(event: pygame.Event) -> bool:
    """Whether Cmd or the Windows key is down. Ctrl and Alt are not counted: they type letters, and can be bound."""
    return is_shortcut(event, _CTRL_AND_ALT)


def is_full_screen(event: pygame.Event) -> bool:
    return bool(event.scancode == pygame.KSCAN_RETURN and event.mod & pygame.KMOD_ALT)


def is_paste(event: pygame.Event) -> bool:
    """By the letter where the layout has a V, and by its usual place where it has none."""
    is_v = event.key == pygame.K_v or (event.scancode == pygame.KSCAN_V and not pygame.K_a <= event.key <= pygame.K_z)
    return bool(is_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
