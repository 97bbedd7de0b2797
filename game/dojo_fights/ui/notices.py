"""Messages that show for a moment over any screen, one after another."""

import pygame

from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import text_width, wrap

_WIDEST = 480
_LETTERS_A_SECOND = 16


class Notices:
    def __init__(self) -> None:
        self.waiting: dict[str, float] = {}  # Each message once, with the seconds that it has left.

    def add(self, text: str, seconds: float | None = None) -> None:
        """By default, for long enough to read it."""
        self.waiting[text] = seconds or max(5, len(text) / _LETTERS_A_SECOND)

    def update(self, seconds: float) -> None:
        if text := next(iter(self.waiting), None):
            self.waiting[text] -= seconds
            if self.waiting[text] <= 0:
                del self.waiting[text]

    def draw(self, surface: pygame.Surface) -> None:
        if text := next(iter(self.waiting), None):
            width = min(text_width(text, theme.WARM), _WIDEST)
            box = pygame.Rect(0, 62, width + 20, len(wrap(text, width, theme.WARM)) * theme.LINE + 12)
            box.centerx = SCREEN.centerx
            panel(surface, box, theme.CRIMSON, lit=True)
            paragraph(surface, text, box.x + 10, box.y + 7, width, theme.WARM, 0.5)
