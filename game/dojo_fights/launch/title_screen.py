"""The title screen."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import characters
from dojo_fights.screens.dialog import MenuScene, ask
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture

_TITLE_MONKS = ("Li Shan", "Jin Yao")
_ATTRACT_AFTER_SECONDS = 25

# A label, a key of `entry_points.MODES` that also names the icon, and a hint.
_MODES = (
    ("Quick fight", "quick", "One match against the AI."),
    ("Tournament", "tournament", "Eight monks, one champion."),
    ("Campaign", "campaign", "The Three Brothers: lead five monks to the summit."),
    ("Versus", "versus", "Two players, on one keyboard or with pads."),
    ("Party", "party", "Drafts, blind builds, brackets and king of the ring."),
    ("Weapons Court", "court", "Swords, bows and chi, by the wuxia rules."),
    ("Builder", "builder", "Spend twenty points on a monk of your own."),
    ("Academy", "academy", "Lessons, riddles and the rules lab."),
    ("Replays", "replays", "Watch past matches, and check the dice."),
    ("Records", "records", "Belts, high scores and what they have unlocked."),
    ("Options", "options", "House rules, sound, controls and comfort."),
)


class TitleScene(MenuScene):
    music = "menu"
    back_label = "Quit"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stage = Stage(app.audio, arena("gate"))
        left, right = (character.look for character in characters.built_in() if character.name in _TITLE_MONKS)
        self._stage.actors = [Actor(left, self._stage.arena.left, 1), Actor(right, self._stage.arena.right, -1)]
        buttons = [Button(label, partial(app.start_mode, mode), hint, f"menu_{mode}") for label, mode, hint in _MODES]
        buttons.append(Button("Quit", app.quit, "Leave the temple.", "menu_quit"))
        half = len(buttons) // 2
        rects = [rect for x in (254, 386) for rect in column(half, x, 174, 126, 20)]
        self.menu = Menu(app.audio, buttons, rects)

    def back(self) -> None:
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
        self.menu.draw(surface)
        caption(surface, self.menu.hint, SCREEN.centerx, 330)
