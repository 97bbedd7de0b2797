"""The roll of the moment, large above the fighters, with its target beside it and its owner's name over it."""

from dataclasses import dataclass

import pygame

from dojo_fights.data import wording
from dojo_fights.data.stat_words import VERDICTS, plain_reasons
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, two_tone
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_rules import Check, EvadeRolled, HitRolled, Rolled, Side

_TOP, _HEIGHT, _HEAD = 63, 70, 12
_DIE_PITCH, _WORDS_WIDTH = 49, 128
_REASON = _WORDS_WIDTH - 6
_DROP_SECONDS, _BOUNCE_SECONDS = 0.12, 0.14
_PASSED = Style(("#f0fff0", "#8fdc8e", "#35a373"), bold=True, size=2)
_FAILED = Style(("#ffe0d0", "#f5705a", "#d0343c"), bold=True, size=2)


@dataclass
class RingDice:
    """With no `check`, it is the die for the first strike. `faces` may be only those typed in so far."""

    roller: Side | None
    kind: type[Rolled] = HitRolled
    check: Check | None = None
    faces: tuple[int, ...] = ()
    tumbling: bool = False
    passed: bool | None = None
    note: str = ""  # Beside the name, as in "blow 2 of 3".
    age: float = 0.0
    lifetime: float = float("inf")

    @property
    def count(self) -> int:
        return self.check.dice if self.check else 1

    @property
    def box(self) -> pygame.Rect:
        width = 8 + _DIE_PITCH * self.count + _WORDS_WIDTH
        return pygame.Rect(SCREEN.centerx - width // 2, _TOP, width, _HEIGHT)

    def colour(self, setup: FightSetup) -> theme.Fill:
        return setup.colours(self.roller) if self.roller else (theme.GOLD[1], theme.GOLD[2])

    def die_centre(self, place: int) -> tuple[int, int]:
        return self.box.x + 29 + _DIE_PITCH * place, _TOP + _HEAD + 29

    def draw(self, surface: pygame.Surface, setup: FightSetup, detail: bool) -> None:
        if self.age >= self.lifetime:
            return
        box, colour = self.box, self.colour(setup)
        dim(surface, 0.86, box)
        pygame.draw.rect(surface, theme.INK, box.inflate(2, 2), 1)
        pygame.draw.rect(surface, colour[1], box, 1)
        two_tone(surface, pygame.Rect(box.topleft, (box.w, _HEAD)), colour)
        owner = setup.names[self.roller].upper() if self.roller else "EQUAL SPEED"
        note = self.note or ("the highest counts" if self.count > 1 else "")
        room = box.w - 16 - draw_text(surface, note, box.right - 5, box.y + 2, theme.OUTLINED, 1)
        draw_text(surface, shorten(owner, room, theme.STRONG), box.x + 5, box.y + 2, theme.STRONG)
        x, y = box.right - _WORDS_WIDTH + 2, box.y + _HEAD + 5
        if self.check:
            self._draw_target(surface, self.check, x, y, detail)
        else:
            self._draw_opening(surface, setup, x, y)
        for place in range(self.count):
            self._draw_die(surface, place)

    def _draw_target(self, surface: pygame.Surface, check: Check, x: int, y: int, detail: bool) -> None:
        draw_text(surface, f"{wording.ROLL_NAMES[self.kind].upper()} {check.target}+", x, y, theme.TITLE)
        first, *modifiers = check.reasons if detail else plain_reasons(check)
        crowded = self.passed is not None or self.kind is EvadeRolled  # By the verdict, or by the offer to throw.
        if len(modifiers) > (1 if crowded else 2) or any(text_width(each, theme.WARM) > _REASON for each in modifiers):
            modifiers = [f"{sum(modifier.amount for modifier in check.modifiers):+} in all"]
        for line, reason in enumerate((modifiers or [first]) if crowded else [first, *modifiers]):
            style = theme.BODY if reason == first else theme.WARM
            draw_text(surface, shorten(reason, _REASON, style), x, y + 18 + 10 * line, style)
        if self.passed is not None:
            draw_text(surface, VERDICTS[self.kind][not self.passed], x, y + 33, _PASSED if self.passed else _FAILED)

    def _draw_opening(self, surface: pygame.Surface, setup: FightSetup, x: int, y: int) -> None:
        draw_text(surface, "WHO FIRST", x, y, theme.TITLE)
        for line, (side, faces) in enumerate(zip(Side, ("1-3", "4-6"), strict=True)):
            colours, top = (setup.colours(side)[1],), y + 18 + 17 * line
            used = draw_text(surface, faces, x, top, Style(colours, bold=True, size=2)) + 6
            name = shorten(setup.names[side].upper(), _REASON - used, theme.STRONG)
            draw_text(surface, name, x + used, top + 4, theme.STRONG)

    def _draw_die(self, surface: pygame.Surface, place: int) -> None:
        x, y = self.die_centre(place)
        outline = pygame.Rect(x - 23, y - 25, 46, 51)
        if self.tumbling:
            drop = round(26 * max(0.0, 1 - self.age / _DROP_SECONDS) ** 2)
            picture("die_large_tumble").loop(surface, (x, y - drop), self.age + 0.17 * place)
        elif place >= len(self.faces):
            pygame.draw.rect(surface, theme.NIGHT[1], outline, border_radius=7)
            pygame.draw.rect(surface, theme.GOLD[3 if place == len(self.faces) else 1], outline, 1, border_radius=7)
            draw_text(surface, "?", x, y - 7, theme.SILVER_TITLE, 0.5)
        else:
            kept = self.passed is None or place == self.faces.index(max(self.faces))
            share = min(1.0, self.age / _BOUNCE_SECONDS)
            bounce = round(24 * share * (1 - share)) if kept and self.passed is not None else 0
            if kept and self.passed is not None:
                glow = (_PASSED if self.passed else _FAILED).colours[1]
                pygame.draw.rect(surface, glow, outline.inflate(4, 4).move(0, -bounce), border_radius=9)
            picture("die_large").draw(surface, (x, y - bounce), self.faces[place] - 1)
            if not kept:
                dim(surface, 0.5, outline)
