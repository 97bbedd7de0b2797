"""Drawing something once and reusing it for as long as it stays the same."""

from collections.abc import Callable

import pygame

from dojo_fights.system.window import SCREEN

_CLEAR = "#ff00ff"


class CachedLayer:
    """For what has no half-transparent edges. It is drawn in screen coordinates, within `area`."""

    def __init__(self, area: pygame.Rect = SCREEN) -> None:
        self._area = area
        self._canvas = pygame.Surface(area.bottomright)
        self._canvas.set_colorkey(_CLEAR)
        self._shows: object = self  # Equal to no state.

    def draw(self, surface: pygame.Surface, state: object, paint: Callable[[pygame.Surface], object]) -> None:
        """`state` is everything that `paint` depends on."""
        if state != self._shows:
            self._shows = state
            self._canvas.fill(_CLEAR, self._area)
            paint(self._canvas)
        surface.blit(self._canvas, self._area, self._area)
