"""What has happened: headlines or the last few sums under the stage, and every sum on request."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.armed import wording
from dojo_fights.fights.log_overlay import LogLayout, LogScene
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, panel, two_tone
from dojo_fights.ui.text import Style, draw_text, shorten, text_width, wrap
from dojo_rules import Side
from dojo_rules.wuxia import events
from dojo_rules.wuxia.river import RiverMove

BOTTOM_PANEL = pygame.Rect(4, 291, 632, 56)
_RECENT = 4
_BOX = pygame.Rect(30, 50, 580, 292)
_LAYOUT = LogLayout(
    "EVERY SUM OF THIS FIGHT", _BOX, _BOX.y + 9, range(_BOX.y + 28, _BOX.bottom - theme.LINE, theme.LINE)
)
_RIVER = Style(("#8ce4f0",), edge=False)


class LogLine(NamedTuple):
    text: str
    style: Style


class Headline(NamedTuple):
    text: str
    side: Side | None  # Of whom it speaks.


def headline_of(event: events.WuxiaEvent) -> Headline | None:
    text = wording.headline(event)
    who = event.who if isinstance(event, events.FighterEvent) else None
    if isinstance(event, events.AttackResolved) and not event.hit and event.defence:
        who = event.defender
    return Headline(text, None if who is None else event.after.fighters[who].side) if text else None


def draw_headlines(surface: pygame.Surface, headlines: Sequence[Headline]) -> None:
    panel(surface, BOTTOM_PANEL)
    for place, (text, side) in enumerate(headlines):
        row = pygame.Rect(BOTTOM_PANEL.x + 8, BOTTOM_PANEL.y + 5 + 24 * place, BOTTOM_PANEL.w - 16, 22)
        two_tone(surface, row.move_to(size=(8, 20)), theme.SIDES[side] if side else (theme.GOLD[1], theme.GOLD[2]))
        style = theme.SPOKEN if text_width(text, theme.SPOKEN) <= row.w - 16 else theme.OUTLINED
        draw_text(surface, shorten(text, row.w - 16, style), row.x + 16, row.y + 10 - 7 * style.size // 2, style)
        dim(surface, 0.5 * (place < len(headlines) - 1), row)


def lines_of(happened: Iterable[events.WuxiaEvent]) -> list[LogLine]:
    return [LogLine(text, _style(event)) for event in happened if (text := wording.line(event))]


def draw_recent(surface: pygame.Surface, lines: Sequence[LogLine]) -> None:
    panel(surface, BOTTOM_PANEL)
    shown = lines[-_RECENT:]
    for place, (text, style) in enumerate(shown):
        y = BOTTOM_PANEL.y + 7 + 12 * place
        draw_text(surface, shorten(text, BOTTOM_PANEL.w - 32, style), BOTTOM_PANEL.x + 20, y, style)
        if place == len(shown) - 1:
            draw_text(surface, "▶", BOTTOM_PANEL.x + 10, y, theme.WARM)
            dim(surface, 0.3, pygame.Rect(BOTTOM_PANEL.x + 4, BOTTOM_PANEL.y + 4, BOTTOM_PANEL.w - 8, 12 * place))


def _style(event: events.WuxiaEvent) -> Style:
    match event:
        case events.RoundBegan() | events.FightDecided():
            return theme.HEADING
        case events.TurnBegan():
            return theme.STRONG
        case events.DamageTaken() | events.LevelChanged() | events.StatusChanged() | events.Shaken():
            return theme.BAD
        case events.AttackResolved():
            return theme.WARM
        case events.RollSettled(play=play) if play.move is not RiverMove.KEEP:
            return _RIVER
    return theme.BODY


def full_log(app: App, lines: Sequence[LogLine]) -> Scene:
    rows = [LogLine(part, style) for text, style in lines for part in wrap(text, _BOX.w - 30, style)]
    return LogScene(app, _LAYOUT, rows, _draw_row)


def _draw_row(surface: pygame.Surface, row: LogLine, y: int) -> None:
    if row.style is theme.HEADING:
        surface.fill("#3c2c4c", (_BOX.x + 6, y - 2, _BOX.w - 12, theme.LINE))
    draw_text(surface, row.text, _BOX.x + (10 if row.style.bold else 20), y, row.style)
