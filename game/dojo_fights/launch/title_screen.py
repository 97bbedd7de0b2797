"""The title screen."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import characters
from dojo_fights.launch.title_menu import LEADING, OTHERS, TitleEntry, TitleGroup
from dojo_fights.screens.dialog import MenuScene, ask
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, column, row
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture

_TITLE_MONKS = ("Li Shan", "Jin Yao")
_ATTRACT_AFTER_SECONDS = 25
_TOP, _WIDTH, _TALL = 172, 256, 27
_GROUPS_Y = 302


class TitleScene(MenuScene):
    """A group opens in place of the menu, and closes again once something in it is chosen."""

    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stage = Stage(app.audio, arena("gate"))
        left, right = (character.look for character in characters.built_in() if character.name in _TITLE_MONKS)
        self._stage.actors = [Actor(left, self._stage.arena.left, 1), Actor(right, self._stage.arena.right, -1)]
        rects = column(len(LEADING), SCREEN.centerx, _TOP, _WIDTH, _TALL)
        rects += row(len(OTHERS), SCREEN.centerx, _GROUPS_Y, 104, gap=4)
        self._main = Menu(app.audio, [*map(self._button, (*LEADING, *OTHERS))], rects, len(LEADING))
        self._group: TitleGroup | None = None
        self._close_group()

    def back(self) -> None:
        if self._group:
            self.app.audio.play("menu_back")
            self._close_group()
        else:
            ask(self.app, "Quit?", "", "Quit game", self.app.quit)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.update(seconds)
        if self.app.idle_seconds > _ATTRACT_AFTER_SECONDS:
            self.app.idle_seconds = 0
            self.app.start_mode("attract")

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        picture("logo").loop(surface, (SCREEN.centerx, 68), self.age, rest=1.5)
        if self._group:
            caption(surface, self._group.label.upper(), SCREEN.centerx, self.menu.rects[0].y - 14, theme.HEADING)
        self.menu.draw(surface)
        caption(surface, self.menu.hint, SCREEN.centerx, 332)

    def _button(self, item: TitleEntry | TitleGroup) -> Button:
        run = partial(self._open, item) if isinstance(item, TitleGroup) else partial(self._start, item.mode)
        return Button(item.label, run, item.hint, item.icon)

    def _start(self, mode: str) -> None:
        self._close_group()
        self.app.start_mode(mode)

    def _open(self, group: TitleGroup) -> None:
        count = len(group.entries)
        rects = column(count, SCREEN.centerx, _TOP, _WIDTH, _TALL, gap=3)
        self.menu = Menu(self.app.audio, [*map(self._button, group.entries)], rects, count)
        self._group, self.back_label = group, "Back"

    def _close_group(self) -> None:
        self.menu, self._group, self.back_label = self._main, None, "Quit"
