"""A bracket or round robin of either rule system, between its matches."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from math import ceil
from typing import Protocol

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.between_fights import EventScene
from dojo_fights.competitions.result_entry import ResultEntryScene
from dojo_fights.data.characters import Person
from dojo_fights.data.entrants import call_up
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten
from dojo_fights.widgets.bracket_chart import BracketChart
from dojo_fights.widgets.double_chart import DoubleChart
from dojo_fights.widgets.league_table import LeagueTable
from dojo_rules import Side
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.double_elimination import DoubleElimination
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.tournaments.tournament import Tie, Tournament

_MOVE_SECONDS = 0.55
_LONGEST_STAGE_SECONDS = 1.4  # A large field's results come in faster.


class TournamentHost(Protocol):
    """A rule system's part in a tournament: it fights the ties, records them and saves."""

    unseen_steps_a_second: int  # Few enough that no frame stalls.

    @property
    def tournament(self) -> Tournament: ...
    @property
    def characters(self) -> Sequence[Person]: ...
    @property
    def players(self) -> Mapping[int, str]:
        """What to call each place that a human plays."""

    @property
    def next_tie(self) -> Tie | None: ...
    @property
    def begun(self) -> bool:
        """Whether the next tie was left half fought."""

    @property
    def leaving_costs(self) -> str: ...
    def corners(self, tie: Tie) -> Mapping[Side, int]: ...
    def draw_setting(self, surface: pygame.Surface, seconds: float) -> None: ...
    def fight_unseen(self, tie: Tie) -> Iterator[str]:
        """Fight and record a tie between AIs. Each step may say how far it has got."""

    def open_fight(self, screen: "TournamentScene", tie: Tie, title: str, music: str) -> None:
        """Once the tie is recorded, call `screen.show_result`."""

    def open_ceremony(self, screen: "TournamentScene", champion: int) -> None: ...
    def record_at_table(self, tie: Tie, score: Mapping[Side, int]) -> None:
        """Enter the score of any open tie that was fought away from the game."""

    @property
    def can_take_back(self) -> bool:
        """Whether the last thing that happened was `record_at_table`."""

    def take_back(self) -> None:
        """Undo that. `tournament` is a new object afterwards."""


def _chart_of(run: TournamentHost) -> BracketChart | DoubleChart | LeagueTable:
    tournament = run.tournament
    if isinstance(tournament, DoubleElimination):
        return DoubleChart(tournament, run.characters, run.players)
    if isinstance(tournament, RoundRobin):
        return LeagueTable(tournament, run.characters, run.players)
    assert isinstance(tournament, Bracket)
    return BracketChart(tournament, run.characters, run.players)


