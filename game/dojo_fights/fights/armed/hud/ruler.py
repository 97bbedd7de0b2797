"""The lane in yards, with everyone's true place on it."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import draw

from dojo_fights.fights.armed.hud.spacing import spaced
from dojo_fights.fights.armed.show.lane import LEFT, RIGHT, ruler_x
from dojo_fights.ui import theme
from dojo_fights.ui.panels import arrow, dim
from dojo_fights.ui.text import Style, draw_text
from dojo_rules.wuxia import Setup
from dojo_rules.wuxia.snapshot import Snapshot, Status

BAND = pygame.Rect(0, 275, 640, 15)
_LINE_Y = BAND.y + 3
_PIN_PITCH = 8  # A yard on the usual lane, so that only those who share one are moved.
_INITIAL = Style((theme.INK,), edge=False)


class Stretch(NamedTuple):
    """The ground that a choice would cover, and where it might stop."""

    start: int
    stops: Sequence[int]


def draw_ruler(surface: pygame.Surface, setup: Setup, now: Snapshot, pair: Sequence[int], detail: bool) -> None:
    """The yards between the two fighters of the `pair` are lit and counted."""
    lane = setup.numbers.lane
    surface.fill(theme.INK, BAND)
    surface.fill(theme.GOLD[1], (LEFT, _LINE_Y, RIGHT - LEFT, 1))
    one, other = (now.fighters[who] for who in pair)
    near, far = sorted(ruler_x(each.place, lane) for each in (one, other))
    surface.fill(theme.GOLD[3], (near, _LINE_Y, far - near, 1))
    for x in range(LEFT, RIGHT + 1, 8):
        surface.fill(theme.GOLD[2 if (x - LEFT) % 40 == 0 else 1], (x, _LINE_Y - 2, 1, 2 if (x - LEFT) % 40 else 4))
    for tick in range(8 if detail else 0):
        place = lane * tick // 7
        draw_text(surface, str(place), ruler_x(place, lane) + 1, _LINE_Y + 4, theme.FAINT, 0.5)
    draw_text(surface, "yards" * detail, 6, _LINE_Y + 1, theme.FAINT)
    draw_text(surface, f"{one.gap(other)} yd", BAND.right - 3, _LINE_Y + 1, theme.WARM, 1)
    if setup.escort:
        x = min(RIGHT - 10, ruler_x(setup.escort.goal, lane))  # Clear of the figure at the end.
        surface.fill(theme.INK, (x - 14, BAND.y + 1, 29, BAND.h - 1))
        draw_text(surface, "GATE", x, BAND.y + 4, theme.HEADING, 0.5)
    present = [each for each in now.fighters if each.status is not Status.FLED]
    for each, x in zip(present, spaced([ruler_x(each.place, lane) for each in present], _PIN_PITCH), strict=True):
        pin = pygame.Rect(x - 4, BAND.y + 2, 9, 11)
        draw.rect(surface, theme.GOLD[4] if each.who == now.acting else theme.INK, pin.inflate(2, 2), 0, 3)
        draw.rect(surface, theme.SIDES[each.side][1], pin, border_radius=2)
        draw_text(surface, each.fighter.name[:1], x + 1, pin.y + 2, _INITIAL, 0.6)
        dim(surface, 0.5 * (not each.fighting), pin)


def draw_stretch(surface: pygame.Surface, stretch: Stretch, lane: int, seconds: float) -> None:
    start, end = ruler_x(stretch.start, lane), ruler_x(stretch.stops[-1], lane)
    way = 1 if end > start else -1
    for x in range(start + way * (round(seconds * 24) % 8), end, 8 * way):
        surface.fill(theme.INK, (x - 3, _LINE_Y + 3, 6, 4))
        surface.fill(theme.GOLD[4], (x - 2, _LINE_Y + 4, 4, 2))
    for stop in stretch.stops:
        arrow(surface, (ruler_x(stop, lane), _LINE_Y + 3), (0, -1))
