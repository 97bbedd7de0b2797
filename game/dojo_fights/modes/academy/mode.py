"""The Academy's main menu."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.lesson_progress import PROGRESS
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_fights.modes.academy.content import lessons, riddle_entries
from dojo_fights.modes.academy.lab.screen import open_lab
from dojo_fights.modes.academy.lessons.screen import LessonScene
from dojo_fights.modes.academy.riddles.list_screen import RiddleListScene, stars_earned
from dojo_fights.screens.lesson_list import LessonListScene, ListedLesson
from dojo_fights.screens.teacher_menu import TeacherMenu
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import meter, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules.unarmed.riddles import MOST_STARS


def start_academy(app: App) -> None:
    app.push(AcademyScene(app))


def _list_lessons(app: App) -> None:
    listed = [ListedLesson(each.id, each.title, each.summary, partial(LessonScene, app, each)) for each in lessons()]
    hint = "Swords and chi go by other rules. They are taught in the Weapons Court."
    weapons = Button("Weapon lessons", partial(app.start_mode, "court_lesson"), hint, "menu_court")
    app.push(LessonListScene(app, "Lessons", listed, weapons))


class AcademyScene(TeacherMenu):
    title = "Academy"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        buttons = [
            Button(
                "Lessons",
                partial(_list_lessons, app),
                "New here? Step into the ring. A few short lessons, and you will know every rule.",
                "menu_academy",
            ),
            Button(
                "Rules lab",
                lambda: open_lab(app),
                "Take any two monks apart. Change a stat, set a die, and watch the odds answer.",
                "menu_lab",
            ),
            Button(
                "Riddles",
                lambda: app.push(RiddleListScene(app)),
                "No dice, so no excuses. Move a few points, and find the best answer there is.",
                "menu_riddles",
            ),
            Button(
                "The rules",
                lambda: app.push(HowToPlayScene(app)),
                "Every rule, written down. These pages are one key away in any fight.",
                "menu_rules",
            ),
        ]
        self.menu = Menu(app.audio, buttons, column(len(buttons), 455, 38, 330, 68, 8))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        progress = self.app.store[PROGRESS].value
        learned = sum(lesson.id in progress.lessons for lesson in lessons())
        notes = (
            ("Played in the ring, about a minute each", (learned, len(lessons()), "learned")),
            ("Any situation, with every chance worked out", None),
            ("Scored on exact odds", (stars_earned(progress), MOST_STARS * len(riddle_entries()), "stars")),
            ("To look things up", None),
        )
        for place, (button, box, (note, count)) in enumerate(zip(self.menu.items, self.menu.rects, notes, strict=True)):
            focused = place == self.menu.focus
            panel(surface, box, theme.CRIMSON if focused else theme.NIGHT, focused)
            assert isinstance(button, Button) and button.icon
            icon = pygame.transform.scale_by(picture(button.icon).frames[0], 2)
            surface.blit(icon, icon.get_rect(center=(box.x + 34, box.centery - focused * (round(self.age * 3) % 2))))
            x, y = box.x + 64, box.y + (11 if count else 18)
            draw_text(surface, button.label.upper(), x, y, theme.TITLE if focused else theme.SILVER_TITLE)
            draw_text(surface, note, x, y + 22, theme.WARM if focused else theme.MUTED)
            if count:
                done, of, what = count
                meter(surface, pygame.Rect(x, y + 37, 150, 7), done / of)
                draw_text(surface, f"{done} of {of} {what}", x + 158, y + 37, theme.BODY)
