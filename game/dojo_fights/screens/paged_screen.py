"""A reference of a few pages, under a row of tabs."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text


class PagedScene(Scene):
    """`pages` holds, by title, what paints each page. A page is painted once each time that it is turned to."""

    def __init__(
        self, app: App, title: str, pages: Mapping[str, Callable[[pygame.Surface], None]], arena: str = "gate"
    ) -> None:
        super().__init__(app)
        self._title, self._pages, self._arena = title, list(pages.items()), arena
        self.place = 0
        self.tabs = row(len(pages), SCREEN.centerx, 31, min(116, 625 // len(pages) - 9), 18, 9)
        self._sheet = CachedLayer()

    def controls(self) -> list[Control]:
        turns = steering("Page", lambda dx, _: self._turn_to(self.place + dx), HORIZONTAL)
        onward = [
            Control(action, "", partial(self._turn_to, self.place + step))
            for action, step in ((Action.CONFIRM, 1), (Action.MORE, 1), (Action.PAGE_ON, 1), (Action.PAGE_BACK, -1))
        ]
        return [*turns, *onward, Control(Action.BACK, "Back", self.back), Control(Action.HELP, "", self.back)]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(tab, partial(self._turn_to, place)) for place, tab in enumerate(self.tabs)]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self._title, self._arena)
        for place, ((title, _), tab) in enumerate(zip(self._pages, self.tabs, strict=True)):
            lit = place == self.place
            panel(surface, tab, theme.CRIMSON if lit else theme.NIGHT, lit)
            draw_text(surface, title.upper(), tab.centerx, tab.y + 5, theme.HEADING if lit else theme.QUIET_STRONG, 0.5)
        self._sheet.draw(surface, self.place, self._pages[self.place][1])

    def _turn_to(self, place: int) -> None:
        self.app.audio.play("menu_move")
        self.place = place % len(self.tabs)
