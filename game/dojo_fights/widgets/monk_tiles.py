"""A monk on a small card, for screens that show many at once."""

import pygame

from dojo_fights.data.characters import Character
from dojo_fights.system.caches import budgeted
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, dim, panel
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_fights.widgets.monk_card import STATS
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_fights.widgets.scroll_icons import draw_tokens
from dojo_rules import Side

TILE = (153, 48)
_STAT_CENTRES = (52, 67, 86, 106, 127, 144)
_LONGEST_BAR = 6


def draw_tile(surface: pygame.Surface, box: pygame.Rect, character: Character, lit: bool, beaten: bool = False) -> None:
    surface.blit(_tile(character, character.name, lit, beaten), box.move(-1, -1))


@budgeted(24)
def _tile(character: Character, name: str, lit: bool, beaten: bool) -> pygame.Surface:
    """`name` is given apart because characters are equal whatever their names."""
    box = pygame.Rect((1, 1), TILE)
    tile = pygame.Surface(box.inflate(2, 2).size)
    tile.fill(theme.INK)
    panel(tile, box, theme.CRIMSON if lit else theme.NIGHT, lit)
    mood = Mood.BEATEN if beaten else Mood.DETERMINED
    framed_portrait(tile, character.look, (box.x + 4, box.y + 4), SMALL, mood, lit=False)
    draw_text(tile, shorten(name.upper(), 70, theme.STRONG), box.x + 49, box.y + 7, theme.STRONG)
    for x, (stat, (_, colour)) in zip(_STAT_CENTRES, STATS.items(), strict=True):
        value = character.monk.stats[stat]
        draw_text(tile, stat, box.x + x, box.y + 20, theme.MUTED, 0.5)
        draw_text(tile, str(value), box.x + x, box.y + 31, theme.STRONG, 0.5)
        reach = min(value, _LONGEST_BAR)
        tile.fill(colour, (box.x + x - reach, box.y + 41, 2 * reach, 2))
    draw_tokens(tile, character.monk.scrolls, box.x + 4, box.y + 28, 12)
    dim(tile, 0.6 * beaten, box)
    return tile


def stamp(surface: pygame.Surface, box: pygame.Rect, text: str, side: Side) -> None:
    """A word in a tile's corner, in a side's colour."""
    tab = pygame.Rect(0, box.y + 4, text_width(text, theme.BADGE) + 6, 12).move_to(right=box.right - 4)
    badge(surface, tab, text, (theme.INK, theme.SIDES[side][0]))
