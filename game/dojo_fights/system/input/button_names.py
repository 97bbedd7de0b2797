"""What is printed on a pad's buttons, by its make."""

from collections.abc import Mapping

import pygame

ButtonNames = Mapping[int, str]

# Triggers are bound like buttons, under codes that SDL's buttons do not use.
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: 100, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 101}


def _names(*names: str) -> ButtonNames:
    """In SDL's order up to the shoulder buttons, and then the triggers."""
    *buttons, left, right = names
    return dict(enumerate((*buttons, *"↑↓←→"))) | dict(zip(TRIGGERS.values(), (left, right), strict=True))


XBOX = _names(*"ABXY", "Select", "Guide", "Start", "LS", "RS", "LB", "RB", "LT", "RT")
_PS3 = _names("Cross", "Circle", "Square", "Triangle", "Select", "PS", "Start", "L3", "R3", "L1", "R1", "L2", "R2")
_PS4 = {**_PS3, pygame.CONTROLLER_BUTTON_BACK: "Share", pygame.CONTROLLER_BUTTON_START: "Options"}
_PS5 = {**_PS4, pygame.CONTROLLER_BUTTON_BACK: "Create"}
# SDL reports these four by their letters, not by their places.
_SWITCH = _names(*(f"{letter} Button" for letter in "ABXY"), "-", "Home", "+", "LS", "RS", "L", "R", "ZL", "ZR")
_BY_SDL_TYPE = {3: _PS3, 4: _PS4, 5: _SWITCH, 7: _PS5, 13: _SWITCH}


def names_for(controller_type: int) -> ButtonNames:
    return _BY_SDL_TYPE.get(controller_type, XBOX)


def button_name(button: int, names: ButtonNames) -> str:
    return names.get(button, f"Button {button}")
