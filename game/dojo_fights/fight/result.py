"""The end of a match, over the winner's pose."""

from collections.abc import Sequence

import pygame

from dojo_fights.fight.scene import FightScene
from dojo_fights.input.actions import Action, Control, Hotspot
from dojo_fights.scene import Scene
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text
from dojo_fights.window import SCREEN

_BOX = pygame.Rect(4, 292, 632, 55)
_DEAF_SECONDS = 0.6  # So that a press meant for the fight does not dismiss its result.


class ResultScene(Scene):
    """Back does what the last button does."""

    overlay = True
    lets_run = True

    def __init__(self, fight: FightScene, buttons: Sequence[Button]) -> None:
        super().__init__(fight.app)
        winner, bill, score = fight.series.winner, fight.bill, fight.series.score
        assert winner is not None
        self._fight, self._leave = fight, buttons[-1]
        self._headline = f"{bill.names[winner].upper()} WINS"
        if fight.series.wins_needed > 1:
            self._headline += f" {score[winner]}-{score[winner.other]}"
        width = min(140, (_BOX.w - 16) // len(buttons) - 6)
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, _BOX.y + 28, width))
        mood = "defeat" if list(bill.humans) == [winner.other] else "victory"
        fight.ring.hud.shows_choices = False
        fight.ring.announcer.say(mood, float("inf"))
        self.app.audio.play(mood)

    def controls(self) -> list[Control]:
        if self.age < _DEAF_SECONDS:
            return []
        log = Control(Action.MORE, "Log", self._fight.open_log)
        return [*self.menu.controls(), log, Control(Action.BACK, self._leave.label, self._leave.run)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.age >= _DEAF_SECONDS else []

    def draw(self, surface: pygame.Surface) -> None:
        panel(surface, _BOX, lit=True)
        draw_text(surface, self._headline, SCREEN.centerx, _BOX.y + 7, theme.TITLE, 0.5)
        self.menu.draw(surface)
