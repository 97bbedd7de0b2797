"""A cup between its matches. The rivals' results come in by themselves, and the champion looks on."""

from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.between_fights import EventScene
from dojo_fights.data.cup_content import as_character
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.fixture import Fixture
from dojo_fights.modes.tournament.champion_screen import ChampionScene
from dojo_fights.modes.tournament.corner_screen import CornerScene
from dojo_fights.modes.tournament.entered_cup import EnteredCup
from dojo_fights.modes.tournament.signs import draw_standing
from dojo_fights.modes.tournament.words import match_name
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import shorten
from dojo_fights.widgets.double_chart import DoubleChart
from dojo_fights.widgets.portraits import LARGE, framed_portrait
from dojo_rules import Side
from dojo_rules.cups.run import Corner
from dojo_rules.tournaments.tournament import Tie

_YOUR_MOVE_SECONDS = 0.9
_RIVALS_MOVE_SECONDS = 0.45


class CupScene(EventScene):
    def __init__(self, app: App, cup: EnteredCup, finish: Callable[[EnteredCup], object]) -> None:
        super().__init__(app)
        self.cup, self.run, self._finish = cup, cup.run, finish
        progress = cup.run.progress
        vacancy = f"Meets {progress.cup.champion.name}"
        self._chart = DoubleChart(cup.run.bracket, progress.entrants, {progress.you: "You"}, vacancy, self._draw_prize)
        self._moving: Tie | None = None
        self._moved = 0.0
        self._go_on()

    @property
    def leaving_costs(self) -> str:
        return self.cup.leaving_costs

    def choices(self) -> list[Control]:
        return super().choices() if self.menu else [Control(Action.HURRY, "Hold: faster", lambda: None)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._moving:
            if not self._moved:
                self.app.audio.play("advance")
            yours = self._moving.side_of(self.run.progress.you)
            self._moved += seconds * self.app.pace / (_YOUR_MOVE_SECONDS if yours else _RIVALS_MOVE_SECONDS)
            if self._moved >= 1:
                self._go_on()

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self.cup.title, self.cup.named.home)
        draw_standing(surface, self.run.lives, self.run.purse)
        self._chart.draw(surface, self.age, self.run.next_tie if self.menu else None, self._moving, self._moved)
        if self.menu:
            self.menu.draw(surface)
            caption(surface, self.menu.hint, SCREEN.centerx, self.menu.rects[0].y - 12)

    def _draw_prize(self, surface: pygame.Surface, foot: tuple[int, int], _seconds: float) -> None:
        framed_portrait(surface, self.run.cup.champion.look, (foot[0] - 34, foot[1] - 83), LARGE, mirrored=True)
        picture(self.cup.named.shelf_trophy).draw(surface, (foot[0] - 40, foot[1] + 1))

    def _go_on(self) -> None:
        self.menu, self._moving, self._moved = None, None, 0.0
        if (corner := self.run.corner) is None:
            self._moving = self.run.decide_next()
            return
        hint = f"{match_name(self.run, corner.tie)} against {shorten(corner.rival.name, 150, theme.WARM)}."
        hint += " Lose, and you are out." if self.run.lives == 1 else ""
        if self.run.begun:
            self.offer(Button("Resume", partial(self._fight, corner), hint))
        else:
            self.offer(Button("To the corner" if corner.tie else "To the champion", partial(self._meet, corner), hint))

    def _meet(self, corner: Corner) -> None:
        def to_the_corner() -> None:
            self.app.back_to(self)
            self.app.push(CornerScene(self.app, self.cup, corner, partial(self._fight, corner)))

        if corner.tie:
            to_the_corner()
            return
        words = self.cup.named.words
        said = words.challenge if self.run.fought[-1].tie else words.rematch
        self.app.push(ChampionScene(self.app, self.cup, "The champion", said, to_the_corner))

    def _fight(self, corner: Corner) -> None:
        app, run, tie = self.app, self.run, corner.tie
        match, seats = run.fight()
        you, rival = as_character(run.you, run.build), as_character(corner.rival, corner.rival_build)
        music = "fight" if tie and not run.bracket.is_final(tie) else "final"
        setup = FightSetup(you, rival, [Side.A], match_name(run, tie), self.cup.arena(tie), music)

        def come_back() -> None:
            app.back_to(self)
            if run.over:
                self._finish(self.cup)
            elif tie:
                self.menu, self._moving = None, tie
            else:
                self._go_on()

        app.back_to(self)
        buttons = [Button("Continue", come_back)]
        Fixture(setup, match, seats, run.progress.seed, buttons, leaving_costs=lambda: self.leaving_costs).announce(app)
