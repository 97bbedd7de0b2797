"""Pools of d10 and how they are read (W1, W3, W4, W34)."""

from collections.abc import Iterable
from enum import IntEnum
from typing import TypeAlias

from dojo_rules.dice import Dice
from dojo_rules.errors import DiceError

Faces: TypeAlias = tuple[int, ...]

SIDES = 10
CRITICAL_MARGIN = 10
MARGIN_PER_DIE = 5


class TaskDifficulty(IntEnum):
    TRIVIAL = 10
    SIMPLE = 15
    MODERATE = 20
    HARD = 30
    LEGENDARY = 40


def checked(faces: Iterable[int]) -> Faces:
    given = tuple(faces)
    for place, face in enumerate(given, 1):
        if type(face) is not int or face not in range(SIDES):
            raise DiceError(f"die {place} is {face!r:.20}, but a d10 shows 0 to 9")
    return given


def roll_pool(pool: int, dice: Dice) -> Faces:
    return tuple(dice.roll(SIDES) % SIDES for _ in range(pool))


def grouped(faces: Faces) -> tuple[Faces, ...]:
    """The sets of equal faces, best first."""
    sets = ((face,) * faces.count(face) for face in set(faces))
    return tuple(sorted(sets, key=lambda dice: (len(dice), dice[0]), reverse=True))


def score(faces: Faces) -> int:
    """The score of the best set, or 0 with no dice."""
    return max((SIDES * faces.count(face) + face for face in set(faces)), default=0)


def without(faces: Faces, taken: Iterable[int]) -> Faces:
    left = list(faces)
    for face in taken:
        left.remove(face)
    return tuple(left)


def damage_dice(margin: int) -> int:
    """No dice for a miss."""
    return 0 if margin < 0 else 1 + margin // MARGIN_PER_DIE
