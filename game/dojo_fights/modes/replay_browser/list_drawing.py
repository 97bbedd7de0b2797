"""How a replay is drawn: as a row of the list, and in the panel beside it."""

import math

import pygame

from dojo_fights.data.wording import sentence, without_rule_numbers
from dojo_fights.replays.replay import ReplayCard
from dojo_fights.replays.replay_store import StoredReplay
from dojo_fights.ui import theme
from dojo_fights.ui.panels import badge, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import LARGE, SMALL, Mood, framed_portrait
from dojo_rules import Side

ROW_HEIGHT = 45
_WORDS_X = 2 * SMALL + 20


def draw_row(surface: pygame.Surface, rect: pygame.Rect, entry: StoredReplay, card: ReplayCard) -> None:
    for place, side in enumerate(Side):
        at = (rect.x + 3 + place * (SMALL + 6), rect.y + 2)
        framed_portrait(surface, card.looks[side], at, SMALL, _mood(card, side), side is Side.B, side is card.winner)
    room = rect.w - _WORDS_X - 24
    names = " v ".join(shorten(card.names[side].upper(), room // 2 - 8, theme.STRONG) for side in Side)
    _draw_words(surface, rect, entry, names, card.outcome, card.title)
    if card.real_dice:
        badge(surface, pygame.Rect(rect.right - 68, rect.y + 17, 62, 11), "REAL DICE", theme.INDIGO)


def draw_bad_row(surface: pygame.Surface, rect: pygame.Rect, entry: StoredReplay) -> None:
    picture("die_empty").draw(surface, (rect.x + SMALL + 8, rect.centery + 1))
    draw_text(surface, "✗", rect.x + SMALL + 8, rect.centery - 4, theme.BAD, 0.5)
    _draw_words(surface, rect, entry, "CANNOT BE SHOWN", entry.path.name, "")


def draw_details(surface: pygame.Surface, box: pygame.Rect, card: ReplayCard, seconds: float) -> None:
    draw_text(
        surface, shorten(card.title.upper(), box.w - 20, theme.HEADING), box.centerx, box.y + 10, theme.HEADING, 0.5
    )
    for side, way in ((Side.A, -1), (Side.B, 1)):
        x, won = box.centerx + way * 80, side is card.winner
        top = box.y + 30 - round(1 + math.sin(seconds * 4)) * won
        framed_portrait(surface, card.looks[side], (x - LARGE // 2 - 2, top), LARGE, _mood(card, side), way > 0, won)
        draw_text(surface, shorten(card.names[side].upper(), 96, theme.STRONG), x, box.y + 126, theme.STRONG, 0.5)
        if won:
            badge(surface, pygame.Rect(x - 25, top + LARGE - 2, 50, 11), "WINNER", theme.CRIMSON)
    picture("word_vs").draw(surface, (box.centerx, box.y + 74))
    for line, text in enumerate((card.outcome, *card.notes[:4])):
        style = theme.BODY if line else theme.HEADING
        draw_text(surface, shorten(text, box.w - 20, style), box.centerx, box.y + 148 + 14 * line, style, 0.5)


def draw_fault(surface: pygame.Surface, box: pygame.Rect, fault: str) -> None:
    draw_text(surface, "THIS FILE CANNOT BE SHOWN", box.centerx, box.y + 70, theme.HEADING, 0.5)
    paragraph(surface, sentence(without_rule_numbers(fault)), box.x + 14, box.y + 90, box.w - 28, theme.BODY, 0.5)


def _draw_words(
    surface: pygame.Surface, rect: pygame.Rect, entry: StoredReplay, heading: str, line: str, title: str
) -> None:
    x, room = rect.x + _WORDS_X, rect.w - _WORDS_X - 6
    draw_text(surface, heading, x, rect.y + 7, theme.STRONG)
    draw_text(surface, shorten(line, room, theme.WARM), x, rect.y + 19, theme.WARM)
    when = entry.when.astimezone()
    used = draw_text(surface, f"{when.day} {when:%b %Y, %H:%M}", x + room, rect.y + 31, theme.MUTED, 1)
    draw_text(surface, shorten(title, room - used - 8, theme.MUTED), x, rect.y + 31, theme.MUTED)
    if entry.favourite:
        picture("star").draw(surface, (rect.right - 12, rect.y + 10), 1)


def _mood(card: ReplayCard, side: Side) -> Mood:
    return Mood.DETERMINED if card.winner is None else Mood.TRIUMPHANT if side is card.winner else Mood.BEATEN
