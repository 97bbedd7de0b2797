"""The editor's menu: a row of pips for each stat, above its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

import pygame

from dojo_fights.data import wording
from dojo_fights.setup.editor.appraisal import Appraisal
from dojo_fights.setup.editor.edited_monk import EditedMonk
from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, Setting, row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import Style, draw_text
from dojo_fights.widgets.monk_card import STATS
from dojo_rules.unarmed.search import FREE_POINTS

_BOX = pygame.Rect(186, 32, 268, 170)
_ROWS = [pygame.Rect(_BOX.x + 4, _BOX.y + 28 + 23 * line, _BOX.w - 8, 23) for line in range(len(STATS))]
_BUTTONS_TOP = 254
_BUTTONS_IN_A_ROW = (3, 2, 2, 2)
_PIP = 8
_PIPS_X = _BOX.x + 52
_EMPTY_PIP, _OPEN_PIP = "#2e2040", "#54426c"
_MEANINGS = {
    "Sp": "The faster monk strikes first. Twice as fast: +1 to hit. Three times: the foe has -1.",
    "Fsk": "Lands punches and blocks them: +1 to hit for each point above the foe's Fsk.",
    "Fstr": "Makes a punch hurt: +1 to wound for each point above the foe's T.",
    "Ksk": "Lands kicks and blocks them: +1 to hit for each point above the foe's Ksk.",
    "Kstr": "Makes a kick hurt: +1 to wound for each point above the foe's T.",
    "T": "Shrugs off fists and kicks alike: -1 to wound for each point above the foe's strength.",
}


def signed(gain: Fraction, decimals: int = 1) -> tuple[str, Style]:
    """A change in a chance, in words and in the style to show it."""
    if not gain:
        return "±0", theme.FAINT
    size = wording.percent(abs(gain), decimals).lstrip("<>")
    return (f"+{size}", theme.GOOD) if gain > 0 else (f"-{size}", theme.BAD)


class PointsMenu(Menu):
    def __init__(
        self,
        audio: Audio,
        edited: EditedMonk,
        appraise: Callable[[], Appraisal],
        buttons: Sequence[Button],
        on_spent: Callable[[str], object],
    ) -> None:
        stats = [Setting(stat, str, partial(self._step, stat), _MEANINGS[stat]) for stat in STATS]
        places = [
            rect
            for line, count in enumerate(_BUTTONS_IN_A_ROW)
            for rect in row(count, _BOX.centerx, _BUTTONS_TOP + 23 * line, (_BOX.w + 4) // count - 4, gap=4)
        ]
        super().__init__(audio, [*stats, *buttons], _ROWS + places)
        self._edited, self._appraise, self._on_spent = edited, appraise, on_spent
        self._layer = CachedLayer(_BOX.inflate(4, 4))
        self._buttons = Menu(audio, buttons, places)

    @property
    def stat(self) -> str | None:
        """The one in focus."""
        return self.items[self.focus].label if self.focus < len(STATS) else None

    def controls(self) -> list[Control]:
        if not self.stat or self._edited.monk.unspent:
            return super().controls()
        others = [control for control in super().controls() if control.action is not Action.CONFIRM]
        return [*others, Control(Action.CONFIRM, "Move a point here", partial(self._take_gain, self.stat))]

    def hotspots(self) -> list[Hotspot]:
        hotspots = []
        for place, (stat, rect) in enumerate(zip(STATS, _ROWS, strict=True)):
            hover, end = partial(self._focus_on, place), _PIPS_X + FREE_POINTS * _PIP
            for step, x in ((-1, rect.x), (1, rect.x + 24)):
                hotspots.append(Hotspot(pygame.Rect(x, rect.y, 24, rect.h), partial(self._step, stat, step), hover))
            gain = pygame.Rect(end, rect.y, rect.right - end, rect.h)
            hotspots.append(Hotspot(gain, partial(self._take_gain, stat), hover))
            for pip in range(FREE_POINTS):
                cell = pygame.Rect(_PIPS_X + pip * _PIP, rect.y, _PIP, rect.h)
                hotspots.append(Hotspot(cell, partial(self._fill_to, stat, pip + 1), hover))
        buttons = list(enumerate(self.rects))[len(STATS) :]
        return hotspots + [Hotspot(rect, self._activate, partial(self._focus_on, place)) for place, rect in buttons]

    def draw(self, surface: pygame.Surface) -> None:
        appraisal = self._appraise()
        self._layer.draw(surface, (appraisal, bool(appraisal.gains), self.stat), self._paint)
        self._buttons.focus = self.focus - len(STATS)
        self._buttons.draw(surface)

    def _paint(self, surface: pygame.Surface) -> None:
        panel(surface, _BOX)
        monk, appraisal = self._edited.monk, self._appraise()
        best = appraisal.best_gain
        left = f"{monk.unspent} POINT{'S' * (monk.unspent != 1)} LEFT" if monk.unspent else "ALL 20 SPENT"
        draw_text(surface, left, _BOX.x + 10, _BOX.y + 7, theme.HEADING)
        draw_text(surface, f"W takes one. Ev {monk.ev}+ is free.", _BOX.x + 10, _BOX.y + 17, theme.FAINT)
        draw_text(
            surface, "next point" if monk.unspent else "move a point here", _BOX.right - 9, _BOX.y + 17, theme.MUTED, 1
        )
        for stat, rect in zip(STATS, _ROWS, strict=True):
            self._draw_stat(surface, stat, rect)
            if change := appraisal.gains.get(stat):
                text, style = signed(change.gain)
                star = "★" if change is best and change.gain > 0 else ""
                draw_text(surface, star + text, rect.right - 5, rect.y + (3 if change.source else 8), style, 1)
                if change.source:
                    draw_text(surface, f"from {change.source}", rect.right - 5, rect.y + 13, theme.MUTED, 1)

    def _draw_stat(self, surface: pygame.Surface, stat: str, rect: pygame.Rect) -> None:
        monk, (name, colour), focused = self._edited.monk, STATS[stat], stat == self.stat
        value = monk.stats[stat]
        if focused:
            pygame.draw.rect(surface, theme.CRIMSON[0], rect, border_radius=2)
            pygame.draw.rect(surface, theme.GOLD[3], rect, 1, border_radius=2)
        draw_text(surface, str(value), rect.x + 24, rect.y + 8, theme.HEADING if focused else theme.STRONG, 0.5)
        for mark, x, possible in (("◀", 8, value), ("▶", 40, monk.unspent)):
            draw_text(surface, mark, rect.x + x, rect.y + 8, theme.WARM if focused and possible else theme.FAINT, 0.5)
        width = draw_text(surface, name, _PIPS_X, rect.y + 3, theme.WARM if focused else theme.BODY)
        draw_text(surface, stat, _PIPS_X + width + 5, rect.y + 3, theme.MUTED if focused else theme.FAINT)
        for pip in range(FREE_POINTS):
            shade = colour if pip < value else _OPEN_PIP if pip < value + monk.unspent else _EMPTY_PIP
            surface.fill(shade, (_PIPS_X + pip * _PIP, rect.y + 14, _PIP - 1, 6))
            if pip < value:
                surface.fill("#fffbee", (_PIPS_X + pip * _PIP, rect.y + 14, _PIP - 1, 1))

    def _activate(self, step: int = 1) -> None:
        if self.stat:
            self._step(self.stat, step)  # It has sounds of its own, as a step may be refused.
        else:
            super()._activate(step)

    def _step(self, stat: str, step: int) -> None:
        self._set(stat, self._edited.monk.stats[stat] + step)

    def _take_gain(self, stat: str) -> None:
        if change := self._appraise().gains.get(stat):
            self._edited.take_stats(change.monk)
            self._audio.play("die_land")
            self._on_spent(stat)

    def _fill_to(self, stat: str, pips: int) -> None:
        """A click on the last lit pip clears it; otherwise a click could never set a stat to 0."""
        self._set(stat, pips - (pips == self._edited.monk.stats[stat]))

    def _set(self, stat: str, wanted: int) -> None:
        monk = self._edited.monk
        value = max(0, min(wanted, monk.stats[stat] + monk.unspent))
        if value == monk.stats[stat]:
            self._audio.play("menu_refuse")
            return
        change: dict[str, Any] = {stat.lower(): value}
        self._edited.take_stats(replace(monk, **change))
        self._audio.play("die_land" if value > monk.stats[stat] else "menu_move")
        if value > monk.stats[stat]:
            self._on_spent(stat)
