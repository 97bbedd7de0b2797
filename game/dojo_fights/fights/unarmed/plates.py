"""The top of the fight screen: name plates, the round, and the bar of who is likely to win it."""

from collections.abc import Collection
from fractions import Fraction

import pygame
from pygame import draw

from dojo_fights.data import wording
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import diamond, panel, two_tone
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_fights.ui.theme import GOLD, INK
from dojo_fights.widgets.odds_panel import draw_odds_bar
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_rules import Monk, Side

_PLATES = {Side.A: pygame.Rect(47, 3, 233, 40), Side.B: pygame.Rect(360, 3, 233, 40)}
_PORTRAITS = {Side.A: (4, 3), Side.B: (596, 3)}
_WIN_BAR = pygame.Rect(91, 48, 458, 7)
_LIT_LABEL = Style(("#ffe27a",), edge=False)


def draw_plate(
    surface: pygame.Surface, setup: FightSetup, side: Side, wins: tuple[int, int], in_use: Collection[str], mood: Mood
) -> None:
    """`wins` is the bouts won and the bouts needed. The stats `in_use` are lit."""
    character, plate, right = setup.character(side), _PLATES[side], side is Side.B
    framed_portrait(surface, character.look, _PORTRAITS[side], SMALL, mood, right)
    panel(surface, plate)
    strip = pygame.Rect(plate.x + 3, plate.y + 3, plate.w - 6, 13)
    two_tone(surface, strip, theme.BROTHERHOODS[character.look.brotherhood])

    def inset(distance: int) -> int:
        return strip.right - distance if right else strip.x + distance

    won, needed = wins
    room = strip.w - 12 * needed - 44
    name = shorten(setup.names[side].upper(), room, theme.STRONG)
    used = draw_text(surface, name, inset(5), strip.y + 3, theme.STRONG, right) + 8
    if used + text_width(character.order, theme.WARM) <= room:
        draw_text(surface, character.order, inset(5 + used), strip.y + 3, theme.WARM, right)
    draw_text(surface, setup.tag(side), inset(strip.w - 12 * needed - 7), strip.y + 3, theme.HEADING, not right)
    for bout in range(needed):
        diamond(surface, (inset(strip.w - 8 - 12 * (needed - 1 - bout)) - right, strip.y + 6), bout < won)
    draw_stats(surface, character.monk, plate.x + 18, plate.y + 18, in_use)


def draw_stats(
    surface: pygame.Surface, monk: Monk, x: int, y: int, in_use: Collection[str] = (), pitch: int = 28
) -> None:
    for stat, value in monk.stats.items():
        lit = stat in in_use
        if lit:
            draw.rect(surface, "#5c3a34", (x - 13, y - 1, 26, 20), border_radius=2)
        draw_text(surface, stat, x, y, _LIT_LABEL if lit else theme.MUTED, 0.5)
        number = f"{value}+" if stat == "Ev" else str(value)
        draw_text(surface, number, x, y + 10, theme.HEADING if lit else theme.STRONG, 0.5)
        x += pitch


def draw_round(surface: pygame.Surface, number: int) -> None:
    for radius, colour in ((22, INK), (21, GOLD[2]), (20, GOLD[3]), (19, GOLD[1]), (18, INK), (17, theme.CRIMSON[0])):
        draw.circle(surface, colour, (SCREEN.centerx, 23), radius)
    draw_text(surface, "ROUND", SCREEN.centerx, 13, theme.WARM, 0.5)
    draw_text(surface, str(number), SCREEN.centerx, 22, theme.TITLE, 0.5)


def draw_win_bar(surface: pygame.Surface, chance: Fraction, glide: float) -> None:
    """Side a's exact `chance` in figures; the bar itself stands at `glide`, on its way there."""
    draw.rect(surface, INK, (3, _WIN_BAR.y - 3, SCREEN.w - 6, _WIN_BAR.h + 6), border_radius=3)
    draw_odds_bar(surface, _WIN_BAR, glide)
    left, right = wording.shares(chance)
    draw_text(surface, left, _WIN_BAR.left - 7, _WIN_BAR.y, theme.STRONG, 1)
    draw_text(surface, right, _WIN_BAR.right + 7, _WIN_BAR.y, theme.STRONG)
    draw_text(surface, "to win", 8, _WIN_BAR.y, theme.MUTED)
    draw_text(surface, "to win", SCREEN.w - 8, _WIN_BAR.y, theme.MUTED, 1)
