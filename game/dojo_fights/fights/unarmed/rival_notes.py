"""What a lone player knows of the AI's habits: a note beside its hidden card, and all three once it is beaten."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from dojo_fights.data import habit_words, wording
from dojo_fights.data.beaten_rivals import has_beaten
from dojo_fights.fights.unarmed.played_cards import waiting_place
from dojo_fights.system.storage.store import Store
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, badge, panel
from dojo_fights.ui.text import draw_text, text_width, wrap
from dojo_rules import Monk, Side

_WIDTH, _NARROW_WIDTH = 240, 128
_LARGE_ROWS, _LARGE_PITCH = 2, 19  # A third row would cover his scrolls.
_LEARNED = pygame.Rect(6, 60, 186, 0)  # Beside the word of victory, and above what the two say.


class RivalNote(NamedTuple):
    side: Side
    heading: str
    words: str
    known: bool

    @property
    def fits_large(self) -> bool:
        return len(_rows(self.words, _WIDTH, large=True)) <= _LARGE_ROWS

    def draw(self, surface: pygame.Surface, narrow: bool) -> None:
        card, way = waiting_place(self.side), 1 if self.side is Side.B else -1
        large = self.fits_large and not narrow
        box = _fitted(_NARROW_WIDTH if narrow else _WIDTH, self.words, large)
        box.bottom, box.centerx = card.bottom, card.centerx + way * ((card.w + box.w) // 2 + 9)
        _draw_note(surface, box, self.heading, self.words, self.known, large)
        arrow(surface, (card.centerx + way * (card.w // 2 + 4), box.bottom - 14), (-way, 0), theme.GOLD[3])


def note_on(store: Store, rival: Monk, side: Side, guards: bool) -> RivalNote:
    """For the choice that he has just made: his hint of it, or the habit itself if he has been beaten."""
    if has_beaten(store, rival):
        return RivalNote(side, "KNOWN HABIT", wording.sentence(habit_words.statement(rival)[guards]), True)
    return RivalNote(side, "A HINT", f'"{habit_words.hints(rival)[guards]}"', False)


def draw_learned(surface: pygame.Surface, rival: Monk, side: Side) -> None:
    words = "\n".join(map(wording.sentence, habit_words.statement(rival)))
    box = _fitted(_LEARNED.w, words).move(_LEARNED.x if side is Side.A else SCREEN.w - _LEARNED.right, _LEARNED.y)
    _draw_note(surface, box, "HABITS LEARNED", words, known=True)


@lru_cache(maxsize=8)
def _rows(words: str, width: int, large: bool) -> list[str]:
    return wrap(words, width - 12, theme.SPOKEN if large else theme.WARM)


def _fitted(width: int, words: str, large: bool = False) -> pygame.Rect:
    rows = len(_rows(words, width, large))
    return pygame.Rect(0, 0, width, rows * _LARGE_PITCH + 6 if large else rows * theme.LINE + 19)


def _draw_note(
    surface: pygame.Surface, box: pygame.Rect, heading: str, words: str, known: bool, large: bool = False
) -> None:
    style, pitch, top = (theme.SPOKEN, _LARGE_PITCH, 5) if large else (theme.WARM, theme.LINE, 16)
    panel(surface, box, theme.JADE if known else theme.NIGHT, known)
    if large:  # The heading is a tab on the card's side, which leaves a team's faces in sight.
        tab = pygame.Rect(0, box.y - 10, text_width(heading, theme.BADGE) + 8, 11)
        tab.x = box.x if box.centerx > SCREEN.centerx else box.right - tab.w
        badge(surface, tab, heading, theme.JADE if known else theme.CRIMSON)
    else:
        draw_text(surface, heading, box.x + 6, box.y + 5, theme.HEADING)
    for place, row in enumerate(_rows(words, box.w, large)):
        draw_text(surface, row, box.x + 6, box.y + top + pitch * place, style)
