"""The record of every die: the last few strikes under each portrait, and the whole of it on request."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.fights.log_overlay import LogLayout, LogScene
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules import (
    EvadeRolled,
    Event,
    FirstStrikerDecided,
    HitRolled,
    Matchup,
    Result,
    Rolled,
    Side,
    StrikeBegan,
    StrikeEnded,
    WoundRolled,
)
from dojo_rules.unarmed.events import BlowBegan, BlowEnded

_RECENT, _RECENT_DICE = 3, 4
_ROW = 12
_BOX = pygame.Rect(60, 62, 520, 226)
_CHOICES_X = 90
_ROLL_X: dict[type[Rolled], int] = {HitRolled: 148, WoundRolled: 244, EvadeRolled: 356}
_LAYOUT = LogLayout("EVERY DIE OF THIS MATCH", _BOX, _BOX.y + 8, range(_BOX.y + 25, _BOX.bottom - _ROW, _ROW))


def strikes(events: Sequence[Event]) -> Iterator[list[Event]]:
    """The events cut into rows: an opening, or a strike as far as it has gone."""
    starts = [place for place, event in enumerate(events) if isinstance(event, FirstStrikerDecided | StrikeBegan)]
    for start, stop in zip(starts, [*starts[1:], None], strict=False):
        yield list(events[start:stop])


def draw_recent(surface: pygame.Surface, bout_events: Sequence[Event], top: int) -> None:
    rows = list(strikes(bout_events))[-2 * _RECENT :]
    for side in Side:
        y = top
        for began, *rest in reversed(rows):
            if isinstance(began, StrikeBegan) and began.by is side:
                _draw_brief(surface, began, rest, y)
                y += _ROW


def _draw_brief(surface: pygame.Surface, began: StrikeBegan, rest: list[Event], y: int) -> None:
    dice = [event.die for event in rest if isinstance(event, Rolled)][-_RECENT_DICE:]
    result = next((event.result for event in rest if isinstance(event, StrikeEnded)), None)
    width = 34 + 10 * len(dice)
    x = 3 if began.by is Side.A else WIDTH - 3 - width
    dim(surface, 0.75, pygame.Rect(x, y, width, _ROW - 1))
    draw_text(surface, "art" if began.art else began.limb, x + 3, y + 2, theme.MUTED)
    for place, die in enumerate(dice):
        picture("die_small").draw(surface, (x + 27 + 10 * place, y + 5), die - 1)
    if result:
        mark, style = ("★", theme.WARM) if result is Result.KO else ("×", theme.BAD)
        draw_text(surface, mark, x + width - 5, y + 2, style, 0.5)


def die_log(app: App, rounds: Sequence[Matchup], names: dict[Side, str], events: Sequence[Event]) -> Scene:
    """`rounds` has the matchup of each round that `events` open, since a monk's speed may change between them."""
    rows = list(_lines(events))
    opened = accumulate(isinstance(row[0], FirstStrikerDecided) for row in rows)
    matchups = [rounds[min(count, len(rounds)) - 1] for count in opened]
    return LogScene(app, _LAYOUT, list(zip(matchups, rows, strict=True)), partial(_draw_row, names))


def _lines(events: Sequence[Event]) -> Iterator[list[Event]]:
    """A line has room for one roll of each kind, so a repeated roll and a further blow each begin another."""
    for strike in strikes(events):
        line: list[Event] = []
        for event in strike:
            if (isinstance(event, Rolled) and event.again) or (isinstance(event, BlowBegan) and event.number > 1):
                yield line
                line = []
            line.append(event)
        yield line


def _draw_row(names: dict[Side, str], surface: pygame.Surface, line: tuple[Matchup, list[Event]], y: int) -> None:
    matchup, row = line
    left = _BOX.x + 10
    for event in row:
        match event:
            case FirstStrikerDecided():
                surface.fill("#3c2c4c", (left - 4, y - 2, _BOX.w - 12, _ROW - 1))
                text = wording.opening(matchup, event, names)
                draw_text(surface, shorten(text, _BOX.w - 20, theme.WARM), left, y, theme.WARM)
            case StrikeBegan(by=by, limb=limb, guard=guard):
                draw_text(surface, shorten(names[by], 85, theme.BODY), left, y, theme.BODY)
                choices = "art" if event.art else f"{limb} v {guard}" if guard else limb
                draw_text(surface, choices, left + _CHOICES_X, y, theme.MUTED)
            case BlowBegan(number=number) if number > 1:
                draw_text(surface, f"blow {number}", left + _CHOICES_X, y, theme.MUTED)
            case Rolled():
                if event.again:
                    draw_text(surface, "again", left + _CHOICES_X, y, theme.MUTED)
                x = left + _ROLL_X[type(event)]
                words = f"{wording.ROLL_NAMES[type(event)]} {event.check.target}+"
                at = x + draw_text(surface, words, x, y, theme.MUTED) + 8
                for face in event.dice:
                    picture("die_small").draw(surface, (at, y + 3), face - 1)
                    at += 10
                mark, style = ("✓", theme.GOOD) if event.passed else ("✗", theme.BAD)
                draw_text(surface, mark, at - 2, y, style)
            case StrikeEnded(result=result) | BlowEnded(result=result):
                style = theme.HEADING if result is Result.KO else theme.BODY
                draw_text(surface, wording.RESULTS[result], _BOX.right - 10, y, style, 1)