class TournamentScene(EventScene):
    def __init__(self, app: App, run: TournamentHost) -> None:
        super().__init__(app)
        self.run = run
        self._chart = _chart_of(run)
        self._next: Tie | None = None
        self._moving: Tie | None = None
        self._moved = 0.0
        self._skipping = False
        self._unseen: Iterator[str] | None = None  # The next tie, while it is being skipped.
        self._unseen_status = ""
        self.offer_next()

    @property
    def leaving_costs(self) -> str:
        return self.run.leaving_costs

    def choices(self) -> list[Control]:
        if self.menu:
            return [*super().choices(), *self._page_controls()]
        stop = [Control(Action.MORE, "Stop skipping", self._stop_skipping)] if self._skipping else []
        return [Control(Action.HURRY, "Hold: faster", lambda: None), *stop]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._unseen and self._next:
            wanted = ceil(seconds * self.app.pace * self.run.unseen_steps_a_second)
            steps = list(islice(self._unseen, wanted))
            if len(steps) < wanted:
                self.show_result(self._next)
            elif steps:
                self._unseen_status = steps[-1]
        elif self._moving:
            if not self._moved:
                self.app.audio.play("advance")
            ties = len(self.run.tournament.stages[self._moving.stage])
            self._moved += seconds * self.app.pace / min(_MOVE_SECONDS, _LONGEST_STAGE_SECONDS / ties)
            if self._moved >= 1:
                self._moving = None
                self.offer_next()

    def draw(self, surface: pygame.Surface) -> None:
        self.run.draw_setting(surface, self.age)
        self._chart.draw(surface, self.age, self._next, self._moving, self._moved)
        if self.menu:
            self.menu.draw(surface)
            if self.menu.hint:
                is_call = self.menu.focus == 0 and self._next and self._players_in(self._next)
                style = theme.HEADING if is_call else theme.WARM
                caption(surface, self.menu.hint, SCREEN.centerx, self.menu.rects[0].y - 12, style)
        elif self._unseen and self._unseen_status:
            caption(surface, self._unseen_status, SCREEN.centerx, 328, theme.HEADING)

    def offer_next(self) -> None:
        self._next = tie = self.run.next_tie
        if tie is None:
            champion = self.run.tournament.champion
            assert champion is not None
            self._offer(Button("Ceremony", partial(self.run.open_ceremony, self, champion)))
        elif self._players_in(tie):
            self._skipping = False
            self._offer(Button("Resume" if self.run.begun else "Fight", partial(self._fight, tie), self._describe(tie)))
        elif self._skipping:
            self.skip(tie)
        else:
            self._offer(
                Button("Skip AI matches", self._start_skipping, "They are still fought, with the same dice."),
                Button("Watch", partial(self._fight, tie), self._describe(tie)),
            )

    def skip(self, tie: Tie) -> None:
        self.menu, self._unseen, self._unseen_status = None, self.run.fight_unseen(tie), ""

    def show_result(self, tie: Tie) -> None:
        """Move the winner of a recorded tie on, and then offer the next."""
        self.menu = self._next = self._unseen = None
        self._moving, self._moved = tie, 0.0

    def _offer(self, *ways_on: Button) -> None:
        buttons = list(ways_on)
        if self._next:
            hint = "For a match that was fought at the table."
            buttons.append(Button("Record a result", partial(self._ask_for_result, self._next), hint))
        if self.run.can_take_back:
            buttons.append(Button("Take back", self._take_back, "Remove the result that was last entered."))
        self.offer(*buttons, width=150)

    def _page_controls(self) -> list[Control]:
        chart = self._chart
        if not isinstance(chart, DoubleChart) or not chart.paged:
            return []
        return [Control(Action.MORE, "Winners' half" if chart.shows_losers else "Losers' half", chart.turn)]

    def _ask_for_result(self, first: Tie) -> None:
        run = self.run
        ties = [first] if run.begun else sorted(run.tournament.open_ties, key=lambda tie: tie is not first)
        note = "The half-fought match is dropped. " * run.begun + "It can be taken back, and counts for no record."

        def enter(tie: Tie, score: Mapping[Side, int]) -> None:
            run.record_at_table(tie, score)
            self._skipping = False
            self.show_result(tie)

        best_of = run.tournament.best_of
        self.app.push(ResultEntryScene(self.app, ties, run.characters, run.players, best_of, enter, note))

    def _take_back(self) -> None:
        self.run.take_back()
        self._chart = _chart_of(self.run)
        self.offer_next()

    def _players_in(self, tie: Tie) -> int:
        return sum(place in self.run.players for place in tie.entrants.values())

    def _describe(self, tie: Tie) -> str:
        run = self.run
        stage, corners = self._chart.stage_name(tie.stage), run.corners(tie)
        monks = " v ".join(shorten(run.characters[place].name, 90, theme.WARM) for place in corners.values())
        people = {side: run.players[place] for side, place in corners.items() if place in run.players}
        return f"{stage}:  {call_up(people) if people and len(run.players) > 1 else monks}"

    def _start_skipping(self) -> None:
        self._skipping = True
        self.offer_next()

    def _stop_skipping(self) -> None:
        self._skipping = False

    def _fight(self, tie: Tie) -> None:
        music = "final" if self.run.tournament.is_final(tie) else "fight"
        self.run.open_fight(self, tie, self._chart.stage_name(tie.stage), music)
