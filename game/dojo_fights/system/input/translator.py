"""The one place that reads pygame's input events. Polling would miss quick taps."""

from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame

from dojo_fights.system.input import clipboard, shortcuts
from dojo_fights.system.input.actions import DIRECTIONS, Action, Composing, Control, Pointer, Press, Typed
from dojo_fights.system.input.bindings import TYPING_KEYS, Bindings
from dojo_fights.system.input.button_names import TRIGGERS, button_name
from dojo_fights.system.input.key_names import key_name
from dojo_fights.system.input.pads import Pad, PadNews, Pads, PadStatus
from dojo_rules import Side

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.08
_REPEATING = {*DIRECTIONS, Action.ERASE}
_MOUSE_HOLD = 0.25  # Longer than a click, so that choosing a strike does not hurry it.
_TRIGGER_ENGAGES, _TRIGGER_LETS_GO = 16_000, 8_000
_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
# By their place, since some layouts have them behind Shift.
_DIGITS = {getattr(pygame, f"KSCAN_{row}{digit}"): str(digit) for row in ("", "KP_") for digit in range(10)}

Meaning = Press | Pointer | Typed | Composing


class Translator:
    def __init__(self) -> None:
        self.bindings = Bindings({})
        self.pads = Pads()
        # Takes each press instead of the screen: whether it was on a pad, and its code.
        self.capture: Callable[[bool, int], object] | None = None
        # Takes the JOY events of pads that can be laid out, which meanwhile do nothing else.
        self.capture_raw: Callable[[Pad, pygame.Event], object] | None = None
        self._code_of = lru_cache(maxsize=128)(Bindings.code_of)
        self._held: dict[tuple[Hashable, ...], Press] = {}
        self._pulled: set[tuple[int, int]] = set()  # Triggers, by pad.
        self._moved_sticks: set[int] = set()
        self._until_repeat = 0.0
        self._typing = self._composing = self._after_command = False
        self._mouse_held_for: float | None = None
        self._last_pad: dict[Side | None, Pad | None] = dict.fromkeys((None, *Side))  # None for the keyboard.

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
        """What a prompt calls an action on the device last used; nothing if it has no key or button there."""
        pad = self._last_pad[player]
        code = self._code_of(self.bindings, action, player, pad.side if pad else None, self._typing)
        return "" if code is None else button_name(code, pad.names) if pad else key_name(code)

    def swap_pads(self) -> None:
        self.pads.swap()
        self._held.clear()
        self._last_pad.update({side: self._last_pad[side.other] for side in Side})

    def set_typing(self, typing: bool) -> None:
        """Text input stays off outside text fields, or an input method eats the keys."""
        if typing != self._typing:
            self._typing, self._composing = typing, False
            self._held.clear()
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def translate(self, event: pygame.Event) -> Meaning | None:
        match event.type:
            case pygame.KEYDOWN:
                self._after_command = shortcuts.is_command(event)
                return self._key_while_typing(event) if self._typing else self._key(event)
            case pygame.KEYUP:
                self._after_command = False
                self._held.pop(("key", event.scancode), None)
            case pygame.TEXTINPUT if self._typing and not self._after_command:  # X11 types the M of Windows+M.
                self._composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING if self._typing:
                self._composing = bool(event.text)
                return Composing(event.text)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._button(event.instance_id, event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("pad", event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                return self._trigger(event.instance_id, TRIGGERS[event.axis], event.value)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK_AXES:
                self.pads.sender(event.instance_id)[0].stick.position[_STICK_AXES.index(event.axis)] = event.value
                self._moved_sticks.add(event.instance_id)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP | pygame.JOYHATMOTION | pygame.JOYAXISMOTION:
                self._raw(event)
            case pygame.JOYDEVICEADDED:
                self.pads.plug(event.device_index)
            case pygame.JOYDEVICEREMOVED | pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                pygame.mouse.set_visible(True)
                return self._mouse(event)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._mouse_held_for, self._composing = None, False
                return Composing("") if self._typing else None
        return None

    def stick_presses(self) -> list[Press]:
        """Ask after a frame's events, since the two axes of one push come as two."""
        presses = []
        while self._moved_sticks:
            instance = self._moved_sticks.pop()
            pad, side = self.pads.sender(instance)
            source, direction = ("pad", instance, "stick"), pad.stick.direction()
            if direction is None:
                self._held.pop(source, None)
            elif self._held.get(source) != (press := Press((direction,), side)) and not self._is_being_laid_out(pad):
                presses.append(self._press(source, press, pad))
        return presses

    def tick(self, seconds: float) -> list[Press]:
        """Let time pass, and return the held directions that repeat now. A strike or a choice never repeats."""
        if self._mouse_held_for is not None:
            self._mouse_held_for += seconds
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return []
        self._until_repeat = _REPEAT_INTERVAL
        return [press for press in self._held.values() if press.meanings[0] in _REPEATING]

    def _press(self, source: tuple[Hashable, ...], press: Press, pad: Pad | None = None) -> Press:
        self._held[source] = press
        self._until_repeat = _REPEAT_DELAY
        self._last_pad[None] = self._last_pad[press.player] = pad
        if pad:
            pygame.mouse.set_visible(False)
        return press

    def _key(self, event: pygame.Event) -> Press | Typed | None:
        keys = self.bindings.keys
        if self.capture:
            if not shortcuts.is_command(event):
                self.capture(False, event.scancode)
        elif shortcuts.is_full_screen(event):
            return Press((Action.FULLSCREEN,))
        elif shortcuts.is_shortcut(event, keys):
            return None
        elif event.scancode in keys:
            return self._press(("key", event.scancode), keys[event.scancode])
        elif event.scancode in _DIGITS:
            return Typed(_DIGITS[event.scancode])
        return None

    def _key_while_typing(self, event: pygame.Event) -> Press | Typed | None:
        if self._composing:  # Enter, Esc and Backspace are the input method's.
            return None
        if shortcuts.is_full_screen(event):
            return Press((Action.FULLSCREEN,))
        if shortcuts.is_paste(event):
            return Typed(clipboard.paste())
        if event.scancode in TYPING_KEYS and not shortcuts.is_command(event):
            return self._press(("key", event.scancode), TYPING_KEYS[event.scancode])
        return None

    def _button(self, instance: int, code: int) -> Press | None:
        pad, side = self.pads.sender(instance)
        if self.capture:
            self.capture(True, code)
            return None
        press = self.bindings.buttons[side].get(code)
        if not press or self._is_being_laid_out(pad):
            return None
        # A thumb that rolls on to a diagonal still means the direction that it began with.
        held = (each for source, each in self._held.items() if source[:2] == ("pad", instance))
        if press.meanings[0] in DIRECTIONS and any(each.meanings[0] in DIRECTIONS for each in held):
            return None
        return self._press(("pad", instance, code), press, pad)

    def _trigger(self, instance: int, code: int, value: int) -> Press | None:
        if value < _TRIGGER_LETS_GO:
            self._pulled.discard((instance, code))
            self._held.pop(("pad", instance, code), None)
        elif value > _TRIGGER_ENGAGES and (instance, code) not in self._pulled:
            self._pulled.add((instance, code))
            return self._button(instance, code)
        return None

    def _raw(self, event: pygame.Event) -> None:
        pad = self.pads.plugged.get(event.instance_id)
        if pad and self.capture_raw and self.pads.can_be_laid_out(pad):
            self.capture_raw(pad, event)
        elif pad and pad.side is None and event.type == pygame.JOYBUTTONDOWN:
            self.pads.news.append(PadNews(pad, PadStatus.UNKNOWN_PRESSED))

    def _is_being_laid_out(self, pad: Pad) -> bool:
        return self.capture_raw is not None and self.pads.can_be_laid_out(pad)

    def _unplug(self, instance: int) -> None:
        gone = self.pads.plugged.get(instance)
        self._last_pad = {player: None if pad is gone else pad for player, pad in self._last_pad.items()}
        self._moved_sticks.discard(instance)
        self.pads.unplug(instance)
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
