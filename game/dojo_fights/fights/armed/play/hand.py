"""A prompt, dealt out as cards along the bottom of the screen."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.hud.log import BOTTOM_PANEL
from dojo_fights.fights.armed.hud.turn_sign import draw_turn_sign
from dojo_fights.fights.armed.play.card_text import face_of
from dojo_fights.fights.armed.play.cards import PLAIN_TALL, TALL, WIDE_BUTTON, card_picture
from dojo_fights.fights.armed.play.dealing import OptionCard, dealt, sensible_card, up_front
from dojo_fights.fights.armed.play.headings import Heading, headings
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules.wuxia import Ask, Fight, Prompt, prompts

_GAP, _SMALL_WIDTH = 3, 58
_WIDEST, _ROOMY = 208, 96
_CALLS = {
    Ask.ACTION: "your turn",
    Ask.RIVER: "River?",
    Ask.DEFENCE: "defend",
    Ask.POWER: "kung fu?",
    Ask.AURA: "Aura?",
    Ask.COLOUR: "stop a chi",
    Ask.SPEECH: "last words?",
    Ask.MERCY: "mercy?",
}


class Hand(Menu):
    """Each item's label is its option's key."""

    def __init__(self, app: App, fight: Fight, take: Callable[[OptionCard], object]) -> None:
        assert fight.prompt
        self.prompt = prompt = fight.prompt
        self._name, self._side = wording.names(fight.now)[prompt.who], fight.now.fighters[prompt.who].side
        self._question = f"{self._name.upper()}: {_question(prompt, wording.names(fight.now))}"
        self.cards = dealt(fight)
        self._front = len(up_front(fight))
        self._faces = [face_of(card.option, prompt, fight.now, app.settings.hide_odds) for card in self.cards]
        buttons = [
            Button(card.option.key, partial(take, card), face.detail)
            for card, face in zip(self.cards, self._faces, strict=True)
        ]
        super().__init__(app.audio, buttons, [])
        self.set_detail(app.settings.detail)
        self.focus = sensible_card(fight, self.cards)

    @property
    def option(self) -> prompts.Option:
        return self.cards[self.focus].option

    def set_detail(self, detail: bool) -> None:
        self._detail = detail
        self.rects = _lay_out(self._front, len(self.cards) - self._front, TALL if detail else PLAIN_TALL)
        large = [] if detail else headings(self._faces[: self._front or None], self.rects[0].w)
        self.headings: list[Heading | None] = [*large, *[None] * (len(self.cards) - len(large))]

    def draw(self, surface: pygame.Surface) -> None:
        if self._detail:
            box = BOTTOM_PANEL.inflate(-4, -2)
            used = draw_text(surface, self._question, box.x, box.y, theme.HEADING) + 14
            draw_text(surface, shorten(self.hint, box.w - used, theme.BODY), box.right, box.y, theme.BODY, 1)
        else:
            draw_turn_sign(surface, self._side, self._name, _CALLS[self.prompt.kind], self.hint)
        for place, (face, rect, heading) in enumerate(zip(self._faces, self.rects, self.headings, strict=True)):
            surface.blit(card_picture(face, rect.size, place == self.focus, self._side, heading), rect.move(-1, -1))


def _question(prompt: Prompt, called: Sequence[str]) -> str:
    if prompt.kind is Ask.RIVER and prompt.check:
        return wording.roll_name(prompt.check, called, prompt.against, prompt.target)
    return wording.question(prompt)


def _lay_out(front: int, rest: int, height: int) -> list[pygame.Rect]:
    """One row of cards; or, with some up front, those beside a block of small buttons."""
    top = BOTTOM_PANEL.bottom - height
    if not front:
        width = min(_WIDEST, (BOTTOM_PANEL.w + _GAP) // rest - _GAP)
        return row(rest, BOTTOM_PANEL.centerx, top, width, height, _GAP)
    columns, low = math.ceil(rest / 2), (height - _GAP) // 2
    roomy = height == PLAIN_TALL and front * _ROOMY + columns * (WIDE_BUTTON + _GAP) <= BOTTOM_PANEL.w
    small = WIDE_BUTTON if roomy else _SMALL_WIDTH
    block = columns * (small + _GAP)
    width = min(_WIDEST, (BOTTOM_PANEL.w - block + _GAP) // front - _GAP)
    left = BOTTOM_PANEL.centerx - (front * (width + _GAP) + block - _GAP) // 2
    cards = [pygame.Rect(left + place * (width + _GAP), top, width, height) for place in range(front)]
    for place in range(rest):
        across, down = divmod(place, 2)
        x = cards[front - 1].right + _GAP + across * (small + _GAP)
        cards.append(pygame.Rect(x, top + down * (height - low), small, low))
    return cards
