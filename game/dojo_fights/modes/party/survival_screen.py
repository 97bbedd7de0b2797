"""King of the ring, alone: one monk against ever more dangerous challengers."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.continuing import open_or_continue
from dojo_fights.competitions.scorekeeping import count_match
from dojo_fights.competitions.tournament_progress import StoredEntrant
from dojo_fights.data import saved_monks, wording
from dojo_fights.data.characters import Character
from dojo_fights.data.entrants import MonkEntrant, entrant_tags, named_sides, renewed
from dojo_fights.data.night import Contest
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.party.ring_runs import SURVIVAL, SurvivalProgress, SurvivalRun
from dojo_fights.modes.party.streak_screen import StreakScene, draw_line_up
from dojo_fights.setup.players.seated_select import SeatedSelect
from dojo_fights.setup.terms import Terms
from dojo_fights.ui.menu import Button
from dojo_fights.widgets.portraits import Mood
from dojo_rules import Side

_TITLE = "Survival"
_ABOUT = "Hold the ring alone. Each challenger is more dangerous than the last, and one knock-out ends the run."


def start_survival(app: App) -> None:
    terms = Terms(app, best_of=1, every_arena=True)

    def enter(character: Character) -> None:
        entrant = StoredEntrant.of(MonkEntrant(character, 1, select.players.get(Side.A)))
        app.push(SurvivalScene(app, SurvivalRun(SurvivalProgress(conditions=terms.begin(), entrant=entrant))))

    def resume(progress: SurvivalProgress) -> None:
        run = SurvivalRun(progress)
        select.recall([run.entrant], run.conditions)
        app.push(SurvivalScene(app, run))

    def describe(progress: SurvivalProgress) -> str:
        return f"{progress.entrant.character.name}, after {wording.counted(len(progress.bouts), 'bout')}"

    select = SeatedSelect(app, _TITLE, saved_monks.everyone(app.store), {Side.A: "YOU"}, enter, terms, _ABOUT)
    open_or_continue(app, _TITLE, SURVIVAL, select, describe, resume)


class SurvivalScene(StreakScene):
    def __init__(self, app: App, run: SurvivalRun) -> None:
        super().__init__(app, _TITLE, run, SURVIVAL, "survival")
        self.run, (self._entrant,) = run, renewed([run.entrant], app.store[PLAYERS].value)
        self._character, self._players = self._entrant.character, named_sides({Side.A: self._entrant})
        self._offer_next()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        ring = self.run.ring
        draw_line_up(surface, "Beaten", self._beaten, Mood.BEATEN)
        self.draw_ring(surface, ring.matchup, ring.streak, "The run is over" if ring.over else "Streak")

    @property
    def _beaten(self) -> list[Character]:
        """The latest first."""
        return self.run.challengers[-2::-1]

    def _fight(self) -> None:
        challengers = self.run.challengers
        title = f"Challenger {len(challengers)}"
        setup = FightSetup(self._character, challengers[-1], [Side.A], title, self.arena, players=self._players)
        self.fight_next(setup, self._offer_next)

    def count(self, fight: FightSetup, winner: Side) -> None:
        count_match(self.app.store, Contest.SURVIVAL, fight, winner)
        if not self.run.ring.over:
            self.note_streak(self.run.ring.streak, self._entrant)

    def _offer_next(self) -> None:
        ring, challenger = self.run.ring, self.run.challengers[-1]
        if not ring.over:
            labels = {Side.A: entrant_tags([self._entrant])[0], Side.B: f"Challenger {ring.streak + 1}"}
            self.present(self._character, challenger, labels, ring.matchup.survivor, self._players)
            self.offer(Button("Resume" if self.run.begun else "Fight", self._fight))
            return
        self.save(None)
        labels = {Side.A: "Knocked out", Side.B: "Takes the ring"}
        self.present(self._character, challenger, labels, Side.B, self._players)
        self.lay_out(Side.A)
        if self.is_record(ring.streak):
            citation = f"A new survival record: {ring.streak} in a row"
            self.offer(Button("Ceremony", partial(self.crown, self._entrant.billed, citation, self._beaten)))
        else:
            self.offer(Button("Play again", self.way_back()), Button("Title", self.app.home), width=120)
