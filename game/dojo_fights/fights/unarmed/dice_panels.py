"""The three panels in which the hit, wound and evade dice land against their targets."""

from dataclasses import dataclass, field

import pygame

from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, badge, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_rules import Check, Rolled, Strike

_PANELS = [pygame.Rect(243 + step * 133, 292, 127, 55) for step in range(3)]
_WORDS = (("HIT", "LANDS", "BLOCKED"), ("WOUND", "WOUNDS", "SHRUGGED"), ("EVADE", "DODGED", "FAILS"))
_BOUNCE_SECONDS = 0.09


@dataclass
class DicePanels:
    """One strike's dice, as far as they have been shown."""

    strike: Strike
    landed: list[Rolled] = field(default_factory=list)
    rolling: bool = False
    finished: bool = False
    since_change: float = 0.0

    def roll(self) -> None:
        self.rolling, self.since_change = True, 0.0

    def land(self, roll: Rolled) -> None:
        self.landed.append(roll)
        self.rolling, self.since_change = False, 0.0

    def draw(self, surface: pygame.Surface) -> None:
        latest = len(self.landed) - (not self.rolling)
        for step, check in enumerate((self.strike.hit, self.strike.wound, self.strike.evade)):
            box = _PANELS[step]
            panel(surface, box, lit=step == latest)
            self._draw_words(surface, box, step, check)
            self._draw_die(surface, (box.x + 23, box.y + (24 if check.dice > 1 else 27)), step, step == latest)
            if step:
                arrow(surface, (box.x - 1, box.centery), (1, 0), theme.GOLD[3 if step <= latest else 1])

    def _draw_words(self, surface: pygame.Surface, box: pygame.Rect, step: int, check: Check) -> None:
        name, passed, failed = _WORDS[step]
        unused = self.finished and step >= len(self.landed)
        x, y = box.x + 45, box.y + (9, 6, 4)[len(check.reasons) - 1]
        pitch = (13, 11, 9)[len(check.reasons) - 1]
        draw_text(surface, f"{name} {check.target}+", x, y, theme.QUIET_STRONG if unused else theme.HEADING)
        for line, reason in enumerate(check.reasons):
            style = theme.FAINT if unused else theme.WARM if line else theme.BODY
            draw_text(surface, f"defender {reason}" if (step, line) == (2, 0) else reason, x, y + pitch, style)
            y += 9
        verdict = pygame.Rect(x, box.bottom - (18, 15, 14)[len(check.reasons) - 1], 76, 11)
        if step < len(self.landed):
            good = self.landed[step].passed
            badge(surface, verdict, passed if good else failed, theme.JADE if good else theme.CRIMSON)
        else:
            note = "not rolled" if unused else f"best of {check.dice} dice" if check.dice > 1 else ""
            draw_text(surface, note, x, verdict.y + 2, theme.FAINT)

    def _draw_die(self, surface: pygame.Surface, at: tuple[int, int], step: int, latest: bool) -> None:
        x, y = at
        if step < len(self.landed):
            roll = self.landed[step]
            bounce = 3 if latest and self.since_change < _BOUNCE_SECONDS else 0
            picture("die").draw(surface, (x, y - bounce), roll.die - 1)
            if len(roll.dice) > 1:
                for place, face in enumerate(roll.dice):
                    picture("die_small").draw(surface, (x - 11 + 11 * place, y + 24), face - 1)
        elif latest:
            picture("die_tumble").loop(surface, (x, y - 2), self.since_change + step * 0.13)
        else:
            picture("die_empty").draw(surface, at)
