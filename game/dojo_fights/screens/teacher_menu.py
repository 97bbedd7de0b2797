"""A menu on whose left Master Pei stands, and remarks on whatever is in focus."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import MenuScene
from dojo_fights.screens.teacher import NAME, Teacher
from dojo_fights.stage.actor import Actor
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import LARGE

ARENA = "courtyard"
_SPEECH = pygame.Rect(20, 38, 256, 96)


class TeacherMenu(MenuScene):
    music = "menu"
    title: str

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.teacher = Teacher(_SPEECH.w - 106)
        self._master = Actor(self.teacher.look, (_SPEECH.centerx, 300), 1, "stand")
        self._master.play("bow", then="stand")

    def remark(self) -> str:
        return self.menu.hint

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.teacher.say(self.remark())
        self.teacher.update(seconds)
        self._master.update(seconds)
        self._master.cues.clear()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self.title, ARENA)
        self._master.draw_shadow(surface)
        self._master.draw(surface)
        panel(surface, _SPEECH, lit=True)
        self.teacher.draw_face(surface, (_SPEECH.x + 6, _SPEECH.y + 6), LARGE)
        draw_text(surface, NAME.upper(), _SPEECH.x + 98, _SPEECH.y + 10, theme.HEADING)
        self.teacher.draw_words(surface, _SPEECH.x + 98, _SPEECH.y + 25)
