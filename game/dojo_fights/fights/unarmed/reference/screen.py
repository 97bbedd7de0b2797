"""The rules reference: every rule, on a few illustrated pages."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.unarmed.reference.exhibits import draw_tag
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.fights.unarmed.reference.illustrations import AREA, ILLUSTRATIONS, example
from dojo_fights.fights.unarmed.reference.pages import ReferencePage, reference
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, row
from dojo_fights.ui.panels import panel, paragraph
from dojo_fights.ui.text import draw_text

_GAP = 8
_CARD_HEIGHT = 81


class HowToPlayScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.place = 0
        self.tabs = row(len(reference()), SCREEN.centerx, 31, 116, 18, 9)
        self._sheet = CachedLayer()

    def controls(self) -> list[Control]:
        turns = steering("Page", lambda dx, _: self._turn_to(self.place + dx), HORIZONTAL)
        onward = [
            Control(action, "", partial(self._turn_to, self.place + 1)) for action in (Action.CONFIRM, Action.MORE)
        ]
        return [*turns, *onward, Control(Action.BACK, "Back", self._close), Control(Action.HELP, "", self._close)]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(tab, partial(self._turn_to, place)) for place, tab in enumerate(self.tabs)]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "How to play")
        for place, (page, tab) in enumerate(zip(reference(), self.tabs, strict=True)):
            shown = place == self.place
            panel(surface, tab, theme.CRIMSON if shown else theme.NIGHT, shown)
            style = theme.HEADING if shown else theme.QUIET_STRONG
            draw_text(surface, page.title.upper(), tab.centerx, tab.y + 5, style, 0.5)
        self._sheet.draw(surface, self.place, partial(_paint, reference()[self.place]))

    def _turn_to(self, place: int) -> None:
        self.app.audio.play("menu_move")
        self.place = place % len(self.tabs)

    def _close(self) -> None:
        self.app.audio.play("menu_back")
        self.app.pop()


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
