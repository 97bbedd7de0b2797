"""One riddle: move points, watch the exact odds, and give Master Pei an answer."""

from collections.abc import Callable

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.data.lesson_progress import PROGRESS
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.exhibits import draw_ladder
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.fights.unarmed.reference.screen import HowToPlayScene
from dojo_fights.modes.academy.content import RiddleEntry, character_of
from dojo_fights.modes.academy.riddles.boards import AnswerScore, draw_rivals, draw_score
from dojo_fights.modes.academy.stat_board import StatBoard
from dojo_fights.screens.teacher import SpeechBand
from dojo_fights.screens.teacher_menu import ARENA
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.stage import Stage, arena
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.text import draw_text
from dojo_rules import RulesError, Side
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.analysis import with_stats
from dojo_rules.unarmed.monk import POINTS
from dojo_rules.unarmed.riddles import MOST_STARS, Riddle

_TASK = pygame.Rect(0, 0, 640, 22)
_PLACES = (252, 268), (388, 268)
ANSWER = pygame.Rect(236, 259, 168, 22)
_COUNTS = ("no", "one", "two", "three", "four", "five")
_VERDICTS = ("", "That will do, but there is better.", "Close. There is a better answer still.")


def task(riddle: Riddle) -> str:
    """What a riddle asks, in a sentence."""
    if len(riddle.rivals) == 1:
        whom = f"against {riddle.rivals[0].name}"
    else:
        whom = f"{'to beat all' if riddle.meet else 'against each of'} {_COUNTS[len(riddle.rivals)]}"
    if riddle.moves:
        how = f"moving {_COUNTS[riddle.moves]} point{'s' * (riddle.moves > 1)}"
    else:
        how = f"placing {riddle.in_hand(riddle.start)} points"
    return f"Reach {riddle.goal}% {whom} by {how}."


