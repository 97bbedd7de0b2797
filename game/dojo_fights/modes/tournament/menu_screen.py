"""The three cups, with their champions, and the other ways to play alone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import cup_content
from dojo_fights.data.cup_content import NamedCup
from dojo_fights.modes.tournament.saves import CUP, SHELF
from dojo_fights.modes.tournament.signs import draw_stars
from dojo_fights.modes.tournament.words import FINISHES
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.setup.style_choice import StyleChoice, is_arcade
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.system.storage.document import Format
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import badge, caption, dim, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, framed_portrait

_HOW = "Eight monks, two lives, and a purse of moves. Win through, and the champion is waiting."


class CupMenuScene(MenuScene):
    music = "menu"

    def __init__(
        self,
        app: App,
        choose: Callable[[NamedCup], object],
        others: Sequence[Button],
        slots: Sequence[Format[Any] | None],
    ) -> None:
        """`slots` says where each of the `others` is saved."""
        super().__init__(app)
        self._cups, self._slots = cup_content.shipped(), slots
        self._style, self._layer = StyleChoice(app), CachedLayer()
        app.store[SHELF].reload()
        saved = app.store[CUP].reload()
        cards = [Button(named.name, partial(self._choose, named, choose), _HOW) for named in self._cups]
        rects = [*row(len(cards), SCREEN.centerx, 42, 204, 250), *row(len(others), SCREEN.centerx, 298, 204, 26)]
        self.menu = Menu(app.audio, [*cards, *others], rects)
        opened = [named for named in self._cups if self._is_open(named)]
        self.menu.focus = self._cups.index(cup_content.named(saved.cup.id) if saved else opened[-1])

    def controls(self) -> list[Control]:
        return [*self._style.controls(), *super().controls()]

    def hotspots(self) -> list[Hotspot]:
        return [*super().hotspots(), *self._style.hotspots()]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age)
        self._style.draw(surface, "Tournament")
        store = self.app.store
        state = (self.menu.focus, is_arcade(self.app), store[SHELF].value, store[CUP].value, self.under_way)
        self._layer.draw(surface, state, self._paint)
        for named, box in zip(self._cups, self.menu.rects, strict=False):
            if self._is_open(named):
                picture(named.trophy).loop(surface, (box.x + 54, box.y + 124), self.age)
        caption(surface, self.menu.hint, SCREEN.centerx, 332)

    @property
    def under_way(self) -> list[int]:
        """The places in the menu of those other ways to play that have a save."""
        slots = enumerate(self._slots, len(self._cups))
        return [place for place, slot in slots if slot and self.app.store[slot].value]

    def _is_open(self, named: NamedCup) -> bool:
        return self.app.store[SHELF].value.is_open(named.cup, [each.cup for each in self._cups])

    def _choose(self, named: NamedCup, choose: Callable[[NamedCup], object]) -> None:
        saved = self.app.store[CUP].value
        if self._is_open(named) or (saved and saved.cup.id == named.cup.id):
            choose(named)
        else:
            self.app.audio.play("menu_refuse")
            self.app.notices.add(f"{self._key_to(named)}.", seconds=2)

    def _key_to(self, named: NamedCup) -> str:
        return f"Win the {self._cups[self._cups.index(named) - 1].name} first"

    def _paint(self, surface: pygame.Surface) -> None:
        self.menu.draw(surface)
        for place in self.under_way:
            box = self.menu.rects[place]
            badge(surface, pygame.Rect(box.right - 72, box.centery - 7, 66, 15), "UNDER WAY", theme.JADE)
        for place, named in enumerate(self._cups):
            self._draw_card(surface, self.menu.rects[place], named, place == self.menu.focus)

    def _draw_card(self, surface: pygame.Surface, box: pygame.Rect, named: NamedCup, lit: bool) -> None:
        cup, x, is_open = named.cup, box.centerx, self._is_open(named)
        panel(surface, box, theme.CRIMSON if lit else theme.NIGHT, lit)
        draw_text(surface, named.name.upper(), x, box.y + 13, theme.TITLE if is_open else theme.SILVER_TITLE, 0.5)
        framed_portrait(surface, cup.champion.look, (box.right - 102, box.y + 40), LARGE, mirrored=True, lit=lit)
        draw_text(surface, "Held by", x, box.y + 134, theme.MUTED, 0.5)
        draw_text(surface, cup.champion.name.upper(), x, box.y + 146, theme.LARGE, 0.5)
        draw_text(surface, named.about, x, box.y + 171, theme.STRONG, 0.5)
        purse = cup.purse_under(self.app.settings.rules)
        draw_text(surface, f"You may move {purse} points in all.", x, box.y + 184, theme.WARM, 0.5)
        surface.fill(theme.GOLD[1], (box.x + 12, box.y + 201, box.w - 24, 1))
        saved, best = self.app.store[CUP].value, self.app.store[SHELF].value.best_runs(cup.id, is_arcade(self.app))
        if saved and saved.cup.id == cup.id:
            badge(surface, pygame.Rect(x - 50, box.y + 210, 100, 15), "UNDER WAY", theme.JADE)
            draw_text(
                surface, shorten(saved.entrants[saved.you].name, 180, theme.WARM), x, box.y + 231, theme.WARM, 0.5
            )
        elif not is_open:
            picture(named.trophy).draw(surface, (box.x + 54, box.y + 124))
            dim(surface, 0.55, pygame.Rect(box.x + 3, box.y + 34, box.w - 6, 166))
            picture("lock").draw(surface, (x, box.y + 216))
            draw_text(surface, self._key_to(named), x, box.y + 229, theme.STRONG, 0.5)
        else:
            draw_stars(surface, (x, box.y + 216), best[0].stars if best else 0, pitch=18)
            line = f"Best: {FINISHES[best[0].finish]}, with {best[0].monk.name}" if best else "Not entered yet"
            draw_text(surface, shorten(line, box.w - 16, theme.WARM), x, box.y + 230, theme.WARM, 0.5)
