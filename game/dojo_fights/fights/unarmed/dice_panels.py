"""One strike's hit, wound and evade: in brief between the hands of cards, and in full beside the ring."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import pygame

from dojo_fights.data import wording
from dojo_fights.data.stat_words import VERDICTS
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.panels import two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import Check, EvadeRolled, HitRolled, Rolled, Side, Strike, WoundRolled

_BRIEF = pygame.Rect(254, 291, 132, 57)
_FULL_WIDTH = 110


@dataclass
class DicePanels:
    """The dice of a strike, or of one blow of an art, as far as they have been shown."""

    strike: Strike
    by: Side = Side.A
    landed: list[Rolled] = field(default_factory=list)
    finished: bool = False

    @property
    def checks(self) -> dict[type[Rolled], Check]:
        return {HitRolled: self.strike.hit, WoundRolled: self.strike.wound, EvadeRolled: self.strike.evade}

    @property
    def due(self) -> type[Rolled]:
        """The roll that comes next, if any does. Only chi can follow a failed roll, and it buys the same again."""
        if self.landed and not self.landed[-1].passed:
            return type(self.landed[-1])
        made = {type(roll) for roll in self.landed}
        return next((kind for kind, check in self.checks.items() if check.dice and kind not in made), EvadeRolled)

    def roller(self, kind: type[Rolled]) -> Side:
        return self.by.other if kind is EvadeRolled else self.by

    def draw_brief(self, surface: pygame.Surface, name: str, colours: Mapping[Side, theme.Fill]) -> None:
        surface.fill(theme.INK, _BRIEF)
        y = self._draw_heading(surface, _BRIEF, name, colours) + 1
        for kind, check, roll in self._steps():
            row = pygame.Rect(_BRIEF.x + 1, y, _BRIEF.w - 2, 13)
            self._draw_step(surface, row, kind, check, roll, colours[self.roller(kind)])
            if roll:
                style = theme.GOOD if roll.passed else theme.BAD
                draw_text(surface, VERDICTS[kind][not roll.passed].lower(), row.right - 15, y + 3, style, 1)
            y += 14

    def draw_full(self, surface: pygame.Surface, name: str, colours: Mapping[Side, theme.Fill], top: int) -> None:
        """On the attacker's side of the ring."""
        heights = [14 + 9 * len(check.reasons) for check in self.checks.values()]
        box = pygame.Rect(3 if self.by is Side.A else WIDTH - 3 - _FULL_WIDTH, top, _FULL_WIDTH, 17 + sum(heights))
        surface.fill(theme.INK, box)
        y = self._draw_heading(surface, box, name, colours) + 1
        for (kind, check, roll), height in zip(self._steps(), heights, strict=True):
            row = pygame.Rect(box.x + 1, y, box.w - 2, height)
            self._draw_step(surface, row, kind, check, roll, colours[self.roller(kind)])
            for line, reason in enumerate(check.reasons):
                style = theme.WARM if line else theme.BODY
                draw_text(surface, shorten(reason, row.w - 8, style), row.x + 6, y + 13 + 9 * line, style)
            y += height + 1

    def _steps(self) -> Iterator[tuple[type[Rolled], Check, Rolled | None]]:
        latest = {type(roll): roll for roll in self.landed}
        return ((kind, check, latest.get(kind)) for kind, check in self.checks.items())

    def _draw_heading(
        self, surface: pygame.Surface, box: pygame.Rect, name: str, colours: Mapping[Side, theme.Fill]
    ) -> int:
        strip = pygame.Rect(box.x + 1, box.y + 1, box.w - 2, 12)
        two_tone(surface, strip, colours[self.by])
        room = strip.w - 12 - draw_text(surface, self.strike.limb, strip.right - 4, strip.y + 2, theme.OUTLINED, 1)
        draw_text(surface, shorten(name.upper(), room, theme.STRONG), strip.x + 4, strip.y + 2, theme.STRONG)
        return strip.bottom

    def _draw_step(
        self,
        surface: pygame.Surface,
        row: pygame.Rect,
        kind: type[Rolled],
        check: Check,
        roll: Rolled | None,
        colour: theme.Fill,
    ) -> None:
        surface.fill(theme.NIGHT[1], row)
        surface.fill(colour[1], (*row.topleft, 3, row.h))
        target = f"{check.target}+" if check.dice else "no roll"
        style = theme.QUIET_STRONG if self.finished and not roll else theme.HEADING
        draw_text(surface, f"{wording.ROLL_NAMES[kind].upper()} {target}", row.x + 6, row.y + 3, style)
        for place, face in enumerate(reversed(roll.dice) if roll else ()):
            picture("die_small").draw(surface, (row.right - 7 - 10 * place, row.y + 6), face - 1)
