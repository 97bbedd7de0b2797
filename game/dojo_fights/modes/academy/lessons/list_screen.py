"""The list of lessons."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.reference.exhibits import draw_tag
from dojo_fights.modes.academy.content import lessons
from dojo_fights.modes.academy.lessons.screen import LessonScene
from dojo_fights.modes.academy.menu_base import AcademyMenu
from dojo_fights.modes.academy.progress import PROGRESS
from dojo_fights.screens.dialog import Dialog
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text

WEAPONS = "Weapons: the Lesson"
_WEAPONS_SUMMARY = "Swords and chi go by other rules. They are taught in the Weapons Court."
_BOX = pygame.Rect(290, 34, 330, 308)
_ROW = 21


class LessonListScene(AcademyMenu):
    title = "Lessons"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rows = ScrollList(app.audio, _BOX.inflate(-12, -12), _ROW, len(lessons()) + 1)
        done = app.store[PROGRESS].reload().lessons
        self.rows.focus = next((place for place, lesson in enumerate(lessons()) if lesson.id not in done), 0)

    def remark(self) -> str:
        return lessons()[self.rows.focus].summary if self.rows.focus < len(lessons()) else _WEAPONS_SUMMARY

    def controls(self) -> list[Control]:
        return [
            *self.rows.controls(),
            Control(Action.CONFIRM, "Begin", self._begin),
            Control(Action.BACK, "Back", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return self.rows.hotspots(self._begin)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        panel(surface, _BOX)
        done = self.app.store[PROGRESS].value.lessons
        for place, row in self.rows.draw(surface):
            style, y = theme.TITLE if place == self.rows.focus else theme.SPOKEN, row.centery - 8
            if place == len(lessons()):
                picture("menu_court").draw(surface, (row.x + 15, row.centery))
                draw_text(surface, WEAPONS, row.x + 32, y, style)
                continue
            lesson = lessons()[place]
            draw_text(surface, str(place + 1), row.x + 15, y, theme.SILVER_TITLE, 0.5)
            draw_text(surface, lesson.title, row.x + 32, y, style)
            if lesson.id in done:
                draw_tag(surface, "✓ DONE", row.right - 6, y + 2, theme.JADE, 1)

    def _begin(self) -> None:
        self.app.audio.play("select")
        self.app.back_to(self)
        if self.rows.focus < len(lessons()):
            self.app.push(LessonScene(self.app, lessons()[self.rows.focus], self._finish))
        else:
            self.app.start_mode("court_lesson")

    def _finish(self) -> None:
        lesson = lessons()[self.rows.focus]
        self.app.store[PROGRESS].change(lambda progress: progress.with_lesson(lesson.id))
        self.app.audio.play("victory")
        self.rows.focus += 1
        following = lessons()[self.rows.focus].title if self.rows.focus < len(lessons()) else WEAPONS
        buttons = [Button("Next lesson", self._begin), Button("All lessons", partial(self.app.back_to, self))]
        self.app.push(_LearnedDialog(self.app, "Learned", buttons, f"{lesson.summary}\n\nNext: {following}"))


class _LearnedDialog(Dialog):
    lets_run = True

    def back(self) -> None:
        """The lesson underneath is over, so there is no going back to it."""
        self.app.pop()
        super().back()
