"""The left monk's chance to win as any two stats vary."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import islice

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.modes.academy.lab.knobs import Knob
from dojo_fights.modes.academy.lab.state import LabPage, LabState, cycle
from dojo_fights.system.input.actions import Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import Style, draw_text
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.advice import FREE_STATS
from dojo_rules.unarmed.analysis import Axis, Cell, heat_map
from dojo_rules.unarmed.monk import POINTS

_AXES = [Axis(side, stat) for side in Side for stat in FREE_STATS]
_VALUES = 12
_ARCADE_CELLS = 3  # Each is a pairing to be solved.
_CELL = (34, 18)
_PANEL, _GRID = pygame.Rect(4, 83, 446, 249), pygame.Rect(32, 90, _VALUES * _CELL[0], _VALUES * _CELL[1])
_SIDE = pygame.Rect(454, 83, 182, 249)
_ACROSS, _UP = pygame.Rect(462, 91, 166, 15), pygame.Rect(462, 110, 166, 15)
# From the right monk's blue to the left monk's orange, as on the bar above.
_RAMP = ("#56c4d8", "#2c8cb0", "#2f5a98", "#2c3470", "#302448", "#62284a", "#a83c2c", "#e86c1c", "#ffb43c")
_LIGHT, _DARK = Style(("#fffbee",), size=2, edge=False), Style((theme.INK,), size=2, edge=False)


def _colour(chance: float) -> pygame.Color:
    step, rest = divmod(min(chance, 0.999) * (len(_RAMP) - 1), 1)
    return pygame.Color(_RAMP[int(step)]).lerp(_RAMP[int(step) + 1], rest)


def _axis_range(value: int) -> range:
    """From 0 if that takes in `value`."""
    first = max(0, value - _VALUES + 1)
    return range(first, first + _VALUES)


class HeatPage(LabPage):
    tab = "HEAT MAP"
    about = "The chance to win as any two stats vary."

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app, state)
        self.across, self.up = Axis(Side.A, "Ksk"), Axis(Side.A, "Sp")
        self._image = pygame.Surface(_GRID.size)
        self._image.fill(theme.INK)
        self.study(state)

    def study(self, state: LabState) -> None:
        super().study(state)
        self._columns, self._rows = (_axis_range(axis.value(state.matchup)) for axis in (self.across, self.up))
        self._cells_to_come = heat_map(state.matchup, self.across, self.up, self._columns, self._rows, state.chi)
        self.cells: list[Cell] = []
        self._best: Cell | None = None

    def knobs(self) -> list[Knob]:
        hint = "Choose either monk's stat for this axis. A click on a cell gives the monks those stats."
        return [
            Knob(_ACROSS, hint, f"Across: {self._name(self.across)}", partial(self._turn, True)),
            Knob(_UP, hint, f"Up: {self._name(self.up)}", partial(self._turn, False)),
        ]

    def hotspots(self, go_to: Callable[[Matchup], object]) -> list[Hotspot]:
        return [Hotspot(self._rect(cell.across, cell.up), partial(go_to, cell.matchup)) for cell in self.cells]

    def update(self, seconds: float) -> None:
        """A row a frame, or under chi a few cells, over the old map, so that a change sweeps across it."""
        for cell in islice(self._cells_to_come, _ARCADE_CELLS if self.state.matchup.has_chi else _VALUES):
            self.cells.append(cell)
            self._paint(cell)
            if cell.legal and (self._best is None or cell.chance > self._best.chance):
                self._best = cell

    def draw(self, surface: pygame.Surface) -> None:
        panel(surface, _PANEL)
        surface.blit(self._image, _GRID)
        now = self.across.value(self.state.matchup), self.up.value(self.state.matchup)
        for x in self._columns:
            style = theme.HEADING if x == now[0] else theme.MUTED
            draw_text(surface, str(x), self._rect(x, 0).centerx, _GRID.bottom + 3, style, 0.5)
        for y in self._rows:
            style = theme.HEADING if y == now[1] else theme.MUTED
            draw_text(surface, str(y), _GRID.x - 5, self._rect(0, y).centery - 4, style, 1)
        draw_text(surface, f"↑ {self._name(self.up)}", _PANEL.x + 8, _PANEL.bottom - 13, theme.WARM)
        draw_text(surface, f"{self._name(self.across)} →", _GRID.right, _PANEL.bottom - 13, theme.WARM, 1)
        pygame.draw.rect(surface, theme.INK, self._rect(*now).inflate(5, 5), 4, border_radius=3)
        pygame.draw.rect(surface, "#fffbee", self._rect(*now).inflate(3, 3), 2, border_radius=2)
        if self._best:
            cell = self._rect(self._best.across, self._best.up)
            draw_text(surface, "★", cell.x - 1, cell.y - 1, theme.OUTLINED)
        self._draw_key(surface)

    def _draw_key(self, surface: pygame.Surface) -> None:
        panel(surface, _SIDE)
        x, width, y = _ACROSS.x, _ACROSS.w, _UP.bottom + 12
        draw_text(surface, f"{self.state.names[Side.A].upper()} WINS, IN %", x, y, theme.HEADING)
        for step in range(20):
            surface.fill(_colour(step / 19), (x + step * 8 + 3, y + 13, 8, 9))
        for share in (0, 0.5, 1):
            draw_text(surface, f"{share * 100:.0f}", x + 3 + round(160 * share), y + 26, theme.MUTED, share)
        notes = [
            "The framed cell is the monks as they stand. All other stats stay as they are.",
            f"A cell with a cut corner spends more than {POINTS} points, and is not legal.",
        ]
        if best := self._best:
            notes.append(
                f"★ The best legal cell: {self.across.stat} {best.across}, {self.up.stat} {best.up}, "
                f"for {wording.percent(best.chance)}."
            )
        y += 46
        for note in notes:
            y = paragraph(surface, note, x, y, width, theme.WARM if note.startswith("★") else theme.BODY) + 9

    def _paint(self, cell: Cell) -> None:
        rect, colour = self._rect(cell.across, cell.up).move(-_GRID.x, -_GRID.y), _colour(float(cell.chance))
        self._image.fill(colour, rect)
        if not cell.legal:
            corner = rect.right - 1, rect.y
            pygame.draw.polygon(self._image, theme.INK, [corner, (corner[0] - 6, rect.y), (corner[0], rect.y + 6)])
        bright = abs(cell.chance - Fraction(1, 2)) > Fraction(7, 20)
        figure = wording.percent(cell.chance, 0).removesuffix("%")
        draw_text(self._image, figure, rect.centerx, rect.y + 1, _DARK if bright else _LIGHT, 0.5)

    def _rect(self, across: int, up: int) -> pygame.Rect:
        column, row = across - self._columns.start, self._rows.stop - 1 - up
        return pygame.Rect(_GRID.x + column * _CELL[0], _GRID.y + row * _CELL[1], _CELL[0] - 1, _CELL[1] - 1)

    def _name(self, axis: Axis) -> str:
        return f"{self.state.names[axis.side]}'s {axis.stat}"

    def _turn(self, across: bool, step: int) -> None:
        if across:
            self.across = cycle([axis for axis in _AXES if axis != self.up], self.across, step)
        else:
            self.up = cycle([axis for axis in _AXES if axis != self.across], self.up, step)
        self.study(self.state)
