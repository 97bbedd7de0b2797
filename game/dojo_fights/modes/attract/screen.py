"""What the title screen does when left alone: narrated bouts between AIs, in both styles. None is kept or counted."""

import secrets
from fractions import Fraction
from itertools import permutations

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import characters
from dojo_fights.data.characters import Character
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.attract.commentary import Commentary
from dojo_fights.stage.clock import Script
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.text import Style
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_rules import Bout, Dice, HouseRule, Matchup, SeededDice, Side
from dojo_rules.dice import one_of, shuffled
from dojo_rules.seats import steps
from dojo_rules.unarmed.ai import Difficulty, ai_seat
from dojo_rules.unarmed.prompts import Question

BOUTS = 3  # Then the title has its turn again.

_ARENAS = ("dojo", "wang", "taj", "kung", "city")
_NARRATOR = "Master Pei"
_BOOTH = pygame.Rect(4, 292, 632, 55)
_WORDS = Style(theme.WARM.colours, size=2, edge=False)
_READING_SPEED = 24  # Letters a second.
_LIVELY_KO, _FAIR_FIGHT = Fraction(1, 7), Fraction(1, 5)


class AttractScene(Scene):
    music = "fight"

    def __init__(self, app: App, dice: Dice, bouts_left: int = BOUTS) -> None:
        super().__init__(app)
        self._dice, self._bouts_left = dice, bouts_left - 1
        self._narrator = next(each for each in characters.built_in() if each.name == _NARRATOR)
        a, b = _pairing([each for each in characters.built_in() if each is not self._narrator], dice)
        setup = FightSetup(a, b, (), "", one_of(_ARENAS, dice))
        self.bout = Bout(Matchup(a.monk, b.monk, [HouseRule.CHI] if bouts_left % 2 == 0 else []), dice)
        self._seats = {side: ai_seat(Difficulty.HARD, dice) for side in Side}
        self._commentary = Commentary(setup, self.bout.matchup, app.settings.hide_odds)
        self.words, self._said_at = self._commentary.welcome(), 0.0
        self._heard = 0  # How many of the director's events have had their comment.
        self._woken = False
        self.director = UnarmedDirector(app.audio, setup, self.bout.matchup, 1, app.settings)
        self.director.hud.shows_choices = False  # The narrator has their place.
        self.director.enter()
        self.director.run(self._time_to_read())
        self.director.perform(self.bout.events)

    def controls(self) -> list[Control]:
        return [Control(action, "Play" if action is Action.CONFIRM else "", self._wake) for action in Action]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(SCREEN, self._wake, self._wake)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._woken:  # Only now, so that nothing else from the same frame reaches the title.
            self._leave()
            return
        self.app.input.capture = self._wake  # Keys that mean nothing count too.
        self.director.update(seconds * self.app.pace)
        for event in self.director.hud.events[self._heard :]:
            self._say(self._commentary.on(event))
        self._heard = len(self.director.hud.events)
        if not self.director.busy:
            self._go_on()

    def draw(self, surface: pygame.Surface) -> None:
        self.director.draw(surface)
        panel(surface, _BOOTH, lit=True)
        mood = Mood.TRIUMPHANT if any(self.director.hud.wins.values()) else Mood.DETERMINED
        framed_portrait(surface, self._narrator.look, (_BOOTH.x + 6, _BOOTH.y + 8), SMALL, mood)
        paragraph(surface, self.words, _BOOTH.x + 54, _BOOTH.y + 9, _BOOTH.w - 62, _WORDS)
        if self.app.settings.calm or self.age % 1.2 < 0.8:
            caption(surface, "PRESS ANY BUTTON", SCREEN.centerx, 280, theme.HEADING)

    def _go_on(self) -> None:
        if self._unread > 0:
            return
        if self.bout.winner is None:
            by = self.bout.attacker
            if self.bout.prompts[by].question is Question.STRIKE:
                self._announce(by)
            self.director.perform(next(steps(self.bout, self._seats)), pause=max(0.2, self._unread - 0.8))
        elif self._bouts_left:
            self.app.replace(AttractScene(self.app, self._dice, self._bouts_left))
        else:
            self._leave()

    def _announce(self, by: Side) -> None:
        hud = self.director.hud
        self._say(self._commentary.before_strike(by))
        hud.turn_to(by, self.bout.matchup.best_limb(by))
        for side in Side if self.bout.matchup.guarded else ():
            hud.played.lay(side)

    @property
    def _unread(self) -> float:
        return self._said_at + len(self.words) / _READING_SPEED - self.age

    def _time_to_read(self) -> Script:
        while self._unread > 0:
            yield 0.1

    def _say(self, words: str | None) -> None:
        if words:
            self.words, self._said_at = words, self.age

    def _wake(self, *_: object) -> None:
        self._woken = True

    def _leave(self) -> None:
        self.app.idle_seconds = 0.0
        self.app.pop()


def start_attract(app: App, seed: int | None = None) -> None:
    """Its dice are its own, so that however long it runs, a seeded game goes the same way afterwards."""
    app.push(AttractScene(app, SeededDice(secrets.randbits(32) if seed is None else seed, "attract")))


def _pairing(monks: list[Character], dice: Dice) -> tuple[Character, Character]:
    """Two who are well matched and can hurt each other. The bout itself is not arranged."""

    def lively(pair: tuple[Character, Character]) -> bool:
        matchup = Matchup(pair[0].monk, pair[1].monk)
        hurts = all(matchup.strike(side, matchup.best_limb(side)).ko >= _LIVELY_KO for side in Side)
        return hurts and abs(matchup.win_chance(Side.A) - Fraction(1, 2)) <= _FAIR_FIGHT

    pairs = shuffled(permutations(monks, 2), dice)
    return next(filter(lively, pairs), pairs[0])
