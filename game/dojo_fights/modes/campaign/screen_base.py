"""What the campaign's screens share."""

from collections.abc import Callable, Iterable

import pygame

from dojo_fights.app.scene import Scene
from dojo_fights.fights.pause_menu import PauseScene
from dojo_fights.fights.unarmed.reference.screen import how_to_play_button
from dojo_fights.modes.campaign.live_odds import LiveOdds
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.status_bar import draw_status
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.stage.actor import Actor
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Menu
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.text import Style, draw_text, shorten
from dojo_rules.campaign import Member

GUIDE_Y = 334
_REFUSAL_SECONDS = 2.0


class DrawnMenu(Menu):
    """A menu whose items its screen draws. The prompt names what the one in focus does."""

    def controls(self) -> list[Control]:
        *moves, confirm = super().controls()
        return [*moves, confirm._replace(label=self.items[self.focus].label)]


class CampaignScene(Scene):
    """Back does `way_back` if there is one, and otherwise opens the pause menu."""

    music: str | None = "menu"
    ignore_input_seconds = 0.25  # So that a press meant for the screen before decides nothing.

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run.app)
        self.run = run
        self.menu: Menu | None = None
        self.way_back: Callable[[], object] | None = None
        self.odds = self.animate(LiveOdds())
        self._refusal, self._refused_until = "", 0.0

    def choices(self) -> list[Control]:
        return self.menu.controls() if self.menu else []

    def targets(self) -> list[Hotspot]:
        return self.menu.hotspots() if self.menu else []

    def controls(self) -> list[Control]:
        choices = self.choices() if self.age >= self.ignore_input_seconds else []
        if self.way_back:
            return [*choices, Control(Action.BACK, "Back", self._back)]
        return [*choices, Control(Action.PAUSE, "Pause", self._pause), Control(Action.BACK, "", self._pause)]

    def hotspots(self) -> list[Hotspot]:
        return self.targets() if self.age >= self.ignore_input_seconds else []

    def refuse(self, why: str) -> None:
        """Say why not, in place of the guidance."""
        self.app.audio.play("menu_refuse")
        self._refusal, self._refused_until = why[:1].upper() + why[1:], self.age + _REFUSAL_SECONDS

    def draw_setting(self, surface: pygame.Surface, title: str) -> None:
        """The city's arena, dimmed, under the status bar."""
        here = self.run.view.here or self.run.view.map[0]
        draw_backdrop(surface, self.age, place=here.city.arena)
        draw_status(surface, title, self.run.view, self.run.summary)

    def guide(self, text: str, style: Style) -> tuple[str, Style]:
        return (self._refusal, theme.BAD) if self.age < self._refused_until else (text, style)

    def draw_guide(self, surface: pygame.Surface, text: str, x: int = SCREEN.centerx, y: int = GUIDE_Y) -> None:
        text, style = self.guide(text, theme.WARM)
        caption(surface, shorten(text, 2 * min(x, SCREEN.w - x) - 14, style), x, y, style)

    def _back(self) -> None:
        assert self.way_back
        self.app.audio.play("menu_back")
        self.way_back()

    def _pause(self) -> None:
        self.app.audio.play("menu_back")
        self.app.push(PauseScene(self.app, self.run.leaving_costs, [how_to_play_button(self.app)]))


def draw_button(surface: pygame.Surface, box: pygame.Rect, label: str, lit: bool, usable: bool = True) -> None:
    panel(surface, box, theme.CRIMSON if lit else theme.NIGHT, lit)
    style = theme.QUIET_STRONG if not usable else theme.HEADING if lit else theme.STRONG
    draw_text(surface, label.upper(), box.centerx, box.centery - 4, style, 0.5)


def preload_sprites(monks: Iterable[Member]) -> None:
    """Load their sprites as a screen opens, and not in the frame in which one of them steps up."""
    for member in monks:
        Actor(member.look, (0, 0), 1)


def bob(seconds: float) -> int:
    """The offset, in pixels, that makes a pointer bob."""
    return round(seconds * 4) % 2 * 2
