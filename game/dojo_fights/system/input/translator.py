"""The one place that reads pygame's input events. Polling would miss quick taps."""

from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame

from dojo_fights.system.input import clipboard
from dojo_fights.system.input.actions import DIRECTIONS, Action, Control, Pointer, Press, Typed
from dojo_fights.system.input.bindings import STICK, TYPING_KEYS, Bindings
from dojo_fights.system.input.pads import Pads
from dojo_rules import Side

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.08
_REPEATING = {*DIRECTIONS, Action.ERASE}
_MOUSE_HOLD = 0.25  # Longer than a click, so that choosing a strike does not hurry it.
# A stick lets go nearer the centre than it engages, or it would chatter at the edge.
_STICK_ENGAGES, _STICK_LETS_GO = 20_000, 12_000
# By their place, since some layouts have them behind Shift.
_DIGITS = {getattr(pygame, f"KSCAN_{row}{digit}"): str(digit) for row in ("", "KP_") for digit in range(10)}


class Translator:
    def __init__(self) -> None:
        self.bindings = Bindings({})
        self.capture: Callable[[bool, int], object] | None = (
            None  # Takes each raw press: whether it was on a pad, and its code.
        )
        self._name_of = lru_cache(maxsize=128)(Bindings.name_of)
        self._pads = Pads()
        self._held: dict[tuple[Hashable, ...], Press] = {}
        self._until_repeat = 0.0
        self._typing = False
        self._mouse_held_for: float | None = None
        self._last_pad: dict[Side | None, Side | None] = dict.fromkeys((None, *Side))  # None for the keyboard.

    @property
    def hurrying(self) -> bool:
        held = any(Action.HURRY in press.meanings for press in self._held.values())
        return held or (self._mouse_held_for or 0) > _MOUSE_HOLD

    def is_held(self, control: Control) -> bool:
        return any(control.answers(press.meanings[0], press.player) for press in self._held.values())

    def on_pad(self, player: Side | None) -> bool:
        """Whether that side, or anybody, last used a pad."""
        return self._last_pad[player] is not None

    def name_of(self, action: Action, player: Side | None = None) -> str:
        return self._name_of(self.bindings, action, player, self._last_pad[player], self._typing)

    def set_typing(self, typing: bool) -> None:
        """Text input stays off outside text fields, or an input method eats the keys."""
        if typing != self._typing:
            self._typing = typing
            self._held.clear()
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def translate(self, event: pygame.Event) -> Press | Pointer | Typed | None:
        keys = TYPING_KEYS if self._typing else self.bindings.keys
        match event.type:
            case pygame.KEYDOWN if self.capture:
                self.capture(False, event.scancode)
            case pygame.CONTROLLERBUTTONDOWN if self.capture:
                self.capture(True, event.button)
            case pygame.KEYDOWN if event.scancode == pygame.KSCAN_RETURN and event.mod & pygame.KMOD_ALT:
                return Press((Action.FULLSCREEN,))
            case pygame.TEXTINPUT if self._typing:
                return Typed(event.text)
            case pygame.KEYDOWN if self._typing and _is_paste(event):
                return Typed(clipboard.paste())
            case pygame.KEYDOWN if event.scancode in keys:
                return self._press(("key", event.scancode), keys[event.scancode])
            case pygame.KEYDOWN if event.scancode in _DIGITS and not self._typing:
                return Typed(_DIGITS[event.scancode])
            case pygame.KEYUP:
                self._held.pop(("key", event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN:
                if press := self.bindings.buttons[self._pads.player_of(event.instance_id)].get(event.button):
                    return self._press(("pad", event.instance_id, event.button), press)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("pad", event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._tilt(event)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                return self._mouse(event)
            case pygame.KEYMAPCHANGED:
                self._name_of.cache_clear()
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._mouse_held_for = None
        return None

    def tick(self, seconds: float) -> list[Press]:
        """Let time pass, and return the held directions that repeat now. A strike or a choice never repeats."""
        if self._mouse_held_for is not None:
            self._mouse_held_for += seconds
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return []
        self._until_repeat = _REPEAT_INTERVAL
        return [press for press in self._held.values() if press.meanings[0] in _REPEATING]

    def _press(self, source: tuple[Hashable, ...], press: Press) -> Press:
        self._held[source] = press
        self._until_repeat = _REPEAT_DELAY
        self._last_pad[None] = self._last_pad[press.player] = press.player if source[0] == "pad" else None
        return press

    def _tilt(self, event: pygame.Event) -> Press | None:
        source = ("pad", event.instance_id, "axis", event.axis)
        press = Press((STICK[event.axis][event.value > 0],), self._pads.player_of(event.instance_id))
        if abs(event.value) < _STICK_LETS_GO:
            self._held.pop(source, None)
        elif abs(event.value) > _STICK_ENGAGES and self._held.get(source) != press:
            return self._press(source, press)
        return None

    def _unplug(self, instance: int) -> None:
        self._last_pad[None] = self._last_pad[self._pads.player_of(instance)] = None
        self._pads.unplug(instance)
        self._held = {source: press for source, press in self._held.items() if source[:2] != ("pad", instance)}

    def _mouse(self, event: pygame.Event) -> Press | Pointer | None:
        if event.type == pygame.MOUSEMOTION:
            return Pointer(event.pos, clicked=False)
        if event.type == pygame.MOUSEWHEEL:
            return Press((Action.UP if event.y > 0 else Action.DOWN,)) if event.y else None
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_LEFT:
            self._mouse_held_for = 0.0 if down else None
            return Pointer(event.pos, clicked=True) if down else None
        return Press((Action.PAUSE, Action.BACK)) if down and event.button == pygame.BUTTON_RIGHT else None


def _is_paste(event: pygame.Event) -> bool:
    """By the letter where the layout has a V, and by its usual place where it has none."""
    is_v = event.key == pygame.K_v or (event.scancode == pygame.KSCAN_V and not pygame.K_a <= event.key <= pygame.K_z)
    return bool(is_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
