"""The FIST and KICK cards."""

import pygame

from dojo_fights.data import wording
from dojo_fights.ui import theme
from dojo_fights.ui.panels import meter, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import Limb, Strike

CARDS = {Limb.FIST: pygame.Rect(4, 292, 114, 55), Limb.KICK: pygame.Rect(122, 292, 114, 55)}


def draw_card(surface: pygame.Surface, strike: Strike, lit: bool, hide_odds: bool = False) -> None:
    card = CARDS[strike.limb]
    panel(surface, card, theme.CRIMSON if lit else theme.NIGHT, lit)
    picture(strike.limb).draw(surface, (card.x + 21, card.y + 20))
    draw_text(surface, strike.limb.upper(), card.x + 43, card.y + 6, theme.TITLE if lit else theme.SILVER_TITLE)
    label = theme.WARM if lit else theme.MUTED
    if not hide_odds:
        draw_text(surface, "K.O.", card.x + 43, card.y + 26, label)
        draw_text(surface, wording.percent(strike.ko), card.x + 64, card.y + 26, theme.STRONG)
        meter(surface, pygame.Rect(card.x + 6, card.y + 37, 102, 4), float(strike.ko))
    targets = f"hit {strike.hit.target}+   wound {strike.wound.target}+"
    draw_text(surface, targets, card.centerx, card.y + 43, label, 0.5)
