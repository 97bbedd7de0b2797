"""Where a roll lands: large in the middle of the screen, or in the detailed view small on its own side."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from dojo_fights.fights.armed import wording
from dojo_fights.stage.sheets import Point
from dojo_fights.system.window import SCREEN, WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.panels import caption, dim, panel, two_tone
from dojo_fights.ui.text import Style, draw_text, shorten, text_width
from dojo_rules import Side
from dojo_rules.wuxia.checks import PoolCheck, Purpose

TOP, HEIGHT = 47, 44
DICE_Y = TOP + 17
WATER = ("#10203c", "#143458", "#1c5078", "#2c8cb0", "#56c4d8", "#b0f4f0")
RIVER_TEXT = Style(("#f0ffff", "#b0f4f0", "#56c4d8"), bold=True)
RIVER_TITLE = Style(RIVER_TEXT.colours, bold=True, size=2)
_PASSED = Style(("#f0fff0", "#8fdc8e", "#35a373"), bold=True, size=2)
_FAILED = Style(("#ffe0d0", "#f5705a", "#d0343c"), bold=True, size=2)
_INNER_EDGE, _TOTAL_WIDTH = 293, 50
_LARGE_HEIGHT, _HEAD, _WORDS_WIDTH, _NARROWEST = 63, 12, 156, 330
_PITCH, _SET_GAP = 21, 6
_LARGE_PITCH, _TIGHTEST = 39, 30  # Any closer, and large dice would hide each other's faces.
_WORDS = {Purpose.INITIATIVE: "ORDER", Purpose.COW: "THREAT", Purpose.TASK: "TRICK", Purpose.PASS: "PUSH"}
_AIMS = {Purpose.INITIATIVE: "HIGH FIRST", Purpose.TIE: "HIGH FIRST", Purpose.BAR: "HIGH HOLDS"}


@dataclass
class TrayRoll:
    """What is written beside the dice."""

    check: PoolCheck
    roller: str
    name: str  # Its skill and target.
    needs: int | None
    target: str
    score: int | None = None  # Of its best set, once the dice have landed.
    unleashed: bool = False
    passed: bool | None = None  # Whether it met what it needs, once that is settled.


def river_width(size: int) -> int:
    return max(44, 10 + 24 * size)


def placed(side: Side, inset: int, width: int) -> pygame.Rect:
    return pygame.Rect(WIDTH - inset - width if side is Side.B else inset, TOP, width, HEIGHT)


def _offsets(sets: Sequence[int], pitch: int, room: int) -> list[int]:
    """Sets stand apart, and close up only as far as the room demands."""
    numbers = [number for number, count in enumerate(sets) for _ in range(count)]
    offsets = [pitch * place + _SET_GAP * number for place, number in enumerate(numbers)]
    squeeze = min(1.0, room / max(1, offsets[-1]))
    return [round(offset * squeeze) for offset in offsets]


class SmallTray:
    large = False

    def __init__(self, side: Side, river_size: int) -> None:
        river, self._right = river_width(river_size), side is Side.B
        self.box = placed(side, river + 7, _INNER_EDGE - river - 7)

    def slots(self, sets: Sequence[int]) -> list[Point]:
        """A place for each die, given the size of each set."""
        left = self.box.x + 16 + (_TOTAL_WIDTH - 4) * self._right
        return [(left + offset, DICE_Y) for offset in _offsets(sets, _PITCH, self.box.w - _TOTAL_WIDTH - 28)]

    def draw(self, surface: pygame.Surface, roll: TrayRoll) -> None:
        box, check = self.box, roll.check
        panel(surface, box, (WATER[1], WATER[2]) if roll.unleashed else theme.NIGHT, roll.unleashed)
        x = box.x + _TOTAL_WIDTH // 2 + 2 if self._right else box.right - _TOTAL_WIDTH // 2 - 2
        draw_text(surface, check.purpose.upper(), x, box.y + 5, theme.WARM, 0.5)
        name = shorten(roll.name, box.w - 12, theme.WARM)
        half = text_width(name, theme.WARM) // 2 + 6
        caption(surface, name, box.right - half if self._right else box.x + half, box.bottom + 5, theme.WARM)
        if roll.score is None:
            return
        style = RIVER_TITLE if roll.unleashed else theme.TITLE
        draw_text(surface, str(roll.score + check.modifier), x, box.y + 15, style, 0.5)
        labelled = "".join(f"  {term.value:+} {term.label}" for term in check.terms)
        if text_width(labelled, theme.BODY) > box.w - 42:
            labelled = "".join(f"  {term.value:+}" for term in check.terms)
        sum_x, align = (box.right - 7, 1) if self._right else (box.x + 7, 0)
        draw_text(surface, f"Set {roll.score}{labelled}", sum_x, box.bottom - 11, theme.BODY, align)


class LargeTray:
    """As wide as its `dice` need, up to the Rivers. A pool too great for that is drawn small."""

    def __init__(self, side: Side, dice: int, widest_river: int) -> None:
        widest = WIDTH - 2 * (river_width(widest_river) + 8)
        width = min(widest, max(_NARROWEST, _LARGE_PITCH * dice + _SET_GAP * (dice - 1) + _WORDS_WIDTH + 12))
        self.box = pygame.Rect(SCREEN.centerx - width // 2, TOP, width, _LARGE_HEIGHT)
        self.large = _TIGHTEST * (dice - 1) <= width - _WORDS_WIDTH - 50
        self._colour = theme.SIDES[side]

    def slots(self, sets: Sequence[int]) -> list[Point]:
        pitch, room = _LARGE_PITCH if self.large else _PITCH, self.box.w - _WORDS_WIDTH
        offsets = _offsets(sets, pitch, room - pitch - 11)
        return [(self.box.x + (room - offsets[-1]) // 2 + offset, TOP + _HEAD + 24) for offset in offsets]

    def draw(self, surface: pygame.Surface, roll: TrayRoll) -> None:
        box, check = self.box, roll.check
        dim(surface, 0.9, box)
        pygame.draw.rect(surface, theme.INK, box.inflate(2, 2), 1)
        pygame.draw.rect(surface, self._colour[1], box, 1)
        two_tone(surface, pygame.Rect(box.topleft, (box.w, _HEAD)), self._colour)
        used = draw_text(surface, shorten(roll.roller.upper(), 150, theme.STRONG), box.x + 5, TOP + 2, theme.STRONG)
        name = shorten(roll.name, box.w - used - 18, theme.OUTLINED)
        draw_text(surface, name, box.right - 5, TOP + 2, theme.OUTLINED, 1)
        x, y, room = box.right - _WORDS_WIDTH + 2, TOP + _HEAD + 4, _WORDS_WIDTH - 6
        total = "?" if roll.score is None else roll.score + check.modifier
        word = _WORDS.get(check.purpose, check.purpose.upper())
        draw_text(surface, f"{word} {total}", x, y, RIVER_TITLE if roll.unleashed else theme.TITLE)
        aim, style = _aim(roll)
        draw_text(surface, shorten(aim, room, style), x, y + 18, style)
        made = wording.pool(check) if roll.score is None else f"Set {roll.score}{wording.terms(check.terms)}"
        if text_width(made, theme.BODY) > room:
            made = f"{made.removesuffix(wording.terms(check.terms))}, {check.modifier:+} in all"
        draw_text(surface, made, x, y + 36, theme.BODY)


def _aim(roll: TrayRoll) -> tuple[str, Style]:
    if roll.needs is not None:
        words = f"{'AGAINST' if roll.check.purpose is Purpose.AURA else 'NEEDS'} {roll.needs}"
        return words, theme.LARGE if roll.passed is None else _PASSED if roll.passed else _FAILED
    aim = f"ON {roll.target.upper()}" if roll.target else _AIMS.get(roll.check.purpose, "")
    return aim if text_width(aim, theme.LARGE) < _WORDS_WIDTH - 6 else roll.target.upper(), theme.LARGE
