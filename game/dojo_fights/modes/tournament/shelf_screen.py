"""The trophy shelf: each monk's cups in one style, and on a second page the best runs."""

from math import ceil

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import cup_content
from dojo_fights.data.cup_content import NamedCup
from dojo_fights.data.wording import counted
from dojo_fights.modes.tournament.saves import SHELF
from dojo_fights.modes.tournament.signs import draw_stars
from dojo_fights.modes.tournament.words import FINISHES, wins_and_losses
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.setup.style_choice import StyleChoice, is_arcade
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_rules.cups.cup import Contender
from dojo_rules.cups.shelf import BEST_RUNS, RunRecord

_CABINET = pygame.Rect(8, 42, 624, 282)
_COLUMNS, _SHELVES = 4, 3
_ON_A_PAGE = _COLUMNS * _SHELVES
_TIMBER = ("#140a1a", "#221226", "#341a2c")  # Both ramps run from dark to light.
_LACQUER = ("#1e0a1c", "#3e1026", "#62182c", "#8c2630", "#c24c3c")
_TABS = row(2, 320, 328, 150, 17)


class ShelfScene(Scene):
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf = app.store[SHELF].reload()
        self.shows_runs, self._page = False, 0
        self._style, self._layer = StyleChoice(app), CachedLayer()
        # The built-in monks always have a place, and your own get one with their first cup.
        monks = {monk.name: monk for monk in cup_content.roster()}
        own = {won.monk.name: won.monk for won in self.shelf.trophies if won.monk.name not in monks}
        self.monks = [*own.values(), *monks.values()]
        self._pages = ceil(len(self.monks) / _ON_A_PAGE)

    def controls(self) -> list[Control]:
        pages = steering("Page", self._turn, HORIZONTAL) if self._pages > 1 and not self.shows_runs else []
        other = Control(
            Action.MORE, "Trophies" if self.shows_runs else "Best runs", lambda: self._show(not self.shows_runs)
        )
        return [*pages, other, *self._style.controls(), Control(Action.BACK, "Back", self.back)]

    def hotspots(self) -> list[Hotspot]:
        tabs = [Hotspot(_TABS[0], lambda: self._show(False)), Hotspot(_TABS[1], lambda: self._show(True))]
        return [*tabs, *self._style.hotspots()]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age)
        self._style.draw(surface, "Trophy shelf")
        self._layer.draw(surface, (self.shows_runs, self._page, is_arcade(self.app)), self._paint)

    def _show(self, runs: bool) -> None:
        self.app.audio.play("menu_move")
        self.shows_runs = runs

    def _turn(self, by: int, _: int) -> None:
        self.app.audio.play("menu_move")
        self._page = (self._page + by) % self._pages

    def _paint(self, surface: pygame.Surface) -> None:
        for tab, label, lit in zip(
            _TABS, ("TROPHIES", "BEST RUNS"), (not self.shows_runs, self.shows_runs), strict=True
        ):
            panel(surface, tab, theme.CRIMSON if lit else theme.NIGHT, lit)
            draw_text(surface, label, tab.centerx, tab.y + 5, theme.HEADING if lit else theme.STRONG, 0.5)
        cups, arcade = cup_content.shipped(), is_arcade(self.app)
        if self.shows_runs:
            for named, box in zip(cups, row(len(cups), 320, _CABINET.y, 204, _CABINET.h), strict=True):
                _draw_runs(surface, box, named, self.shelf.best_runs(named.cup.id, arcade))
            return
        panel(surface, _CABINET, (_TIMBER[1], _TIMBER[1]), lit=True)
        inner = _CABINET.inflate(-8, -8)
        for number, monk in enumerate(self.monks[self._page * _ON_A_PAGE :][:_ON_A_PAGE]):
            line, place = divmod(number, _COLUMNS)
            width, height = inner.w // _COLUMNS, inner.h // _SHELVES
            self._draw_niche(
                surface, pygame.Rect(inner.x + place * width, inner.y + line * height, width, height), monk
            )
        won = [trophy for trophy in self.shelf.trophies if trophy.arcade == arcade]
        total = f"{counted(len(won), 'cup')}  ·  {counted(sum(trophy.stars for trophy in won), 'star')}"
        caption(surface, total, 14, 333, theme.WARM, 0)
        if self._pages > 1:
            caption(surface, f"Page {self._page + 1} of {self._pages}", 626, 333, theme.MUTED, 1)

    def _draw_niche(self, surface: pygame.Surface, box: pygame.Rect, monk: Contender) -> None:
        cups = cup_content.shipped()
        trophies = [self.shelf.trophy(named.cup.id, is_arcade(self.app), monk.name) for named in cups]
        back, plank = box.inflate(-4, 0), pygame.Rect(box.x, box.bottom - 20, box.w, 20)
        surface.fill(_LACQUER[1] if any(trophies) else _TIMBER[2], back)
        surface.fill(_TIMBER[0], (*back.topleft, back.w, 5))
        for top, height, tone in ((0, 20, 2), (0, 4, 3), (3, 1, 4), (19, 1, 0)):
            surface.fill(_LACQUER[tone], (plank.x, plank.y + top, plank.w, height))
        name = shorten(monk.name.upper(), box.w - 12, theme.HEADING)
        draw_text(surface, name, box.centerx, plank.y + 8, theme.HEADING if all(trophies) else theme.STRONG, 0.5)
        mood = Mood.TRIUMPHANT if any(trophies) else Mood.DETERMINED
        framed_portrait(surface, monk.look, (box.x + 6, plank.y - 39), SMALL, mood, lit=all(trophies))
        for place, (named, trophy) in enumerate(zip(cups, trophies, strict=True)):
            x, art = box.x + 65 + 34 * place, picture(named.shelf_trophy)
            if trophy:
                art.draw(surface, (x, plank.y + 2))
                draw_stars(surface, (x, plank.y - 45), trophy.stars, pitch=10)
            else:
                shadow = pygame.mask.from_surface(art.frames[0]).to_surface(
                    setcolor=_TIMBER[1], unsetcolor=(0, 0, 0, 0)
                )
                surface.blit(shadow, shadow.get_rect(midbottom=(x, plank.y + 1)))


def _draw_runs(surface: pygame.Surface, box: pygame.Rect, named: NamedCup, runs: list[RunRecord]) -> None:
    panel(surface, box)
    picture(named.shelf_trophy).draw(surface, (box.x + 24, box.y + 43))
    draw_text(surface, named.name.upper(), box.x + 46, box.y + 18, theme.TITLE)
    if not runs:
        draw_text(surface, "No run is finished yet.", box.centerx, box.centery, theme.MUTED, 0.5)
    for number, run in enumerate(runs[:BEST_RUNS]):
        x, y = box.x + 52, box.y + 50 + 46 * number
        framed_portrait(surface, run.monk.look, (box.x + 6, y), SMALL, lit=run.won)
        draw_text(surface, FINISHES[run.finish].upper(), x, y + 3, theme.HEADING if run.won else theme.STRONG)
        if run.won:
            draw_stars(surface, (box.right - 28, y + 6), run.stars)
        draw_text(surface, shorten(run.monk.name, 80, theme.WARM), x, y + 16, theme.WARM)
        draw_text(surface, wins_and_losses(run), box.right - 8, y + 16, theme.BODY, 1)
        draw_text(surface, f"{counted(run.moves_left, 'move')} left · Seed {run.seed}", x, y + 28, theme.MUTED)
