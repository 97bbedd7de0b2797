"""A grid of portraits that scrolls to follow a cursor."""

from collections.abc import Sequence

import pygame

from dojo_fights.roster import Character
from dojo_fights.ui.panels import arrow
from dojo_fights.ui.portraits import SMALL, framed_portrait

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
