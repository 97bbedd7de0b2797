"""A fight's whole log, scrolling in a panel over the fight."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.system.input.actions import HORIZONTAL, VERTICAL, Action, Control, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text

_Row = TypeVar("_Row")


class LogLayout(NamedTuple):
    title: str
    box: pygame.Rect
    title_y: int
    row_ys: range  # One for each row in view.


class LogScene(Scene, Generic[_Row]):
    """Opens on the last rows. `draw_row` is given a row and its y."""

    overlay = True

    def __init__(
        self, app: App, layout: LogLayout, rows: Sequence[_Row], draw_row: Callable[[pygame.Surface, _Row, int], None]
    ) -> None:
        super().__init__(app)
        self._layout, self.rows, self._draw_row = layout, rows, draw_row
        self.top = self._last_top = max(0, len(rows) - len(layout.row_ys))

    def controls(self) -> list[Control]:
        scroll = [*steering("Scroll", self._scroll, VERTICAL), *steering("Page", self._scroll, HORIZONTAL)]
        closers = [Control(action, "", self.app.pop) for action in (Action.MORE, Action.CONFIRM)]
        return [*(scroll if self._last_top else []), Control(Action.BACK, "Close", self.app.pop), *closers]

    def draw(self, surface: pygame.Surface) -> None:
        title, box, title_y, row_ys = self._layout
        panel(surface, box, lit=True)
        draw_text(surface, title, box.x + 10, title_y, theme.HEADING)
        if self._last_top:
            position = f"{self.top + 1}-{self.top + len(row_ys)} of {len(self.rows)}"
            draw_text(surface, position, box.right - 10, title_y, theme.MUTED, 1)
        for row, y in zip(self.rows[self.top :], row_ys, strict=False):
            self._draw_row(surface, row, y)

    def _scroll(self, pages: int, rows: int) -> None:
        self.top = max(0, min(self._last_top, self.top + rows + pages * len(self._layout.row_ys)))
