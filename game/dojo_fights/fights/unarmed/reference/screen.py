"""The rules reference: every rule, on a few illustrated pages."""

import math
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.data import wording
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.reference.example import Example, usual
from dojo_fights.fights.unarmed.reference.exhibits import draw_tag
from dojo_fights.fights.unarmed.reference.fight_page import paint_fight
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.fights.unarmed.reference.illustrations import AREA, ILLUSTRATIONS
from dojo_fights.fights.unarmed.reference.pages import ReferencePage, pages_in_force, reference
from dojo_fights.fights.unarmed.reference.scroll_page import paint_scrolls
from dojo_fights.screens.paged_screen import PagedScene
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import draw_text
from dojo_rules import Matchup

_GAP = 8
_CARD_HEIGHT = 81
_WITH_ODDS = ("odds", "guard")  # Pictures that would tell a player what he has chosen not to see.


class HowToPlayScene(PagedScene):
    """Given a fight's `matchup` and `setup`, it holds only the rules in force, worked out for those two monks."""

    def __init__(self, app: App, matchup: Matchup | None = None, setup: FightSetup | None = None) -> None:
        if matchup is None or setup is None:
            super().__init__(app, "How to play", {page.title: partial(_paint, page, usual()) for page in reference()})
            return
        pair, hide_odds = Example(matchup, setup, in_a_fight=True), app.settings.hide_odds
        pages = {"This fight": partial(paint_fight, pair, hide_odds)}
        if matchup.has_scrolls:
            pages["Scrolls"] = partial(paint_scrolls, matchup, setup)
        for page in pages_in_force(matchup.rules):
            tells = hide_odds and page.picture in _WITH_ODDS
            pages[page.title] = partial(_paint, page, usual(matchup.rules) if tells else pair)
        super().__init__(app, " + ".join(wording.rule_names(matchup.rules)) or "Classic rules", pages)


def _paint(page: ReferencePage, pair: Example, sheet: pygame.Surface) -> None:
    ILLUSTRATIONS[page.picture](sheet, pair)
    columns = max(1, math.ceil(len(page.entries) / 2))
    for place, entry in enumerate(page.entries):
        down, across = divmod(place, columns)
        width = (AREA.w + _GAP) // (len(page.entries) - columns if down else columns) - _GAP
        card = pygame.Rect(
            AREA.x + across * (width + _GAP), AREA.bottom + 7 + down * (_CARD_HEIGHT + 7), width, _CARD_HEIGHT
        )
        panel(sheet, card)
        draw_text(sheet, entry.heading.upper(), card.x + 10, card.y + 10, theme.HEADING)
        if entry.rule:
            draw_tag(sheet, entry.rule, card.right - 9, card.y + 8, theme.INDIGO, 1)
        paragraph(sheet, fill(entry.text, pair.matchup), card.x + 10, card.y + 27, card.w - 20)


def how_to_play_button(app: App, matchup: Matchup | None = None, setup: FightSetup | None = None) -> Button:
    return Button("How to play", lambda: app.push(HowToPlayScene(app, matchup, setup)))
