"""A bracket or round robin of either rule system, between its matches."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from math import ceil
from typing import Protocol

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.between_fights import EventScene
from dojo_fights.data.characters import Person
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_fights.ui.text import shorten
from dojo_fights.widgets.bracket_chart import BracketChart
from dojo_fights.widgets.league_table import LeagueTable
from dojo_rules import Side
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.tournaments.tournament import Tie

_MOVE_SECONDS = 0.55
_LONGEST_STAGE_SECONDS = 1.4  # A large field's results come in faster.


class TournamentHost(Protocol):
    """A rule system's part in a tournament: it fights the ties, records them and saves."""

    unseen_steps_a_second: int  # Few enough that no frame stalls.

    @property
    def tournament(self) -> Bracket | RoundRobin: ...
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


class TournamentScene(EventScene):
    def __init__(self, app: App, run: TournamentHost) -> None:
        super().__init__(app)
        self.run = run
        self._chart = (
            BracketChart(run.tournament, run.characters, run.players)
            if isinstance(run.tournament, Bracket)
            else LeagueTable(run.tournament, run.characters, run.players)
        )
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
            return super().choices()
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
                caption(surface, self.menu.hint, SCREEN.centerx, self.menu.rects[0].y - 12)
        elif self._unseen and self._unseen_status:
            caption(surface, self._unseen_status, SCREEN.centerx, 328, theme.HEADING)

    def offer_next(self) -> None:
        self._next = tie = self.run.next_tie
        if tie is None:
            champion = self.run.tournament.champion
            assert champion is not None
            self.offer(Button("Ceremony", partial(self.run.open_ceremony, self, champion)))
        elif self._players_in(tie):
            self._skipping = False
            self.offer(Button("Resume" if self.run.begun else "Fight", partial(self._fight, tie), self._describe(tie)))
        elif self._skipping:
            self.skip(tie)
        else:
            self.offer(
                Button("Skip AI matches", self._start_skipping, "They are still fought, with the same dice."),
                Button("Watch", partial(self._fight, tie), self._describe(tie)),
            )

    def skip(self, tie: Tie) -> None:
        self.menu, self._unseen, self._unseen_status = None, self.run.fight_unseen(tie), ""

    def show_result(self, tie: Tie) -> None:
        """Move the winner of a recorded tie on, and then offer the next."""
        self.menu = self._next = self._unseen = None
        self._moving, self._moved = tie, 0.0

    def _players_in(self, tie: Tie) -> int:
        return sum(place in self.run.players for place in tie.entrants.values())

    def _describe(self, tie: Tie) -> str:
        run = self.run
        keys = (", on 1P's keys", ", on 2P's keys") if self._players_in(tie) > 1 else ("", "")
        corners = (
            f"{shorten(run.characters[place].name, 110, theme.WARM)} ({run.players.get(place, 'CPU')}{whose})"
            for place, whose in zip(run.corners(tie).values(), keys, strict=True)
        )
        return f"{self._chart.stage_name(tie.stage)}:  {'  v  '.join(corners)}"

    def _start_skipping(self) -> None:
        self._skipping = True
        self.offer_next()

    def _stop_skipping(self) -> None:
        self._skipping = False

    def _fight(self, tie: Tie) -> None:
        music = "final" if self.run.tournament.is_final(tie) else "fight"
        self.run.open_fight(self, tie, self._chart.stage_name(tie.stage), music)
