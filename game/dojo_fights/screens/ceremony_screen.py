"""A champion is honoured."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.characters import Person
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.announcer import Announcer
from dojo_fights.stage.clock import Script, ScriptClock
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.input.actions import Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait

_PODIUM = (320, 250)
_BOX = pygame.Rect(4, 292, 632, 55)
_CONFETTI = ("#ffd656", "#f5705a", "#fffbee", "#8fdc8e", "#7fb0ec")
_IGNORE_INPUT_SECONDS = 1.0


@dataclass(frozen=True)
class Honours:
    champion: Person
    citation: str
    beaten: Sequence[Person]  # The first two come to bow.
    arena: str = "dojo"
    trophy: str = "trophy"
    cheered: bool = True  # Not for an AI who beat the people playing: he gets a gong and a bow.


class CeremonyScene(MenuScene):
    """Back does what the last button does."""

    music = "ceremony"

    def __init__(self, app: App, honours: Honours, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self.honours, self._leave, self.back_label = honours, buttons[-1].run, buttons[-1].label
        if not honours.cheered:
            self.music = "menu"
        self._stage = Stage(app.audio, arena(honours.arena), app.settings.calm)
        self._champion = Actor(honours.champion.look, _PODIUM, 1, "stand")
        floor = self._stage.arena.left[1]
        self._stage.actors = [
            Actor(rival.look, (SCREEN.centerx - 165 * facing, floor), facing, "stand")
            for rival, facing in zip(honours.beaten, (-1, 1), strict=False)
        ]
        self._announcer = Announcer(centre_y=48)
        self._clock = ScriptClock(self._stage)
        self._clock.run(self._script())
        self.menu = Menu(app.audio, buttons, row(len(buttons), _BOX.right - 8 - 61 * len(buttons), _BOX.y + 17, 116))

    def controls(self) -> list[Control]:
        return super().controls() if self.age > _IGNORE_INPUT_SECONDS else []

    def hotspots(self) -> list[Hotspot]:
        return super().hotspots() if self.age > _IGNORE_INPUT_SECONDS else []

    def back(self) -> None:
        self._leave()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock.update(seconds)
        self._announcer.update(seconds)
        self._champion.update(seconds)
        self._champion.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        picture("podium").draw(surface, _PODIUM)
        picture(self.honours.trophy).loop(surface, (_PODIUM[0] + 92, _PODIUM[1] + 28), self.age)
        self._champion.draw(surface)
        if self.honours.cheered:
            self._draw_confetti(surface)
        self._announcer.draw(surface)
        champion, room = self.honours.champion, self.menu.rects[0].x - 70
        panel(surface, _BOX, lit=True)
        framed_portrait(surface, champion.look, (_BOX.x + 8, _BOX.y + 7), SMALL, Mood.TRIUMPHANT)
        draw_text(surface, shorten(champion.name.upper(), room, theme.TITLE), _BOX.x + 57, _BOX.y + 11, theme.TITLE)
        draw_text(surface, shorten(self.honours.citation, room, theme.WARM), _BOX.x + 57, _BOX.y + 34, theme.WARM)
        self.menu.draw(surface)

    def _script(self) -> Script:
        stage = self._stage
        stage.sound("gong")
        if not self.honours.cheered:
            stage.gloom = 0.45
            yield self._champion.play("bow", then="stand")
            return
        stage.cheer_left = math.inf
        yield max((actor.play("bow", then="stand") for actor in stage.actors), default=0) * 0.6
        yield self._champion.play("ready")
        self._champion.play("victory", then="victory_loop")
        self._announcer.say("champion", math.inf)
        stage.sound("crowd_cheer")
        while True:
            at = stage.cosmetics.randint(50, 590), stage.cosmetics.randint(50, 150)
            stage.spawn("firework", at)
            stage.sound("firework", at[0])
            yield stage.cosmetics.uniform(0.3, 0.7) + min(self.age / 10, 2)

    def _draw_confetti(self, surface: pygame.Surface) -> None:
        for piece in range(90):
            fallen = self.age * (34 + piece * 37 % 30) - piece * 53 % 290
            if fallen > 0:
                flutter = math.sin(self.age * 3 + piece)
                x = piece * 181 % SCREEN.w + round(8 * flutter)
                surface.fill(_CONFETTI[piece % len(_CONFETTI)], (x, fallen % 290, 3 if abs(flutter) > 0.5 else 1, 2))
