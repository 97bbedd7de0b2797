"""Master Pei and what he is saying."""

import pygame

from dojo_fights.data import characters
from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text, wrap
from dojo_fights.widgets.portraits import Mood, framed_portrait

NAME = "Master Pei"
_LINES_A_SECOND = 9
_PITCH = 11


class Teacher:
    """His words appear line by line, in a column `width` wide."""

    def __init__(self, width: int) -> None:
        self.look = characters.named(NAME).look
        self.words, self.mood = "", Mood.DETERMINED
        self._width = width
        self._lines: list[str] = []
        self._shown = 0.0

    @property
    def height(self) -> int:
        return len(self._lines) * _PITCH

    def say(self, words: str, pleased: bool = False) -> None:
        if words != self.words:
            self.words, self._lines, self._shown = words, wrap(words, self._width, theme.OUTLINED), 0.0
        self.mood = Mood.TRIUMPHANT if pleased else Mood.DETERMINED

    def update(self, seconds: float) -> None:
        self._shown += seconds * _LINES_A_SECOND

    def draw_face(self, surface: pygame.Surface, topleft: tuple[int, int], size: int) -> None:
        framed_portrait(surface, self.look, topleft, size, self.mood)

    def draw_words(self, surface: pygame.Surface, x: int, y: int) -> None:
        for place, line in enumerate(self._lines[: int(self._shown) + 1]):
            surface.set_clip((x - 2, 0, (self._width + 4) * min(1, self._shown - place), surface.height))
            draw_text(surface, line, x, y + place * _PITCH, theme.OUTLINED)
        surface.set_clip(None)
