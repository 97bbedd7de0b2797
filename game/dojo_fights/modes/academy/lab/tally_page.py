"""Ten thousand bouts, really rolled: the tally closing in on the exact line, and how long the bouts were."""

import math
from fractions import Fraction

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.modes.academy.lab.knobs import Knob
from dojo_fights.modes.academy.lab.state import LabPage, LabState
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.panels import meter, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import SeededDice, Side
from dojo_rules.unarmed.analysis import BoutTally, bout_lengths, mean_length, usual_error

BOUTS = 10_000
_STRIKES_A_SECOND = 2400  # What leaves most of a frame free.
_ARCADE_STRIKES_A_SECOND = 1200
_FIRST_BOUTS_A_SECOND = 8  # It starts slowly and gathers pace, so that the early swings can be seen.
_GROWTH = 2.5
_HURRY = 3

_BUTTON, _PROGRESS = pygame.Rect(4, 82, 250, 20), pygame.Rect(260, 88, 376, 9)
_LINE_PANEL, _LINE = pygame.Rect(4, 103, 388, 229), pygame.Rect(38, 140, 340, 160)
_BARS_PANEL, _BARS = pygame.Rect(396, 103, 240, 229), pygame.Rect(408, 140, 216, 160)
_CHARTS = _LINE_PANEL.union(_BARS_PANEL).inflate(2, 2)
_BAR_COUNT = 18
_BAR_PITCH = _BARS.w // _BAR_COUNT
_GRID, _FUNNEL, _EXACT = "#3c2c4c", "#34305c", "#fffbee"
_TALLIED = theme.SIDES[Side.A]


def _bouts_at(x: int) -> int:
    """The chart's width is shared equally between the powers of ten."""
    return round(math.pow(BOUTS, x / _LINE.w))


def _height(share: float) -> int:
    return _LINE.bottom - round(_LINE.h * min(1.0, max(0.0, share)))


