"""Which of a prompt's options are dealt as large cards, and on which the cursor starts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dojo_rules.wuxia import Ask, Fight, Prompt, best_choice, prompts
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.snapshot import FighterState

_MOST_UP_FRONT = 5


class OptionCard(NamedTuple):
    keys: tuple[str, ...]  # The menus on the way to the option, and then the option.
    option: prompts.Option


def up_front(fight: Fight) -> list[OptionCard]:
    assert fight.prompt
    return _up_front(fight, fight.prompt, _plain(fight.prompt))


def dealt(fight: Fight) -> list[OptionCard]:
    """The cards up front, and then whatever those do not cover."""
    assert fight.prompt
    front = up_front(fight)
    return [*front, *(card for card in _plain(fight.prompt) if not front or not _covered(card, front))]


def _plain(prompt: Prompt) -> list[OptionCard]:
    return [OptionCard((option.key,), option) for option in prompt.options]


def sensible_card(fight: Fight, cards: Sequence[OptionCard]) -> int:
    """The card that leads to what the AI would do. A wait is left for the player to think of."""
    prompt = fight.prompt
    assert prompt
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
    """The usual actions of a turn, lifted out of their menus so that each takes one press."""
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
