"""A grid of portraits that scrolls to follow a cursor."""

from collections.abc import Sequence

import pygame

from dojo_fights.data.characters import Character
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow
from dojo_fights.widgets.portraits import SMALL, framed_portrait

_PITCH = SMALL + 7


class MonkGrid:
    def __init__(self, characters: Sequence[Character], topleft: tuple[int, int], columns: int, rows: int) -> None:
        self.characters = characters
        self._area = pygame.Rect(topleft, (columns * _PITCH - 3, rows * _PITCH - 3))
        self._columns, self._rows = columns, rows
        self._top_row = 0

    def step(self, place: int, dx: int, dy: int) -> int:
        """The place next to `place`, wrapping round, and scrolled into view."""
        count, columns = len(self.characters), self._columns
        if dx:
            place = (place + dx) % count
        else:
            in_column = range(place % columns, count, columns)
            place = in_column[(place // columns + dy) % len(in_column)]
        self.reveal(place)
        return place

    def at_edge(self, place: int, dy: int) -> bool:
        """Whether a step up or down would wrap round."""
        return not 0 <= place + dy * self._columns < len(self.characters)

    def enter(self, place: int, dy: int) -> int:
        """The top of the column of `place` when coming down into the grid, and its foot when coming up."""
        place = range(place % self._columns, len(self.characters), self._columns)[0 if dy > 0 else -1]
        self.reveal(place)
        return place

    def turn_page(self, place: int, by: int) -> int:
        """The place a whole view further down or up, stopping at the end before it wraps round."""
        last = len(self.characters) - 1
        if place == (last if by > 0 else 0):
            place = last - place
        else:
            place = max(0, min(last, place + by * self._rows * self._columns))
        self.reveal(place)
        return place

    @property
    def scrolls(self) -> bool:
        return len(self.characters) > self._rows * self._columns

    def page_arrows(self) -> dict[int, pygame.Rect]:
        """Where a click turns the page, by direction."""
        strip = pygame.Rect(self._area.x, 0, self._area.w, 7)
        strips = {-1: strip.move_to(bottom=self._area.top), 1: strip.move_to(top=self._area.bottom)}
        return strips if self.scrolls else {}

    def reveal(self, place: int) -> None:
        row = place // self._columns
        self._top_row = min(row, max(self._top_row, row - self._rows + 1))

    def cells(self) -> dict[int, pygame.Rect]:
        """Those in view, by place."""
        first = self._top_row * self._columns
        places = range(first, min(len(self.characters), first + self._rows * self._columns))
        corner = pygame.Rect(self._area.topleft, (SMALL + 4, SMALL + 4))
        return {
            place: corner.move(place % self._columns * _PITCH, (place - first) // self._columns * _PITCH)
            for place in places
        }

    def draw(self, surface: pygame.Surface) -> None:
        cells = self.cells()
        for place, cell in cells.items():
            framed_portrait(surface, self.characters[place].look, cell.topleft, SMALL, lit=False)
        if self._top_row:
            arrow(surface, (self._area.centerx, self._area.top - 6), (0, -1))
        if len(self.characters) - 1 not in cells:
            arrow(surface, (self._area.centerx, self._area.bottom + 5), (0, 1))
        if self.scrolls:
            track = pygame.Rect(self._area.right + 2, self._area.y, 3, self._area.h)
            hidden_rows = (len(self.characters) - 1) // self._columns + 1 - self._rows
            length = max(8, track.h * self._rows // (hidden_rows + self._rows))
            surface.fill(theme.INK, track)
            surface.fill(
                theme.GOLD[3], (track.x, track.y + (track.h - length) * self._top_row // hidden_rows, 3, length)
            )
