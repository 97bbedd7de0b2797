"""What the monk select shows around its grid."""

from collections.abc import Collection
from fractions import Fraction

import pygame

from dojo_fights.data import characters
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, wrap
from dojo_fights.widgets.odds_panel import draw_chances
from dojo_rules import HouseRule, Matchup, Monk, Side
from dojo_rules.unarmed.arts import ARTS

_ABOUT_WIDTH = 100


class RosterChances:
    """One monk's chance against each built-in monk. An Arcade pairing takes milliseconds, so one is solved a frame."""

    def __init__(self) -> None:
        self._question: object = None
        self._waiting: list[Matchup] = []
        self.chances: list[tuple[Fraction, str]] = []

    def advance(self, monk: Monk, rules: Collection[HouseRule]) -> None:
        if (monk, rules) != self._question:
            self._question, self.chances = (monk, rules), []
            self._waiting = [Matchup(monk, rival.monk, rules) for rival in characters.built_in() if rival.monk != monk]
        while self._waiting:
            matchup = self._waiting.pop()
            self.chances.append((matchup.win_chance(Side.A), matchup.b.name))
            if matchup.has_chi:
                break
        self.chances.sort(reverse=True)

    def draw(self, surface: pygame.Surface, box: pygame.Rect) -> None:
        draw_chances(surface, box, "CHANCE TO WIN A ROUND", self.chances)


def draw_build_tile(surface: pygame.Surface, box: pygame.Rect, lit: bool) -> None:
    panel(surface, box, theme.CRIMSON if lit else theme.INDIGO, lit)
    picture("menu_builder").draw(surface, (box.x + 26, box.centery))
    draw_text(surface, "BUILD YOUR OWN", box.centerx + 10, box.centery - 4, theme.HEADING if lit else theme.STRONG, 0.5)


def draw_art(surface: pygame.Surface, box: pygame.Rect, monk: Monk) -> None:
    """The box grows as tall as the words need."""
    art, width = ARTS[monk.art], box.w - 14
    parts = (("Art", theme.MUTED), (art.name.upper(), theme.HEADING), (art.does, theme.BODY))
    panel(surface, box.move_to(height=10 + theme.LINE * sum(len(wrap(words, width, style)) for words, style in parts)))
    y = box.y + 6
    for words, style in parts:
        y = paragraph(surface, words, box.x + 7, y, width, style)


def draw_about(surface: pygame.Surface, box: pygame.Rect, about: str, seconds: float) -> None:
    panel(surface, box)
    picture("trophy").loop(surface, (box.x + 36, box.centery + 35), seconds)
    top = box.centery - len(wrap(about, _ABOUT_WIDTH, theme.WARM)) * theme.LINE // 2
    paragraph(surface, about, box.right - 8 - _ABOUT_WIDTH, top, _ABOUT_WIDTH, theme.WARM)
