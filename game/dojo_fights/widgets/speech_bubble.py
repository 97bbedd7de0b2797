"""A monk's words, large enough for a room to read."""

import pygame
from pygame import Vector2, draw

from dojo_fights.ui import theme
from dojo_fights.ui.text import Style, draw_text, text_width, wrap

_PAPER = "#fff3dc"
_WORDS = Style(("#2b2440",), size=2, edge=False)
_PITCH, _MARGIN, _TAIL, _WIDEST = 20, 9, 8, 311


def speech_rows(words: str, width: int = _WIDEST) -> list[str]:
    return wrap(words, min(width, _WIDEST) - 2 * _MARGIN, _WORDS)


def draw_speech(surface: pygame.Surface, words: str, room: pygame.Rect, speaker: tuple[int, int]) -> pygame.Rect:
    """A bubble in `room`, as near as it can be to a speaker who is outside it, with its tail towards him."""
    lines = speech_rows(words, room.w)
    box = pygame.Rect(0, 0, max(text_width(line, _WORDS) for line in lines) + 2 * _MARGIN, _PITCH * len(lines) + 9)
    box = box.move_to(center=speaker).clamp(room)
    inner, (x, y) = box.inflate(-26, -26), speaker
    if box.top <= y <= box.bottom:
        root, way = (
            Vector2(box.left if x < box.left else box.right - 1, box.centery),
            Vector2(-1 if x < box.left else 1, 0),
        )
    else:
        root = Vector2(min(max(x, inner.left), inner.right), box.top if y < box.top else box.bottom - 1)
        way = Vector2(0, -1 if y < box.top else 1)
    for colour, grown in ((theme.INK, 1), (_PAPER, 0)):
        across = way.yx * (7 + grown)
        draw.rect(surface, colour, box.inflate(2 * grown, 2 * grown), border_radius=6)
        draw.polygon(surface, colour, [root - across, root + across, root + way * (_TAIL + 2 * grown)])
    for row, line in enumerate(lines):
        draw_text(surface, line, box.centerx, box.y + 7 + _PITCH * row, _WORDS, 0.5)
    return box
