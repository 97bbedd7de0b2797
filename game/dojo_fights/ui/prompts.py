"""The line along the bottom that says what each key or button does. A click on a prompt presses it."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

import pygame

from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.system.input.translator import Translator
from dojo_fights.system.window import HEIGHT, WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.text import Style, draw_text, text_width

BAR = pygame.Rect(0, HEIGHT - 12, WIDTH, 12)
_GAP, _LEAST_GAP = 11, 3
_KEY_TEXT = Style((theme.INK,), edge=False)
_PLAIN = "#d4c8e0"
_PAD_COLOURS = {"A": "#8fdc8e", "B": "#f5907a", "X": "#7fb0ec", "Y": "#ffd656"}
# PlayStation's buttons: a colour, and a mark whose rows are the bits of these numbers.
_MARKS = {
    "Cross": ("#7fb0ec", (0, 34, 20, 8, 20, 34, 0)),
    "Circle": ("#f5907a", (0, 28, 34, 34, 34, 28, 0)),
    "Square": ("#f0a8d8", (0, 62, 34, 34, 34, 62, 0)),
    "Triangle": ("#8fdc8e", (8, 20, 20, 34, 34, 127, 0)),
}


def key_width(name: str) -> int:
    return max(11, text_width(_lettering(name), _KEY_TEXT) + 6)


def draw_key(surface: pygame.Surface, name: str, x: int, y: int, on_pad: bool) -> None:
    """A key cap, or a round pad button; 10 pixels high."""
    cap = pygame.Rect(x, y, key_width(name), 10)
    radius = 5 if on_pad else 2
    pygame.draw.rect(surface, "#706a96", cap, border_radius=radius)
    face, mark = _MARKS.get(name, (_PAD_COLOURS.get(name, _PLAIN) if on_pad else _PLAIN, ()))
    pygame.draw.rect(surface, face, (x, y, cap.w, 9), border_radius=radius)
    draw_text(surface, _lettering(name), cap.centerx, y + 1, _KEY_TEXT, 0.5)
    for down, bits in enumerate(mark):
        for across in range(7):
            if bits >> across & 1:
                surface.set_at((x + 2 + across, y + 1 + down), theme.INK)


def _lettering(name: str) -> str:
    """Nintendo's "A Button" is a plain A, without the colour of an Xbox pad's."""
    return "" if name in _MARKS else name.removesuffix(" Button")


class _Prompt(NamedTuple):
    control: Control
    key: str
    label: str  # Neighbours with one label share it, and the last of them shows it.
    rect: pygame.Rect


class PromptBar:
    def __init__(self, translator: Translator) -> None:
        self._input = translator
        self._layer = CachedLayer(BAR)

    def hotspots(self, controls: list[Control]) -> list[Hotspot]:
        return [Hotspot(prompt.rect, prompt.control.run) for prompt in self._lay_out(controls)]

    def draw(self, surface: pygame.Surface, controls: list[Control]) -> None:
        keys = self._input
        state = [
            (c.label, keys.name_of(c.action, c.player), c.player, keys.on_pad(c.player)) for c in controls if c.label
        ]
        self._layer.draw(surface, state, partial(self._paint, controls))

    def _paint(self, controls: list[Control], surface: pygame.Surface) -> None:
        surface.fill(theme.INK, BAR)
        for control, key, label, rect in self._lay_out(controls):
            draw_key(surface, key, rect.x, rect.y + 1, self._input.on_pad(control.player))
            if label:
                draw_text(surface, label, rect.right, rect.y + 2, theme.MUTED, 1)

    def _lay_out(self, controls: list[Control], gap: int = _GAP) -> list[_Prompt]:
        prompts, x = [], 0
        shown = (
            control for control in controls if control.label and self._input.name_of(control.action, control.player)
        )
        for (label, player), group in groupby(shown, lambda control: (control.label, control.player)):
            members = list(group)
            for control in members:
                key, text = self._input.name_of(control.action, player), label if control is members[-1] else ""
                width = key_width(key) + (3 + text_width(text, theme.MUTED) if text else 1)
                prompts.append(_Prompt(control, key, text, pygame.Rect(x, BAR.y, width, BAR.h)))
                x += width
            x += gap
        if x - gap > WIDTH and gap > _LEAST_GAP:  # Some pads and keyboards have longer names.
            return self._lay_out(controls, gap - 1)
        for prompt in prompts:
            prompt.rect.x += (WIDTH - x + gap) // 2
        return prompts
