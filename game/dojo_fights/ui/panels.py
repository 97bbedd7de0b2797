"""Frames, badges and bars."""

from fractions import Fraction
from functools import cache, lru_cache

import pygame
from pygame import draw

from dojo_fights.system.caches import budgeted
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.text import Style, draw_text, text_width, wrap
from dojo_fights.ui.theme import GOLD, INK, Fill

_CLEAR = "#ff00ff"


def panel(surface: pygame.Surface, rect: pygame.Rect, fill: Fill = theme.NIGHT, lit: bool = False) -> None:
    surface.blit(_panel_picture(rect.size, fill, lit), rect.move(-1, -1))


def two_tone(surface: pygame.Surface, rect: pygame.Rect, fill: Fill) -> None:
    surface.fill(fill[0], rect)
    surface.fill(fill[1], (*rect.topleft, rect.w, rect.h // 2))


def badge(surface: pygame.Surface, rect: pygame.Rect, text: str, fill: Fill) -> None:
    draw.rect(surface, fill[1], rect, border_radius=2)
    surface.fill(fill[0], (rect.x + 1, rect.bottom - 1, rect.w - 2, 1))
    draw_text(surface, text, rect.centerx, rect.centery - 3, theme.BADGE, 0.5)


def meter(surface: pygame.Surface, rect: pygame.Rect, share: float, colour: str = GOLD[3]) -> None:
    surface.fill(INK, rect)
    inner = rect.inflate(-2, -2)
    surface.fill(colour, (*inner.topleft, round(inner.w * share), inner.h))


def chance_meter(surface: pygame.Surface, rect: pygame.Rect, chance: Fraction) -> None:
    """Green from even odds upwards, and red below."""
    meter(surface, rect, float(chance), "#35a373" if chance >= 0.5 else "#d0343c")


def caption(surface: pygame.Surface, text: str, x: int, y: int, style: Style = theme.WARM, align: float = 0.5) -> int:
    """One line on a dark ribbon, readable over any arena. Returns its width."""
    width = text_width(text, style)
    ribbon = pygame.Rect(x - int(width * align) - 5, y - 2, width + 10, 12)
    draw.rect(surface, INK, ribbon, border_radius=3)
    return draw_text(surface, text, x, y, style, align)


def paragraph(
    surface: pygame.Surface, text: str, x: int, y: int, width: int, style: Style = theme.BODY, align: float = 0
) -> int:
    """Wrap text into the column that starts at `x`, and return the y of the line after it."""
    for line in _wrapped(text, width, style):
        draw_text(surface, line, x + int(width * align), y, style, align)
        y += theme.LINE * style.size
    return y


def screen_title(surface: pygame.Surface, text: str) -> None:
    half = draw_text(surface, text, SCREEN.centerx, 9, theme.TITLE, 0.5) // 2
    for way in (-1, 1):
        start = SCREEN.centerx + way * (half + 14)
        draw.line(surface, INK, (start, 16), (start + way * 60, 16), 3)
        draw.line(surface, GOLD[2], (start, 16), (start + way * 59, 16))
        diamond(surface, (start, 16), lit=True)


def diamond(surface: pygame.Surface, centre: tuple[int, int], lit: bool) -> None:
    x, y = centre
    for radius, colour in ((5, INK), (4, GOLD[3] if lit else GOLD[1]), (3, GOLD[4] if lit else INK)):
        draw.polygon(surface, colour, [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)])


def arrow(surface: pygame.Surface, tip: tuple[int, int], way: tuple[int, int], colour: str = GOLD[4]) -> None:
    ahead, across = pygame.Vector2(way), pygame.Vector2(-way[1], way[0])
    for point, size, shade in ((tip + ahead * 2, 8, INK), (pygame.Vector2(tip), 5, colour)):
        draw.polygon(surface, shade, [point, point - (ahead + across) * size, point - (ahead - across) * size])


def dim(surface: pygame.Surface, amount: float, area: pygame.Rect = SCREEN) -> None:
    """Darken towards ink, from 0 (not at all) to 1."""
    if amount > 0:
        veil, alpha = _veil(), round(255 * min(amount, 1))
        veil.set_alpha(None if alpha == 255 else alpha)  # SDL blends at 255 twenty times as slowly as at 254.
        surface.blit(veil, area, (0, 0, *area.size))


_wrapped = lru_cache(maxsize=256)(wrap)


@cache
def _veil() -> pygame.Surface:
    veil = pygame.Surface(SCREEN.size)
    veil.fill(INK)
    return veil


@budgeted(48)
def _panel_picture(size: tuple[int, int], fill: Fill, lit: bool) -> pygame.Surface:
    rect = pygame.Rect((1, 1), size)
    picture = pygame.Surface(rect.inflate(2, 2).size)
    picture.fill(_CLEAR)
    picture.set_colorkey(_CLEAR)
    draw.rect(picture, INK, rect.inflate(2, 2), border_radius=2)
    two_tone(picture, rect, fill)
    for below in (1, 4):
        picture.fill(fill[1], (rect.x, rect.centery + below, rect.w, 1))
    draw.rect(picture, GOLD[3 if lit else 1], rect, 1)
    picture.fill(GOLD[4 if lit else 2], (*rect.topleft, rect.w, 1))
    draw.rect(picture, INK, rect.inflate(-2, -2), 1)
    for x, dx in ((rect.left, 1), (rect.right - 1, -1)):
        for y, dy in ((rect.top, 1), (rect.bottom - 1, -1)):
            draw.lines(picture, GOLD[4 if lit else 3], False, [(x + 5 * dx, y), (x, y), (x, y + 5 * dy)])
            picture.fill(GOLD[3 if lit else 2], (x + dx + min(dx, 0), y + dy + min(dy, 0), 2, 2))
    return picture
