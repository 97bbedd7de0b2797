"""What an AI tends to do in the Arcade style. A habit is a function of what both players have seen."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING

from dojo_rules.dice import SeededDice, one_of
from dojo_rules.errors import RulesError

if TYPE_CHECKING:
    from dojo_rules.unarmed.monk import Monk


class LimbHabit(StrEnum):
    """Which limb he strikes with, or guards against. Arts do not count as strikes here."""

    STRONGER = "stronger"  # The attacker's stronger limb.
    WEAKER = "weaker"
    FIST = "fist"
    KICK = "kick"
    REPEAT = "repeat"  # What he chose last time.
    ALTERNATE = "alternate"
    FOLLOW = "follow"  # What his opponent chose against that: the limb that was guarded, or that struck.
    AVOID = "avoid"
    ECHO = "echo"  # The limb of the last strike that went the other way.
    CONTRAST = "contrast"


class ChiHabit(StrEnum):
    EAGER = "eager"  # Takes every second breath, and uses his art as soon as he can.
    SAVES_FOR_ART = "saves-for-art"  # Takes none, and uses his art as soon as he can.
    HOARDS = "hoards"  # Spends only when he is full.
    KEEPS_ONE = "keeps-one"  # Spends freely, but never the last, which is for his evade.


@dataclass(frozen=True, slots=True)
class Habit:
    strike: LimbHabit
    guard: LimbHabit
    chi: ChiHabit

    def __str__(self) -> str:
        return f"{self.strike},{self.guard},{self.chi}"


def parse_habit(text: str) -> Habit:
    try:
        strike, guard, chi = text.split(",")
        return Habit(LimbHabit(strike), LimbHabit(guard), ChiHabit(chi))
    except ValueError:
        raise RulesError(f"{text!r:.60} is not a habit, such as 'avoid,follow,eager'") from None


def habit_of(monk: "Monk") -> Habit:
    """A monk who was given none gets one by his name, so that it is always the same for him."""
    return monk.habit or _drawn(monk.name or str(monk))


@lru_cache(maxsize=64)
def _drawn(name: str) -> Habit:
    lots = SeededDice(0, f"habit of {name}")
    return Habit(one_of(list(LimbHabit), lots), one_of(list(LimbHabit), lots), one_of(list(ChiHabit), lots))
