"""Putting each player's actions on other keys and pad buttons."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.screens.pad_layout_screen import PadLayoutScene
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.system.input.bindings import SLOTS, Slot
from dojo_fights.system.input.button_names import XBOX, button_name
from dojo_fights.system.input.key_names import key_name
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, column, row
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Side

_COLUMNS = {
    "1P KEYS": (False, Side.A),
    "2P KEYS": (False, Side.B),
    "SHARED KEYS": (False, None),
    "1P PAD": (True, Side.A),
    "2P PAD": (True, Side.B),
}
_TOP, _PITCH, _PAD_NAME_Y = 66, 125, 246
_WAIT_SECONDS = 4.0  # Someone with only a pad cannot press Esc, so waiting for a key ends by itself.


class RemapScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slots: list[Slot] = []
        self._waiting: Slot | None = None
        self._asked_at = 0.0
        self._layer = CachedLayer()
        rects: list[pygame.Rect] = []
        for place, device in enumerate(_COLUMNS.values()):
            slots = [slot for slot in SLOTS if (slot.on_pad, slot.press.player) == device]
            self.slots += slots
            rects += column(len(slots), _column_x(place), _TOP, _PITCH - 5, 20, gap=2)
        buttons = [Button("", partial(self._ask, slot)) for slot in self.slots]
        commands = [
            Button("Reset all", partial(app.change_settings, keys={})),
            Button("Swap pads", app.input.swap_pads, "Gives 1P's pad to 2P, and 2P's to 1P."),
            Button("Set up a pad", self._lay_out_pad, "For a pad or arcade stick that the game does not know."),
            Button("Done", app.pop),
        ]
        self.menu = Menu(app.audio, buttons + commands, rects + row(len(commands), SCREEN.centerx, 266, 120, gap=5))

    def controls(self) -> list[Control]:
        return [] if self._waiting else super().controls()

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._stop_waiting)] if self._waiting else super().hotspots()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._waiting and self.age - self._asked_at > _WAIT_SECONDS:
            self._stop_waiting()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Controls")
        names = ["?" if slot is self._waiting else self._name_of(slot) for slot in self.slots]
        for place, heading in enumerate(_COLUMNS):
            caption(surface, heading, _column_x(place), _TOP - 17, theme.HEADING)
            on_pad, side = _COLUMNS[heading]
            if on_pad and side:
                pad = self.app.input.pads.of(side)
                name = shorten(pad.name, _PITCH - 18, theme.WARM) if pad else "Not plugged in"
                caption(surface, name, _column_x(place), _PAD_NAME_Y, theme.WARM if pad else theme.MUTED)
        self.menu.draw(surface)
        self._layer.draw(surface, names, partial(self._paint_slots, names))
        box = pygame.Rect(70, 296, 500, 38)
        panel(surface, box, theme.CRIMSON if self._waiting else theme.NIGHT, bool(self._waiting))
        if self._waiting:
            device = "button or trigger" if self._waiting.on_pad else "key"
            lines = (f"Press the new {device} for: {self._waiting.label}", "Press Esc, or wait, to leave it as it is.")
        else:
            lines = (
                self.menu.hint or "A key that is already in use changes places with the one that you move.",
                "Enter, Esc, F11, Start, the direction pad and the left stick always work.",
            )
        draw_text(surface, lines[0], box.centerx, box.y + 9, theme.WARM, 0.5)
        draw_text(surface, lines[1], box.centerx, box.y + 22, theme.MUTED, 0.5)

    def _paint_slots(self, names: list[str], surface: pygame.Surface) -> None:
        for slot, name, rect in zip(self.slots, names, self.menu.rects, strict=False):
            draw_text(surface, slot.label, rect.x + 8, rect.y + 6, theme.WARM)
            draw_key(surface, name, rect.right - 7 - key_width(name), rect.y + 5, slot.on_pad)

    def _name_of(self, slot: Slot) -> str:
        code, side = self.app.input.bindings.codes[slot], slot.press.player
        if not (slot.on_pad and side):
            return key_name(code)
        pad = self.app.input.pads.of(side)
        return button_name(code, pad.names if pad else XBOX) or "None"

    def _lay_out_pad(self) -> None:
        pads = self.app.input.pads
        if any(map(pads.can_be_laid_out, pads.plugged.values())):
            self.app.push(PadLayoutScene(self.app))
        else:
            self.app.notices.add("No pad that is plugged in needs setting up.", seconds=3)

    def _ask(self, slot: Slot) -> None:
        self._waiting, self._asked_at = slot, self.age
        self.app.input.capture = partial(self._captured, slot)

    def _stop_waiting(self) -> None:
        self._waiting = self.app.input.capture = None

    def _captured(self, slot: Slot, on_pad: bool, code: int) -> None:
        self._stop_waiting()
        keys = self.app.input.bindings.moved(slot, code) if on_pad == slot.on_pad else None
        self.app.audio.play("menu_back" if keys is None else "menu_confirm")
        if keys is not None:
            self.app.change_settings(keys=keys)


def _column_x(place: int) -> int:
    return SCREEN.centerx + (place - len(_COLUMNS) // 2) * _PITCH
