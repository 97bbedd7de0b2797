"""Every pairing of two teams, with its odds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import pygame

from dojo_fights.data import wording
from dojo_fights.data.characters import Character
from dojo_fights.ui import theme
from dojo_fights.ui.panels import chance_meter, panel, paragraph
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_fights.widgets.odds_panel import draw_odds_bar
from dojo_fights.widgets.portraits import SMALL, portrait
from dojo_rules import Side

_BOARD = pygame.Rect(169, 33, 302, 171)
_CELL = pygame.Rect(_BOARD.x + 68, _BOARD.y + 38, 73, 28)
_ACROSS, _DOWN = 76, 31
_CORNER_WIDTH = 62
_FACE = pygame.Rect(0, 5, SMALL, _CELL.h)


def draw_board(
    surface: pygame.Surface,
    teams: Mapping[Side, Sequence[Character]],
    pairings: Mapping[tuple[int, int], Fraction | Side],
    out_front: Mapping[Side, int | None],
    chance: Fraction | None,
    whose: str,
) -> None:
    """Seen from side a, whose tag is `whose`. A pairing has its chance, or once fought its winner."""
    panel(surface, _BOARD)
    style = theme.HEADING if text_width(whose, theme.HEADING) <= _CORNER_WIDTH else theme.WARM
    draw_text(surface, shorten(whose, _CORNER_WIDTH, style), _BOARD.x + 36, _BOARD.y + 11, style, 0.5)
    draw_text(surface, "to win bout", _BOARD.x + 36, _BOARD.y + 22, theme.MUTED, 0.5)
    for i, character in enumerate(teams[Side.A]):
        _draw_face(surface, character, (_BOARD.x + 18, _CELL.y + _DOWN * i), Side.A)
    for j, character in enumerate(teams[Side.B]):
        _draw_face(surface, character, (_CELL.centerx - SMALL // 2 + _ACROSS * j, _CELL.y - _DOWN), Side.B)
        for i in range(len(teams[Side.A])):
            front = (out_front[Side.A], out_front[Side.B])
            lit = front in ((i, j), (i, None))
            _draw_cell(surface, _CELL.move(_ACROSS * j, _DOWN * i), pairings.get((i, j)), lit)
    if chance is None:
        return
    y = _BOARD.bottom - 34
    left, right = wording.shares(chance)
    draw_text(surface, left, _BOARD.x + 12, y, theme.LARGE)
    paragraph(surface, "to win the meet,\nchoosing best", _BOARD.x, y - 2, _BOARD.w, theme.MUTED, 0.5)
    draw_text(surface, right, _BOARD.right - 12, y, theme.LARGE, 1)
    draw_odds_bar(surface, pygame.Rect(_BOARD.x + 12, y + 20, _BOARD.w - 24, 6), chance)


def _draw_face(surface: pygame.Surface, character: Character, topleft: tuple[int, int], side: Side) -> None:
    surface.fill(theme.BROTHERHOODS[character.look.brotherhood][1], (topleft, _FACE.size))
    surface.blit(portrait(character.look, SMALL, mirrored=side is Side.B), topleft, _FACE)


def _draw_cell(surface: pygame.Surface, cell: pygame.Rect, chance: Fraction | Side | None, lit: bool) -> None:
    if not isinstance(chance, Fraction):
        surface.fill("#221734", cell)
        word, style = {Side.A: ("won", theme.GOOD), Side.B: ("lost", theme.BAD), None: ("–", theme.FAINT)}[chance]
        draw_text(surface, word, cell.centerx, cell.centery - 4, style, 0.5)
        return
    surface.fill(theme.CRIMSON[0] if lit else "#32244a", cell)
    if lit:
        pygame.draw.rect(surface, theme.GOLD[3], cell, 1)
    draw_text(surface, wording.percent(chance, 0), cell.centerx, cell.y + 3, theme.LARGE, 0.5)
    bar = pygame.Rect(cell.x + 8, cell.bottom - 8, cell.w - 16, 6)
    chance_meter(surface, bar, chance)
