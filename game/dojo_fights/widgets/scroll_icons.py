"""Scrolls and local rules on screen: their icons, and what they do."""

from collections.abc import Collection, Iterable

import pygame

from dojo_fights.system.paths import ASSETS
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted
from dojo_fights.ui.pictures import picture_in
from dojo_fights.ui.text import draw_text
from dojo_rules import HouseRule
from dojo_rules.unarmed.scrolls import SCROLLS

TOKEN_PITCH = 16
_NAME_WIDTH = 124
_FOLDER = ASSETS / "scrolls"


def token(id: str) -> pygame.Surface:
    return picture_in(_FOLDER, id).frames[0]


def large_icon(id: str) -> pygame.Surface:
    return picture_in(_FOLDER, f"{id}-large").frames[0]


def what_it_does(id: str, rules: Collection[HouseRule]) -> str:
    return SCROLLS[id].under(HouseRule.CHI in rules).does


def draw_tokens(surface: pygame.Surface, ids: Iterable[str], x: int, y: int, pitch: int = TOKEN_PITCH) -> None:
    """In a row, the first with its top left at `x`, `y`."""
    for place, id in enumerate(ids):
        surface.blit(token(id), (x + pitch * place, y))


def draw_note(surface: pygame.Surface, id: str, rules: Collection[HouseRule], box: pygame.Rect) -> None:
    """The token, the name and under it what it does, as large as the box allows."""
    surface.blit(token(id), box.move(0, 1))
    draw_text(surface, SCROLLS[id].name.upper(), box.x + 20, box.y, theme.HEADING)
    draw_fitted(surface, what_it_does(id, rules), pygame.Rect(box.x + 20, box.y + 10, box.w - 20, box.h - 10))


def draw_wide_note(surface: pygame.Surface, id: str, rules: Collection[HouseRule], box: pygame.Rect) -> None:
    """The token and the name, and beside them what it does, as large as the box allows."""
    surface.blit(token(id), token(id).get_rect(midleft=box.midleft))
    draw_text(surface, SCROLLS[id].name.upper(), box.x + 20, box.centery - 4, theme.HEADING)
    words = pygame.Rect(box.x + _NAME_WIDTH, box.y, box.w - _NAME_WIDTH, box.h)
    draw_fitted(surface, what_it_does(id, rules), words, down=0.5)
