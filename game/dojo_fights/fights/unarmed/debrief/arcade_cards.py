"""The debrief of an Arcade match: how well a side read, how readable he was, and what chi he wasted."""

from fractions import Fraction
from typing import NamedTuple

import pygame

from dojo_fights.data import habit_words, wording
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_fights.ui import theme
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import draw_text
from dojo_rules import Side, StrikeEnded
from dojo_rules.unarmed.chi_review import Waste
from dojo_rules.unarmed.guess_review import GuessRecord, reading_of
from dojo_rules.unarmed.review import Moment

_GAP = 5
_WASTES = {
    Waste.EARLY_ART: "used the art when a plain strike was better",
    Waste.WRONG_ART: "used the art with the worse limb",
    Waste.MISSED_ART: "held the art back when it was better",
    Waste.POOR_BREATH: "took a second breath not worth its chi",
    Waste.MISSED_BREATH: "passed up a good second breath",
}


class VerdictCard(NamedTuple):
    heading: str
    figure: str
    text: str
    good: bool


def wasteful(moment: Moment, side: Side) -> bool:
    return bool(moment.wastes) and isinstance(moment.event, StrikeEnded) and moment.event.by is side


def verdict_cards(record: UnarmedReplay, side: Side, pointed: Moment) -> tuple[VerdictCard, ...]:
    guesses = reading_of(record.bouts, side)
    return _reading(guesses), _readable(guesses), _chi(record, side, pointed)


def draw_cards(surface: pygame.Surface, area: pygame.Rect, cards: tuple[VerdictCard, ...]) -> None:
    width = (area.w + _GAP) // len(cards) - _GAP
    for place, card in enumerate(cards):
        box = pygame.Rect(area.x + place * (width + _GAP), area.y, width, area.h)
        panel(surface, box, theme.JADE if card.good else theme.CRIMSON)
        draw_text(surface, card.heading, box.centerx, box.y + 8, theme.HEADING, 0.5)
        draw_text(surface, card.figure, box.centerx, box.y + 22, theme.TITLE, 0.5)
        paragraph(surface, card.text, box.x + 8, box.y + 45, box.w - 16, theme.BODY, 0.5)


def _reading(record: GuessRecord) -> VerdictCard:
    lead = record.right - record.expected
    verdict = "Well read" if lead >= 1 else "Outguessed" if lead <= -1 else "About even"
    text = f"{verdict}: guessing blind, by the odds, would have got {record.expected:.1f} right."
    return VerdictCard("GUESSES RIGHT", f"{record.right} OF {record.guesses}", text, lead > -1)


def _readable(record: GuessRecord) -> VerdictCard:
    habits = [habit_words.STRIKES[record.strike_habit]] if record.strike_habit else []
    habits += [habit_words.GUARDS[record.guard_habit]] if record.guard_habit else []
    text = "Even pure chance is foreseen half the time. No clear habit showed."
    if habits:
        text = f"A watcher would say: {', and '.join(habits)}."
    return VerdictCard("CHOICES FORESEEN", f"{record.called} OF {record.choices}", text, not habits)


def _chi(record: UnarmedReplay, side: Side, pointed: Moment) -> VerdictCard:
    moments = [moment for moment in record.review.moments if wasteful(moment, side)]
    if not moments:
        return VerdictCard(
            "CHI WASTED", "NONE", "Every second breath and art was taken or passed at the right time.", True
        )
    shown = pointed if pointed in moments else max(moments, key=_cost)
    waste, cost = max(shown.wastes, key=lambda each: each[1])
    text = f"Round {shown.bout}, strike {shown.strike}: {_WASTES[waste]}. It cost {wording.percent(cost)}."
    count = sum(len(moment.wastes) for moment in moments)
    return VerdictCard("CHI WASTED", wording.counted(count, "slip").upper(), text, False)


def _cost(moment: Moment) -> Fraction:
    return sum((cost for _, cost in moment.wastes), Fraction(0))
