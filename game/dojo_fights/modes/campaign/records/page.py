"""What the pages of the records share."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data.records import RECORDS
from dojo_fights.system.input.actions import VERTICAL, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text

PAGE = pygame.Rect(8, 58, 624, 268)
_LIST = pygame.Rect(PAGE.topleft, (320, PAGE.h))
_DETAIL = pygame.Rect(_LIST.right + 4, PAGE.y, PAGE.w - _LIST.w - 4, PAGE.h)
_DOWN = 12


class RecordsPage:
    name = guidance = ""
    focus = 0

    def __init__(self, app: App) -> None:
        self.app, self.records = app, app.store[RECORDS].value

    def controls(self) -> list[Control]:
        return []

    def hotspots(self) -> list[Hotspot]:
        return []

    def paint(self, surface: pygame.Surface) -> None:
        """Called again only when `focus` changes."""
        raise NotImplementedError


class ListPage(RecordsPage):
    """A collection in two columns, with the entry in focus at length beside them."""

    def __init__(self, app: App, heading: str, held: list[bool]) -> None:
        super().__init__(app)
        self._heading, self.held = heading, held
        self.lines = [
            pygame.Rect(_LIST.x + 6 + 155 * (place // _DOWN), _LIST.y + 23 + 20 * (place % _DOWN), 153, 19)
            for place in range(len(held))
        ]

    def controls(self) -> list[Control]:
        return steering("Read", lambda _, dy: self._point((self.focus + dy) % len(self.lines)), VERTICAL)

    def hotspots(self) -> list[Hotspot]:
        return [
            Hotspot(line, partial(self._point, place), partial(self._point, place))
            for place, line in enumerate(self.lines)
        ]

    def paint(self, surface: pygame.Surface) -> None:
        panel(surface, _LIST)
        draw_heading(surface, self._heading, sum(self.held), len(self.held), _LIST.y + 8, _LIST)
        for place, line in enumerate(self.lines):
            pygame.draw.rect(surface, theme.CRIMSON[1] if place == self.focus else "#2c1e42", line, border_radius=2)
            self.paint_entry(surface, place, line)
        panel(surface, _DETAIL, lit=self.held[self.focus])
        self.paint_detail(surface, _DETAIL)

    def paint_entry(self, surface: pygame.Surface, place: int, line: pygame.Rect) -> None:
        raise NotImplementedError

    def paint_detail(self, surface: pygame.Surface, box: pygame.Rect) -> None:
        raise NotImplementedError

    def _point(self, place: int) -> None:
        if place != self.focus:
            self.focus = place
            self.app.audio.play("menu_move")


def draw_heading(surface: pygame.Surface, name: str, have: int, of: int, y: int, box: pygame.Rect = PAGE) -> None:
    used = draw_text(surface, f"{name.upper()}  {have}/{of}", box.x + 10, y, theme.HEADING)
    surface.fill(theme.GOLD[1], (box.x + used + 18, y + 4, box.w - used - 28, 1))