class RiddleScene(Scene):
    music = "menu"

    def __init__(self, app: App, entry: RiddleEntry, following: Callable[[], object] | None) -> None:
        super().__init__(app)
        self.entry, self.riddle, self._following = entry, entry.riddle, following
        self.teacher = SpeechBand()
        self.board = StatBoard(app.audio, (3, 80), 178, FREE_STATS, self._change, pitch=18)
        self.stars: int | None = None  # Once the monk as he stands has been given as the answer.
        self.answer = AnswerScore.of(self.riddle, self.riddle.start)
        self._stage = Stage(app.audio, arena(ARENA), app.settings.calm)
        self._stage.gloom = 0.3
        pupil = character_of(self.riddle.start)
        self._pupil = Actor(pupil.look, _PLACES[0], 1)
        self._rivals = {
            rival.name: Actor(character_of(rival).facing(pupil).look, _PLACES[1], -1) for rival in self.riddle.rivals
        }
        self._shown_score = float(self.answer.score)
        self._reset()

    @property
    def _confirm(self) -> Control:
        if self.stars == MOST_STARS:
            return Control(Action.CONFIRM, "Next riddle" if self._following else "All riddles", self._go_on)
        return Control(Action.CONFIRM, "Answer", self._submit)

    def controls(self) -> list[Control]:
        return [
            *self.board.controls(),
            self._confirm,
            Control(Action.KICK, "Start over", self._start_over),
            Control(Action.MORE, "Hint", self._hint),
            Control(Action.HELP, "Rules", self._show_rules),
            Control(Action.BACK, "Back", self.back),
        ]

    def hotspots(self) -> list[Hotspot]:
        return [*self.board.hotspots(), Hotspot(ANSWER, self._confirm.run)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.teacher.update(seconds)
        self._stage.update(seconds)
        self._shown_score += (float(self.answer.score) - self._shown_score) * min(1.0, 12 * seconds)

    def draw(self, surface: pygame.Surface) -> None:
        riddle, monk = self.riddle, self.answer.monk
        self._stage.draw(surface)
        surface.fill(theme.INK, _TASK)
        draw_text(surface, task(riddle), _TASK.centerx, _TASK.y + 3, theme.SPOKEN, 0.5)
        caption(surface, self.entry.title.upper(), _TASK.centerx, 82, theme.STRONG)
        self.teacher.draw(surface)
        self.board.draw(surface, monk, riddle.start, riddle.in_hand(monk), riddle.locked)
        rival = self.answer.hardest
        draw_ladder(surface, pygame.Rect(3, 219, 178, 63), monk.sp, rival.sp, "YOUR TIERS")
        draw_rivals(surface, self.answer)
        for line, term in enumerate(self._terms()):
            caption(surface, term, 320, 96 + 13 * line, theme.WARM if line else theme.HEADING)
        best_so_far = self.app.store[PROGRESS].value.stars.get(self.entry.id, 0)
        draw_score(surface, self.answer, self._shown_score, best_so_far)
        worth_it = self.answer.stars > 0
        panel(surface, ANSWER, theme.CRIMSON if worth_it else theme.NIGHT, worth_it)
        style = theme.TITLE if worth_it else theme.SILVER_TITLE
        draw_text(surface, self._confirm.label.upper(), ANSWER.centerx, ANSWER.y + 4, style, 0.5)

    def _terms(self) -> list[str]:
        riddle, monk = self.riddle, self.answer.monk
        terms = {
            f"MOVES LEFT: {riddle.moves_left(monk)} OF {riddle.moves}": riddle.moves,
            f"ONLY {riddle.points} POINTS, 1 FOR THE WOUND": riddle.points < POINTS,
            f"House rule: {wording.house_rules(riddle.rules)}": riddle.rules,
            "You are the survivor": riddle.survivor,
        }
        return [term for term, applies in terms.items() if applies]

    def _say(self, text: str, pleased: bool = False) -> None:
        self.teacher.say(fill(text, self.answer.matchups[0]), pleased)

    def _reset(self) -> None:
        self.answer = AnswerScore.of(self.riddle, self.riddle.start)
        self._take_places()
        self._say(self.entry.story)

    def _take_places(self) -> None:
        """He faces the rival against whom his chance is lowest."""
        self._stage.actors = [self._pupil, self._rivals[self.answer.hardest.name]]
        if self.stars is not None:
            self.stars = None
            self._stage.effects.clear()
            for actor in (self._pupil, *self._rivals.values()):
                actor.play("idle")

    def _change(self, stat: str, step: int) -> None:
        monk = self.answer.monk
        try:
            changed = with_stats(monk, {stat: monk.stats[stat] + step})
        except RulesError as error:
            self._refuse(f"{wording.without_rule_numbers(error)}.")
            return
        if objection := self.riddle.objection(changed):
            self._refuse(objection)
            return
        before, self.answer = self.answer, AnswerScore.of(self.riddle, changed)
        self.app.audio.play("die_pass" if self.answer.stars > before.stars else "menu_move")
        self._take_places()
        if self.teacher.words != fill(self.entry.hint, before.matchups[0]):
            self._say(self.entry.story)

    def _refuse(self, why: str) -> None:
        self.app.audio.play("menu_refuse")
        self._say(why)

    def _submit(self) -> None:
        stars = self.answer.stars
        if not stars:
            self._refuse(f"{wording.percent(self.answer.score)} is not yet {self.riddle.goal}%. Keep looking.")
            return
        self.stars = stars
        self.app.store[PROGRESS].change(lambda progress: progress.with_stars(self.entry.id, stars))
        pupil, rival = self._stage.actors
        pupil.play("victory", then="victory_loop")
        rival.play("bow", then="stand")
        if stars < MOST_STARS:
            self.app.audio.play("select")
            self._say(f"{'★' * stars} {_VERDICTS[stars]}", pleased=True)
            return
        self.app.audio.play("victory")
        self._say(f"{'★' * stars} The best! {self.entry.moral}", pleased=True)
        for at in ((232, 124), (320, 104), (408, 128)):
            self._stage.spawn("firework", at)

    def _start_over(self) -> None:
        self.app.audio.play("menu_back")
        self._reset()

    def _show_rules(self) -> None:
        matchup = self.answer.matchups[self.riddle.rivals.index(self.answer.hardest)]
        setup = FightSetup(character_of(matchup.a), character_of(matchup.b), [Side.A], self.entry.title)
        self.app.push(HowToPlayScene(self.app, matchup, setup))

    def _hint(self) -> None:
        self.app.audio.play("menu_confirm")
        self._say(self.entry.hint)

    def _go_on(self) -> None:
        self.app.audio.play("menu_confirm")
        (self._following or self.app.pop)()
