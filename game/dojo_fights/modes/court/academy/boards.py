"""The boards beside the fighters, in type that a room can read: a roll's sum, or a table of the rules."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from dojo_fights.modes.court.academy.content import rule_boards
from dojo_fights.modes.court.academy.figures import fill, set_name
from dojo_fights.system.caches import budgeted
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel
from dojo_fights.ui.text import draw_text, text_width, wrap
from dojo_rules import Side
from dojo_rules.wuxia import events
from dojo_rules.wuxia.checks import Purpose

PLACES = {Side.A: pygame.Rect(4, 117, 184, 140), Side.B: pygame.Rect(452, 117, 184, 140)}
_HEADINGS = {Purpose.COW: "threat", Purpose.PASS: "push"}
_PITCH, _HEAD, _MARGIN = 18, 27, 8


class BoardRow(NamedTuple):
    label: str
    value: str = ""
    lit: bool = False


class CourtBoard(NamedTuple):
    heading: BoardRow
    rows: tuple[BoardRow, ...]


def roll_board(roll: events.RollSettled) -> CourtBoard:
    check, play = roll.check, roll.play
    terms = (BoardRow(term.label, f"{term.value:+}") for term in check.terms)
    heading = BoardRow(_HEADINGS.get(check.purpose, check.purpose), str(roll.total))
    return CourtBoard(heading, (BoardRow(set_name(play.sets[0]), str(play.score)), *terms))


def rule_board(named: str, shown: Sequence[events.WuxiaEvent]) -> CourtBoard:
    name, _, lit = named.partition(":")
    board = rule_boards()[name]
    rows = (
        BoardRow(fill(label, shown), fill(value, shown), str(place) in lit.split(","))
        for place, (label, value) in enumerate(board.rows)
    )
    return CourtBoard(BoardRow(board.heading), tuple(rows))


@budgeted(8)
def board_picture(board: CourtBoard) -> pygame.Surface:
    """With a pixel of outline all round."""
    width = PLACES[Side.A].w
    labels = [
        wrap(row.label, width - 2 * _MARGIN - text_width(row.value, theme.SPOKEN) - 4, theme.SPOKEN)
        for row in board.rows
    ]
    box = pygame.Rect(1, 1, width, _HEAD + _PITCH * sum(map(len, labels)) + 3)
    picture = pygame.Surface(box.inflate(2, 2).size)
    picture.fill(theme.INK)
    panel(picture, box)
    left, right, y = box.x + _MARGIN, box.right - _MARGIN, box.y + _HEAD
    draw_text(picture, board.heading.label.upper(), left, box.y + 7, theme.TITLE)
    draw_text(picture, board.heading.value, right, box.y + 7, theme.TITLE, 1)
    for row, lines in zip(board.rows, labels, strict=True):
        if row.lit:
            picture.fill(theme.CRIMSON[1], (box.x + 3, y - 2, box.w - 6, _PITCH * len(lines) - 1))
        draw_text(picture, row.value, right, y, theme.SPOKEN, 1)
        for line in lines:
            draw_text(picture, line, left, y, theme.SPOKEN)
            y += _PITCH
    return picture
