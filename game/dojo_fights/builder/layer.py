"""A part of the screen that is painted only when what it shows has changed."""

from collections.abc import Callable

import pygame

from dojo_fights.window import SCREEN

_CLEAR = "#ff00ff"


class Layer:
    def __init__(self, area: pygame.Rect) -> None:
        self._area = area.inflate(4, 4)
        self._picture = pygame.Surface(SCREEN.size)  # Whole, so that painting needs no coordinates of its own.
        self._picture.set_colorkey(_CLEAR)
        self._shown: object = None

    def draw(self, surface: pygame.Surface, content: object, paint: Callable[[pygame.Surface], object]) -> None:
        """`content` is all that the picture depends on."""
        if content != self._shown:
            self._shown = content
            self._picture.fill(_CLEAR, self._area)
            paint(self._picture)
        surface.blit(self._picture, self._area, self._area)
