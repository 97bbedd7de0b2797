"""A bracket or round robin between its matches."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import ceil

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.competitions.between_fights import BetweenFightsScene
from dojo_fights.competitions.tournament_progress import TournamentProgress
from dojo_fights.competitions.tournament_run import TournamentRun
from dojo_fights.data.entrants import entrant_tags
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.screens.dialog import Dialog
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.storage.document import Format
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten
from dojo_fights.widgets.bracket_chart import BracketChart, stage_name
from dojo_fights.widgets.league_table import LeagueTable, round_name
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.tournaments.tournament import Tie

Slot = Format[TournamentProgress | None]

SAVED = "It is saved as it stands, down to the last strike. You can continue it later."
NOT_SAVED = "The tournament could not be saved. It is kept only until the game is closed."
_UNSEEN_STRIKES_A_SECOND = 480  # Few enough for one frame.
_MOVE_SECONDS = 0.55
_LONGEST_STAGE_SECONDS = 1.4  # A large field's results come in faster.


def open_tournament(app: App, title: str, slot: Slot, setup: Scene) -> None:
    """Show the screen that sets a new one up, after offering to continue the one in `slot`."""
    app.push(setup)
    if (progress := app.store[slot].reload()) is None:
        return

    def resume() -> None:
        app.pop()
        if latest := app.store[slot].reload():  # Another copy of the game may have played on, or finished it.
            app.push(TournamentScene(app, title, slot, latest))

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
    hall = TournamentScene(app, title, slot, progress)
    hall.save(progress)
    app.push(hall)


class TournamentScene(BetweenFightsScene):
    leaving_costs = SAVED

    def __init__(self, app: App, title: str, slot: Slot, progress: TournamentProgress) -> None:
        super().__init__(app, title, progress.conditions)
        self._file = app.store[slot]
        self.run = run = TournamentRun(progress, self.save)
        self._characters = [entrant.character for entrant in run.entrants]
        self._tags = entrant_tags(run.entrants)
        people = {place: self._tags[place] for place, entrant in enumerate(run.entrants) if entrant.player}
        self._chart = (
            BracketChart(run.tournament, self._characters, people)
            if isinstance(run.tournament, Bracket)
            else LeagueTable(run.tournament, self._characters, people)
        )
        self._next: Tie | None = None
        self._moving: Tie | None = None
        self._moved = 0.0
        self._skipping = False
        self._unseen: Iterator[object] | None = None  # The strikes of the next tie, while it is being skipped.
        self._go_on()

    def save(self, progress: TournamentProgress | None) -> None:
        self.leaving_costs = SAVED if self._file.save(progress) else NOT_SAVED

    def choices(self) -> list[Control]:
        if self.menu:
            return super().choices()
        stop = [Control(Action.MORE, "Stop skipping", self._stop_skipping)] if self._skipping else []
        return [Control(Action.HURRY, "Hold: faster", lambda: None), *stop]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._unseen and self._next:
            strikes = ceil(seconds * self.app.pace * _UNSEEN_STRIKES_A_SECOND)
            if len(list(islice(self._unseen, strikes))) < strikes:
                self._reveal(self._next)
        elif self._moving:
            if not self._moved:
                self.app.audio.play("advance")
            ties = len(self.run.tournament.stages[self._moving.stage])
            self._moved += seconds * self.app.pace / min(_MOVE_SECONDS, _LONGEST_STAGE_SECONDS / ties)
            if self._moved >= 1:
                self._moving = None
                self._go_on()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self._chart.draw(surface, self.age, self._next, self._moving, self._moved)
        if self.menu:
            self.menu.draw(surface)
            if self.menu.hint:
                caption(surface, self.menu.hint, SCREEN.centerx, self.menu.rects[0].y - 12)

    def _go_on(self) -> None:
        self._next = tie = self.run.next_tie
        if tie is None:
            self.offer(Button("Ceremony", self._crown))
        elif self.run.humans(tie):
            self._skipping = False
            label = "Resume" if self.run.progress.live else "Fight"
            self.offer(Button(label, partial(self._fight, tie), self._billing(tie)))
        elif self._skipping:
            self._skip(tie)
        else:
            self.offer(
                Button("Skip AI matches", self._start_skipping, "They are still fought, with the same dice."),
                Button("Watch", partial(self._fight, tie), self._billing(tie)),
            )

    def _stage_name(self, tie: Tie) -> str:
        tournament = self.run.tournament
        return (
            stage_name(tournament, tie.stage) if isinstance(tournament, Bracket) else round_name(tournament, tie.stage)
        )

    def _billing(self, tie: Tie) -> str:
        places = self.run.corners(tie).values()
        seats = (", on 1P's keys", ", on 2P's keys") if len(self.run.humans(tie)) > 1 else ("", "")
        corners = (
            f"{shorten(self._characters[place].name, 110, theme.WARM)} ({self._tags[place]}{seat})"
            for place, seat in zip(places, seats, strict=True)
        )
        return f"{self._stage_name(tie)}:  {'  v  '.join(corners)}"

    def _start_skipping(self) -> None:
        self._skipping = True
        self._go_on()

    def _stop_skipping(self) -> None:
        self._skipping = False

    def _skip(self, tie: Tie) -> None:
        self.menu, self._unseen = None, self.run.skip(tie)

    def _reveal(self, tie: Tie) -> None:
        self.menu = self._next = self._unseen = None
        self._moving, self._moved = tie, 0.0

    def _fight(self, tie: Tie) -> None:
        run, name = self.run, self._stage_name(tie)
        series = run.series(tie)
        a, b = (self._characters[place] for place in run.corners(tie).values())
        music = "final" if run.tournament.is_final(tie) else "fight"
        setup = FightSetup(a, b, run.humans(tie), name, chosen_arena(self.app), music, series.minds)

        def settle() -> None:
            run.record(tie, series)
            self._reveal(tie)

        def skip() -> None:
            self._skip(tie)
            self.app.back_to(self)

        self.fight(setup, series, settle, skip)

    def _crown(self) -> None:
        tournament = self.run.tournament
        champion = tournament.champion
        assert champion is not None
        if isinstance(tournament, RoundRobin):
            first, *rest = tournament.standings
            beaten = [standing.entrant for standing in rest]
            decider = f", first by {first.tie_break}" if first.tie_break else ""
            citation = f"Won {first.wins} of {first.wins + first.losses} matches{decider}"
        else:
            won = [tie for ties in reversed(tournament.stages) for tie in ties if tie.winner == champion]
            beaten = [place for tie in won for place in tie.entrants.values() if place != champion]
            citation = f"Beat {', '.join(self._characters[place].name for place in reversed(beaten))}"
        if self.run.entrants[champion].player:
            citation = f"{self._tags[champion]}  ·  {citation}"
        self.save(None)
        self.crown(self._characters[champion], citation, [self._characters[place] for place in beaten])
