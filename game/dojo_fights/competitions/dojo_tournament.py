"""The unarmed side of the tournament screen, and the ways into it."""

from collections.abc import Iterator
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.competitions.between_fights import draw_conditions
from dojo_fights.competitions.continuing import NOT_SAVED, SAVED, Recalling, open_or_continue
from dojo_fights.competitions.scoreboard_screen import scoreboard_control
from dojo_fights.competitions.scorekeeping import count_match, count_title
from dojo_fights.competitions.tournament_progress import TournamentProgress
from dojo_fights.competitions.tournament_run import SOLO_TOURNAMENT, TournamentRun
from dojo_fights.competitions.tournament_screen import TournamentScene
from dojo_fights.data.entrants import entrant_tags, named_sides, renewed
from dojo_fights.data.night import Contest
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.fixture import Fixture
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.storage.document import Format
from dojo_fights.ui.menu import Button
from dojo_rules.tournaments.double_elimination import DoubleElimination
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.tournaments.tournament import Tie

Slot = Format[TournamentProgress | None]


class DojoTournament(TournamentRun):
    """A `TournamentHost` for monks."""

    unseen_steps_a_second = 480

    def __init__(self, app: App, title: str, slot: Slot, progress: TournamentProgress) -> None:
        super().__init__(progress, self.save)
        self._app, self._title, self._file = app, title, app.store[slot]
        self.leaving_costs = SAVED
        self.entrants = renewed(self.entrants, app.store[PLAYERS].value)
        self._contest = Contest.ROUND_ROBIN if isinstance(self.tournament, RoundRobin) else Contest.BRACKET
        self.characters = [entrant.character for entrant in self.entrants]
        tags = entrant_tags(self.entrants)
        self.players = {place: tags[place] for place, entrant in enumerate(self.entrants) if entrant.player}

    @property
    def begun(self) -> bool:
        return self.progress.live is not None

    def save(self, progress: TournamentProgress | None) -> None:
        self.leaving_costs = SAVED if self._file.save(progress) else NOT_SAVED

    def draw_setting(self, surface: pygame.Surface, seconds: float) -> None:
        draw_backdrop(surface, seconds, self._title)
        draw_conditions(surface, self.conditions)

    def fight_unseen(self, tie: Tie) -> Iterator[str]:
        return ("" for _ in self.skip(tie))

    def open_fight(self, screen: TournamentScene, tie: Tie, title: str, music: str) -> None:
        app, (match, seats) = self._app, self.resume(tie)
        a, b = (self.characters[place] for place in self.corners(tie).values())
        players = named_sides({side: self.entrants[place] for side, place in self.corners(tie).items()})
        setup = FightSetup(a, b, self.humans(tie), title, screen.arena, music, players)
        match.when_won(lambda winner: count_match(app.store, self._contest, setup, winner, match.real_dice))

        def settle() -> None:
            self.record(tie, match)
            screen.show_result(tie)

        def skip() -> None:
            screen.skip(tie)
            app.back_to(screen)

        buttons = [Button("Continue", partial(app.back_to, screen))]
        Fixture(setup, match, seats, self.conditions.seed, buttons, settle, skip, lambda: self.leaving_costs).announce(
            app
        )

    def open_ceremony(self, screen: TournamentScene, champion: int) -> None:
        winner, beaten = self.entrants[champion], [self.entrants[place].billed for place in self.tournament.runners_up]
        if isinstance(self.tournament, RoundRobin):
            first = self.tournament.standings[0]
            decider = f", first by {first.tie_break}" if first.tie_break else ""
            citation = f"Won {first.wins} of {first.wins + first.losses} matches{decider}"
        elif isinstance(self.tournament, DoubleElimination):
            record = "came back from a defeat" if self.tournament.defeats(champion) else "unbeaten"
            citation = f"Beat {beaten[0].name} in the final, {record}"
        else:
            citation = f"Beat {', '.join(rival.name for rival in reversed(beaten))}"
        if winner.who:
            citation = f"With {winner.character.name}  ·  {citation}"
        elif champion in self.players:
            citation = f"{self.players[champion]}  ·  {citation}"
        self.save(None)
        if not any(score.at_table for score in self.progress.scores):
            count_title(self._app.store, self._contest, winner.who)
        screen.crown(winner.billed, citation, beaten, cheered=champion in self.players or not self.players)


def open_tournament(app: App, title: str, slot: Slot, setup: Scene) -> None:
    """Show the screen that sets a new one up, after offering to continue the one in `slot`."""

    def describe(progress: TournamentProgress) -> str:
        fought = len(progress.scores)
        return f"{len(progress.entrants)} entrants, {fought} match{'' if fought == 1 else 'es'} decided"

    def resume(progress: TournamentProgress) -> None:
        tournament = DojoTournament(app, title, slot, progress)
        if isinstance(setup, Recalling):
            setup.recall(tournament.entrants, tournament.conditions)
        _show(app, slot, tournament)

    open_or_continue(app, title, slot, setup, describe, resume)


def begin_tournament(app: App, title: str, slot: Slot, progress: TournamentProgress) -> None:
    app.store[slot].reload()  # Another copy of the game may have finished the last one meanwhile.
    tournament = DojoTournament(app, title, slot, progress)
    tournament.save(progress)
    _show(app, slot, tournament)


def _show(app: App, slot: Slot, tournament: DojoTournament) -> None:
    screen = TournamentScene(app, tournament)
    if slot is not SOLO_TOURNAMENT:
        screen.every_arena, screen.extra_controls = True, [scoreboard_control(app)]
    app.push(screen)
