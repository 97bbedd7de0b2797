"""What tells a person that the fight waits for him: the tab over his cards, and the buttons under the dice."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from dojo_fights.fights.unarmed.cards import HANDS
from dojo_fights.system.input.actions import Control
from dojo_fights.system.input.translator import Translator
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_rules import Side

OFFER_TOP = 137
_VERB = Style(theme.STRONG.colours, bold=True, size=2)
_ABOVE_CARDS, _RAISED = 270, 243
_GAP = 6
_BESIDE_ONE_DIE = (287, 107)  # Where a lone offer goes: lower down it would hide the faces in close-up.


class RingButton(NamedTuple):
    control: Control
    words: str
    fill: theme.Fill = theme.NIGHT
    costs_chi: bool = False


def draw_turn_tab(surface: pygame.Surface, side: Side, who: str, verb: str, fill: theme.Fill, raised: bool) -> None:
    """It is `raised` to clear the chi or a tip."""
    who = shorten(who, 100, theme.STRONG)
    box = pygame.Rect(0, _RAISED if raised else _ABOVE_CARDS, 0, 20)
    box.w = text_width(who, theme.STRONG) + text_width(verb, _VERB) + 17
    box.x = HANDS[side].x if side is Side.A else HANDS[side].right - box.w
    pygame.draw.rect(surface, theme.INK, box.inflate(2, 2), border_radius=2)
    two_tone(surface, box, fill)
    draw_text(surface, who, box.x + 5, box.y + 7, theme.STRONG)
    draw_text(surface, verb, box.right - 6, box.y + 3, _VERB, 1)


def draw_key_of(surface: pygame.Surface, keys: Translator, control: Control, right: int, y: int) -> None:
    name = keys.name_of(control.action, control.player)
    pad = keys.on_pad(control.player)
    pygame.draw.rect(surface, theme.INK, (right - key_width(name) - 1, y - 1, key_width(name) + 2, 12), 0, 3 + 3 * pad)
    draw_key(surface, name, right - key_width(name), y, pad)


def offer_places(keys: Translator, offers: Sequence[RingButton]) -> list[pygame.Rect]:
    places, x = [], 0
    for control, words, _, costs_chi in offers:
        key = key_width(keys.name_of(control.action, control.player))
        places.append(pygame.Rect(x, OFFER_TOP, key + text_width(words, theme.TITLE) + 21 + 36 * costs_chi, 24))
        x = places[-1].right + _GAP
    if len(places) == 1:
        return [place.move_to(topleft=_BESIDE_ONE_DIE) for place in places]
    return [place.move(SCREEN.centerx - (x - _GAP) // 2, 0) for place in places]


def draw_offers(surface: pygame.Surface, keys: Translator, offers: Sequence[RingButton], seconds: float) -> None:
    for offer, box in zip(offers, offer_places(keys, offers), strict=True):
        first = offer is offers[0]
        panel(surface, box, offer.fill, lit=first)
        right = box.right - 8 - 36 * offer.costs_chi
        used = draw_text(surface, offer.words, right, box.y + 5, theme.TITLE if first else theme.SILVER_TITLE, 1)
        draw_key_of(surface, keys, offer.control, right - used - 6, box.y + 7)
        if offer.costs_chi:
            draw_text(surface, "-1", right + 5, box.y + 9, theme.STRONG)
            picture("chi").loop(surface, (box.right - 14, box.y + 13), seconds)
