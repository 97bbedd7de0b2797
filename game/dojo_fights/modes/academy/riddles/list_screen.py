"""Every riddle, with the stars earned on it so far."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.lesson_progress import PROGRESS, LessonProgress
from dojo_fights.fights.unarmed.reference.exhibits import draw_stars
from dojo_fights.modes.academy.content import character_of, riddle_entries
from dojo_fights.modes.academy.riddles.screen import RiddleScene, task
from dojo_fights.screens.teacher_menu import TeacherMenu
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import SMALL, Mood, portrait
from dojo_rules.unarmed.riddles import MOST_STARS

_COLUMNS = 6
_FIRST = pygame.Rect(290, 38, 51, 56)
_PITCH = 56, 61


def stars_earned(progress: LessonProgress) -> int:
    return sum(progress.stars.get(entry.id, 0) for entry in riddle_entries())


class RiddleListScene(TeacherMenu):
    title = "Riddles"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        buttons = [Button(entry.title, partial(self._open, place)) for place, entry in enumerate(riddle_entries())]
        cells = [_FIRST.move(at % _COLUMNS * _PITCH[0], at // _COLUMNS * _PITCH[1]) for at in range(len(buttons))]
        self.menu = Menu(app.audio, buttons, cells)
        stars = app.store[PROGRESS].reload().stars
        self.menu.focus = next((place for place, entry in enumerate(riddle_entries()) if not stars.get(entry.id)), 0)

    def remark(self) -> str:
        entry = riddle_entries()[self.menu.focus]
        return f"“{entry.title}”\n{task(entry.riddle)}"

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        progress = self.app.store[PROGRESS].value
        for place, (entry, cell) in enumerate(zip(riddle_entries(), self.menu.rects, strict=True)):
            focused, stars = place == self.menu.focus, progress.stars.get(entry.id, 0)
            panel(surface, cell, theme.CRIMSON if focused else theme.NIGHT, focused)
            face = portrait(
                character_of(entry.riddle.rivals[0]).look, SMALL, Mood.BEATEN if stars else Mood.DETERMINED, True
            )
            surface.blit(face, (cell.right - SMALL - 3, cell.y + 3))
            draw_text(surface, str(place + 1), cell.x + 4, cell.y + 5, theme.HEADING if focused else theme.STRONG)
            if len(entry.riddle.rivals) > 1:
                draw_text(surface, f"×{len(entry.riddle.rivals)}", cell.x + 4, cell.y + 30, theme.OUTLINED)
            draw_stars(surface, cell.centerx, cell.bottom - 10, stars, MOST_STARS)
            if focused:
                pygame.draw.rect(surface, theme.GOLD[4], cell.inflate(4, 4), 1, border_radius=3)
        caption(surface, f"★ {stars_earned(progress)} of {MOST_STARS * len(riddle_entries())}", 148, 322, theme.HEADING)

    def _open(self, place: int) -> None:
        self.menu.focus = place
        self.app.back_to(self)
        following = partial(self._open, place + 1) if place + 1 < len(riddle_entries()) else None
        self.app.push(RiddleScene(self.app, riddle_entries()[place], following))
