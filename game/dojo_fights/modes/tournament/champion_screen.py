"""A cup's champion has his say, in his own arena and beside his cup."""

from collections.abc import Callable

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.characters import distinct_from
from dojo_fights.modes.tournament.entered_cup import EnteredCup
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.panels import panel, paragraph, screen_title
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text
from dojo_fights.widgets.portraits import LARGE, framed_portrait

_BOX = pygame.Rect(8, 282, 624, 62)
_SPOKEN = Style(theme.STRONG.colours, bold=True)
_FLOOR = 268
_IGNORE_INPUT_SECONDS = 0.3


class ChampionScene(Scene):
    music = "final"

    def __init__(self, app: App, cup: EnteredCup, title: str, words: str, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._cup, self._title, self.words, self._then = cup, title, words, then
        you, champion = cup.run.you, cup.run.cup.champion
        self._stage = self.animate(Stage(app.audio, arena(cup.named.home), app.settings.calm))
        self._stage.actors = [
            Actor(you.look, (180, _FLOOR), 1, "stand"),
            Actor(distinct_from(champion.look, you.look), (460, _FLOOR), -1, "stand"),
        ]
        self._stage.actors[0].walk_in(1.2)
        self._stage.actors[1].play("victory", then="victory_loop")
        self._stage.sound("gong")
        self._speech = CachedLayer(pygame.Rect(0, 250, 640, 98))

    def controls(self) -> list[Control]:
        if self.age < _IGNORE_INPUT_SECONDS:
            return []
        return [Control(Action.CONFIRM, "Continue", self._then), Control(Action.BACK, "Back", self.back)]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._then)] if self.age >= _IGNORE_INPUT_SECONDS else []

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        picture("podium").draw(surface, (SCREEN.centerx, 236))
        picture(self._cup.named.trophy).loop(surface, (SCREEN.centerx, 238), self.age)
        screen_title(surface, self._title.upper())
        self._speech.draw(surface, None, self._draw_speech)

    def _draw_speech(self, surface: pygame.Surface) -> None:
        champion = self._cup.run.cup.champion
        panel(surface, _BOX, lit=True)
        framed_portrait(surface, champion.look, (_BOX.right - 90, _BOX.bottom - 90), LARGE, mirrored=True)
        used = draw_text(surface, champion.name.upper(), _BOX.x + 12, _BOX.y + 8, theme.TITLE)
        holder = f"{champion.epithet}, who holds the {self._cup.named.name}"
        draw_text(surface, holder, _BOX.x + 22 + used, _BOX.y + 14, theme.MUTED)
        paragraph(surface, self.words, _BOX.x + 12, _BOX.y + 31, _BOX.w - 116, _SPOKEN)
