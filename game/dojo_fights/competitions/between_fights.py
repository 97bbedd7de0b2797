"""What the unarmed events show and do between their fights."""

from collections.abc import Callable

import pygame

from dojo_fights.app.app import App
from dojo_fights.competitions.event_screen import EventScene
from dojo_fights.data import wording
from dojo_fights.data.conditions import Conditions
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.fixture import Fixture
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import caption
from dojo_rules.seats import Seats
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt


def draw_conditions(surface: pygame.Surface, conditions: Conditions) -> None:
    caption(surface, f"Seed {conditions.seed}", SCREEN.right - 10, 13, theme.MUTED, 1)
    for line, rule in enumerate(conditions.rules):
        caption(surface, wording.RULE_NAMES[rule], 10, 19 + 12 * line - 6 * len(conditions.rules), theme.MUTED, 0)


class BetweenFightsScene(EventScene):
    def __init__(self, app: App, title: str, conditions: Conditions) -> None:
        super().__init__(app)
        self.title, self.conditions = title, conditions

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, self.title)
        draw_conditions(surface, self.conditions)

    def fight(
        self,
        setup: FightSetup,
        match: Match,
        seats: Seats[BoutPrompt],
        settle: Callable[[], object],
        skip: Callable[[], object] | None = None,
    ) -> None:
        """Go to the ring and come back. See `Fixture`."""
        buttons = [Button("Continue", lambda: self.app.back_to(self))]
        Fixture(setup, match, seats, self.conditions.seed, buttons, settle, skip, lambda: self.leaving_costs).announce(
            self.app
        )
