"""Rows of values that explain themselves, with one focus. A row that raises a `RulesError` has refused the change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame

from dojo_fights.data.wording import sentence
from dojo_fights.system.audio import Audio
from dojo_fights.system.input.actions import HORIZONTAL, VERTICAL, Action, Control, Hotspot, steering
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import Style, draw_text, shorten, wrap
from dojo_rules import RulesError

_T = TypeVar("_T")
Pick = tuple[pygame.Rect, Callable[[], object]]

_LINE_HEIGHT = 19
_TOP_LINE_HEIGHT = 16  # A row that is taller than one line has its text at the top, and room below.


@dataclass(frozen=True)
class FormRow:
    """Left and right `step` it. Confirming runs `press`, or else steps forward."""

    label: str
    hint: str
    value: str = ""
    step: Callable[[int], object] | None = None
    press: Callable[[], object] | None = None
    verb: str = "Choose"  # What the prompt calls `press`.
    note: str = ""  # At the right-hand end.
    warning: str = ""  # Why a choice that is allowed may not do what the player expects.
    chosen: bool = False
    height: int = 15
    indent: int = 0
    style: Style = theme.STRONG
    paint: Callable[[pygame.Surface, pygame.Rect], object] = lambda _surface, _rect: None
    picks: Callable[[pygame.Rect], Sequence[Pick]] = lambda _: ()  # Parts that the mouse can click directly.


class Form:
    def __init__(
        self,
        audio: Audio,
        columns: Sequence[pygame.Rect],
        values: tuple[int, int],
        rows: Callable[[], Sequence[FormRow]],
        subject: Callable[[], object],
    ) -> None:
        """`values` is the x and the width of a value within its row. `rows` is asked again when `subject` changes."""
        self.focus, self.refusal = 0, ""
        self._audio, self._columns, self._values = audio, columns, values
        self._make_rows, self._subject = rows, subject
        self._shows, self._rows = subject(), rows()

    @property
    def items(self) -> Sequence[FormRow]:
        if (subject := self._subject()) != self._shows:
            self._shows, self._rows, self.refusal = subject, self._make_rows(), ""
        return self._rows

    @property
    def rects(self) -> list[pygame.Rect]:
        """The rows fill one column after another."""
        rects: list[pygame.Rect] = []
        columns = iter(self._columns)
        column = next(columns)
        top = column.y
        for row in self.items:
            if top + row.height > column.bottom:
                column = next(columns)
                top = column.y
            rects.append(pygame.Rect(column.x, top, column.w, row.height))
            top += row.height
        return rects

    @property
    def state(self) -> object:
        """All that its picture depends on."""
        return self._subject(), self.focus, self.refusal

    def controls(self) -> list[Control]:
        row = self.items[self.focus]
        controls = steering("Move", lambda _, dy: self._focus_on((self.focus + dy) % len(self.items)), VERTICAL)
        if step := row.step:
            controls += steering("Change", lambda dx, _: self.attempt(partial(step, dx)), HORIZONTAL)
        elif len(self._columns) > 1:
            controls += steering("", lambda _dx, _dy: self._cross(), HORIZONTAL)
        return [*controls, Control(Action.CONFIRM, row.verb if row.press else "", partial(self._confirm, row))]

    def hotspots(self) -> list[Hotspot]:
        hotspots = []
        for place, (row, rect) in enumerate(zip(self.items, self.rects, strict=True)):
            picks, box, hover = list(row.picks(rect)), self._value_box(rect), partial(self._focus_on, place)
            if row.step:
                ends = ((box.left - 4, -1), (box.right - 14, 1))
                picks += [(pygame.Rect(x, box.y, 18, box.h), partial(row.step, by)) for x, by in ends]
            hotspots += [Hotspot(area, partial(self.attempt, run), hover) for area, run in picks]
            hotspots.append(Hotspot(rect, partial(self._confirm, row), hover))
        return hotspots

    def attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except RulesError as error:
            self.refusal = sentence(str(error))
            self._audio.play("menu_refuse")
        else:
            self.refusal = ""
            self._audio.play("menu_confirm")

    def draw(self, surface: pygame.Surface) -> None:
        for place, (row, rect) in enumerate(zip(self.items, self.rects, strict=True)):
            lit, box = place == self.focus, self._value_box(rect)
            if lit or row.chosen:
                fill = theme.CRIMSON[1] if lit else theme.JADE[0]
                pygame.draw.rect(surface, fill, (*rect.topleft, rect.w, rect.h - (not lit)), border_radius=2)
            if lit:
                pygame.draw.rect(surface, theme.GOLD[3], rect, 1, border_radius=2)
            y = box.centery - 4
            draw_text(surface, row.label, rect.x + 6 + row.indent, y, theme.HEADING if lit else row.style)
            if row.step:
                draw_text(surface, shorten(row.value, box.w - 18, theme.WARM), box.centerx, y, theme.WARM, 0.5)
                for mark, x, align in (("◀", box.left, 0), ("▶", box.right, 1)):
                    draw_text(surface, mark, x, y, theme.WARM if lit else theme.FAINT, align)
            else:
                draw_text(surface, shorten(row.value, rect.right - 6 - box.x, theme.WARM), box.x, y, theme.WARM)
            quiet = theme.BAD if row.warning else theme.WARM if lit or row.chosen else theme.MUTED
            draw_text(surface, row.note, rect.right - 6, y, quiet, 1)
            row.paint(surface, rect)

    def draw_hint(self, surface: pygame.Surface, box: pygame.Rect) -> None:
        """What the row in focus means, and below that anything that is wrong with it."""
        row = self.items[self.focus]
        panel(surface, box)
        trouble, width = f"✗ {self.refusal}" if self.refusal else row.warning, box.w - 20
        lines = [(line, theme.WARM) for line in wrap(row.hint, width, theme.WARM)]
        lines = lines[: box.h // theme.LINE - bool(trouble)] + [(trouble, theme.BAD)] * bool(trouble)
        top = box.centery + 2 - theme.LINE * len(lines) // 2
        for place, (line, style) in enumerate(lines):
            draw_text(surface, shorten(line, width, style), box.centerx, top + theme.LINE * place, style, 0.5)

    def _value_box(self, rect: pygame.Rect) -> pygame.Rect:
        height = rect.h if rect.h <= _LINE_HEIGHT else _TOP_LINE_HEIGHT
        return pygame.Rect(rect.x + self._values[0], rect.y, self._values[1], height)

    def _confirm(self, row: FormRow) -> None:
        if row.press:
            self.attempt(row.press)
        elif row.step:
            self.attempt(partial(row.step, 1))

    def _cross(self) -> None:
        rects = self.rects
        here = rects[self.focus]
        self._focus_on(min(range(len(rects)), key=lambda at: (rects[at].x == here.x, abs(rects[at].y - here.y))))

    def _focus_on(self, place: int) -> None:
        if place != self.focus:
            self.focus, self.refusal = place, ""
            self._audio.play("menu_move")


def stepped(choices: Sequence[_T], present: _T, step: int) -> _T:
    """The choice that many places on, wrapping round; the first, if `present` is not among them."""
    return choices[(choices.index(present) + step) % len(choices)] if present in choices else choices[0]
