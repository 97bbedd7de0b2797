"""A presenter's tour of any rule system: a picture and a few large words at each step, in chapters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Protocol

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.screens.teacher import SpeechBand, draw_progress, draw_title_tab, title_tab
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, panel
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text

_CHAPTER_ROW, _MOST_ROWS = 23, 12
_SLIDES_TO_A_SWEEP = 4  # Each that is over holds a few megabytes until then.


class Slide(Protocol):
    """What a step shows. The words cover `teacher.BAND`, and the chapter's name the left corner above it."""

    def update(self, seconds: float, /) -> None: ...
    def draw(self, surface: pygame.Surface, /) -> None: ...


@dataclass(frozen=True)
class TourStep:
    """`slide` is called on every arrival, so a step looks the same from whichever way it is reached."""

    chapter: str
    words: Callable[[], str]
    slide: Callable[[], Slide]
    open_lab: Callable[[], object]  # Pushes the lab, set to this step's situation.


class PresenterScene(Scene):
    """Nothing waits for an animation: a press always turns the page."""

    music = "menu"

    def __init__(self, app: App, steps: Sequence[TourStep]) -> None:
        super().__init__(app)
        self.steps, self.teacher = steps, SpeechBand()
        chapters = groupby(range(len(steps)), lambda place: steps[place].chapter)
        self.chapters = [list(places) for _, places in chapters]
        self._slides_made = 0
        self.go_to(0)

    @property
    def step(self) -> TourStep:
        return self.steps[self.place]

    @property
    def chapter(self) -> int:
        return next(number for number, places in enumerate(self.chapters) if self.place in places)

    def go_to(self, place: int) -> None:
        self.place: int = place
        self._slides_made += 1
        if self._slides_made % _SLIDES_TO_A_SWEEP == 0:
            self.app.tidy_up()
        self.slide = self.step.slide()
        self.teacher.say(self.step.words())

    def controls(self) -> list[Control]:
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        return [
            Control(Action.LEFT, "Previous", back),
            Control(Action.RIGHT, "Next", on),
            Control(Action.FIST, "Play again", partial(self.go_to, self.place)),
            Control(Action.KICK, "Open in the lab", self.step.open_lab),
            Control(Action.MORE, "Chapters", self._list_chapters),
            Control(Action.BACK, "Leave", self.back),
            *(Control(action, "", back) for action in (Action.PAGE_BACK, Action.UP)),
            *(Control(action, "", on) for action in (Action.PAGE_ON, Action.DOWN, Action.CONFIRM)),
        ]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(title_tab(self.step.chapter), self._list_chapters), Hotspot(SCREEN, partial(self._turn, 1))]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.teacher.update(seconds)
        self.slide.update(seconds * self.app.pace)

    def draw(self, surface: pygame.Surface) -> None:
        self.slide.draw(surface)
        draw_title_tab(surface, self.step.chapter)
        self.teacher.draw(surface)
        draw_progress(surface, [len(places) for places in self.chapters], self.place)

    def _turn(self, step: int) -> None:
        """It stops at either end, so that one click too many does not close the tour in front of a room."""
        if 0 <= self.place + step < len(self.steps):
            self.app.audio.play("menu_move")
            self.go_to(self.place + step)

    def _list_chapters(self) -> None:
        self.app.audio.play("menu_confirm")
        self.app.push(ChapterListScene(self.app, self))


class ChapterListScene(Scene):
    overlay = True

    def __init__(self, app: App, tour: PresenterScene) -> None:
        super().__init__(app)
        self._tour = tour
        height = _CHAPTER_ROW * min(_MOST_ROWS, len(tour.chapters))
        self._box = pygame.Rect(0, 0, 400, height + 44)
        self._box.center = SCREEN.centerx, SCREEN.centery - 6
        area = pygame.Rect(self._box.x + 8, self._box.y + 36, self._box.w - 16, height)
        self.rows = ScrollList(app.audio, area, _CHAPTER_ROW, len(tour.chapters))
        self.rows.focus_on(tour.chapter)

    def controls(self) -> list[Control]:
        return [
            *self.rows.controls(),
            Control(Action.CONFIRM, "Go there", self._go),
            Control(Action.BACK, "Back", self.back),
            Control(Action.MORE, "", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return self.rows.hotspots(self._go)

    def draw(self, surface: pygame.Surface) -> None:
        dim(surface, 0.65)
        panel(surface, self._box, lit=True)
        draw_text(surface, "CHAPTERS", SCREEN.centerx, self._box.y + 12, theme.TITLE, 0.5)
        for number, row in self.rows.draw(surface):
            name = self._tour.steps[self._tour.chapters[number][0]].chapter
            style = theme.TITLE if number == self.rows.focus else theme.SILVER_TITLE
            draw_text(surface, str(number + 1), row.x + 34, row.y + 4, style, 1)
            draw_text(surface, name, row.x + 46, row.y + 4, theme.SPOKEN)
            if number == self._tour.chapter:
                draw_text(surface, "◀", row.right - 10, row.y + 4, theme.TITLE, 1)

    def _go(self) -> None:
        self.app.audio.play("menu_confirm")
        self.app.pop()
        self._tour.go_to(self._tour.chapters[self.rows.focus][0])
