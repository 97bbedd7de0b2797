"""A list of any length with one row in focus. Its owner draws the rows."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import VERTICAL, Control, Hotspot, steering
from dojo_fights.ui import theme

_BAR_WIDTH = 5


class ScrollList:
    def __init__(self, audio: Audio, area: pygame.Rect, row_height: int, count: int) -> None:
        self.area, self.count, self.focus = area, count, 0
        self._audio, self._row_height = audio, row_height
        self._in_view = area.h // row_height
        self.top = 0  # The first row in view.

    def resize(self, count: int) -> None:
        self.count = count
        self.top = max(0, min(self.top, count - self._in_view))
        self.focus_on(max(0, min(self.focus, count - 1)))

    def focus_on(self, place: int) -> None:
        if place != self.focus:
            self._audio.play("menu_move")
        self.focus = place
        self.top = min(place, max(self.top, place - self._in_view + 1))

    def controls(self) -> list[Control]:
        if self.count < 2:
            return []
        return steering("Move", lambda _, dy: self.focus_on((self.focus + dy) % self.count), VERTICAL)

    def hotspots(self, click: Callable[[], object]) -> list[Hotspot]:
        return [Hotspot(rect, click, partial(self.focus_on, place)) for place, rect in self._rows()]

    def draw(self, surface: pygame.Surface) -> Iterator[tuple[int, pygame.Rect]]:
        """Draw the focus and the scroll bar, and return each row in view with its place."""
        if self.count > self._in_view:
            track = pygame.Rect(self.area.right - 3, self.area.y, 3, self._in_view * self._row_height)
            length = max(8, track.h * self._in_view // self.count)
            surface.fill(theme.INK, track)
            offset = (track.h - length) * self.top // (self.count - self._in_view)
            surface.fill(theme.GOLD[2], (track.x, track.y + offset, track.w, length))
        for place, rect in self._rows():
            if place == self.focus:
                pygame.draw.rect(surface, theme.CRIMSON[1], rect, border_radius=2)
                pygame.draw.rect(surface, theme.GOLD[3], rect, 1, border_radius=2)
        return self._rows()

    def _rows(self) -> Iterator[tuple[int, pygame.Rect]]:
        width = self.area.w - _BAR_WIDTH * (self.count > self._in_view)
        for line, place in enumerate(range(self.top, min(self.count, self.top + self._in_view))):
            yield place, pygame.Rect(self.area.x, self.area.y + line * self._row_height, width, self._row_height)
