"""The sign that says for whom the fight waits, and for what."""

import pygame

from dojo_fights.fights.armed.hud.log import BOTTOM_PANEL
from dojo_fights.fights.armed.hud.ruler import BAND
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, two_tone
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_rules import Side

_ROW = pygame.Rect(BOTTOM_PANEL.x, BAND.y - 19, BOTTOM_PANEL.w, 19)
_WIDEST = 380


def draw_turn_sign(surface: pygame.Surface, side: Side, name: str, call: str, hint: str) -> None:
    """At that side's end, in its colour, with the `hint` at the other."""
    call, right = f": {call.upper()}", side is Side.B
    words = shorten(name.upper(), _WIDEST - text_width(call, theme.LARGE), theme.LARGE) + call
    box = _ROW.move_to(width=text_width(words, theme.LARGE) + 12)
    box.right = _ROW.right if right else box.right
    pygame.draw.rect(surface, theme.INK, box.inflate(2, 2), border_radius=2)
    two_tone(surface, box, theme.SIDES[side])
    draw_text(surface, words, box.x + 6, box.y + 2, theme.LARGE)
    if hint:
        hint = shorten(hint, _ROW.w - box.w - 14, theme.WARM)
        caption(surface, hint, _ROW.x + 5 if right else _ROW.right - 5, _ROW.bottom - 10, align=not right)
