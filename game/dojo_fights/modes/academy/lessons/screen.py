"""One lesson: the ring in the middle, the pupil's task on his left, a board on the right, and Master Pei below."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_fights.modes.academy import boards
from dojo_fights.modes.academy.content import Build, Exhibit, Lesson, LessonStep, Quiz, character_of
from dojo_fights.modes.academy.lessons.choices import ChoiceColumn, cards_of
from dojo_fights.modes.academy.practice_ring import PracticeRing
from dojo_fights.modes.academy.staged_bout import StagedBout
from dojo_fights.modes.academy.stat_board import StatBoard
from dojo_fights.screens.teacher import BAND, SpeechBand, draw_dice_label, draw_progress, draw_title_tab
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import arrow
from dojo_rules import Limb, Matchup, Rolled, Side
from dojo_rules.unarmed.analysis import with_stats
from dojo_rules.unarmed.chi import BoutState

# Not the left side, where one click too many on a stat would skip what Master Pei says about it.
CLICK_TO_GO_ON = pygame.Rect(boards.LEFT.right, 0, SCREEN.w - boards.LEFT.right, SCREEN.h)
_REFUSAL_SECONDS = 6  # Then he repeats the task.


class LessonPhase(Enum):
    LISTENING = auto()  # Confirming goes on.
    BUILDING = auto()
    ANSWERING = auto()
    CHOOSING = auto()  # A card of the bout.
    WATCHING = auto()


class _StepStart(NamedTuple):
    """How things stood as a step began, with the points that the pupil had spent by then."""

    matchup: Matchup
    chi: BoutState | None
    keys: tuple[str, ...] = ()
    opened: bool = False


class LessonScene(Scene):
    music = "menu"

    def __init__(self, app: App, lesson: Lesson, on_end: Callable[[], object]) -> None:
        super().__init__(app)
        self.lesson, self.place, self.teacher = lesson, -1, SpeechBand()
        self.phase = LessonPhase.LISTENING
        self.board: StatBoard
        self.menu: ChoiceColumn
        self._on_end, self._boards = on_end, boards.Boards()
        self._go_on: Callable[[], object] = self._next_step
        self._cast: tuple[str, str] | None = None
        self._starts: list[_StepStart] = []
        self._notes: list[str] = []
        self._task, self._refused_until = "", 0.0
        self._next_step()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.place]

    def controls(self) -> list[Control]:
        match self.phase:
            case LessonPhase.LISTENING:
                own = [Control(Action.CONFIRM, "Go on", self._confirm)]
                own += [Control(action, "", self._confirm) for action in (Action.RIGHT, Action.PAGE_ON)]
            case LessonPhase.BUILDING:
                own = self.board.controls()
            case LessonPhase.ANSWERING | LessonPhase.CHOOSING:
                own = self.menu.controls()
            case LessonPhase.WATCHING:
                own = [Control(Action.HURRY, "Hold: faster", lambda: None)]
        if self.step.spar and self.phase is not LessonPhase.LISTENING:
            own.append(Control(Action.RIGHT, "Skip", self._next_step))
        building = self.phase is LessonPhase.BUILDING
        back = Control(Action.PAGE_BACK, "Step back" if building else "", self._step_back)
        own += [back] if building else [Control(Action.LEFT, "Step back", self._step_back), back]
        return [*own, Control(Action.HELP, "Rules", self._show_rules), Control(Action.BACK, "Leave", self.back)]

    def hotspots(self) -> list[Hotspot]:
        match self.phase:
            case LessonPhase.LISTENING:
                return [Hotspot(CLICK_TO_GO_ON, self._confirm)]
            case LessonPhase.BUILDING:
                return self.board.hotspots()
            case LessonPhase.ANSWERING | LessonPhase.CHOOSING:
                return self.menu.hotspots()
        return []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if 0 < self._refused_until < self.age:
            self._say(self._task)
        self.teacher.update(seconds)
        self.director.update(seconds * self.app.pace)
        if self.phase is not LessonPhase.WATCHING:
            return
        if self.director.paused:
            self._remark_on_die()
        elif not self.director.busy:
            if self.bout.offers_breath or (self.step.spar and self.bout.winner is None):
                self._take_turn()
            else:
                self._task_done()

    def draw(self, surface: pygame.Surface) -> None:
        step, hud = self.step, self.director.hud
        hud.detail = step.show is Exhibit.STATS
        self.director.draw(surface)
        self._boards.draw(surface, step.show, hud, self.phase in (LessonPhase.LISTENING, LessonPhase.WATCHING))
        if step.spar or step.strike or (step.opening and step.opening.die):
            draw_dice_label(surface, staged=not step.spar)
        if self.phase is LessonPhase.BUILDING:
            self.board.draw(surface, self.matchup.a, self._starts[-1].matchup.a, self.matchup.a.unspent)
        elif self.phase in (LessonPhase.ANSWERING, LessonPhase.CHOOSING):
            self.menu.draw(surface)
        if not hud.wins[Side.B]:  # The pupil falls where the title stands.
            draw_title_tab(surface, self.lesson.title)
        self.teacher.draw(surface)
        draw_progress(surface, [1] * len(self.lesson.steps), self.place)
        if self.phase is LessonPhase.LISTENING:
            arrow(surface, (BAND.right - 9, BAND.bottom - 5 + round(self.age * 3) % 2), (0, 1))

    def _next_step(self) -> None:
        if self.place + 1 == len(self.lesson.steps):
            self.phase = LessonPhase.LISTENING
            self._on_end()
            return
        self.place += 1
        if ring := self.step.ring:
            self._set_up(_StepStart(ring.matchup, ring.state))
        self._starts.append(_StepStart(self.matchup, self._chi, self.bout.keys, self._opened))
        self._begin_step()

    def _step_back(self) -> None:
        """To the start of this step once its task is under way, and otherwise to the step before."""
        self.app.audio.play("menu_back")
        if self.place and not self._begun:
            self.place -= 1
            self._starts.pop()
        self._set_up(self._starts[-1])
        self._begin_step()

    def _begin_step(self) -> None:
        step, self._begun = self.step, False
        self._say(step.say)
        if step.build:
            self._begin_build(step.build)
        elif step.quiz:
            self._begin_quiz(step.quiz)
        elif step.opening:
            self._listen(self._open)
        elif step.strike or step.spar:
            self._begin_strike()
        else:
            self._listen(self._next_step)

    def _set_up(self, start: _StepStart) -> None:
        self.matchup: Matchup = start.matchup
        self._chi: BoutState | None = start.chi
        self._opened: bool = start.opened
        matchup = self.matchup
        self.bout = StagedBout(matchup, start.chi, self.app.dice, self.app.choices, start.keys)
        self._setup = FightSetup(character_of(matchup.a), character_of(matchup.b), (Side.A,), self.lesson.title)
        if self._cast != (matchup.a.name, matchup.b.name):
            self._cast = matchup.a.name, matchup.b.name
            self.director = PracticeRing(self.app, self._setup, matchup)
        self.director.reset(self._setup, matchup, self.bout.events if start.opened else (), start.chi)
        hud = self.director.hud
        if self.step.show in (Exhibit.HIT, Exhibit.WOUND, Exhibit.EVADE):
            hud.turn_to(hud.attacker, matchup.best_limb(hud.attacker))

    def _say(self, text: str, pleased: bool = False, die: int | None = None) -> None:
        self._task, self._refused_until = fill(text, self.matchup, die), 0.0
        self.teacher.say(self._task, pleased)

    def _refuse(self, text: str) -> None:
        self.app.audio.play("menu_refuse")
        self.teacher.say(f"✗ {fill(text, self.matchup)}")
        self._refused_until = self.age + _REFUSAL_SECONDS

    def _listen(self, go_on: Callable[[], object]) -> None:
        self.phase, self._go_on = LessonPhase.LISTENING, go_on

    def _confirm(self) -> None:
        self.app.audio.play("menu_confirm")
        self._go_on()

    def _task_done(self) -> None:
        self._begun = True
        if self.step.then:
            self._say(self.step.then, pleased=True)
            self._listen(self._next_step)
        else:
            self._next_step()

    def _show_rules(self) -> None:
        self.app.push(HowToPlayScene(self.app, self.matchup, self._setup))

    def _begin_build(self, build: Build) -> None:
        self.phase = LessonPhase.BUILDING
        change = partial(self._change, build)
        self.board = StatBoard(self.app.audio, boards.LEFT.topleft, boards.LEFT.w, build.stats, change)

    def _change(self, build: Build, stat: str, step: int) -> None:
        monk = self.matchup.a
        if monk.stats[stat] + step < 0 or step > monk.unspent:
            self.app.audio.play("menu_refuse")
            return
        changed = with_stats(monk, {stat: monk.stats[stat] + step})
        self._set_up(_StepStart(replace(self.matchup, a=changed), self._chi))
        done = fill(build.until, self.matchup) == fill(build.equals, self.matchup)
        self.app.audio.play("select" if done else "menu_move")
        if done:
            self._task_done()

    def _begin_quiz(self, quiz: Quiz) -> None:
        options = [fill(option, self.matchup) for option in quiz.options]
        self.phase = LessonPhase.ANSWERING
        if self._opened:
            self.director.hud.turn_to(self.bout.attacker, None)  # Clears the last strike away.
        self.menu = ChoiceColumn(self.app.audio, [Button(text, partial(self._answer, quiz, text)) for text in options])

    def _answer(self, quiz: Quiz, answer: str) -> None:
        if answer == fill(quiz.answer, self.matchup):
            self.app.audio.play("select")
            self._task_done()
        else:
            self._refuse(quiz.wrong)

    def _open(self) -> None:
        assert self.step.opening
        self.phase, self._opened, self._begun = LessonPhase.WATCHING, True, True
        self.director.perform([self.bout.open(self.step.opening.die)])

    def _begin_strike(self) -> None:
        staged, hud = self.step.strike, self.director.hud
        if not self._opened:
            self._opened = True
            hud.show(self.bout.open())
        self.bout.stage(staged)
        self._notes = list(staged.notes if staged else ())
        by = self.bout.attacker
        told = staged.limb if staged and not staged.wrong else None  # Otherwise it would give the answer away.
        hud.turn_to(by, told if self.bout.prompt else self.matchup.best_limb(by))
        if staged and not self.bout.prompt:
            self._listen(partial(self._strike, None))
        else:
            self._take_turn()

    def _take_turn(self) -> None:
        if (prompt := self.bout.prompt) is None:
            self._strike(None)
            return
        if not self.bout.offers_breath and self.step.spar:
            self.director.hud.turn_to(self.bout.attacker, None)
        cards, staged = cards_of(prompt), self.step.strike
        buttons = [Button(str(name), partial(self._choose, key)) for name, key in cards.items()]
        self.phase, self.menu = LessonPhase.CHOOSING, ChoiceColumn(self.app.audio, buttons, prompt)
        if staged and not staged.wrong:
            self.menu.focus = list(cards.values()).index(self.bout.wanted(prompt))

    def _choose(self, key: str) -> None:
        staged, prompt = self.step.strike, self.bout.prompt
        if staged and prompt and key != self.bout.wanted(prompt):
            self._refuse(staged.wrong if staged.wrong and key in (Limb.FIST, Limb.KICK) else "Not that one, this time.")
        else:
            self._strike(key)

    def _strike(self, key: str | None) -> None:
        self._say(self._task)
        self.phase, self._begun = LessonPhase.WATCHING, True
        self.director.stops_on_dice = bool(self._notes)
        self.director.perform(self.bout.play(key), pause=0 if key else 0.3)

    def _remark_on_die(self) -> None:
        """A note on the die that brings the offer of a second breath stays up while the pupil chooses."""
        roll = next(event for event in reversed(self.director.hud.events) if isinstance(event, Rolled))
        note = self._notes.pop(0) if self._notes else ""
        if note:
            self._say(note, die=roll.die)
        if note and not (self.bout.offers_breath and roll == self.bout.events[-1]):
            self._listen(self._play_on)
        else:
            self._play_on()

    def _play_on(self) -> None:
        self.phase, self.director.paused = LessonPhase.WATCHING, False
