"""The scrolls in a bout: their tokens under each portrait, and a sign on the fighter while one acts."""

from collections.abc import Collection, Mapping

import pygame

from dojo_fights.stage.actor import Actor
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import text_width
from dojo_fights.widgets.scroll_icons import TOKEN_PITCH, draw_tokens, token
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS

Acting = Collection[tuple[Side, str]]  # The holder and the id of each.

_EDGE, _TOP = 5, 62
_BEHIND, _ABOVE_FEET, _SIGN_PITCH = 44, 112, 19


def draw_carried(surface: pygame.Surface, matchup: Matchup, acting: Acting) -> None:
    for side in Side:
        for place, id in enumerate(matchup.monk(side).scrolls):
            box = token(id).get_rect(topleft=(_EDGE + (TOKEN_PITCH + 1) * place, _TOP))
            if side is Side.B:
                box.right = SCREEN.w - box.x
            surface.fill(theme.GOLD[4] if (side, id) in acting else theme.INK, box.inflate(2, 2))
            draw_tokens(surface, [id], *box.topleft)


def draw_signs(surface: pygame.Surface, actors: Mapping[Side, Actor], acting: Acting) -> None:
    """Behind his shoulder, clear of the blow. A local rule is nobody's own, and has none."""
    for side, actor in actors.items():
        x, y = actor.at((0, 0))
        for line, id in enumerate(sorted(id for holder, id in acting if holder is side and id in CARRIED_SCROLLS)):
            name = CARRIED_SCROLLS[id].name.upper()
            box = pygame.Rect(0, y - _ABOVE_FEET + _SIGN_PITCH * line, text_width(name, theme.HEADING) + 26, 17)
            box.centerx = x - actor.facing * (_BEHIND + box.w // 2)
            box.clamp_ip(SCREEN)
            pygame.draw.rect(surface, theme.GOLD[3], box.inflate(2, 2), border_radius=2)
            surface.fill(theme.INK, box)
            draw_tokens(surface, [id], box.x + 1, box.y + 1)
            caption(surface, name, box.x + 21, box.y + 5, theme.HEADING, 0)
