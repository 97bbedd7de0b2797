"""The title screen."""

import importlib
from functools import partial

import pygame

from dojo_fights import roster
from dojo_fights.app import App
from dojo_fights.scenes.dialog import MenuScene, ask
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture
from dojo_fights.window import SCREEN

_GREETERS = ("Li Shan", "Jin Yao")
_ATTRACT_AFTER_SECONDS = 25

# A mode is imported when it is chosen, so that the title comes up at once.
_MODES = (
    ("Quick fight", "quick", "modes.exhibition:start_quick_fight", "One match against the AI."),
    ("Tournament", "tournament", "modes.tournament:start_tournament", "Eight monks, one champion."),
    ("Campaign", "campaign", "campaign.mode:start_campaign", "The Three Brothers: lead five monks to the summit."),
    ("Versus", "versus", "modes.exhibition:start_versus", "Two players, on one keyboard or with pads."),
    ("Party", "party", "party.mode:start_party", "Drafts, blind builds, brackets and king of the ring."),
    ("Weapons Court", "court", "court.mode:start_court", "Swords, bows and chi, by the wuxia rules."),
    ("Builder", "builder", "builder.mode:start_builder", "Spend twenty points on a monk of your own."),
    ("Academy", "academy", "academy.mode:start_academy", "Lessons, riddles and the rules lab."),
    ("Replays", "replays", "replays.mode:start_replays", "Watch past matches, and check the dice."),
    ("Records", "records", "campaign.mode:start_records", "Belts, high scores and what they have unlocked."),
    ("Options", "options", "scenes.options:open_options", "House rules, sound, controls and comfort."),
)


def _open(app: App, entry: str) -> None:
    module, function = entry.split(":")
    getattr(importlib.import_module(f"dojo_fights.{module}"), function)(app)


class TitleScene(MenuScene):
    music = "menu"
    back_label = "Quit"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stage = Stage(app.audio, arena("gate"))
        left, right = (character.look for character in roster.built_in() if character.name in _GREETERS)
        self._stage.actors = [Actor(left, self._stage.arena.left, 1), Actor(right, self._stage.arena.right, -1)]
        buttons = [
            Button(label, partial(_open, app, entry), hint, f"menu_{icon}") for label, icon, entry, hint in _MODES
        ]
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
            _open(self.app, "replays.attract:start_attract")

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        picture("logo").loop(surface, (SCREEN.centerx, 68), self.age, rest=1.5)
        self.menu.draw(surface)
        caption(surface, self.menu.hint, SCREEN.centerx, 330)
