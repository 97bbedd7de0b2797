"""The rules reference: every rule, on a few illustrated pages."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.unarmed.reference.exhibits import draw_tag
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.fights.unarmed.reference.illustrations import AREA, ILLUSTRATIONS, example
from dojo_fights.fights.unarmed.reference.pages import ReferencePage, reference
from dojo_fights.screens.paged_screen import PagedScene
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import draw_text

_GAP = 8
_CARD_HEIGHT = 81


class HowToPlayScene(PagedScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, "How to play", {page.title: partial(_paint, page) for page in reference()})


def _paint(page: ReferencePage, sheet: pygame.Surface) -> None:
    ILLUSTRATIONS[page.picture](sheet)
    columns = len(page.entries) // 2
    width = (AREA.w + _GAP) // columns - _GAP
    for place, entry in enumerate(page.entries):
        down, across = divmod(place, columns)
        card = pygame.Rect(
            AREA.x + across * (width + _GAP), AREA.bottom + 7 + down * (_CARD_HEIGHT + 7), width, _CARD_HEIGHT
        )
        panel(sheet, card)
        draw_text(sheet, entry.heading.upper(), card.x + 10, card.y + 10, theme.HEADING)
        if entry.rule:
            draw_tag(sheet, entry.rule, card.right - 9, card.y + 8, theme.INDIGO, 1)
        paragraph(sheet, fill(entry.text, example()), card.x + 10, card.y + 27, card.w - 20)


def how_to_play_button(app: App) -> Button:
    return Button("How to play", lambda: app.push(HowToPlayScene(app)))