class TallyPage(LabPage):
    tab = "TALLY"
    about = f"Roll {BOUTS:,} bouts, and see luck even out."

    def __init__(self, app: App, state: LabState) -> None:
        super().__init__(app, state)
        self._charts = app.screen.copy()
        self._charts.fill(theme.INK)
        self.study(state)

    @property
    def rolling(self) -> bool:
        return self.tally is not None and self.tally.bouts < BOUTS

    def study(self, state: LabState) -> None:
        super().study(state)
        self.tally: BoutTally | None = None
        mean = float(mean_length(state.matchup, state.chi))
        # Bars hold several lengths each when bouts are long. The last bar holds all the rest.
        self._bar_span = math.ceil(3 * mean / _BAR_COUNT)
        lengths = bout_lengths(state.matchup, self._bar_span * (_BAR_COUNT - 1), state.chi)
        self._expected = [sum(lengths[at : at + self._bar_span]) for at in range(0, len(lengths), self._bar_span)]
        self._expected.append(1 - sum(lengths))
        self._bar_scale = _BARS.h / (1.15 * max(self._expected))
        self._paint_line_chart(self._charts)
        self._paint_bar_chart(self._charts, mean)
        self._points: list[tuple[int, int]] = []
        self._seconds = self._bouts_due = self._strikes_due = 0.0

    def knobs(self) -> list[Knob]:
        hint = "Two AIs fight every bout out, die by die, by the same rules as a live fight."
        return [Knob(_BUTTON, hint, f"ROLL {BOUTS:,} BOUTS", run=self._start, verb="Roll", on=True)]

    def controls(self) -> list[Control]:
        return [Control(Action.HURRY, "Hold: faster", lambda: None)] if self.rolling else []

    def update(self, seconds: float) -> None:
        if not (self.tally and self.rolling):
            return
        tally, seconds = self.tally, seconds * (_HURRY if self.app.input.hurrying else 1)
        self._seconds += seconds
        self._bouts_due = min(BOUTS, self._bouts_due + seconds * (_FIRST_BOUTS_A_SECOND + _GROWTH * self._bouts_due))
        self._strikes_due = min(self._strikes_due, tally.strikes) + seconds * (
            _ARCADE_STRIKES_A_SECOND if tally.matchup.has_chi else _STRIKES_A_SECOND
        )
        while tally.bouts < int(self._bouts_due) and tally.strikes < self._strikes_due:
            tally.roll()
        while len(self._points) <= _LINE.w and (bouts := _bouts_at(len(self._points))) <= tally.bouts:
            self._points.append((_LINE.x + len(self._points), _height(tally.wins_after[bouts - 1] / bouts)))
        if not self.rolling:
            self.app.audio.play("gong")
        elif self._seconds % 0.6 < seconds:
            self.app.audio.play("dice_roll")

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._charts, _CHARTS, _CHARTS)
        meter(surface, _PROGRESS, (self.tally.bouts if self.tally else 0) / BOUTS)
        if self.tally and self.tally.bouts:
            self._draw_line(surface, self.tally)
            self._draw_lengths(surface, self.tally)
        else:
            draw_text(surface, "Nothing rolled yet", _LINE_PANEL.x + 10, _LINE_PANEL.y + 22, theme.MUTED)
        for bar, expected in enumerate(self._expected):
            surface.fill(_EXACT, (self._bar(bar, expected).move(0, -1).topleft, (_BAR_PITCH - 2, 1)))

    def _start(self) -> None:
        self.study(self.state)
        seed = self.app.new_seed()
        self.tally = BoutTally(self.state.matchup, SeededDice(seed), SeededDice(seed, "choices"), self.state.chi)

    def _paint_line_chart(self, chart: pygame.Surface) -> None:
        exact = self.state.matchup.win_chance(Side.A, state=self.state.chi)
        title = f"{self.state.names[Side.A].upper()}'S SHARE OF WINS"
        legend = "Bouts rolled. Dashes: the exact chance. Funnel: where luck nearly always stays."
        _paint_frame(chart, _LINE_PANEL, _LINE, (title, f"exact {wording.percent(exact, 2)}", legend))
        errors = [(_LINE.x + x, usual_error(exact, _bouts_at(x))) for x in range(0, _LINE.w + 1, 10)]
        funnel = [(x, _height(exact + way * error)) for way in (1, -1) for x, error in errors[::way]]
        pygame.draw.polygon(chart, _FUNNEL, funnel)
        for quarter in range(5):
            x, y = _LINE.x + _LINE.w * quarter // 4, _height(quarter / 4)
            chart.fill(_GRID, (_LINE.x, y, _LINE.w, 1))
            draw_text(chart, f"{quarter / 4:.0%}", _LINE.x - 4, y - 3, theme.MUTED, 1)
            chart.fill(_GRID, (x, _LINE.y, 1, _LINE.h))
            align = 0.75 if x == _LINE.right else 0.5
            draw_text(chart, f"{_bouts_at(x - _LINE.x):,}", x, _LINE.bottom + 5, theme.MUTED, align)
        for x in range(_LINE.x, _LINE.right, 6):
            chart.fill(_EXACT, (x, _height(float(exact)), 4, 1))

    def _paint_bar_chart(self, chart: pygame.Surface, mean: float) -> None:
        words = "LENGTH OF A BOUT", f"exact mean {mean:.2f}", "Strikes. White marks: the exact spread."
        _paint_frame(chart, _BARS_PANEL, _BARS, words)
        last = _BAR_COUNT - 1
        for bar in (*range(0, last - 2, 3), last):
            label = f"{bar * self._bar_span + 1}{'+' * (bar == last)}"
            draw_text(chart, label, self._bar(bar, 0).centerx, _BARS.bottom + 5, theme.MUTED, 0.5)

    def _draw_line(self, surface: pygame.Surface, tally: BoutTally) -> None:
        share = wording.percent(Fraction(tally.wins, tally.bouts), 2)
        _draw_so_far(surface, _LINE_PANEL, f"won {tally.wins:,} of {tally.bouts:,}", share)
        if len(self._points) > 1:
            pygame.draw.lines(surface, _TALLIED[1], False, self._points, 2)
        if self.rolling:
            picture("die_small").draw(surface, self._points[-1], int(self._seconds * 15) % 6)

    def _draw_lengths(self, surface: pygame.Surface, tally: BoutTally) -> None:
        _draw_so_far(surface, _BARS_PANEL, f"longest {max(tally.lengths)}", f"{tally.strikes / tally.bouts:.2f}")
        counts = [0] * _BAR_COUNT
        for length, bouts in tally.lengths.items():
            counts[min((length - 1) // self._bar_span, _BAR_COUNT - 1)] += bouts
        for bar, bouts in enumerate(counts):
            rect = self._bar(bar, bouts / tally.bouts)
            surface.fill(_TALLIED[0], rect)
            surface.fill(_TALLIED[1], (*rect.topleft, 3, rect.h))

    def _bar(self, place: int, share: float) -> pygame.Rect:
        height = min(_BARS.h, round(share * self._bar_scale))
        return pygame.Rect(_BARS.x + place * _BAR_PITCH + 1, _BARS.bottom - height, _BAR_PITCH - 2, height)


def _paint_frame(chart: pygame.Surface, box: pygame.Rect, plot: pygame.Rect, words: tuple[str, str, str]) -> None:
    title, exact, legend = words
    panel(chart, box)
    chart.fill(theme.INK, plot)
    draw_text(chart, title, box.x + 10, box.y + 9, theme.HEADING)
    draw_text(chart, exact, box.right - 12, box.y + 7, theme.STRONG, 1)
    draw_text(chart, legend, box.centerx, box.bottom - 14, theme.MUTED, 0.5)


def _draw_so_far(surface: pygame.Surface, box: pygame.Rect, note: str, figure: str) -> None:
    draw_text(surface, note, box.x + 10, box.y + 22, theme.WARM)
    draw_text(surface, f"rolled {figure}", box.right - 12, box.y + 19, theme.SPOKEN, 1)
