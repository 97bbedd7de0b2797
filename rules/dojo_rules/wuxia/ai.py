"""The AI: it takes the option of highest expected value, counted in points of damage.

It is given the setup, the snapshot and the prompt, as a player is. It never sees the dice and has no state.
A saved fight is finished by the AI that began it, so any change here or in `tactics` must depend on `setup.edition`.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from dojo_rules.dice import Dice
from dojo_rules.errors import RulesError
from dojo_rules.seats import Seat, step
from dojo_rules.side import Side
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fight import Fight
from dojo_rules.wuxia.prompts import (
    Ask,
    Back,
    Defend,
    Option,
    Pass,
    Power,
    Prompt,
    RiverOption,
    SpendAura,
    StopColour,
    SubMenu,
    dice_key,
)
from dojo_rules.wuxia.river import worth
from dojo_rules.wuxia.sets import roll_pool
from dojo_rules.wuxia.setup import Setup
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.tactics import AURA, KNOCKOUT, SHAME, Tactics, chi_price
from dojo_rules.wuxia.wider_tactics import WiderTactics

Player: TypeAlias = Callable[[Setup, Snapshot, Prompt], int]

_RIVER_POINT = 0.4
_SUCCESS = 12.0  # Passing a roll whose outcome is not damage.
_CLEAN = 2.0  # Landing or stopping a blow, beyond its mean damage: kung fu and the River can add to that.
# A point of the total, where more is better but no chance or damage says by how much.
_POINT: dict[Purpose | None, float] = {Purpose.INITIATIVE: 0.12, Purpose.SPRINT: 0.2}
_PHYSICAL = (Purpose.ATTACK, Purpose.DODGE, Purpose.BLOCK)
_DEALS_DAMAGE = (Purpose.ATTACK, Purpose.DAMAGE)


def best_choice(setup: Setup, now: Snapshot, prompt: Prompt) -> int:
    """The index of the option that the AI would take."""
    if prompt.kind is Ask.DICE:
        raise RulesError("the fight is waiting for dice, which are nobody's choice")
    me = now.fighters[prompt.who]
    if prompt.kind is Ask.ACTION:
        tactics = (WiderTactics if setup.edition > 1 else Tactics)(setup, now, me)
        values = [_action_value(tactics, option) for option in prompt.options]
    else:
        values = [_reply_value(setup, me, prompt, option) for option in prompt.options]
    return values.index(max(values))


def random_player(dice: Dice) -> Player:
    """Picks evenly among the options of every prompt, except Back."""

    def choose(setup: Setup, now: Snapshot, prompt: Prompt) -> int:
        return dice.roll(sum(not isinstance(option, Back) for option in prompt.options)) - 1

    return choose


class WuxiaAiSeat(Seat[Prompt]):
    """Answers by `player`, which is shown only the setup and the snapshot. Asked for faces, it rolls any `dice`."""

    def __init__(self, fight: Fight, player: Player = best_choice, dice: Dice | None = None) -> None:
        self._fight, self._player, self._dice = fight, player, dice

    def answer(self, prompt: Prompt) -> str | None:
        if prompt.kind is Ask.DICE:
            return dice_key(roll_pool(prompt.check.pool, self._dice)) if self._dice and prompt.check else None
        return prompt.options[self._player(self._fight.setup, self._fight.now, prompt)].key


def play_out(fight: Fight, players: Mapping[Side, Player] | None = None) -> Fight:
    """Play to the end, or until the fight asks for dice. The AI takes any side that has no player."""
    seats = {side: WuxiaAiSeat(fight, (players or {}).get(side, best_choice)) for side in Side}
    while step(fight, seats) is not None:
        pass
    return fight


def _action_value(tactics: Tactics, option: Option) -> float:
    if isinstance(option, Back):
        return float("-inf")
    return max(map(tactics.value, option.actions)) if isinstance(option, SubMenu) else tactics.value(option)


def _reply_value(setup: Setup, me: FighterState, prompt: Prompt, option: Option) -> float:
    purpose = prompt.check.purpose if prompt.check else None
    match option:
        case RiverOption(chance=chance, damage=damage):
            harm = (damage or 0.0) * (1 if purpose in _DEALS_DAMAGE else -1)
            success = float(chance or 0) * (_CLEAN if purpose in _PHYSICAL else _SUCCESS)
            kept = () if option.empties_river and setup.edition > 1 else option.play.river
            return harm + success + _RIVER_POINT * worth(kept) + option.total * _POINT.get(purpose, 0.0)
        case Defend():
            shame = 0.0 if purpose is Purpose.ATTACK else SHAME * float(1 - option.chance)
            return -shame - option.damage - option.harm - sum(chi_price(me, used) for used in option.techniques)
        case Power(technique=technique):
            return technique.bonus - chi_price(me, technique) if technique else 0.0
        case SpendAura():
            # Aura is worth less as the end nears, since there may be no later blow to spend it on.
            left = 1 - me.damage / (setup.ends_at * me.fighter.health)
            return option.saving + KNOCKOUT * float(option.stays_up) - AURA * left * option.points
        case StopColour():
            return option.chi / 10 - sum(technique.price for technique in option.techniques)
    return 0.0 if isinstance(option, Pass) else 1.0  # Last words and mercy cost nothing.
