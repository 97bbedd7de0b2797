"""Ten thousand bouts, really rolled: the tally closing in on the exact line, and how long the bouts were."""

import math
from fractions import Fraction

import pygame

from dojo_fights import wording
from dojo_fights.academy.lab.bench import Bench, Page
from dojo_fights.academy.lab.console import Knob
from dojo_fights.app import App
from dojo_fights.input.actions import Action, Control
from dojo_fights.ui import theme
from dojo_fights.ui.panels import meter, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import SeededDice, Side
from dojo_rules.unarmed.analysis import Tally, bout_lengths, mean_length, usual_error

BOUTS = 10_000
_STRIKES_A_SECOND = 4500  # What leaves most of a frame free.
_FIRST_BOUTS_A_SECOND = 8  # It starts slowly and gathers pace, so that the early swings can be seen.
_GROWTH = 2.5
_HURRY = 3

_BUTTON, _PROGRESS = pygame.Rect(4, 82, 140, 17), pygame.Rect(150, 86, 486, 9)
_LINE_PANEL, _LINE = pygame.Rect(4, 103, 388, 229), pygame.Rect(38, 140, 340, 160)
_BARS_PANEL, _BARS = pygame.Rect(396, 103, 240, 229), pygame.Rect(408, 140, 216, 160)
_BAR_COUNT = 18
_GRID, _FUNNEL = "#3c2c4c", "#34305c"
_TALLIED = theme.SIDES[Side.A]


def _bouts_at(x: int) -> int:
    """The chart's width is shared equally between the powers of ten."""
    return round(math.pow(BOUTS, x / _LINE.w))


def _height(share: float) -> int:
    return _LINE.bottom - round(_LINE.h * min(1.0, max(0.0, share)))


