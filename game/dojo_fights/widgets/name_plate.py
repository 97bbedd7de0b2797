"""A player's name, large and on his colour."""

from collections.abc import Mapping

import pygame

from dojo_fights.data.players import NamedPlayer, colours_for
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.player_colours import PLAYER_COLOURS
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_rules import Side


def fills_for(players: Mapping[Side, NamedPlayer]) -> dict[Side, theme.Fill]:
    return {side: PLAYER_COLOURS[colour] for side, colour in colours_for(players).items()}


def draw_name_plate(surface: pygame.Surface, box: pygame.Rect, name: str, fill: theme.Fill, lit: bool = False) -> None:
    panel(surface, box, (fill[0], fill[0]), lit)
    text, room = name.upper(), box.w - 10
    style = theme.LARGE if box.h >= 20 and text_width(text, theme.LARGE) <= room else theme.STRONG
    draw_text(surface, shorten(text, room, style), box.centerx, box.centery - 7 * style.size // 2, style, 0.5)


def draw_name_tab(surface: pygame.Surface, box: pygame.Rect, name: str, fill: theme.Fill) -> None:
    """The same, small enough to go under a portrait."""
    pygame.draw.rect(surface, fill[0], box, border_radius=2)
    draw_text(surface, shorten(name, box.w - 3, theme.OUTLINED), box.centerx, box.centery - 3, theme.OUTLINED, 0.5)
