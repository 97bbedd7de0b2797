"""Which key and which pad button means what. Keys are scancodes, so they stay in place on any layout."""

from typing import NamedTuple

import pygame

from dojo_fights.input.actions import Action, Press
from dojo_rules import Side


class Binding(NamedTuple):
    name: str
    press: Press


def _bind(name: str, seat: Side | None, *meanings: Action) -> Binding:
    return Binding(name, Press(meanings, seat))


# A prompt names the first key that fits, so the order matters.
KEYS = {
    pygame.KSCAN_UP: _bind("↑", Side.B, Action.UP),
    pygame.KSCAN_DOWN: _bind("↓", Side.B, Action.DOWN),
    pygame.KSCAN_LEFT: _bind("←", Side.B, Action.LEFT),
    pygame.KSCAN_RIGHT: _bind("→", Side.B, Action.RIGHT),
    pygame.KSCAN_RETURN: _bind("Enter", Side.B, Action.CONFIRM),
    pygame.KSCAN_KP_ENTER: _bind("Enter", Side.B, Action.CONFIRM),
    pygame.KSCAN_ESCAPE: _bind("Esc", None, Action.PAUSE, Action.BACK),
    pygame.KSCAN_W: _bind("W", Side.A, Action.UP),
    pygame.KSCAN_S: _bind("S", Side.A, Action.DOWN),
    pygame.KSCAN_A: _bind("A", Side.A, Action.LEFT),
    pygame.KSCAN_D: _bind("D", Side.A, Action.RIGHT),
    pygame.KSCAN_F: _bind("F", Side.A, Action.FIST, Action.CONFIRM),
    pygame.KSCAN_G: _bind("G", Side.A, Action.KICK),
    pygame.KSCAN_Q: _bind("Q", Side.A, Action.BACK),
    pygame.KSCAN_K: _bind("K", Side.B, Action.FIST, Action.CONFIRM),
    pygame.KSCAN_L: _bind("L", Side.B, Action.KICK),
    pygame.KSCAN_BACKSPACE: _bind("Bksp", Side.B, Action.BACK),
    pygame.KSCAN_SPACE: _bind("Space", None, Action.HURRY, Action.CONFIRM),
    pygame.KSCAN_TAB: _bind("Tab", None, Action.MORE),
    pygame.KSCAN_H: _bind("H", None, Action.HELP),
    pygame.KSCAN_F1: _bind("F1", None, Action.HELP),
    pygame.KSCAN_F11: _bind("F11", None, Action.FULLSCREEN),
    pygame.KSCAN_M: _bind("M", None, Action.MUTE),
}

# While text is being typed, these are all the keys that act.
TYPING_KEYS = {
    pygame.KSCAN_RETURN: _bind("Enter", None, Action.PAUSE),
    pygame.KSCAN_KP_ENTER: _bind("Enter", None, Action.PAUSE),
    pygame.KSCAN_ESCAPE: _bind("Esc", None, Action.BACK),
    pygame.KSCAN_BACKSPACE: _bind("Bksp", None, Action.ERASE),
    pygame.KSCAN_F11: _bind("F11", None, Action.FULLSCREEN),
}

# A pad's seat is the order in which it was plugged in.
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: _bind("↑", None, Action.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: _bind("↓", None, Action.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: _bind("←", None, Action.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: _bind("→", None, Action.RIGHT),
    pygame.CONTROLLER_BUTTON_A: _bind("A", None, Action.CONFIRM),
    pygame.CONTROLLER_BUTTON_B: _bind("B", None, Action.BACK),
    pygame.CONTROLLER_BUTTON_X: _bind("X", None, Action.FIST, Action.ERASE),
    pygame.CONTROLLER_BUTTON_Y: _bind("Y", None, Action.KICK),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: _bind("RB", None, Action.HURRY),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: _bind("LB", None, Action.MORE),
    pygame.CONTROLLER_BUTTON_START: _bind("Start", None, Action.PAUSE, Action.CONFIRM),
    pygame.CONTROLLER_BUTTON_BACK: _bind("Select", None, Action.HELP),
}

# Towards the negative and the positive end.
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
}


def name_of(action: Action, seat: Side | None, on_pad: bool, typing: bool) -> str:
    """What a prompt calls the key or button for an action; nothing if that device has none."""
    bindings = (BUTTONS if on_pad else TYPING_KEYS if typing else KEYS).values()
    fitting = [binding for binding in bindings if action in binding.press.meanings]
    own = [binding for binding in fitting if seat is not None and binding.press.seat is seat]
    return next((binding.name for binding in own or fitting), "")
