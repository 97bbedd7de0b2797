"""A monk at a glance: portrait, name and stat bars."""

import pygame

from dojo_fights.data import stat_words
from dojo_fights.data.characters import Character
from dojo_fights.system.caches import budgeted
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, panel, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_fights.widgets.portraits import LARGE, Mood, framed_portrait
from dojo_fights.widgets.stat_signs import COLOURS, draw_bars

SIZE = (214, 124)
STATS = {stat: (stat_words.STATS[stat][0].capitalize(), colour) for stat, colour in COLOURS.items()}
DRILLS = {  # The move that shows each stat off.
    "Sp": "dodge_high",
    "Fsk": "punch_high",
    "Fstr": "punch_mid",
    "Ksk": "kick_high",
    "Kstr": "kick_mid",
    "T": "shrug_mid",
}


def draw_monk_card(
    surface: pygame.Surface, character: Character, topleft: tuple[int, int], mirrored: bool = False, lit: bool = False
) -> None:
    surface.blit(_card(character, character.name, mirrored, lit), (topleft[0] - 1, topleft[1] - 1))


@budgeted(8)
def _card(character: Character, name: str, mirrored: bool, lit: bool) -> pygame.Surface:
    """`name` is given apart because characters are equal whatever their names."""
    card, look = pygame.Rect((1, 1), SIZE), character.look
    surface = pygame.Surface(card.inflate(2, 2).size)
    surface.fill(theme.INK)
    panel(surface, card, lit=lit)
    two_tone(surface, pygame.Rect(card.x + 3, card.y + 3, card.w - 6, 28), theme.BROTHERHOODS[look.brotherhood])
    picture(f"crest_{look.brotherhood}").draw(surface, (card.x + 19, card.y + 17))
    style = theme.LARGE if text_width(name.upper(), theme.LARGE) <= 170 else theme.STRONG
    name_y = card.y + (12 if character.epithet else 17) - 7 * style.size // 2
    draw_text(surface, shorten(name.upper(), 170, style), card.x + 36, name_y, style)
    draw_text(surface, shorten(character.epithet, 170, theme.WARM), card.x + 36, card.y + 22, theme.WARM)
    portrait_x, bars_x = (card.right - 89, card.x + 7) if mirrored else (card.x + 5, card.x + 94)
    framed_portrait(surface, look, (portrait_x, card.y + 35), LARGE, Mood.DETERMINED, mirrored, lit=False)
    if character.monk.special:
        badge(surface, pygame.Rect(portrait_x + 12, card.y + 105, 60, 12), f"Evade {character.monk.ev}+", theme.CRIMSON)
    draw_bars(surface, character.monk, pygame.Rect(bars_x - 2, card.y + 37, 118, 80))
    return surface
