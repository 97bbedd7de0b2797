"""One lesson: Master Pei on the left, the ring in the middle, and the pupil's task on the right."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.unarmed.cards import CARDS
from dojo_fights.fights.unarmed.dice_panels import DicePanels
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_fights.modes.academy.content import Build, Lesson, LessonStep, Quiz, character_of
from dojo_fights.modes.academy.lessons import boards
from dojo_fights.modes.academy.lessons.bout import LessonBout
from dojo_fights.modes.academy.practice_ring import PracticeRing
from dojo_fights.modes.academy.stat_board import StatBoard
from dojo_fights.screens.teacher import Teacher
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.ui.menu import Button, Menu, row
from dojo_rules import Limb, Matchup, Rolled, Side
from dojo_rules.unarmed.analysis import with_stats

_LIMB_ACTIONS = {Limb.FIST: Action.FIST, Limb.KICK: Action.KICK}


class LessonPhase(Enum):
    LISTENING = auto()  # Confirming goes on.
    BUILDING = auto()
    ANSWERING = auto()
    CHOOSING = auto()  # Fist or kick.
    WATCHING = auto()


class LessonScene(Scene):
    music = "menu"

    def __init__(self, app: App, lesson: Lesson, on_end: Callable[[], object]) -> None:
        super().__init__(app)
        self.lesson, self.place, self.teacher = lesson, -1, Teacher(boards.WORDS_WIDTH)
        self.phase = LessonPhase.LISTENING
        self.board: StatBoard
        self.menu: Menu
        self._on_end = on_end
        self._go_on: Callable[[], object] = self._next_step
        self._cast: tuple[str, str] | None = None
        self._focus = Limb.FIST
        self._notes: list[str] = []
        self._next_step()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.place]

    def controls(self) -> list[Control]:
        match self.phase:
            case LessonPhase.LISTENING:
                own = [Control(Action.CONFIRM, "Go on", self._confirm)]
            case LessonPhase.BUILDING:
                own = self.board.controls()
            case LessonPhase.ANSWERING:
                own = self.menu.controls()
            case LessonPhase.CHOOSING:
                own = self._limb_controls()
            case LessonPhase.WATCHING:
                own = [Control(Action.HURRY, "Hold: faster", lambda: None)]
        if self.step.spar and self.phase is not LessonPhase.LISTENING:
            own.append(Control(Action.MORE, "Skip the bout", self._next_step))
        rules = Control(Action.HELP, "Rules", lambda: self.app.push(HowToPlayScene(self.app)))
        return [*own, rules, Control(Action.BACK, "Leave", self._leave)]

    def hotspots(self) -> list[Hotspot]:
        match self.phase:
            case LessonPhase.LISTENING:
                return [Hotspot(boards.CLICK_TO_GO_ON, self._confirm)]
            case LessonPhase.BUILDING:
                return self.board.hotspots()
            case LessonPhase.ANSWERING:
                return self.menu.hotspots()
            case LessonPhase.CHOOSING:
                return [
                    Hotspot(card, partial(self._choose, limb), partial(self._look_at, limb))
                    for limb, card in CARDS.items()
                ]
        return []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.teacher.update(seconds)
        self.director.update(seconds * self.app.pace)
        if self.phase is not LessonPhase.WATCHING:
            return
        if self.director.paused:
            self._remark_on_die()
        elif not self.director.busy:
            if self.step.spar and self.bout.winner is None:
                self._spar()
            else:
                self._task_done()

    def draw(self, surface: pygame.Surface) -> None:
        self.director.draw(surface)
        boards.draw_teacher(
            surface, self.teacher, self.lesson, self.place, self.phase is LessonPhase.LISTENING, self.age
        )
        boards.draw_dice_label(surface, self.step)
        boards.draw_exhibit(surface, self.step, self.director.hud)
        if self.phase is LessonPhase.BUILDING:
            self.board.draw(surface, self.matchup.a, self._before, self.matchup.a.unspent)
        elif self.phase is LessonPhase.ANSWERING:
            boards.draw_answers(surface, self.menu)

    def _next_step(self) -> None:
        if self.place + 1 == len(self.lesson.steps):
            self.phase = LessonPhase.LISTENING
            self._on_end()
            return
        self.place += 1
        step = self.step
        if step.ring:
            self._set_up(step.ring.matchup)
        self.director.hud.caption = ""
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

    def _set_up(self, matchup: Matchup) -> None:
        self.matchup, self.bout = matchup, LessonBout(matchup, self.app.dice, self.app.choices)
        setup = FightSetup(character_of(matchup.a), character_of(matchup.b), (Side.A,), self.lesson.title)
        if self._cast != (matchup.a.name, matchup.b.name):
            self._cast = matchup.a.name, matchup.b.name
            self.director = PracticeRing(self.app, setup, matchup)
        self.director.reset(setup, matchup)
        hud = self.director.hud
        hud.shows_choices = self.lesson.cards
        hud.dice_panels = DicePanels(matchup.strike(hud.attacker, matchup.best_limb(hud.attacker)))

    def _say(self, text: str, pleased: bool = False, die: int | None = None) -> None:
        self.teacher.say(fill(text, self.matchup, die), pleased)

    def _listen(self, go_on: Callable[[], object]) -> None:
        self.phase, self._go_on = LessonPhase.LISTENING, go_on

    def _confirm(self) -> None:
        self.app.audio.play("menu_confirm")
        self._go_on()

    def _refuse(self, text: str) -> None:
        self.app.audio.play("menu_refuse")
        self._say(text)

    def _task_done(self) -> None:
        if self.step.then:
            self._say(self.step.then, pleased=True)
            self._listen(self._next_step)
        else:
            self._next_step()

    def _leave(self) -> None:
        self.app.audio.play("menu_back")
        self.app.pop()

    def _begin_build(self, build: Build) -> None:
        self.phase, self._before = LessonPhase.BUILDING, self.matchup.a
        topleft = boards.RIGHT.x, boards.task_top(self.step)
        self.board = StatBoard(self.app.audio, topleft, boards.RIGHT.w, build.stats, partial(self._change, build))

    def _change(self, build: Build, stat: str, step: int) -> None:
        monk = self.matchup.a
        if monk.stats[stat] + step < 0 or step > monk.unspent:
            self.app.audio.play("menu_refuse")
            return
        self._set_up(replace(self.matchup, a=with_stats(monk, {stat: monk.stats[stat] + step})))
        done = fill(build.until, self.matchup) == fill(build.equals, self.matchup)
        self.app.audio.play("select" if done else "menu_move")
        if done:
            self._task_done()

    def _begin_quiz(self, quiz: Quiz) -> None:
        self.phase, self.director.hud.shows_choices = (
            LessonPhase.ANSWERING,
            False,
        )  # The cards would give the answer away.
        options = [fill(option, self.matchup) for option in quiz.options]
        rects = row(len(options), boards.ANSWERS.centerx, boards.ANSWERS.y + 22, 150, 24)
        self.menu = Menu(self.app.audio, [Button(text, partial(self._answer, quiz, text)) for text in options], rects)

    def _answer(self, quiz: Quiz, answer: str) -> None:
        if answer != fill(quiz.answer, self.matchup):
            self._refuse(f"{self.step.say}\n\n✗ {quiz.wrong}")
            return
        self.app.audio.play("select")
        self.director.hud.shows_choices = self.lesson.cards
        self._task_done()

    def _open(self) -> None:
        assert self.step.opening
        self.phase = LessonPhase.WATCHING
        self.director.perform([self.bout.open(self.step.opening.die)])

    def _begin_strike(self) -> None:
        if not self.bout.opened:
            self.director.hud.show(self.bout.open())
        if self.step.spar:
            self._spar()
        elif self.bout.pupil_chooses:
            self._ask_for_limb()
        else:
            self.director.hud.preview(Side.B, self.matchup.best_limb(Side.B))
            self._listen(partial(self._strike, None))

    def _spar(self) -> None:
        if self.bout.pupil_chooses:
            self._ask_for_limb()
        else:
            self._strike(None)

    def _ask_for_limb(self) -> None:
        self.phase, attacker = LessonPhase.CHOOSING, self.bout.attacker
        if self.step.strike and self.step.strike.limb and not self.step.strike.wrong:
            self._focus = self.step.strike.limb  # He was told which, so there is nothing to give away.
        (self.director.hud.turn_to if self.step.spar else self.director.hud.preview)(attacker, self._focus)
        self.director.hud.question = "Fist or kick?" if attacker is Side.A else "Guard against which?"

    def _limb_controls(self) -> list[Control]:
        verb = "" if self.bout.attacker is Side.A else "guard "
        direct = [
            Control(action, f"{verb}{limb}".capitalize(), partial(self._choose, limb))
            for limb, action in _LIMB_ACTIONS.items()
        ]
        looks = steering("Look", lambda dx, _: self._look_at(Limb.FIST if dx < 0 else Limb.KICK), HORIZONTAL)
        return [*direct, *looks, Control(Action.CONFIRM, "Choose", partial(self._choose, self._focus))]

    def _look_at(self, limb: Limb) -> None:
        if limb is not self._focus:
            self._focus = limb
            self.director.hud.preview(self.bout.attacker, limb)
            self.app.audio.play("menu_move")

    def _choose(self, limb: Limb) -> None:
        staged = self.step.strike
        if staged and limb is not self.bout.wanted(staged):
            self._refuse(f"{self.step.say}\n\n✗ {staged.wrong or 'The other one, this time.'}")
        else:
            self._focus = limb
            self._strike(limb)

    def _strike(self, choice: Limb | None) -> None:
        staged = self.step.strike
        events, remark = self.bout.stage(staged) if staged else self.bout.spar(choice)
        self._say(self.step.say)
        self.phase, self._notes = LessonPhase.WATCHING, list(staged.notes if staged else ())
        self.director.hud.question, self.director.stops_on_dice = "", bool(self._notes)
        self.director.perform(events, remark, 0 if choice else 0.3)

    def _remark_on_die(self) -> None:
        roll = self.director.hud.events[-1]
        if self._notes and (note := self._notes.pop(0)) and isinstance(roll, Rolled):
            self._say(note, die=roll.die)
            self._listen(self._play_on)
        else:
            self._play_on()

    def _play_on(self) -> None:
        self.phase, self.director.paused = LessonPhase.WATCHING, False
