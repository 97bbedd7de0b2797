"""A prompt, dealt out as cards along the bottom of the screen."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.hud.log import BOTTOM_PANEL
from dojo_fights.fights.armed.play.card_text import face_of
from dojo_fights.fights.armed.play.cards import TALL, card_picture
from dojo_fights.ui import theme
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import dim
from dojo_fights.ui.text import draw_text, shorten
from dojo_rules.wuxia import Ask, Fight, Prompt, best_choice, prompts
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.snapshot import FighterState

_TOP = BOTTOM_PANEL.bottom - TALL
_GAP, _SMALL_WIDTH = 3, 58
_MOST_UP_FRONT = 5
_WIDEST = 208


class OptionCard(NamedTuple):
    keys: tuple[str, ...]  # The menus on the way to the option, and then the option.
    option: prompts.Option


class Hand(Menu):
    """Each item's label is its option's key. With `only`, that option is dealt as the rules offer it, and lit."""

    def __init__(self, app: App, fight: Fight, take: Callable[[OptionCard], object], only: str | None = None) -> None:
        assert fight.prompt
        self.prompt = prompt = fight.prompt
        self._only = only
        self._question = (
            f"{wording.names(fight.now)[prompt.who].upper()}: {_question(prompt, wording.names(fight.now))}"
        )
        plain = [OptionCard((option.key,), option) for option in prompt.options]
        front = [] if only else _up_front(fight, prompt, plain)
        rest = [card for card in plain if not front or not _covered(card, front)]
        self.cards = [*front, *rest]
        self._faces = [face_of(card.option, prompt, fight.now, app.settings.hide_odds) for card in self.cards]
        buttons = [
            Button(card.option.key, partial(take, card), face.detail)
            for card, face in zip(self.cards, self._faces, strict=True)
        ]
        super().__init__(app.audio, buttons, _lay_out(len(front), len(rest)))
        self.focus = prompt.index(only) if only else _sensible(fight, prompt, self.cards)

    @property
    def option(self) -> prompts.Option:
        return self.cards[self.focus].option

    def draw(self, surface: pygame.Surface) -> None:
        used = draw_text(surface, self._question, BOTTOM_PANEL.x + 2, BOTTOM_PANEL.y + 1, theme.HEADING) + 14
        draw_text(
            surface,
            shorten(self.hint, BOTTOM_PANEL.w - used - 2, theme.BODY),
            BOTTOM_PANEL.right - 2,
            BOTTOM_PANEL.y + 1,
            theme.BODY,
            1,
        )
        for place, (card, face, rect) in enumerate(zip(self.cards, self._faces, self.rects, strict=True)):
            surface.blit(card_picture(face, rect.size, place == self.focus), rect.move(-1, -1))
            dim(surface, 0.45 * (self._only not in (None, card.option.key)), rect)


def _question(prompt: Prompt, called: Sequence[str]) -> str:
    if prompt.kind is Ask.RIVER and prompt.check:
        return wording.roll_name(prompt.check, called, prompt.against, prompt.target)
    return wording.question(prompt)


def _sensible(fight: Fight, prompt: Prompt, cards: Sequence[OptionCard]) -> int:
    """The card that leads to what the AI would do. A wait is left for the player to think of."""
    plain = [option for option in prompt.options if not _waits(option)]
    keys: tuple[str, ...] = ()
    options = plain if any(not isinstance(option, prompts.Back) for option in plain) else prompt.options
    while options:
        option = options[best_choice(fight.setup, fight.now, replace(prompt, options=tuple(options)))]
        keys += (option.key,)
        options = option.options if isinstance(option, prompts.SubMenu) else ()
    leading = [place for place, card in enumerate(cards) if card.keys == keys[: len(card.keys)]]
    return max(leading, key=lambda place: len(cards[place].keys))


def _waits(option: prompts.Option) -> bool:
    return isinstance(option, prompts.Wait) or (
        isinstance(option, prompts.SubMenu) and option.verb is prompts.Verb.WAIT
    )


def _leaves(card: OptionCard) -> Iterator[OptionCard]:
    if isinstance(card.option, prompts.SubMenu):
        for option in card.option.options:
            yield from _leaves(OptionCard((*card.keys, option.key), option))
    else:
        yield card


def _covered(card: OptionCard, front: Sequence[OptionCard]) -> bool:
    reached = {leaf.keys for each in front for leaf in _leaves(each)}
    return all(leaf.keys in reached for leaf in _leaves(card))


def _up_front(fight: Fight, prompt: Prompt, plain: Sequence[OptionCard]) -> list[OptionCard]:
    """What a turn is usually spent on comes out of its menus, so that it takes one press."""
    if prompt.kind is not Ask.ACTION or prompt.menu or isinstance(prompt.options[0], prompts.Pass):
        return []
    walking_on = [card for card in plain if isinstance(card.option, prompts.WalkOn)]
    rest = plain[len(walking_on) :]
    return [*walking_on, *_usual(fight, fight.now.fighters[prompt.who], rest, _MOST_UP_FRONT - len(walking_on))]


def _usual(fight: Fight, me: FighterState, plain: Sequence[OptionCard], most: int) -> list[OptionCard]:
    leaves = [leaf for card in plain for leaf in _leaves(card)]
    if blows := [leaf for leaf in leaves if leaf.keys[-1].startswith(f"{Purpose.ATTACK}:")]:
        first = plain[0].option
        if len(blows) <= most or not isinstance(first, prompts.SubMenu):
            return blows
        by_foe = first.target is None and len(first.options) <= most
        return [OptionCard((first.key, each.key), each) for each in first.options] if by_foe else [plain[0]]
    if me.fighter.role is Role.CITIZEN:
        goal = fight.setup.escort.goal if fight.setup.escort else me.place
        walks = [(leaf, leaf.option.to) for leaf in leaves if isinstance(leaf.option, prompts.Walk)]
        dashes = [leaf for leaf in leaves if isinstance(leaf.option, prompts.Sprint) and leaf.option.to == goal]
        return [*(leaf for leaf, to in walks if abs(to - goal) < abs(me.place - goal)), *dashes]
    foes = [foe.who for foe in fight.now.foes(me)]
    charges = [leaf for leaf in leaves if isinstance(leaf.option, prompts.Sprint) and leaf.option.towards in foes]
    words = (f"{Purpose.COW}:", f"{Purpose.INSULT}:")
    threats = [leaf for leaf in leaves if leaf.keys[-1].startswith(words)] if len(foes) == 1 else []
    return [*charges, *threats][:most]


def _lay_out(front: int, rest: int) -> list[pygame.Rect]:
    """One row of cards; or, with some up front, those beside a block of small buttons."""
    if not front:
        width = min(_WIDEST, (BOTTOM_PANEL.w + _GAP) // rest - _GAP)
        return row(rest, BOTTOM_PANEL.centerx, _TOP, width, TALL, _GAP)
    columns, low = math.ceil(rest / 2), (TALL - _GAP) // 2
    block = columns * (_SMALL_WIDTH + _GAP)
    width = min(_WIDEST, (BOTTOM_PANEL.w - block + _GAP) // front - _GAP)
    left = BOTTOM_PANEL.centerx - (front * (width + _GAP) + block - _GAP) // 2
    cards = [pygame.Rect(left + place * (width + _GAP), _TOP, width, TALL) for place in range(front)]
    for place in range(rest):
        across, down = divmod(place, 2)
        x = cards[front - 1].right + _GAP + across * (_SMALL_WIDTH + _GAP)
        cards.append(pygame.Rect(x, _TOP + down * (TALL - low), _SMALL_WIDTH, low))
    return cards
