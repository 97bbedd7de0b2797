"""What tells a person that the fight waits for him: the tab over his cards, and the tray that replaces them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from dojo_fights.fights.unarmed.cards import HANDS
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.system.input.translator import Translator
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_rules import Side

TRAY = HANDS[Side.A].union(HANDS[Side.B])
_ABOVE_CARDS, _RAISED = 270, 243
_THROW, _BESIDE_ONE_DIE = "THROW!", (287, 107)


class TrayButton(NamedTuple):
    control: Control
    words: str
    note: str
    fill: theme.Fill = theme.NIGHT
    costs_chi: bool = False


def draw_turn_tab(surface: pygame.Surface, side: Side, who: str, verb: str, fill: theme.Fill, raised: bool) -> None:
    """It is `raised` to clear the chi or a tip."""
    who = shorten(who, 100, theme.STRONG)
    box = pygame.Rect(0, _RAISED if raised else _ABOVE_CARDS, 0, 20)
    box.w = text_width(who, theme.STRONG) + text_width(verb, theme.LARGE) + 17
    box.x = HANDS[side].x if side is Side.A else HANDS[side].right - box.w
    pygame.draw.rect(surface, theme.INK, box.inflate(2, 2), border_radius=2)
    two_tone(surface, box, fill)
    draw_text(surface, who, box.x + 5, box.y + 7, theme.STRONG)
    draw_text(surface, verb, box.right - 6, box.y + 3, theme.LARGE, 1)


def draw_key_of(surface: pygame.Surface, keys: Translator, control: Control, right: int, y: int) -> None:
    name = keys.name_of(control.action, control.player)
    pad = keys.on_pad(control.player)
    pygame.draw.rect(surface, theme.INK, (right - key_width(name) - 1, y - 1, key_width(name) + 2, 12), 0, 3 + 3 * pad)
    draw_key(surface, name, right - key_width(name), y, pad)


def draw_tray(surface: pygame.Surface, colour: theme.Fill) -> None:
    """It lies over the cards while none can be played, since anywhere in the ring it would hide a face."""
    surface.fill(theme.INK, TRAY.inflate(8, 4))
    surface.fill(theme.NIGHT[0], TRAY)
    pygame.draw.rect(surface, colour[1], TRAY, 2)


def button_places(count: int) -> list[pygame.Rect]:
    return row(count, TRAY.centerx, TRAY.y + 6, 216, TRAY.h - 12, 8)


def button_hotspots(buttons: Sequence[TrayButton]) -> list[Hotspot]:
    return [Hotspot(box, button.control.run) for box, button in zip(button_places(len(buttons)), buttons, strict=True)]


def draw_buttons(surface: pygame.Surface, keys: Translator, buttons: Sequence[TrayButton], seconds: float) -> None:
    for button, box in zip(buttons, button_places(len(buttons)), strict=True):
        first = button is buttons[0]
        panel(surface, box, button.fill, lit=first)
        used = draw_text(surface, button.words, box.centerx, box.y + 7, theme.TITLE if first else theme.LARGE, 0.5)
        draw_key_of(surface, keys, button.control, box.centerx - used // 2 - 7, box.y + 9)
        draw_text(surface, button.note, box.centerx, box.y + 28, theme.STRONG, 0.5)
        if button.costs_chi:
            draw_text(surface, "-1", box.right - 24, box.y + 11, theme.STRONG, 1)
            picture("chi").loop(surface, (box.right - 15, box.y + 15), seconds)


def throw_place(keys: Translator, control: Control) -> pygame.Rect:
    key = key_width(keys.name_of(control.action, control.player))
    return pygame.Rect(_BESIDE_ONE_DIE, (key + text_width(_THROW, theme.TITLE) + 21, 24))


def draw_throw(surface: pygame.Surface, keys: Translator, control: Control) -> None:
    """The offer lasts only a moment, so it is where the eye already is: beside the die."""
    box = throw_place(keys, control)
    panel(surface, box, theme.CRIMSON, lit=True)
    used = draw_text(surface, _THROW, box.right - 8, box.y + 5, theme.TITLE, 1)
    draw_key_of(surface, keys, control, box.right - 14 - used, box.y + 7)
