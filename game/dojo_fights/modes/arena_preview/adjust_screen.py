"""Moving the view and the fighters in a player's map. The game remembers it; the map is left as it is."""

from collections.abc import Callable
from enum import Enum
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.arena import Arena, ArenaError, catalogue
from dojo_fights.arena.framing import floor_of
from dojo_fights.arena.model import ParsedMap
from dojo_fights.arena.staging import Staging
from dojo_fights.modes.arena_preview.layout import HEADER, draw_footer, footer_menu, sample_stage
from dojo_fights.modes.arena_preview.overview import Overview
from dojo_fights.screens.dialog import MenuScene, ask
from dojo_fights.system.input.actions import DIRECTIONS, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import arrow, diamond, panel, screen_title
from dojo_fights.ui.text import draw_text

_OVERVIEW = pygame.Rect(HEADER.right - 128, HEADER.y + 7, 120, 40)
_ARROW_TIPS = {(-1, 0): (12, 174), (1, 0): (628, 174), (0, -1): (320, 64), (0, 1): (320, 288)}
_STREAK_SECONDS, _FASTEST = 0.3, 8  # Presses that follow each other this closely take longer and longer steps.


class _Adjustment(Enum):
    VIEW = "Move through the map. The monks come along."
    MONKS = "Move the monks on the screen, a pixel at a time up and down."
    SPACING = "Left and right set how far apart they start; up and down, how far they can be driven back."
    ZOOM = "Make the map larger or smaller. The monks keep their size."


class AdjustScene(MenuScene):
    """Choosing a button gives it the arrows, until it is chosen again."""

    back_label = "Cancel"

    def __init__(self, app: App, name: str, parsed: ParsedMap, arena: Arena) -> None:
        super().__init__(app)
        self._name, self._parsed, self._stage = name, parsed, sample_stage(app, arena)
        self.staging = self._saved = arena.staging
        self._own = None if arena.is_adjusted else arena.staging  # What the map gives by itself, once it is known.
        self._overview = Overview(parsed, _OVERVIEW)
        self._steered: _Adjustment | None = None
        self._last_press: tuple[float, tuple[int, int]] = (0, (0, 0))
        self._streak = 0
        buttons = [Button(each.name.title(), partial(self._steer, each), each.value) for each in _Adjustment]
        buttons.append(Button("Reset", self._reset, "Go back to what the map itself gives."))
        buttons.append(Button("Keep", self._keep, "Use this in every fight and replay here. The map is not changed."))
        self.menu = footer_menu(app, buttons)

    def controls(self) -> list[Control]:
        if not self._steered:
            return super().controls()
        done = partial(self._steer, self._steered)
        moves = steering(self._steered.name.title(), self._nudge)
        return [*moves, Control(Action.CONFIRM, "Done", done), Control(Action.BACK, "", done)]

    def hotspots(self) -> list[Hotspot]:
        buttons = super().hotspots()
        if self._steered:  # The focus stays on the button that has the arrows, wherever the pointer passes.
            buttons = [Hotspot(each.rect, partial(_hover_and_click, each)) for each in buttons]
            for way, tip in _ARROW_TIPS.items():
                buttons.append(Hotspot(pygame.Rect(0, 0, 36, 26).move_to(center=tip), partial(self._nudge, *way)))
        return buttons + self._overview.hotspots(self._go_to)

    def back(self) -> None:
        self.ask_before(self._leave)

    def ask_before(self, leave: Callable[[], object]) -> None:
        if self.staging == self._saved:
            leave()
        else:
            ask(self.app, "Leave?", "The view and the monks go back to where they were.", "Leave", leave)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._stage.draw(surface)
        self._draw_floor(surface)
        panel(surface, HEADER)
        screen_title(surface, "ADJUST")
        staging = self.staging
        facts = f"Shown at {staging.zoom:.0%}, with the monks {staging.right - staging.left} pixels apart."
        draw_text(surface, facts, SCREEN.centerx, 30, theme.MUTED, 0.5)
        draw_text(surface, "Lay the gold line on the ground.", SCREEN.centerx, 41, theme.WARM, 0.5)
        self._overview.draw(surface, staging)
        draw_footer(surface, self.menu)
        if self._steered:
            for way in DIRECTIONS.values():
                bob = int(self.age * 3) % 2 * (not self.app.settings.calm)
                arrow(surface, (_ARROW_TIPS[way][0] + way[0] * bob, _ARROW_TIPS[way][1] + way[1] * bob), way)

    def _draw_floor(self, surface: pygame.Surface) -> None:
        """As far as a monk can be driven."""
        (first, last), y = floor_of(self.staging, self._parsed.area), self.staging.feet
        surface.fill(theme.INK, (first, y - 1, last - first, 3))
        surface.fill(theme.GOLD[3], (first, y, last - first, 1))
        for x in (first, last):
            diamond(surface, (x, y), lit=True)

    def _steer(self, adjustment: _Adjustment) -> None:
        self._steered = None if adjustment is self._steered else adjustment

    def _nudge(self, dx: int, dy: int) -> None:
        pressed_at, way = self._last_press
        self._streak = self._streak + 1 if way == (dx, dy) and self.age - pressed_at < _STREAK_SECONDS else 0
        self._last_press = self.age, (dx, dy)
        staging, pace = self.staging, min(1 + self._streak // 3, _FASTEST)
        match self._steered:
            case _Adjustment.VIEW:
                moved = staging.panned(8 * pace * dx, 4 * pace * dy, self._parsed.area)
            case _Adjustment.MONKS:
                moved = staging.walked(4 * pace * dx, pace * dy)
            case _Adjustment.SPACING:
                moved = staging.spaced(4 * dx, -8 * dy)
            case _:
                moved = staging.zoomed(dx - dy)
        self._show(moved)

    def _go_to(self, x: float, y: float) -> None:
        view, zoom = self.staging.view, self.staging.zoom
        self._show(
            self.staging.panned(round((x - view.centerx) * zoom), round((y - view.centery) * zoom), self._parsed.area)
        )

    def _show(self, staging: Staging | None) -> None:
        """None is the map's own."""
        if staging:
            staging = staging.panned(0, 0, self._parsed.area)
        if not staging or staging.view != self.staging.view:
            try:
                self._stage.arena = Arena(self._parsed, staging)
            except ArenaError as error:  # The limits on what is on the screen hold for each view.
                self.app.audio.play("menu_refuse")
                self.app.notices.add(f"That view cannot be shown: {error}.", seconds=5)
                return
        if not staging:
            staging = self._own = self._stage.arena.staging
        if staging != self.staging:
            self.app.audio.play("menu_move")
        self.staging = staging
        for actor, x in zip(self._stage.actors, (staging.left, staging.right), strict=True):
            actor.x, actor.y = x, staging.feet

    def _reset(self) -> None:
        self._steered = None
        self._show(None)

    def _keep(self) -> None:
        catalogue.adjust(self.app.store, self._name, None if self.staging == self._own else self.staging)
        self.app.pop()

    def _leave(self) -> None:
        self.app.back_to(self)
        super().back()


def _hover_and_click(hotspot: Hotspot) -> None:
    hotspot.hover()
    hotspot.click()
