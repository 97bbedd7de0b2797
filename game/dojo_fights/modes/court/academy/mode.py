"""The three ways in: the list of lessons, the presenter's tour and the lab."""

from collections.abc import Callable
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.lesson_progress import PROGRESS
from dojo_fights.fights.armed.preferences import LESSONS_CUP, PREFERENCES
from dojo_fights.modes.court.academy.content import CourtLesson, court_lessons, situations, tour_chapters
from dojo_fights.modes.court.academy.figures import fill
from dojo_fights.modes.court.academy.lab_screen import ArmedLabScene, open_lab_at
from dojo_fights.modes.court.academy.lab_setup_screen import LabSetupScene
from dojo_fights.modes.court.academy.lab_terms import LabTerms
from dojo_fights.modes.court.academy.lesson_screen import CourtLessonScene
from dojo_fights.modes.court.academy.staged_court import StagedCourt
from dojo_fights.modes.court.academy.staging import staged
from dojo_fights.screens.lesson_list import LessonListScene, ListedLesson
from dojo_fights.screens.presenter import PresenterScene, TourStep
from dojo_fights.ui.menu import Button

_LEAD_IN = 1.5  # Seconds for the room to read, and look up.


def start_lessons(app: App) -> None:
    def scene(lesson: CourtLesson, on_end: Callable[[], object]) -> Scene:
        def finish() -> None:
            on_end()
            if {each.id for each in court_lessons()} <= {*app.store[PROGRESS].value.lessons}:
                app.store[PREFERENCES].change(lambda preferences: preferences.having_won(LESSONS_CUP))

        return CourtLessonScene(app, lesson, finish)

    listed = [ListedLesson(each.id, each.title, each.summary, partial(scene, each)) for each in court_lessons()]
    hint = "Any fighters, in any situation, one roll at a time. Set the dice, and take anything back."
    lab = Button("The armed lab", partial(start_lab, app), hint, "menu_lab")
    app.push(LessonListScene(app, "Weapon lessons", listed, lab))


def start_lab(app: App) -> None:
    first = LabTerms.of(next(iter(situations())))
    app.push(LabSetupScene(app, first, lambda terms: app.replace(ArmedLabScene(app, terms, terms.opening_keys))))


def start_tour(app: App) -> None:
    court = StagedCourt(app)

    def tour_step(chapter: CourtLesson, place: int) -> TourStep:
        """It is staged only when it is reached, so that the tour opens at once."""
        found = partial(staged, chapter, place)

        def slide() -> StagedCourt:
            court.play(*found(), _LEAD_IN)
            return court

        return TourStep(
            chapter.title,
            lambda: fill(found().step.say, found().end.shown),
            slide,
            lambda: open_lab_at(app, found().end),
        )

    steps = [tour_step(chapter, place) for chapter in tour_chapters() for place in range(len(chapter.steps))]
    app.push(PresenterScene(app, steps))
