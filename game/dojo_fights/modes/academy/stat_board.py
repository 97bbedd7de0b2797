"""A panel in which a monk's stats are raised and lowered."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import pygame

from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import HORIZONTAL, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.scroll_list import ScrollList
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.monk_card import STATS
from dojo_rules import Monk

_HEAD = 24
_PIPS, _PIP_PITCH = 10, 11
_NUMBER_X = 19


class StatBoard:
    """`change(stat, step)` is asked for each change, and may refuse it."""

    def __init__(
        self,
        audio: Audio,
        topleft: tuple[int, int],
        width: int,
        stats: Sequence[str],
        change: Callable[[str, int], object],
        pitch: int = 24,
    ) -> None:
        self.box = pygame.Rect(topleft, (width, _HEAD + pitch * len(stats) + 5))
        self.stats = stats
        area = pygame.Rect(self.box.x + 4, self.box.y + _HEAD, width - 8, pitch * len(stats))
        self.rows = ScrollList(audio, area, pitch, len(stats))
        self._change = change

    def controls(self) -> list[Control]:
        return [*self.rows.controls(), *steering("Change", lambda dx, _: self._step(dx), HORIZONTAL)]

    def hotspots(self) -> list[Hotspot]:
        """Left of the number lowers it, and all the rest of its row raises it."""
        rows = self.rows.hotspots(partial(self._step, 1))
        lower = [
            Hotspot(pygame.Rect(row.rect.topleft, (_NUMBER_X, row.rect.h)), partial(self._step, -1), row.hover)
            for row in rows
        ]
        return lower + rows

    def draw(
        self, surface: pygame.Surface, monk: Monk, start: Monk, in_hand: int, locked: Collection[str] = ()
    ) -> None:
        """What differs from `start` is marked."""
        panel(surface, self.box, lit=True)
        draw_text(surface, "points in hand", self.box.x + 9, self.box.y + 5, theme.SPOKEN)
        draw_text(surface, str(in_hand), self.box.right - 7, self.box.y + 5, theme.TITLE, 1)
        for place, row in self.rows.draw(surface):
            stat, y = self.stats[place], row.centery - 7
            value, had, (name, colour) = monk.stats[stat], start.stats[stat], STATS[stat]
            draw_text(surface, str(value), row.x + _NUMBER_X, y, theme.LARGE, 0.5)
            if stat in locked:
                picture("lock").draw(surface, (row.x + 5, row.centery))
            else:
                style = theme.WARM if place == self.rows.focus else theme.FAINT
                draw_text(surface, "◀", row.x + 2, y + 4, style)
                draw_text(surface, "▶", row.x + 2 * _NUMBER_X - 2, y + 4, style, 1)
            x = row.x + 2 * _NUMBER_X + 1
            for pip in range(min(value, _PIPS)):  # Under the name. Past ten, they light a second time.
                shade = 0 if pip + _PIPS < value else 0.3
                rect = x + _PIP_PITCH * pip, row.bottom - 4, _PIP_PITCH - 2, 3
                surface.fill(pygame.Color(colour).lerp(theme.INK, shade), rect)
            draw_text(surface, name.lower(), x + 1, y - 2, theme.SPOKEN)
            if value != had:
                draw_text(surface, f"{value - had:+}", row.right - 2, y + 4, theme.OUTLINED, 1)

    def _step(self, step: int) -> None:
        self._change(self.stats[self.rows.focus], step)
