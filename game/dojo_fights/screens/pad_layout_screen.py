"""Setting up a pad or arcade stick that SDL does not know: the player presses each control in turn."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.input.layouts import RawReader, input_name
from dojo_fights.system.input.pads import Pad
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import column
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import draw_text, shorten

_STEPS = {
    "dpup": "Up",
    "dpdown": "Down",
    "dpleft": "Left",
    "dpright": "Right",
    "a": "Choose",
    "b": "Art, back",
    "x": "Fist",
    "y": "Kick",
    "start": "Pause",
    "rightshoulder": "Faster",
    "leftshoulder": "Detail, more",
    "back": "Rules",
    "rightstick": "Sheet",
}
_DIRECTIONS, _NEEDED = 4, 6  # The later steps can be skipped, for a pad with few buttons.
_WAIT_SECONDS = 20.0  # Someone with only this pad cannot press Esc.
_BOX = pygame.Rect(100, 50, 440, 248)
_CELLS = [
    rect
    for across, count in ((-136, 4), (0, 4), (136, 5))
    for rect in column(count, SCREEN.centerx + across, _BOX.y + 98, 130)
]


class PadLayoutScene(Scene):
    """With no `pad`, it takes the first that is touched."""

    overlay = True

    def __init__(self, app: App, pad: Pad | None = None) -> None:
        super().__init__(app)
        self.answers: list[str | None] = []  # None for a step that was skipped.
        self._pad = pad
        self._reader = RawReader()
        self._pressed_at = 0.0
        self._complaint = ""

    def controls(self) -> list[Control]:
        return [Control(Action.BACK, "Cancel", self.back)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # Listening starts and the screen closes only here, so that neither press is handled twice.
        self.app.input.capture_raw = self._hear
        if self._pad and len(self.answers) == len(_STEPS):
            layout = {part: raw for part, raw in zip(_STEPS, self.answers, strict=True) if raw}
            self.app.pop()
            self.app.change_settings(pad_layouts={**self.app.settings.pad_layouts, self._pad.guid: layout})
        elif self.age - self._pressed_at > _WAIT_SECONDS:
            self.back()

    def draw(self, surface: pygame.Surface) -> None:
        dim(surface, 0.65)
        panel(surface, _BOX, lit=True)
        step, labels = min(len(self.answers), len(_STEPS) - 1), list(_STEPS.values())
        draw_text(surface, "SET UP A PAD", SCREEN.centerx, _BOX.y + 12, theme.TITLE, 0.5)
        name = shorten(self._pad.name if self._pad else "", _BOX.w - 40, theme.MUTED)
        draw_text(surface, name, SCREEN.centerx, _BOX.y + 36, theme.MUTED, 0.5)
        order = f"Push {labels[step].lower()}" if step < _DIRECTIONS else f"Press a button for: {labels[step]}"
        draw_text(surface, order, SCREEN.centerx, _BOX.y + 62, theme.SPOKEN, 0.5)
        for place, (label, cell) in enumerate(zip(labels, _CELLS, strict=True)):
            panel(surface, cell, theme.CRIMSON if place == step else theme.NIGHT, place == step)
            draw_text(surface, label, cell.x + 8, cell.y + 6, theme.WARM if place <= step else theme.FAINT)
        for raw, cell in zip(self.answers, _CELLS, strict=False):
            if raw:
                draw_key(surface, input_name(raw), cell.right - 7 - key_width(input_name(raw)), cell.y + 5, True)
            else:
                draw_text(surface, "None", cell.right - 8, cell.y + 6, theme.FAINT, 1)
        hint = "No button to spare? Press one that is already in use." if step >= _NEEDED else "To give up, just wait."
        style = theme.BAD if self._complaint else theme.MUTED
        draw_text(surface, self._complaint or hint, SCREEN.centerx, _BOX.bottom - 21, style, 0.5)

    def _hear(self, pad: Pad, event: pygame.Event) -> None:
        if self._pad not in (None, pad) or len(self.answers) == len(_STEPS) or not (raw := self._reader.read(event)):
            return
        self._pad, self._pressed_at, self._complaint = pad, self.age, ""
        if raw not in self.answers:
            self.answers.append(raw)
        elif len(self.answers) >= _NEEDED:
            self.answers.append(None)
        else:
            self._complaint = f"That is already {list(_STEPS.values())[self.answers.index(raw)]}."
        self.app.audio.play("menu_refuse" if self._complaint else "menu_confirm")
