"""A monk on a small card, for screens that show many at once."""

import pygame

from dojo_fights.roster import Character
from dojo_fights.ui import theme
from dojo_fights.ui.monk_card import STATS
from dojo_fights.ui.panels import badge, dim
from dojo_fights.ui.portraits import SMALL, Mood, framed_portrait
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_rules import Side

TILE = (153, 48)
_STAT_CENTRES = (52, 67, 86, 106, 127, 144)


def draw_tile(surface: pygame.Surface, box: pygame.Rect, character: Character, beaten: bool = False) -> None:
    """On a panel that is already there."""
    mood = Mood.BEATEN if beaten else Mood.DETERMINED
    framed_portrait(surface, character.look, (box.x + 4, box.y + 4), SMALL, mood, lit=False)
    draw_text(surface, shorten(character.name.upper(), 70, theme.STRONG), box.x + 49, box.y + 7, theme.STRONG)
    for x, (stat, (_, colour)) in zip(_STAT_CENTRES, STATS.items(), strict=True):
        value = character.monk.stats[stat]
        draw_text(surface, stat, box.x + x, box.y + 20, theme.MUTED, 0.5)
        draw_text(surface, str(value), box.x + x, box.y + 31, theme.STRONG, 0.5)
        surface.fill(colour, (box.x + x - min(value, 6), box.y + 41, 2 * min(value, 6), 2))
    dim(surface, 0.6 * beaten, box)


def stamp(surface: pygame.Surface, box: pygame.Rect, text: str, side: Side) -> None:
    """A word in a tile's corner, in a side's colour."""
    tab = pygame.Rect(0, box.y + 4, text_width(text, theme.BADGE) + 6, 12).move_to(right=box.right - 4)
    badge(surface, tab, text, (theme.INK, theme.SIDES[side][0]))
