"""One side's chance of the match, from strike to strike."""

from fractions import Fraction

import pygame
from pygame import draw

from dojo_fights.ui import theme
from dojo_fights.ui.text import draw_text
from dojo_rules import Result, Side, StrikeEnded
from dojo_rules.unarmed.review import Review, for_side

_PAPER, _LINE, _LOSS, _GAIN = "#170e24", theme.GOLD[4], "#f5907a", "#8fdc8e"
_MARGIN = 8  # For the marks at the edges.
_WASH = 0.3  # How much of a side's colour fills its part.
_MOST_MARKED = 80  # With more moments than this, marks would hide the line.
_LABEL_WIDTH = 44


class Graph:
    """Choices move the line straight up or down; dice move it along."""

    def __init__(self, review: Review, side: Side, area: pygame.Rect) -> None:
        self.area, self._review, self._side = area, review, side
        self._picture = pygame.Surface(area.inflate(2 * _MARGIN, 2 * _MARGIN).size)
        self._picture.fill("#ff00ff")
        self._picture.set_colorkey("#ff00ff")
        self._paint()

    def point(self, place: int) -> tuple[int, int]:
        """Where a moment ends, on the screen."""
        x, y = self._at(place + 1, self._review.moments[place].after)
        return x + self.area.x - _MARGIN, y + self.area.y - _MARGIN

    def place_at(self, x: int) -> int:
        count = len(self._review.moments)
        return max(0, min(count - 1, round((x - self.area.x) * count / (self.area.w - 1)) - 1))

    def draw(self, surface: pygame.Surface, revealed: float) -> None:
        """As far across as the share that is `revealed`."""
        surface.fill(theme.INK, self.area.inflate(2, 2))
        width = round(self._picture.width * min(revealed, 1))
        surface.blit(self._picture, self.area.move(-_MARGIN, -_MARGIN), (0, 0, width, self._picture.height))
        for label, y in (("100%", self.area.top), ("50%", self.area.centery - 3), ("0%", self.area.bottom - 7)):
            draw_text(surface, label, self.area.x - 4, y, theme.MUTED, 1)

    def _at(self, place: int, chance_of_a: Fraction) -> tuple[int, int]:
        x = (self.area.w - 1) * place / len(self._review.moments)
        y = (self.area.h - 1) * (1 - float(for_side(chance_of_a, self._side)))
        return round(x) + _MARGIN, round(y) + _MARGIN

    def _paint(self) -> None:
        picture, moments = self._picture, self._review.moments
        frame = pygame.Rect((_MARGIN, _MARGIN), self.area.size)
        line = [
            point
            for place, moment in enumerate(moments)
            for point in (self._at(place, moment.chosen), self._at(place + 1, moment.after))
        ]
        mine, theirs = (
            pygame.Color(_PAPER).lerp(theme.SIDES[each][0], _WASH) for each in (self._side, self._side.other)
        )
        picture.fill(theirs, frame)
        draw.polygon(picture, mine, [(frame.x, frame.bottom - 1), *line, (frame.right - 1, frame.bottom - 1)])
        for x in range(frame.x, frame.right - 2, 6):
            picture.fill("#80709c", (x, frame.centery, 3, 1))
        self._paint_rounds(frame)
        draw.lines(picture, theme.INK, False, [(x, y + 1) for x, y in line], 3)
        draw.lines(picture, _LINE, False, line, 1 + (len(moments) <= _MOST_MARKED))
        for place, moment in enumerate(moments):
            before, chosen, after = line[2 * place - 1], line[2 * place], line[2 * place + 1]
            if moment.slip and len(moments) <= _MOST_MARKED:
                harmful = moment.slip.side is self._side
                draw.line(picture, _LOSS if harmful else _GAIN, before, chosen, 2)
                style = theme.BAD if harmful else theme.GOOD
                draw_text(
                    picture, "▼" if harmful else "▲", chosen[0] + 1, chosen[1] + (3 if harmful else -9), style, 0.5
                )
            if isinstance(moment.event, StrikeEnded) and moment.event.result is Result.KO:
                draw_text(picture, "★", after[0] + 1, after[1] - 3, theme.OUTLINED, 0.5)

    def _paint_rounds(self, frame: pygame.Rect) -> None:
        moments = self._review.moments
        starts = [self._at(place, each.chosen)[0] for place, each in enumerate(moments) if not each.strike]
        if len(starts) == 1:
            return
        for number, (start, stop) in enumerate(zip(starts, [*starts[1:], frame.right], strict=True), 1):
            if number > 1:
                self._picture.fill(theme.INK, (start, frame.y, 1, frame.h))
            label = f"Round {number}" if stop - start > _LABEL_WIDTH else str(number) if stop - start > 14 else ""
            draw_text(self._picture, label, start + 4, frame.y + 3, theme.MUTED)
