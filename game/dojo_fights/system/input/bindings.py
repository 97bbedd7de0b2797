"""Which key and which pad button means what. Keys are scancodes, so they stay in place on any layout."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from dojo_fights.system.input.actions import DIRECTIONS, Action, Press
from dojo_rules import Side


class Slot(NamedTuple):
    """Something that a player may put on another key or button. `name` is what settings.json calls it."""

    name: str
    label: str
    on_pad: bool
    press: Press
    default: int

    @property
    def device(self) -> Side | None:
        """Whose pad it is on; None for the keyboard."""
        return self.press.player if self.on_pad else None


def _slot(on_pad: bool, player: Side | None, label: str, default: int, *meanings: Action, name: str = "") -> Slot:
    name = f"{'pad' if on_pad else 'key'}.{player or 'both'}.{name or meanings[0].name.lower()}"
    return Slot(name, label, on_pad, Press(meanings, player), default)


def _keys(player: Side, *codes: int) -> list[Slot]:
    up, down, left, right, fist, kick, art, back = codes
    return [
        _slot(False, player, "Up", up, Action.UP),
        _slot(False, player, "Down", down, Action.DOWN),
        _slot(False, player, "Left", left, Action.LEFT),
        _slot(False, player, "Right", right, Action.RIGHT),
        _slot(False, player, "Fist, choose", fist, Action.FIST, Action.CONFIRM),
        _slot(False, player, "Kick", kick, Action.KICK),
        _slot(False, player, "Art", art, Action.ART),
        _slot(False, player, "Back", back, Action.BACK, *([Action.ERASE] if player is Side.B else [])),
    ]


def _buttons(player: Side) -> list[Slot]:
    return [
        _slot(True, player, "Choose", pygame.CONTROLLER_BUTTON_A, Action.CONFIRM),
        _slot(True, player, "Art, back", pygame.CONTROLLER_BUTTON_B, Action.ART, Action.BACK, name="back"),
        _slot(True, player, "Fist", pygame.CONTROLLER_BUTTON_X, Action.FIST, Action.ERASE),
        _slot(True, player, "Kick", pygame.CONTROLLER_BUTTON_Y, Action.KICK),
        _slot(True, player, "Faster", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, Action.HURRY),
        _slot(True, player, "Detail, more", pygame.CONTROLLER_BUTTON_LEFTSHOULDER, Action.MORE, Action.PAGE_BACK),
        _slot(True, player, "Rules", pygame.CONTROLLER_BUTTON_BACK, Action.HELP),
        _slot(True, player, "Sheet", pygame.CONTROLLER_BUTTON_RIGHTSTICK, Action.SHEET),
    ]


# fmt: off
SLOTS = (
    *_keys(Side.A, pygame.KSCAN_W, pygame.KSCAN_S, pygame.KSCAN_A, pygame.KSCAN_D,
           pygame.KSCAN_F, pygame.KSCAN_G, pygame.KSCAN_T, pygame.KSCAN_Q),
    *_keys(Side.B, pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT,
           pygame.KSCAN_K, pygame.KSCAN_L, pygame.KSCAN_O, pygame.KSCAN_BACKSPACE),
    _slot(False, None, "Faster", pygame.KSCAN_SPACE, Action.HURRY, Action.CONFIRM),
    _slot(False, None, "Detail, more", pygame.KSCAN_TAB, Action.MORE),
    _slot(False, None, "Rules", pygame.KSCAN_H, Action.HELP),
    _slot(False, None, "Character sheet", pygame.KSCAN_C, Action.SHEET),
    _slot(False, None, "Mute", pygame.KSCAN_M, Action.MUTE),
    *_buttons(Side.A),
    *_buttons(Side.B),
)
# fmt: on

# These never move, so that no choice of bindings can leave a player without a way out.
_FIXED_KEYS = {
    pygame.KSCAN_RETURN: Press((Action.CONFIRM,), Side.B),
    pygame.KSCAN_KP_ENTER: Press((Action.CONFIRM,), Side.B),
    pygame.KSCAN_ESCAPE: Press((Action.PAUSE, Action.BACK)),
    pygame.KSCAN_F11: Press((Action.FULLSCREEN,)),
}
# These give way to anything that a player puts on them.
_PAGE_KEYS = {pygame.KSCAN_PAGEUP: Press((Action.PAGE_BACK,)), pygame.KSCAN_PAGEDOWN: Press((Action.PAGE_ON,))}
_FIXED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Action.UP,),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Action.DOWN,),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Action.LEFT,),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Action.RIGHT,),
    pygame.CONTROLLER_BUTTON_START: (Action.PAUSE, Action.CONFIRM),
}

# While text is being typed, these are all the keys that act.
TYPING_KEYS = {
    pygame.KSCAN_RETURN: Press((Action.PAUSE,)),
    pygame.KSCAN_KP_ENTER: Press((Action.PAUSE,)),
    pygame.KSCAN_ESCAPE: Press((Action.BACK,)),
    pygame.KSCAN_BACKSPACE: Press((Action.ERASE,)),
    pygame.KSCAN_F11: Press((Action.FULLSCREEN,)),
}

_CODES = range(512)  # SDL's scancodes; pads' buttons and triggers are fewer.


class Bindings:
    def __init__(self, moved: Mapping[str, int]) -> None:
        """`moved` gives the codes of the slots that are not on their defaults."""
        self.codes = {slot: moved[slot.name] if moved.get(slot.name) in _CODES else slot.default for slot in SLOTS}
        self._move_off_taken_codes()
        on_keys = {code: slot.press for slot, code in self.codes.items() if not slot.on_pad}
        self.keys = {
            **_FIXED_KEYS,
            **_PAGE_KEYS,
            **on_keys,
            **_FIXED_KEYS,
        }  # First for the prompts, last to win a clash.
        self.buttons = {
            player: {
                **{
                    code: slot.press for slot, code in self.codes.items() if slot.on_pad and slot.press.player is player
                },
                **{code: Press(meanings, player) for code, meanings in _FIXED_BUTTONS.items()},
            }
            for player in Side
        }

    def _move_off_taken_codes(self) -> None:
        """Settings from before an action existed may have given its usual key or button to another."""
        for slot in SLOTS:
            neighbours = [other for other in SLOTS if other.device == slot.device]
            taken = [self.codes[other] for other in neighbours if other is not slot]
            if self.codes[slot] == slot.default and slot.default in taken:
                self.codes[slot] = next(other.default for other in neighbours if other.default not in taken)

    def moved(self, slot: Slot, code: int) -> dict[str, int] | None:
        """What to store to put `slot` on `code`, swapping with what is there. None if that one never moves."""
        if code in (_FIXED_BUTTONS if slot.on_pad else _FIXED_KEYS) or code not in _CODES:
            return None
        codes = dict(self.codes)
        for other in SLOTS:
            if other.device == slot.device and codes[other] == code:
                codes[other] = self.codes[slot]
        codes[slot] = code
        return {slot.name: code for slot, code in codes.items() if code != slot.default}

    def code_of(self, action: Action, player: Side | None, pad: Side | None, typing: bool) -> int | None:
        """What a prompt shows for an action on the keyboard, or on the `pad` of a side."""
        table = self.buttons[pad] if pad else TYPING_KEYS if typing else self.keys
        fitting = [code for code, press in table.items() if action in press.meanings]
        # A lone player is shown the arrows, but the left hand's fist and kick.
        usual = player or (Side.B if action in DIRECTIONS else None)
        own = [code for code in fitting if usual and table[code].player is usual]
        return next(iter(own or fitting), None)
