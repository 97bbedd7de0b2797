"""The Lesson: a staged exchange, in which the teacher names each choice and the pupil makes it."""

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.wuxia_content import Encounter
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud.log import BOTTOM_PANEL
from dojo_fights.fights.armed.play.dealing import OptionCard
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.fights.armed.play.hand import Hand
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.screens.teacher import Teacher
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import SMALL
from dojo_rules import Side
from dojo_rules.seats import PersonSeat
from dojo_rules.wuxia import Fight

_BOX = pygame.Rect(4, 150, 176, 112)  # Beside the fighters, and clear of their dice.
_MARGIN = 9


class CourtLessonScene(ArmedFightScene):
    leaving_costs = "The lesson will start again next time."

    def __init__(self, app: App, lesson: Encounter) -> None:
        self._lesson = lesson
        self.teacher = Teacher(_BOX.w - 2 * _MARGIN)
        self.step = 0
        self.finished = False
        fight_setup = ArmedFightSetup(lesson.id, lesson.setup, tuple(Side), lesson.title, lesson.music)
        fight = Fight(lesson.setup, lesson.staged_dice())
        pupil = dict.fromkeys(Side, PersonSeat())  # Nothing is automatic: he takes every card of the script himself.
        super().__init__(app, fight_setup, fight, lambda _: self._conclude(), seats=pupil)

    def controls(self) -> list[Control]:
        controls = [control._replace(player=None) for control in super().controls()]
        if self.step == 0:
            return [Control(Action.CONFIRM, "Roll", self._roll), *controls]
        return [Control(Action.CONFIRM, "Finish", self.app.pop), *controls] if self.finished else controls

    def hotspots(self) -> list[Hotspot]:
        onward = [Hotspot(SCREEN, self.controls()[0].run)] if self.step == 0 or self.finished else []
        return super().hotspots() or onward

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.teacher.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.step == 0:
            draw_text(surface, "ROLL FOR INITIATIVE", BOTTOM_PANEL.centerx, BOTTOM_PANEL.centery - 7, theme.TITLE, 0.5)
        height = self.teacher.height + SMALL + 22
        box = pygame.Rect(_BOX.x, _BOX.bottom - height, _BOX.w, height)
        panel(surface, box, lit=True)
        self.teacher.draw_face(surface, (box.x + 7, box.y + 7), SMALL)
        steps = len(self._lesson.steps)
        draw_text(surface, "MASTER PEI", box.x + 54, box.y + 15, theme.HEADING)
        progress = "Well learned" if self.finished else f"Step {self._spoken + 1} of {steps}"
        draw_text(surface, progress, box.x + 54, box.y + 29, theme.MUTED)
        self.teacher.draw_words(surface, box.x + _MARGIN, box.y + SMALL + 17)

    def _begin(self) -> None:
        self._speak()

    def _speak(self) -> None:
        self._spoken = self.step
        self.teacher.say(self._lesson.steps[self.step].say)

    def _roll(self) -> None:
        self.step = 1
        super()._begin()

    def _go_on(self) -> None:
        if self.step:
            super()._go_on()

    def _ask_person(self) -> None:
        self._speak()
        self.menu = Hand(self.app, self.fight, self._take, self._lesson.steps[self.step].choice)

    def _take(self, card: OptionCard) -> None:
        if card.option.key == self._lesson.steps[self.step].choice:
            self.step += 1
            super()._take(card)
        else:
            self.app.audio.play("menu_refuse")
            self.app.notices.add("Follow the master for now: take the bright card.", seconds=1.5)

    def _back_controls(self) -> list[Control]:
        return [Control(Action.PAUSE, "Pause", self._pause)]

    def _conclude(self) -> None:
        self.finished = True
        self.teacher.say(self._lesson.closing, pleased=True)
        self.app.audio.play("victory")
        self.app.store[PREFERENCES].change(lambda preferences: preferences.having_won(self._lesson.id))
