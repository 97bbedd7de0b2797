"""The court's side of the tournament screen."""

from collections.abc import Iterator
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.tournament_screen import TournamentScene
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.play.ending_screen import EndingScene
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.fights.armed.replay import keep_replay
from dojo_fights.fights.armed.terms import draw_marks
from dojo_fights.modes.court.ceremony_screen import ArmedCeremonyScene
from dojo_fights.modes.court.knockout import TOURNAMENT, Knockout, KnockoutProgress
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.ui.menu import Button
from dojo_rules import Side
from dojo_rules.seats import step
from dojo_rules.tournaments.tournament import Tie
from dojo_rules.wuxia.ai import WuxiaAiSeat


class CourtTournament(Knockout):
    """A `TournamentHost` for armed heroes."""

    unseen_steps_a_second = 15  # Rounded up to one a frame.

    def __init__(self, app: App, progress: KnockoutProgress) -> None:
        super().__init__(progress, app.store[TOURNAMENT].save)
        self._app, self._map = app, wuxia_content.encounters()[wuxia_content.DUEL].map
        tags = ("You",) if len(progress.players) == 1 else ("1P", "2P")
        self.players = dict(zip(progress.players, tags, strict=True))

    @property
    def begun(self) -> bool:
        return bool(self.progress.choices)

    @property
    def leaving_costs(self) -> str:
        if self.saved:
            return "The tournament is saved, down to the last choice."
        return "The tournament could not be saved. Your latest choices may be lost."

    def draw_setting(self, surface: pygame.Surface, seconds: float) -> None:
        draw_backdrop(surface, seconds, "Tournament of arms", self._map)
        draw_marks(surface, self.progress.ground, self.progress.real_dice, (9, 12), 0)

    def fight_unseen(self, tie: Tie) -> Iterator[str]:
        fight = self.fight(tie)
        seats = {side: WuxiaAiSeat(fight) for side in Side}
        while step(fight, seats) is not None:
            yield f"ROUND {fight.now.round}"
        self.record(tie, fight)

    def open_fight(self, screen: TournamentScene, tie: Tie, title: str, music: str) -> None:
        app, fight = self._app, self.fight(tie)
        setup = ArmedFightSetup(wuxia_content.DUEL, fight.setup, self.humans(tie), title, music, real_dice=fight.typed)

        def decided() -> None:
            keep_replay(app.store, setup, fight)
            self.record(tie, fight)
            screen.show_result(tie)
            fight_screen.leaving_costs = self.leaving_costs

        def chosen() -> None:
            self.note(fight)
            screen.offer_next()
            fight_screen.leaving_costs = self.leaving_costs

        def ended(fight_screen: ArmedFightScene) -> None:
            app.push(EndingScene(fight_screen, [Button("Continue", partial(app.back_to, screen))]))

        fight_screen = ArmedFightScene(app, setup, fight, ended, decided, chosen)
        fight_screen.leaving_costs = self.leaving_costs
        app.push(fight_screen)

    def open_ceremony(self, screen: TournamentScene, champion: int) -> None:
        app, entrants = self._app, self.progress.entrants
        shipped = all(fighter.id in wuxia_content.fighters() for fighter in entrants)
        if champion in self.players and shipped and not (self.progress.at_table or self.progress.real_dice):
            app.store[PREFERENCES].change(lambda preferences: preferences.having_won("tournament"))
        app.store[TOURNAMENT].save(None)
        beaten = [entrants[place] for place in reversed(self.tournament.runners_up)]
        buttons = [Button("Weapons Court", screen.way_back()), Button("Title", app.home)]
        app.replace(ArmedCeremonyScene(app, entrants[champion], beaten, self._map, buttons))
