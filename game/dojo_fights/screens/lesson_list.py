"""A list of lessons in either rule system, with a mark on those that have been learned."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.lesson_progress import PROGRESS
from dojo_fights.screens.dialog import Dialog
from dojo_fights.screens.teacher_menu import TeacherMenu
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import badge, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text

_BOX = pygame.Rect(290, 34, 330, 308)
_ROW = 21


class ListedLesson(NamedTuple):
    id: str
    title: str
    summary: str
    scene: Callable[[Callable[[], object]], Scene]  # It is given what to call at the end.


class LessonListScene(TeacherMenu):
    """`last` closes the list, and is where the final lesson leads."""

    def __init__(self, app: App, title: str, lessons: Sequence[ListedLesson], last: Button) -> None:
        super().__init__(app)
        self.title, self.lessons, self._last = title, lessons, last
        self.rows = ScrollList(app.audio, _BOX.inflate(-12, -12), _ROW, len(lessons) + 1)
        done = app.store[PROGRESS].reload().lessons
        self.rows.focus = next((place for place, lesson in enumerate(lessons) if lesson.id not in done), 0)

    @property
    def _lesson(self) -> ListedLesson | None:
        return self.lessons[self.rows.focus] if self.rows.focus < len(self.lessons) else None

    def remark(self) -> str:
        return self._lesson.summary if self._lesson else self._last.hint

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
            if place == len(self.lessons):
                picture(self._last.icon or "menu_academy").draw(surface, (row.x + 15, row.centery))
                draw_text(surface, self._last.label, row.x + 32, y, style)
                continue
            lesson = self.lessons[place]
            draw_text(surface, str(place + 1), row.x + 15, y, theme.SILVER_TITLE, 0.5)
            draw_text(surface, lesson.title, row.x + 32, y, style)
            if lesson.id in done:
                badge(surface, pygame.Rect(row.right - 20, y + 2, 15, 11), "✓", theme.JADE)

    def _begin(self) -> None:
        self.app.audio.play("select")
        self.app.back_to(self)
        if lesson := self._lesson:
            self.app.push(lesson.scene(partial(self._finish, lesson)))
        else:
            self._last.run()

    def _finish(self, lesson: ListedLesson) -> None:
        self.app.store[PROGRESS].change(lambda progress: progress.with_lesson(lesson.id))
        self.app.audio.play("victory")
        self.rows.focus += 1
        following, onward = (self._lesson.title, "Next lesson") if self._lesson else (self._last.label, "Go on")
        buttons = [Button(onward, self._begin), Button("All lessons", partial(self.app.back_to, self))]
        self.app.push(_LearnedDialog(self.app, "Learned", buttons, f"{lesson.summary}\n\nNext: {following}"))


class _LearnedDialog(Dialog):
    lets_run = True

    def back(self) -> None:
        """The lesson underneath is over, so there is no going back to it."""
        self.app.pop()
        super().back()
