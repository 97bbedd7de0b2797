"""The one place that reads pygame's input events. Polling would miss quick taps."""

from collections.abc import Hashable

import pygame

from dojo_fights.input import bindings, clipboard
from dojo_fights.input.actions import DIRECTIONS, Action, Pointer, Press, Typed
from dojo_fights.input.pads import Pads
from dojo_rules import Side

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.08
_REPEATING = {*DIRECTIONS, Action.ERASE}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MOUSE_HOLD = 0.25  # Longer than a click, so that choosing a strike does not hurry it.
# A stick lets go nearer the centre than it engages, or it would chatter at the edge.
_STICK_ENGAGES, _STICK_LETS_GO = 20_000, 12_000


class Translator:
    def __init__(self) -> None:
        self._pads = Pads()
        self._held: dict[tuple[Hashable, ...], Press] = {}
        self._until_repeat = 0.0
        self._typing = False
        self._mouse_held_for: float | None = None
        self._on_pad: dict[Side | None, bool] = dict.fromkeys((None, *Side), False)

    @property
    def hurrying(self) -> bool:
        held = any(Action.HURRY in press.meanings for press in self._held.values())
        return held or (self._mouse_held_for or 0) > _MOUSE_HOLD

    def on_pad(self, seat: Side | None) -> bool:
        """Whether that side, or anybody, last used a pad."""
        return self._on_pad[seat]

    def name_of(self, action: Action, seat: Side | None = None) -> str:
        return bindings.name_of(action, seat, self.on_pad(seat), self._typing)

    def set_typing(self, typing: bool) -> None:
        """Text input stays off outside text fields, or an input method eats the keys."""
        if typing != self._typing:
            self._typing = typing
            self._held.clear()
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def translate(self, event: pygame.Event) -> Press | Pointer | Typed | None:
        keys = bindings.TYPING_KEYS if self._typing else bindings.KEYS
        match event.type:
            case pygame.KEYDOWN if event.scancode == pygame.KSCAN_RETURN and event.mod & pygame.KMOD_ALT:
                return Press((Action.FULLSCREEN,))
            case pygame.TEXTINPUT if self._typing:
                return Typed(event.text)
            case pygame.KEYDOWN if self._typing and event.mod & _SHORTCUT and event.key == pygame.K_v:
                return Typed(clipboard.paste())
            case pygame.KEYDOWN if event.scancode in keys:
                return self._press(("key", event.scancode), keys[event.scancode].press)
            case pygame.KEYUP:
                self._held.pop(("key", event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in bindings.BUTTONS:
                meanings = bindings.BUTTONS[event.button].press.meanings
                return self._press(("pad", event.instance_id, event.button), self._by_pad(event, meanings))
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("pad", event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in bindings.STICK:
                return self._tilt(event)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                return self._mouse(event)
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
        self._on_pad[None] = self._on_pad[press.seat] = source[0] == "pad"
        return press

    def _by_pad(self, event: pygame.Event, meanings: tuple[Action, ...]) -> Press:
        return Press(meanings, self._pads.seat(event.instance_id))

    def _tilt(self, event: pygame.Event) -> Press | None:
        source = ("pad", event.instance_id, "axis", event.axis)
        press = self._by_pad(event, (bindings.STICK[event.axis][event.value > 0],))
        if abs(event.value) < _STICK_LETS_GO:
            self._held.pop(source, None)
        elif abs(event.value) > _STICK_ENGAGES and self._held.get(source) != press:
            return self._press(source, press)
        return None

    def _unplug(self, instance: int) -> None:
        self._on_pad[None] = self._on_pad[self._pads.seat(instance)] = False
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
