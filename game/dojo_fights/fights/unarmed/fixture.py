"""Taking a mode to the fight screen and back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.pause_menu import FIGHT_IS_LOST
from dojo_fights.fights.unarmed.face_off_screen import FaceOffScene
from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.result_screen import ResultScene
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_rules.seats import Seats
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt


@dataclass(frozen=True)
class Fixture:
    """`settle` is called as the result comes up with its `buttons`. Instead, a fight between AIs may `skip`."""

    setup: FightSetup
    match: Match
    seats: Seats[BoutPrompt]
    seed: int
    buttons: Sequence[Button]
    settle: Callable[[], object] = lambda: None
    skip: Callable[[], object] | None = None
    leaving_costs: Callable[[], str] = lambda: FIGHT_IS_LOST

    def announce(self, app: App, screen: "Callable[[App, Fixture], FixtureScene] | None" = None) -> None:
        """Show the face-off, and then the fight, on another `screen` if one is given."""
        app.push(FaceOffScene(app, self.setup, self.match, lambda: (screen or FixtureScene)(app, self)))


class FixtureScene(FightScene):
    def __init__(self, app: App, fixture: Fixture) -> None:
        super().__init__(app, fixture.setup, fixture.match, fixture.seats, self._show_result)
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
            caption(
                surface, "REAL DICE" if self.match.real_dice else f"Seed {self._fixture.seed}", 9, 280, theme.MUTED, 0
            )

    def _show_result(self, fight: FightScene) -> None:
        self._fixture.settle()
        self.app.push(ResultScene(fight, self._fixture.buttons))
