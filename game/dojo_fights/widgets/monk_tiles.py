"""A monk on a small card, for screens that show many at once."""

import pygame

from dojo_fights.data.characters import Character
from dojo_fights.system.caches import budgeted
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, dim, panel
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_fights.widgets.scroll_icons import draw_tokens
from dojo_fights.widgets.stat_signs import draw_build
from dojo_rules import Side

TILE = (153, 44)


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
    framed_portrait(tile, character.look, (box.x + 2, box.y + 2), SMALL, mood, lit=False)
    draw_text(tile, shorten(name.upper(), 72, theme.STRONG), box.x + 47, box.y + 6, theme.STRONG)
    draw_build(tile, character.monk, box.x + 47, box.y + 19)
    draw_tokens(tile, character.monk.scrolls, box.x + 2, box.y + 26, 12)
    dim(tile, 0.6 * beaten, box)
    return tile


def stamp(surface: pygame.Surface, box: pygame.Rect, text: str, side: Side) -> None:
    """A word in a tile's corner, in a side's colour."""
    tab = pygame.Rect(0, box.y + 3, text_width(text, theme.BADGE) + 6, 12).move_to(right=box.right - 4)
    badge(surface, tab, text, (theme.INK, theme.SIDES[side][0]))
