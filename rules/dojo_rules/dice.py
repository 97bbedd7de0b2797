"""Sources of dice. The rules roll whatever they are handed and own no randomness."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import Protocol, TypeVar

from dojo_rules.errors import DiceError

_T = TypeVar("_T")
_STEPS = 2**53  # How many values `Random.random` can return.
_WEIGHT_STEPS = 2**40


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A face from 1 to `sides`."""


class SeededDice:
    """Fair dice. A seed gives the same faces on every Python; each `stream` of a seed is independent."""

    def __init__(self, seed: int, stream: str = "dice") -> None:
        # `random()` is the only method whose sequence Python promises to keep.
        self._random = Random(f"{stream}:{seed}").random

    def roll(self, sides: int) -> int:
        if not 1 <= sides <= _STEPS:
            raise DiceError(f"there is no die with {sides} sides")
        fair_steps = _STEPS - _STEPS % sides  # The few left over would favour the low faces.
        while (step := int(self._random() * _STEPS)) >= fair_steps:
            pass
        return step % sides + 1


class ForcedDice:
    """Given faces, in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    def roll(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise DiceError(f"too few dice: {self._used} given, and the fight needs more")
        face = self._faces[self._used]
        if face not in range(1, sides + 1):
            raise DiceError(f"die {self._used + 1} is {face}, but a d{sides} shows 1 to {sides}")
        self._used += 1
        return face


def shuffled(items: Iterable[_T], dice: Dice) -> list[_T]:
    """The items drawn from a hat, every order equally likely."""
    hat = list(items)
    return [hat.pop(dice.roll(left) - 1) for left in range(len(hat), 0, -1)]


def happens(chance: Fraction, dice: Dice) -> bool:
    """True with exactly this chance, from one roll."""
    return dice.roll(chance.denominator) <= chance.numerator


def one_of(items: Sequence[_T], dice: Dice) -> _T:
    return items[dice.roll(len(items)) - 1]


def weighted(shares: Sequence[tuple[_T, float | Fraction]], dice: Dice) -> _T:
    """One of the items, each as often as its share of 1 says, from one roll."""
    bounds = list(accumulate(round(share * _WEIGHT_STEPS) for _, share in shares))
    if not bounds or bounds[-1] < 1:
        raise DiceError("there is nothing to draw from")
    return shares[bisect_left(bounds, dice.roll(bounds[-1]))][0]
