"""King of the ring, alone: one monk against ever more dangerous challengers."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import saved_monks
from dojo_fights.data.characters import Character
from dojo_fights.data.conditions import Conditions
from dojo_fights.data.dealt_monks import DealtMonks
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.party.streak_screen import StreakScene, draw_line_up
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.terms import Terms
from dojo_fights.ui.menu import Button
from dojo_fights.widgets.portraits import Mood
from dojo_rules import Side
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.ring import Survival

_TITLE = "Survival"
_ABOUT = "Hold the ring alone. Each challenger is more dangerous than the last, and one knock-out ends the run."


def start_survival(app: App) -> None:
    terms = Terms(app, best_of=1)

    def enter(character: Character) -> None:
        app.push(SurvivalScene(app, terms.begin(), character))

    app.push(SelectScene(app, _TITLE, saved_monks.everyone(app.store), {Side.A: "YOU"}, enter, terms, _ABOUT))


class SurvivalScene(StreakScene):
    def __init__(self, app: App, conditions: Conditions, character: Character) -> None:
        super().__init__(app, _TITLE, conditions, "survival")
        self.run = Survival(character.monk, conditions.stream("challengers"), conditions.rules, conditions.difficulty)
        self._character = character
        self._dice, self._dealer = conditions.stream("ring"), DealtMonks(conditions.stream("looks"))
        self._beaten: list[Character] = []  # The latest first.
        self._call_challenger()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        draw_line_up(surface, "Beaten", self._beaten, Mood.BEATEN)
        self.draw_ring(surface, self.run.matchup, self.run.streak, "The run is over" if self.run.over else "Streak")

    def _call_challenger(self) -> None:
        self._challenger = self._dealer.dress(self.run.challenger)
        labels = {Side.A: "You", Side.B: f"Challenger {self.run.streak + 1}"}
        self.present(self._character, self._challenger, labels, self.run.matchup.survivor)
        self.offer(Button("Fight", self._fight))

    def _fight(self) -> None:
        title = f"Challenger {self.run.streak + 1}"
        match = Match(self.run.matchup, self.conditions.dice_for([Side.A], self._dice), best_of=1)
        match.when_won(self._count)
        setup = FightSetup(self._character, self._challenger, [Side.A], title, chosen_arena(self.app))
        self.fight(setup, match, self.conditions.seats([Side.A], title), self._offer_next)

    def _count(self, winner: Side) -> None:
        self.run.record(winner)
        if not self.run.over:
            self.note_streak(self.run.streak, self._character)

    def _offer_next(self) -> None:
        run = self.run
        if not run.over:
            self._beaten.insert(0, self._challenger)
            self._call_challenger()
            return
        self.present(self._character, self._challenger, {Side.A: "Knocked out", Side.B: "Takes the ring"}, Side.B)
        self.lay_out(Side.A)
        if self.is_record(run.streak):
            citation = f"A new survival record: {run.streak} in a row"
            self.offer(Button("Ceremony", partial(self.crown, self._character, citation, self._beaten)))
        else:
            self.offer(Button("Play again", self.way_back()), Button("Title", self.app.home), width=120)
