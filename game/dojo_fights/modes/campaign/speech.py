"""Lines that are told one after another, each written out as it is read."""

from collections.abc import Sequence

import pygame

from dojo_fights.ui.text import Style, draw_text, text_width, wrap

_STYLE = Style(("#fffbee", "#fffbee", "#ffe2a8"), bold=True)
_PIXELS_A_SECOND = 420
_LINE = 12


class Speech:
    def __init__(self, lines: Sequence[str], width: int) -> None:
        self._pages = [wrap(line, width, _STYLE) for line in lines]
        self._width = width
        self.turn_to(0)

    @property
    def written(self) -> bool:
        return self._shown >= sum(text_width(line, _STYLE) for line in self._pages[self.page])

    @property
    def lines(self) -> int:
        return len(self._pages[self.page])

    def turn_to(self, page: int) -> None:
        self.page, self._shown = page, 0.0

    def advance(self) -> bool:
        """Finish the line, or else turn to the next. False if all has been said."""
        if not self.written:
            self._shown = float("inf")
        elif self.page + 1 < len(self._pages):
            self.turn_to(self.page + 1)
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        self._shown += _PIXELS_A_SECOND * seconds

    def draw(self, surface: pygame.Surface, x: int, y: int, align: float = 0) -> None:
        to_show = self._shown
        for line in self._pages[self.page]:
            width = text_width(line, _STYLE)
            left = x + int((self._width - width) * align)
            surface.set_clip((left - 2, y - 4, max(0, min(to_show, width) + 4) if to_show > 0 else 0, _LINE + 4))
            draw_text(surface, line, left, y, _STYLE)
            to_show, y = to_show - width, y + _LINE
        surface.set_clip(None)
