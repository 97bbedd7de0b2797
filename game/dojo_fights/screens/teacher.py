"""Master Pei and what he is saying."""

from collections.abc import Sequence
from itertools import accumulate

import pygame

from dojo_fights.data import characters
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, panel
from dojo_fights.ui.text import Style, draw_text, text_width, wrap
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait

NAME = "Master Pei"
_LINES_A_SECOND = 9
_PITCHES = {1: 11, 2: 19}  # By the size of the type.
BAND = pygame.Rect(0, 284, 640, 64)
_BAND_WORDS = pygame.Rect(54, 290, 572, 57)


class Teacher:
    """His words appear line by line, in a column `width` wide."""

    def __init__(self, width: int, style: Style = theme.OUTLINED) -> None:
        self.look = characters.named(NAME).look
        self.words, self.mood = "", Mood.DETERMINED
        self._width, self._style, self._pitch = width, style, _PITCHES[style.size]
        self._lines: list[str] = []
        self._shown = 0.0

    @property
    def height(self) -> int:
        return len(self._lines) * self._pitch

    def say(self, words: str, pleased: bool = False) -> None:
        if words != self.words:
            self.words, self._lines, self._shown = words, wrap(words, self._width, self._style), 0.0
        self.mood = Mood.TRIUMPHANT if pleased else Mood.DETERMINED

    def update(self, seconds: float) -> None:
        self._shown += seconds * _LINES_A_SECOND

    def draw_face(self, surface: pygame.Surface, topleft: tuple[int, int], size: int) -> None:
        framed_portrait(surface, self.look, topleft, size, self.mood)

    def draw_words(self, surface: pygame.Surface, x: int, y: int) -> None:
        for place, line in enumerate(self._lines[: int(self._shown) + 1]):
            surface.set_clip((x - 2, 0, (self._width + 4) * min(1, self._shown - place), surface.height))
            draw_text(surface, line, x, y + place * self._pitch, self._style)
        surface.set_clip(None)


def title_tab(title: str) -> pygame.Rect:
    return pygame.Rect(3, BAND.y - 22, text_width(title.upper(), theme.TITLE) + 20, 21)


def draw_title_tab(surface: pygame.Surface, title: str) -> None:
    """It stands on the band, which is drawn after it."""
    tab = title_tab(title)
    panel(surface, tab.inflate(0, 6).move(0, 3), theme.CRIMSON, lit=True)
    draw_text(surface, title.upper(), tab.centerx, tab.y + 4, theme.TITLE, 0.5)


def draw_dice_label(surface: pygame.Surface, staged: bool, y: int = BAND.y - 16) -> None:
    words, fill = ("STAGED DICE", theme.CRIMSON) if staged else ("FAIR DICE", theme.JADE)
    width = text_width(words, theme.BADGE) + 8
    badge(surface, pygame.Rect(BAND.right - 4 - width, y, width, 11), words, fill)


def draw_progress(surface: pygame.Surface, chapters: Sequence[int], place: int) -> None:
    """Along the top of the band. `chapters` holds the number of steps in each, and a gap follows each one's last."""
    surface.fill(theme.INK, (0, BAND.y - 1, BAND.w, 3))
    ends = list(accumulate(chapters))
    for step in range(ends[-1]):
        left, right = (BAND.w * edge // ends[-1] for edge in (step, step + 1))
        width = right - left - 3 * (step + 1 in ends[:-1])
        surface.fill(theme.GOLD[3 if step <= place else 1], (left, BAND.y - 1, width, 3))


class SpeechBand(Teacher):
    """He speaks along the foot of the screen, in three lines that a room can read."""

    def __init__(self) -> None:
        super().__init__(_BAND_WORDS.w, theme.SPOKEN)

    @property
    def fits(self) -> bool:
        return self.height <= _BAND_WORDS.h

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(theme.NIGHT[0], BAND)
        surface.fill(theme.GOLD[2], (*BAND.topleft, BAND.w, 1))
        self.draw_face(surface, (7, BAND.y + 12), SMALL)
        self.draw_words(surface, _BAND_WORDS.x, _BAND_WORDS.y + (_BAND_WORDS.h - self.height) // 2)
