"""The screen that an event comes back to between its fights."""

from collections.abc import Callable, Sequence

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.data.characters import Person
from dojo_fights.data.conditions import Conditions
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.fixture import Fixture
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.screens.ceremony_screen import CeremonyScene, Honours
from dojo_fights.screens.dialog import ask
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import caption
from dojo_rules.seats import Seats
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import BoutPrompt

_BUTTONS_Y = 324


def draw_conditions(surface: pygame.Surface, conditions: Conditions) -> None:
    caption(
        surface,
        f"{'Real dice  ·  ' * conditions.real_dice}Seed {conditions.seed}",
        SCREEN.right - 10,
        13,
        theme.MUTED,
        1,
    )
    for line, rule in enumerate(conditions.rules):
        caption(surface, wording.RULE_NAMES[rule], 10, 19 + 12 * line - 6 * len(conditions.rules), theme.MUTED, 0)


class EventScene(Scene):
    """Stands on the screen that set the event up, and leaving goes back there."""

    music = "menu"
    every_arena = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu: Menu | None = None
        self.extra_controls: list[Control] = []

    @property
    def leaving_costs(self) -> str:
        return "This contest will be lost."

    @property
    def arena(self) -> str:
        return chosen_arena(self.app, self.every_arena)

    def choices(self) -> list[Control]:
        return self.menu.controls() if self.menu else []

    def controls(self) -> list[Control]:
        return [*self.choices(), *self.extra_controls, Control(Action.BACK, "Leave", self._ask_to_leave)]

    def hotspots(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.menu else []

    def offer(self, *buttons: Button, width: int = 170) -> None:
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, _BUTTONS_Y, width))

    def crown(self, champion: Person, citation: str, beaten: Sequence[Person], cheered: bool = True) -> None:
        honours = Honours(champion, citation, beaten, self.arena, cheered=cheered)
        buttons = [Button("Play again", self.way_back()), Button("Title", self.app.home)]
        self.app.replace(CeremonyScene(self.app, honours, buttons))

    def way_back(self) -> Callable[[], object]:
        below = self.app.scenes[self.app.scenes.index(self) - 1]
        return lambda: self.app.back_to(below)

    def _ask_to_leave(self) -> None:
        self.app.audio.play("menu_back")
        ask(self.app, "Leave?", self.leaving_costs, "Leave", self.way_back())


class BetweenFightsScene(EventScene):
    """For an unarmed event."""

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
