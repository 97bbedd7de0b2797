"""One wuxia lesson: a staged fight, Master Pei's words below it, and at times a few real cards to choose from."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.armed.character_sheet import open_sheet
from dojo_fights.fights.armed.play.card_text import face_of
from dojo_fights.fights.armed.play.cards import PLAIN_TALL, TALL, card_picture
from dojo_fights.fights.armed.play.headings import headings
from dojo_fights.fights.armed.rules_screen import rules_control
from dojo_fights.modes.court.academy.boards import PLACES
from dojo_fights.modes.court.academy.content import Branch, CourtLesson
from dojo_fights.modes.court.academy.figures import fill
from dojo_fights.modes.court.academy.lab_screen import open_lab_at
from dojo_fights.modes.court.academy.staged_court import StagedCourt
from dojo_fights.modes.court.academy.staging import StagedStep, outcome, route_to, staged
from dojo_fights.screens.teacher import BAND, SpeechBand, draw_progress, draw_title_tab
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.menu import Button, Menu, column
from dojo_fights.ui.panels import arrow

_LEAD_IN = 0.8  # Seconds to start reading before anyone moves.


class LessonCards(Menu):
    """The step's cards as the fight itself would print them, beside whoever has to choose. Each label is a key."""

    def __init__(self, app: App, asked: StagedStep, take: Callable[[Branch], object]) -> None:
        fight, cards = asked.end.fight(), asked.step.cards
        prompt = fight.prompt
        assert prompt
        self.side = fight.now.fighters[prompt.who].side
        options = [route_to(card.play[0], prompt.options)[-1] for card in cards]
        self._faces = [face_of(option, prompt, fight.now, hide_odds=False) for option in options]
        place = PLACES[self.side]
        self._headings = headings(self._faces, place.w)
        rects = column(len(cards), place.centerx, place.y, place.w, PLAIN_TALL if len(cards) < 3 else TALL, 3)
        super().__init__(app.audio, [Button(card.play[0], partial(take, card)) for card in cards], rects)

    def draw(self, surface: pygame.Surface) -> None:
        for place, (face, rect, heading) in enumerate(zip(self._faces, self.rects, self._headings, strict=True)):
            surface.blit(card_picture(face, rect.size, place == self.focus, self.side, heading), rect.move(-1, -1))


class CourtLessonScene(Scene):
    music = "menu"

    def __init__(self, app: App, lesson: CourtLesson, on_end: Callable[[], object]) -> None:
        super().__init__(app)
        self.lesson, self._on_end = lesson, on_end
        self.teacher, self.court = self.animate(SpeechBand()), StagedCourt(app)
        self._go_to(0)

    @property
    def choosing(self) -> bool:
        """The cards wait for the roll that they answer."""
        return bool(self.staged.step.cards) and self.taken is None and not self.court.director.busy

    def controls(self) -> list[Control]:
        if self.choosing:
            take = partial(self._take, self.staged.step.cards[self.menu.focus])
            own = [*self.menu.controls(), Control(Action.PAGE_ON, "", take)]
        else:
            label = "Choose again" if self.taken and self.taken.again else "Go on"
            own = [Control(Action.CONFIRM, label, self._go_on)]
            own += [Control(action, "", self._go_on) for action in (Action.RIGHT, Action.PAGE_ON)]
        return [
            *own,
            Control(Action.LEFT, "Step back", self._step_back),
            Control(Action.PAGE_BACK, "", self._step_back),
            Control(Action.KICK, "Open in the lab", self._open_lab),
            Control(Action.SHEET, "Sheet", partial(open_sheet, self.app, self.court.director.hud)),
            rules_control(self.app),
            Control(Action.BACK, "Leave", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.choosing else [Hotspot(SCREEN, self._go_on)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.court.update(seconds * self.app.pace)

    def draw(self, surface: pygame.Surface) -> None:
        self.court.draw(surface, self.menu.side if self.choosing else None)
        if self.choosing:
            self.menu.draw(surface)
        draw_title_tab(surface, self.lesson.topic)
        self.teacher.draw(surface)
        draw_progress(surface, [1] * len(self.lesson.steps), self.place)
        if not self.choosing and not self.court.director.busy:
            arrow(surface, (BAND.right - 9, BAND.bottom - 5 + round(self.age * 3) % 2), (0, 1))

    def _go_to(self, place: int) -> None:
        self.place: int = place
        self.staged: StagedStep = staged(self.lesson, place)
        step, start, end = self.staged
        if step.cards:
            self.menu = LessonCards(self.app, self.staged, self._take)
        self.court.play(step, start, end, _LEAD_IN)
        self._say(None)

    def _say(self, taken: Branch | None) -> None:
        assert self.court.moment
        self.taken: Branch | None = taken
        words = fill((taken or self.staged.step).say, self.court.moment.shown)
        self.teacher.say(words, pleased=taken is not None and not taken.again)

    def _take(self, card: Branch) -> None:
        self.court.play(self.staged.step, self.staged.end, outcome(self.staged, card))
        self._say(card)

    def _ask_again(self) -> None:
        step, _, asked = self.staged
        self.court.play(step, asked, asked)
        if self.taken:
            self.menu.focus = (step.cards.index(self.taken) + 1) % len(step.cards)
        self._say(None)

    def _go_on(self) -> None:
        """Nothing waits for an animation, but a question cannot be passed over."""
        self.app.audio.play("menu_confirm")
        if self.staged.step.cards and (self.taken is None or self.taken.again):
            self._ask_again()
        elif self.place + 1 < len(self.lesson.steps):
            self._go_to(self.place + 1)
        else:
            self._on_end()

    def _step_back(self) -> None:
        """To this step's question once a card is taken, and otherwise to the step before."""
        self.app.audio.play("menu_back")
        if self.taken:
            self._ask_again()
        else:
            self._go_to(max(0, self.place - 1))

    def _open_lab(self) -> None:
        assert self.court.moment
        open_lab_at(self.app, self.court.moment)
