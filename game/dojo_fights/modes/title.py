"""The title screen."""

from functools import partial

import pygame

from dojo_fights import roster
from dojo_fights.app import App
from dojo_fights.modes.exhibition import start_quick_fight, start_versus
from dojo_fights.modes.tournament import start_tournament
from dojo_fights.scenes.dialog import MenuScene, ask
from dojo_fights.scenes.how_to_play import HowToPlayScene
from dojo_fights.scenes.options import open_options
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture
from dojo_fights.window import SCREEN

_GREETERS = ("Li Shan", "Jin Yao")


class TitleScene(MenuScene):
    music = "menu"
    back_label = "Quit"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stage = Stage(app.audio, arena("gate"))
        left, right = (character.look for character in roster.built_in() if character.name in _GREETERS)
        self._stage.actors = [Actor(left, self._stage.arena.left, 1), Actor(right, self._stage.arena.right, -1)]
        buttons = [
            Button("Quick fight", partial(start_quick_fight, app), "One match against the AI.", "menu_quick"),
            Button("Tournament", partial(start_tournament, app), "Eight monks, one champion.", "menu_tournament"),
            Button("Versus", partial(start_versus, app), "Two players, on one keyboard or with pads.", "menu_versus"),
            Button("How to play", lambda: app.push(HowToPlayScene(app)), "The rules on one screen.", "menu_rules"),
            Button("Options", partial(open_options, app), "House rules, sound and full screen.", "menu_quit"),
            Button("Quit", app.quit, "Leave the temple.", "menu_quit"),
        ]
        self.menu = Menu(app.audio, buttons, column(len(buttons), SCREEN.centerx, 164, 140, 22))

    def back(self) -> None:
        ask(self.app, "Quit?", "", "Quit game", self.app.quit)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        picture("logo").loop(surface, (SCREEN.centerx, 68), self.age, rest=1.5)
        self.menu.draw(surface)
        caption(surface, self.menu.hint, SCREEN.centerx, 330)
