"""The top of the lab: both monks with every stat, the style between them, and the bar of who is likely to win."""

from fractions import Fraction

import pygame

from dojo_fights.data import wording
from dojo_fights.data.stat_words import stat_value
from dojo_fights.modes.academy.lab.state import LabState
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel, two_tone
from dojo_fights.ui.text import Style, draw_text, shorten
from dojo_fights.widgets.odds_panel import draw_odds_bar
from dojo_fights.widgets.portraits import SMALL, framed_portrait
from dojo_rules import Side
from dojo_rules.unarmed.monk import POINTS, STAT_NAMES

AREA = pygame.Rect(0, 0, SCREEN.w, 81)
STYLE = pygame.Rect(276, 2, 88, 43)
PORTRAITS = {Side.A: pygame.Rect(2, 3, 40, 40), Side.B: pygame.Rect(598, 3, 40, 40)}
CHI = "Chi"  # The column after the stats.
_PLATES = {Side.A: pygame.Rect(44, 2, 229, 43), Side.B: pygame.Rect(367, 2, 229, 43)}
_BAR = pygame.Rect(88, 51, 464, 7)
_COLUMNS = (*STAT_NAMES, CHI)
_CHI_STYLE = Style(("#d0a0ff",), size=2)


def column_rect(side: Side, name: str, has_chi: bool) -> pygame.Rect:
    pitch = 25 if has_chi else 28
    return pygame.Rect(_PLATES[side].x + 2 + pitch * _COLUMNS.index(name), 18, pitch, 25)


def art_rect(side: Side) -> pygame.Rect:
    return pygame.Rect(_PLATES[side].x + 80, 4, 112, 13)


def paint_monks(surface: pygame.Surface, state: LabState) -> None:
    surface.fill(theme.INK, AREA)
    arcade = state.matchup.has_chi
    panel(surface, STYLE, theme.CRIMSON if arcade else theme.NIGHT, lit=True)
    draw_text(surface, "STYLE", STYLE.centerx, STYLE.y + 6, theme.HEADING, 0.5)
    draw_text(surface, "Arcade" if arcade else "Classic", STYLE.centerx, STYLE.y + 18, theme.SPOKEN, 0.5)
    for side in Side:
        _paint_monk(surface, state, side)


def draw_chance(surface: pygame.Surface, chance: Fraction, glide: float) -> None:
    """Side a's exact `chance` in figures; the bar itself stands at `glide`, on its way there."""
    draw_odds_bar(surface, _BAR, glide)
    left, right = wording.shares(chance)
    draw_text(surface, left, _BAR.left - 12, _BAR.y - 3, theme.LARGE, 1)
    draw_text(surface, right, _BAR.right + 12, _BAR.y - 3, theme.LARGE)


def _paint_monk(surface: pygame.Surface, state: LabState, side: Side) -> None:
    plate, monk, arcade = _PLATES[side], state.matchup.monk(side), state.matchup.has_chi
    framed_portrait(surface, state.setup.character(side).look, PORTRAITS[side].topleft, SMALL, mirrored=side is Side.B)
    if monk.special or monk.unspent < 0:
        words = f"over {POINTS}" if monk.unspent < 0 else "special"
        caption(surface, words, PORTRAITS[side].centerx, PORTRAITS[side].bottom - 10, theme.BAD)
    panel(surface, plate)
    strip = pygame.Rect(plate.x + 2, plate.y + 2, plate.w - 4, 13)
    two_tone(surface, strip, theme.CRIMSON if monk.unspent < 0 else theme.SIDES[side])
    name = shorten(state.setup.names[side].upper(), 74 if arcade else 180, theme.STRONG)
    draw_text(surface, name, strip.x + 3, strip.y + 3, theme.STRONG)
    draw_text(surface, f"{POINTS - monk.unspent}/{POINTS}", strip.right - 3, strip.y + 3, theme.OUTLINED, 1)
    values = {stat: stat_value(monk, stat) for stat in STAT_NAMES}
    for name, value in (values | ({CHI: str(state.chi_of(side))} if arcade else {})).items():
        box = column_rect(side, name, arcade)
        draw_text(surface, name, box.centerx, box.y + 1, theme.MUTED, 0.5)
        draw_text(surface, value, box.centerx, box.y + 10, _CHI_STYLE if name == CHI else theme.SPOKEN, 0.5)
