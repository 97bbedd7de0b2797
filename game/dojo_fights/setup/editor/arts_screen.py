"""Choosing a monk's art, with his exact chance under each against the chosen rivals."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.setup.editor.appraisal import solve_gradually, work_a_little
from dojo_fights.setup.editor.edited_monk import EditedMonk
from dojo_fights.setup.editor.field_odds import draw_field
from dojo_fights.setup.editor.points_menu import signed
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import HouseRule
from dojo_rules.unarmed.advice import chances_against
from dojo_rules.unarmed.arts import ARTS, Art
from dojo_rules.unarmed.chi import ART_COST

_BOX = pygame.Rect(8, 32, 446, 311)
_ROW = 22
_ROWS = pygame.Rect(_BOX.x + 5, _BOX.y + 20, _BOX.w - 10, 13 * _ROW)
_NOTE = pygame.Rect(468, 310, 156, 30)


class ArtsScene(Scene):
    """The odds are Arcade's whichever style is set, since no other has arts."""

    def __init__(self, app: App, edited: EditedMonk) -> None:
        super().__init__(app)
        self._edited, self.arts = edited, list(ARTS.values())
        self.rows = ScrollList(app.audio, _ROWS, _ROW, len(self.arts))
        self.rows.focus_on(list(ARTS).index(edited.monk.art))
        self.chances: dict[str, tuple[Fraction, ...]] = {}  # By art, as each is worked out.
        self._averages: dict[str, Fraction] = {}
        self._steps, self._layer = self._work(), CachedLayer()

    def controls(self) -> list[Control]:
        take = Control(Action.CONFIRM, "Take this art", self._take)
        return [*self.rows.controls(), take, Control(Action.BACK, "Back", self.back)]

    def hotspots(self) -> list[Hotspot]:
        return self.rows.hotspots(self._take)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        work_a_little(self._steps, solving=True)

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "His art")
        self._layer.draw(surface, (self.rows.focus, len(self.chances)), self._paint)

    def average(self, art: str) -> Fraction:
        return self._averages[art]

    def _work(self) -> Iterator[bool]:
        monk, rules = self._edited.monk, {*self.app.settings.rules, HouseRule.CHI}
        for art in sorted(ARTS, key=lambda art: art != monk.art):  # The others are measured against his own.
            chances: tuple[Fraction, ...] = ()
            for rival in self._edited.rivals:
                yield from solve_gradually(replace(monk, art=art), rival.monk, rules)
                chances += chances_against(replace(monk, art=art), [rival.monk], rules)
                yield False
            yield True  # The frame that paints the list again does nothing else.
            self.chances[art], self._averages[art] = chances, sum(chances, Fraction(0)) / len(chances)
            yield True

    def _paint(self, surface: pygame.Surface) -> None:
        panel(surface, _BOX)
        heading = f"IN ARCADE, {ART_COST} CHI BUY AN ART. NOBODY CAN PARRY IT."
        draw_text(surface, heading, _BOX.x + 10, _BOX.y + 8, theme.HEADING)
        draw_text(surface, "wins a round", _BOX.right - 10, _BOX.y + 8, theme.MUTED, 1)
        best = max(self.chances, key=self.average) if len(self.chances) == len(ARTS) else None
        for place, rect in self.rows.draw(surface):
            self._draw_art(surface, rect, self.arts[place], self.arts[place].id == best)
        art = self.arts[self.rows.focus]
        chances = self.chances.get(art.id, ())
        draw_field(surface, self._edited.rivals, chances, len(chances))
        surface.fill(theme.GOLD[1], (_NOTE.x, _NOTE.y - 4, _NOTE.w, 1))
        against = f"Good against {art.good_against[:1].lower()}{art.good_against[1:]}."
        paragraph(surface, against, _NOTE.x, _NOTE.y + 3, _NOTE.w, theme.WARM)

    def _draw_art(self, surface: pygame.Surface, rect: pygame.Rect, art: Art, best: bool) -> None:
        own, x = self._edited.monk.art, rect.x + 15
        if art.id == own:
            draw_text(surface, "✓", rect.x + 4, rect.y + 7, theme.GOOD)
        draw_text(surface, art.name.upper(), x, rect.y + 3, theme.HEADING if art.id == own else theme.STRONG)
        draw_text(surface, shorten(art.does, rect.w - 20, theme.BODY), x, rect.y + 12, theme.BODY)
        if art.id in self.chances:
            figure = f"{'★ ' * best}{wording.percent(self.average(art.id))}"
            draw_text(surface, figure, rect.right - 5, rect.y + 3, theme.HEADING if best else theme.STRONG, 1)
            if art.id != own:
                text, style = signed(self.average(art.id) - self.average(own))
                draw_text(surface, text, rect.right - 56, rect.y + 3, style, 1)

    def _take(self) -> None:
        self._edited.take_stats(replace(self._edited.monk, art=self.arts[self.rows.focus].id))
        self.app.audio.play("select")
        self.app.pop()
