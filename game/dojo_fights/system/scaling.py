"""Enlarging the canvas to fill a window of any size, with pixels that are sharp and all alike."""

import math

import pygame
from pygame._sdl2.video import Renderer, Texture

_NEAREST, _LINEAR = 0, 1


def view_in(room: tuple[int, int], canvas: tuple[int, int], whole: bool) -> pygame.Rect:
    """Where the canvas goes: as large as fits, or the largest `whole` multiple, in the middle."""
    scale = min(room[0] / canvas[0], room[1] / canvas[1])
    if whole and scale >= 1:
        scale = int(scale)
    width, height = (max(1, round(side * scale)) for side in canvas)
    return pygame.Rect((room[0] - width) // 2, (room[1] - height) // 2, width, height)


class Scaler:
    """Repeats pixels up to a near multiple, and smooths only the rest of the way, so just their seams are blended."""

    def __init__(self, window: pygame.Window, canvas: pygame.Surface) -> None:
        self.renderer = Renderer(window, vsync=True)
        self.renderer.draw_color = pygame.Color("black")
        self._canvas = canvas
        self._small = Texture(self.renderer, canvas.size, streaming=True, scale_quality=_NEAREST)
        self._large: Texture | None = None

    @property
    def room(self) -> tuple[int, int]:
        """The window in real pixels, which on a Retina display are more than its size."""
        return self.renderer.get_viewport().size

    def draw(self, view: pygame.Rect) -> None:
        self._small.update(self._canvas)
        # Rounding up is the sharper, and rounding down the more even.
        multiple = max(1, math.ceil(view.width / self._canvas.width - 0.25))
        size = self._canvas.width * multiple, self._canvas.height * multiple
        picture = self._small if size == view.size else self._enlarged(size)
        self.renderer.clear()
        picture.draw(dstrect=view)

    def _enlarged(self, size: tuple[int, int]) -> Texture:
        if self._large is None or self._large.get_rect().size != size:
            self._large = Texture(self.renderer, size, target=True, scale_quality=_LINEAR)
        self.renderer.target = self._large
        self._small.draw()
        self.renderer.target = None
        return self._large