class TallyPage(Page):
    tab = "TALLY"
    about = f"Roll {BOUTS:,} bouts, and see luck even out."

    def __init__(self, app: App, bench: Bench) -> None:
        super().__init__(app, bench)
        self.study(bench)

    @property
    def rolling(self) -> bool:
        return self.tally is not None and self.tally.bouts < BOUTS

    def study(self, bench: Bench) -> None:
        super().study(bench)
        self.tally: Tally | None = None
        self._exact, self._mean = bench.matchup.win_chance(Side.A), mean_length(bench.matchup)
        # Bars hold several lengths each when bouts are long. The last bar holds all the rest.
        self._bar_span = math.ceil(3 * self._mean / _BAR_COUNT)
        lengths = bout_lengths(bench.matchup, self._bar_span * (_BAR_COUNT - 1))
        self._expected = [sum(lengths[at : at + self._bar_span]) for at in range(0, len(lengths), self._bar_span)]
        self._expected.append(1 - sum(lengths))
        errors = [(_LINE.x + x, usual_error(self._exact, _bouts_at(x))) for x in range(0, _LINE.w + 1, 10)]
        self._funnel = [(x, _height(self._exact + way * error)) for way in (1, -1) for x, error in errors[::way]]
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
        self._strikes_due = min(self._strikes_due, tally.strikes) + seconds * _STRIKES_A_SECOND
        while tally.bouts < int(self._bouts_due) and tally.strikes < self._strikes_due:
            tally.roll()
        while len(self._points) <= _LINE.w and (bouts := _bouts_at(len(self._points))) <= tally.bouts:
            self._points.append((_LINE.x + len(self._points), _height(tally.wins_after[bouts - 1] / bouts)))
        if not self.rolling:
            self.app.audio.play("gong")
        elif self._seconds % 0.6 < seconds:
            self.app.audio.play("dice_roll")

    def draw(self, surface: pygame.Surface) -> None:
        meter(surface, _PROGRESS, (self.tally.bouts if self.tally else 0) / BOUTS)
        self._draw_line(surface)
        self._draw_lengths(surface)

    def _start(self) -> None:
        self.study(self.bench)
        seed = self.app.new_seed()
        self.tally = Tally(self.bench.matchup, SeededDice(seed), SeededDice(seed, "choices"))

    def _draw_line(self, surface: pygame.Surface) -> None:
        box, tally = _LINE_PANEL, self.tally
        panel(surface, box)
        draw_text(surface, f"{self.bench.names[Side.A].upper()}'S SHARE OF WINS", box.x + 10, box.y + 9, theme.HEADING)
        draw_text(surface, f"exact {wording.percent(self._exact, 2)}", box.right - 12, box.y + 9, theme.STRONG, 1)
        surface.fill(theme.INK, _LINE)
        pygame.draw.polygon(surface, _FUNNEL, self._funnel)
        for quarter in range(5):
            y = _height(quarter / 4)
            surface.fill(_GRID, (_LINE.x, y, _LINE.w, 1))
            draw_text(surface, f"{quarter / 4:.0%}", _LINE.x - 4, y - 3, theme.MUTED, 1)
            x = _LINE.x + _LINE.w * quarter // 4
            surface.fill(_GRID, (x, _LINE.y, 1, _LINE.h))
            draw_text(surface, f"{_bouts_at(x - _LINE.x):,}", x, _LINE.bottom + 5, theme.MUTED, 0.5 + quarter // 4 / 4)
        for x in range(_LINE.x, _LINE.right, 6):
            surface.fill("#fffbee", (x, _height(float(self._exact)), 4, 1))
        legend = "Bouts rolled. Dashes: the exact chance. Funnel: where luck nearly always stays."
        draw_text(surface, legend, box.centerx, box.bottom - 14, theme.MUTED, 0.5)
        if not (tally and tally.bouts):
            draw_text(surface, "Nothing rolled yet", box.x + 10, box.y + 22, theme.MUTED)
            return
        draw_text(surface, f"won {tally.wins:,} of {tally.bouts:,}", box.x + 10, box.y + 22, theme.WARM)
        rolled = f"rolled {wording.percent(Fraction(tally.wins, tally.bouts), 2)}"
        draw_text(surface, rolled, box.right - 12, box.y + 22, theme.HEADING, 1)
        if len(self._points) > 1:
            pygame.draw.lines(surface, _TALLIED[1], False, self._points, 2)
        if self.rolling:
            picture("die_small").draw(surface, self._points[-1], int(self._seconds * 15) % 6)

    def _draw_lengths(self, surface: pygame.Surface) -> None:
        box, tally, span = _BARS_PANEL, self.tally, self._bar_span
        panel(surface, box)
        draw_text(surface, "LENGTH OF A BOUT", box.x + 10, box.y + 9, theme.HEADING)
        draw_text(surface, f"exact mean {float(self._mean):.2f}", box.right - 12, box.y + 9, theme.STRONG, 1)
        shares = [0.0] * _BAR_COUNT
        if tally and tally.bouts:
            for length, bouts in tally.lengths.items():
                shares[min((length - 1) // span, _BAR_COUNT - 1)] += bouts / tally.bouts
            draw_text(surface, f"longest {max(tally.lengths)}", box.x + 10, box.y + 22, theme.WARM)
            draw_text(
                surface, f"rolled {tally.strikes / tally.bouts:.2f}", box.right - 12, box.y + 22, theme.HEADING, 1
            )
        surface.fill(theme.INK, _BARS)
        scale, pitch = _BARS.h / (1.15 * max(self._expected)), _BARS.w // _BAR_COUNT
        for bar, (share, expected) in enumerate(zip(shares, self._expected, strict=True)):
            x, height = _BARS.x + bar * pitch, min(_BARS.h, round(share * scale))
            surface.fill(_TALLIED[0], (x + 1, _BARS.bottom - height, pitch - 2, height))
            surface.fill(_TALLIED[1], (x + 1, _BARS.bottom - height, 3, height))
            surface.fill("#fffbee", (x + 1, _BARS.bottom - 1 - round(expected * scale), pitch - 2, 1))
            last = bar == _BAR_COUNT - 1
            if last or (bar % 3 == 0 and bar < _BAR_COUNT - 3):
                draw_text(surface, f"{bar * span + 1}{'+' * last}", x + pitch // 2, _BARS.bottom + 5, theme.MUTED, 0.5)
        draw_text(surface, "Strikes. White marks: the exact spread.", box.centerx, box.bottom - 14, theme.MUTED, 0.5)
