"""The unarmed side of the tournament screen, and the ways into it."""

from collections.abc import Iterator
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.competitions.between_fights import draw_conditions
from dojo_fights.competitions.tournament_progress import TournamentProgress
from dojo_fights.competitions.tournament_run import TournamentRun
from dojo_fights.competitions.tournament_screen import TournamentScene
from dojo_fights.data.entrants import entrant_tags
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.fixture import Fixture
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.dialog import Dialog
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.system.storage.document import Format
from dojo_fights.ui.menu import Button
from dojo_rules.tournaments.double_elimination import DoubleElimination
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.tournaments.tournament import Tie

Slot = Format[TournamentProgress | None]

SAVED = "It is saved as it stands, down to the last strike. You can continue it later."
NOT_SAVED = "The tournament could not be saved. It is kept only until the game is closed."


class DojoTournament(TournamentRun):
    """A `TournamentHost` for monks."""

    unseen_steps_a_second = 480

    def __init__(self, app: App, title: str, slot: Slot, progress: TournamentProgress) -> None:
        super().__init__(progress, self.save)
        self._app, self._title, self._file = app, title, app.store[slot]
        self.leaving_costs = SAVED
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
        setup = FightSetup(a, b, self.humans(tie), title, chosen_arena(app), music)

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
        beaten = [self.characters[place] for place in self.tournament.runners_up]
        if isinstance(self.tournament, RoundRobin):
            first = self.tournament.standings[0]
            decider = f", first by {first.tie_break}" if first.tie_break else ""
            citation = f"Won {first.wins} of {first.wins + first.losses} matches{decider}"
        elif isinstance(self.tournament, DoubleElimination):
            record = "came back from a defeat" if self.tournament.defeats(champion) else "unbeaten"
            citation = f"Beat {beaten[0].name} in the final, {record}"
        else:
            citation = f"Beat {', '.join(rival.name for rival in reversed(beaten))}"
        if champion in self.players:
            citation = f"{self.players[champion]}  ·  {citation}"
        self.save(None)
        screen.crown(self.characters[champion], citation, beaten)


def open_tournament(app: App, title: str, slot: Slot, setup: Scene) -> None:
    """Show the screen that sets a new one up, after offering to continue the one in `slot`."""
    app.push(setup)
    if (progress := app.store[slot].reload()) is None:
        return

    def resume() -> None:
        app.pop()
        if latest := app.store[slot].reload():  # Another copy of the game may have played on, or finished it.
            app.push(TournamentScene(app, DojoTournament(app, title, slot, latest)))

    def go_back() -> None:
        app.back_to(app.scenes[app.scenes.index(setup) - 1])

    fought = len(progress.scores)
    message = (
        f"One is under way: {len(progress.entrants)} entrants, {fought} match{'' if fought == 1 else 'es'} decided."
    )
    buttons = [
        Button("Continue", resume, "Exactly where it was left."),
        Button("Start afresh", app.pop, "The saved one is kept until the new one begins."),
        Button("Back", go_back),
    ]
    app.push(Dialog(app, title, buttons, message, width=250))


def begin_tournament(app: App, title: str, slot: Slot, progress: TournamentProgress) -> None:
    app.store[slot].reload()  # Another copy of the game may have finished the last one meanwhile.
    tournament = DojoTournament(app, title, slot, progress)
    tournament.save(progress)
    app.push(TournamentScene(app, tournament))
