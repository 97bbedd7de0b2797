"""The lab's knobs: arrows move between them, and two keys turn the one in focus down and up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.menu import neighbour
from dojo_fights.ui.text import draw_text, shorten

_TALL = 20  # From this height, a knob is lettered large.


@dataclass(frozen=True)
class Knob:
    """It can `turn`, be pressed to `run`, or both. With no `label`, its owner draws it."""

    rect: pygame.Rect
    hint: str
    label: str = ""
    turn: Callable[[int], object] | None = None
    run: Callable[[], object] | None = None
    verb: str = "Choose"
    on: bool = False


class KnobPanel:
    """Knobs are made afresh whenever anything changes, so the focus is kept as a place on the screen."""

    def __init__(self, audio: Audio, focus: pygame.Rect) -> None:
        self.knobs: Sequence[Knob] = ()
        self._audio, self._focus = audio, focus

    @property
    def focused(self) -> Knob:
        return next(knob for knob in self.knobs if knob.rect == self._focus)

    def fit(self, knobs: Sequence[Knob], fallback: pygame.Rect) -> None:
        self.knobs = knobs
        if all(knob.rect != self._focus for knob in knobs):
            self._focus = fallback

    def jump_to(self, rect: pygame.Rect) -> None:
        self._focus = rect

    def controls(self) -> list[Control]:
        knob, controls = self.focused, steering("Move", self._move)
        if knob.turn:
            controls.append(Control(Action.FIST, "Less", partial(self._use, partial(knob.turn, -1))))
            controls.append(Control(Action.KICK, "More", partial(self._use, partial(knob.turn, 1))))
        if knob.run:
            controls.append(Control(Action.CONFIRM, knob.verb, partial(self._use, knob.run)))
        elif knob.turn:
            controls.append(Control(Action.CONFIRM, "", partial(self._use, partial(knob.turn, 1))))
        return controls

    def hotspots(self) -> list[Hotspot]:
        """The left half of a knob turns it down, and the right half up."""
        hotspots = []
        for knob in self.knobs:
            hover = partial(self._focus_on, knob.rect)
            if knob.turn:
                left = pygame.Rect(knob.rect.topleft, (knob.rect.w // 2, knob.rect.h))
                hotspots.append(Hotspot(left, partial(self._use, partial(knob.turn, -1)), hover))
                hotspots.append(Hotspot(knob.rect, partial(self._use, partial(knob.turn, 1)), hover))
            elif knob.run:
                hotspots.append(Hotspot(knob.rect, partial(self._use, knob.run), hover))
        return hotspots

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        for knob in self.knobs:
            if knob.label:
                _draw_labelled(surface, knob)
        knob = self.focused
        colour = "#fffbee" if seconds % 0.8 < 0.4 else theme.GOLD[3]
        pygame.draw.rect(surface, colour, knob.rect.inflate(2, 2), 1, border_radius=3)
        if knob.turn and not knob.label:
            draw_text(surface, "◀", knob.rect.left + 1, knob.rect.bottom - 12, theme.OUTLINED, 0.5)
            draw_text(surface, "▶", knob.rect.right, knob.rect.bottom - 12, theme.OUTLINED, 0.5)

    def _use(self, action: Callable[[], object]) -> None:
        self._audio.play("menu_confirm")
        action()

    def _move(self, dx: int, dy: int) -> None:
        rects = [knob.rect for knob in self.knobs]
        self._focus_on(rects[neighbour(rects, rects.index(self._focus), dx, dy)])

    def _focus_on(self, rect: pygame.Rect) -> None:
        if rect != self._focus:
            self._focus = rect
            self._audio.play("menu_move")


def _draw_labelled(surface: pygame.Surface, knob: Knob) -> None:
    rect, y = knob.rect, knob.rect.centery - 3
    pygame.draw.rect(surface, theme.CRIMSON[1] if knob.on else "#3c2c4c", rect, border_radius=2)
    pygame.draw.rect(surface, theme.GOLD[3] if knob.on else theme.INK, rect, 1, border_radius=2)
    style = theme.HEADING if knob.on and knob.label.isupper() else theme.BADGE if knob.label.isupper() else theme.WARM
    if rect.h >= _TALL:
        style, y = theme.TITLE, rect.centery - 7
    draw_text(surface, shorten(knob.label, rect.w - (20 if knob.turn else 4), style), rect.centerx, y, style, 0.5)
    if knob.turn:
        draw_text(surface, "◀", rect.left + 4, y, theme.MUTED)
        draw_text(surface, "▶", rect.right - 4, y, theme.MUTED, 1)
