"""Taking a mode to the fight screen and back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.face_off_screen import FaceOffScene
from dojo_fights.fights.unarmed.fight_screen import LOST, FightScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup, Series
from dojo_fights.fights.unarmed.result_screen import ResultScene
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_rules import Bout, Event, ForcedDice, Limb, Matchup, Side
from dojo_rules.unarmed.ai import Mind, take_turn
from dojo_rules.unarmed.match import Match


class OneBout(Series):
    """A bout that a meet or a ring begins, and in which a survivor may strike first (U6)."""

    def __init__(
        self, matchup: Matchup, begin: Callable[[], Bout], on_won: Callable[[Side], object] = lambda _: None
    ) -> None:
        """`on_won` is told before the knock-out is shown, so that leaving during it loses nothing."""
        super().__init__(Match(matchup, ForcedDice(()), best_of=1))  # Only to keep the score: it rolls nothing.
        self._matchup, self._begin, self._on_won = matchup, begin, on_won

    @property
    def matchup(self) -> Matchup:
        return self._matchup

    def next_bout(self) -> Bout:
        self.bouts.append(self._begin())
        return self.bouts[-1]

    def strike(self, limb: Limb, guard: Limb | None) -> list[Event]:
        events = super().strike(limb, guard)
        if self.winner is not None:
            self._on_won(self.winner)
        return events


def unseen_strikes(series: Series, minds: Mapping[Side, Mind]) -> Iterator[list[Event]]:
    """The rest of a series between two AIs, strike for strike as it would have gone on screen."""
    while series.winner is None:
        if not series.bouts or series.bouts[-1].winner:
            series.next_bout()
        yield take_turn(series.bouts[-1], minds, series.strike)


@dataclass(frozen=True)
class Fixture:
    """`settle` is called as the result comes up with its `buttons`. Instead, a fight between AIs may `skip`."""

    setup: FightSetup
    series: Series
    seed: int
    buttons: Sequence[Button]
    settle: Callable[[], object] = lambda: None
    skip: Callable[[], object] | None = None
    leaving_costs: Callable[[], str] = lambda: LOST

    def announce(self, app: App) -> None:
        app.push(FaceOffScene(app, self.setup, self.series, lambda: FixtureScene(app, self)))


class FixtureScene(FightScene):
    def __init__(self, app: App, fixture: Fixture) -> None:
        super().__init__(app, fixture.setup, fixture.series, self._show_result)
        self._fixture = fixture

    @property
    def leaving_costs(self) -> str:
        return self._fixture.leaving_costs()

    def controls(self) -> list[Control]:
        skip = None if self.setup.humans else self._fixture.skip
        return ([Control(Action.CONFIRM, "Skip", skip)] if skip else []) + super().controls()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if isinstance(self.app.scene, ResultScene):
            caption(surface, f"Seed {self._fixture.seed}", 9, 280, theme.MUTED, 0)

    def _show_result(self, fight: FightScene) -> None:
        self._fixture.settle()
        self.app.push(ResultScene(fight, self._fixture.buttons))
