"""Minds for the sides that nobody plays. Difficulty changes how well they choose, never the dice."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum
from fractions import Fraction
from typing import NamedTuple, Protocol

from dojo_rules.dice import Dice, happens, one_of
from dojo_rules.side import Side
from dojo_rules.unarmed.bout import Bout, draw_limb
from dojo_rules.unarmed.events import Event, Result, StrikeEnded
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.reading import Reader


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Choice(NamedTuple):
    limb: Limb
    reason: str  # Follows the monk's name, as in "likes his stronger limb". Show it only after the reveal.


class Mind(Protocol):
    """One side's chooser. Keep it for a whole match or meet, because it remembers.

    Each turn, ask the attacker's mind for a limb and, under `guard`, the defender's for a guard. Resolve the strike,
    then show its `StrikeEnded` to every mind. `side` is always the mind's own. Nothing else reaches a mind, so it
    cannot know a choice that is still secret. Each `choose_` call may draw from the mind's stream: ask once a turn.
    """

    def choose_limb(self, matchup: Matchup, side: Side) -> Choice: ...

    def choose_guard(self, matchup: Matchup, side: Side) -> Choice: ...

    def observe(self, matchup: Matchup, side: Side, strike: StrikeEnded) -> None: ...


def new_mind(difficulty: Difficulty, choices: Dice) -> Mind:
    """`choices` is the mind's own stream, such as `SeededDice(seed, "mind b")`; never the dice of the fight."""
    if Difficulty(difficulty) is Difficulty.HARD:
        return _Master(choices)
    return _CreatureOfHabit(choices, _HABIT_STRENGTH[difficulty])


def take_turn(
    bout: Bout, minds: Mapping[Side, Mind], strike: Callable[[Limb, Limb | None], list[Event]] | None = None
) -> list[Event]:
    """One strike with a mind on both sides. It is made through `strike`, if somebody else keeps the bout."""
    matchup, by = bout.matchup, bout.attacker
    limb = minds[by].choose_limb(matchup, by).limb
    guard = minds[by.other].choose_guard(matchup, by.other).limb if matchup.guarded else None
    events = (strike or bout.strike)(limb, guard)
    observe_strike(minds, matchup, events)
    return events


def observe_strike(minds: Mapping[Side, Mind], matchup: Matchup, events: Sequence[Event]) -> None:
    ended = next(event for event in events if isinstance(event, StrikeEnded))
    for side, mind in minds.items():
        mind.observe(matchup, side, ended)


_HABIT_STRENGTH = {Difficulty.EASY: Fraction(9, 10), Difficulty.NORMAL: Fraction(1, 2)}


class _StrikeHabit(Enum):
    STRONGER = "likes the stronger limb"
    ALTERNATE = "changes limb every strike"
    STUBBORN = "keeps to a limb until parried"


class _GuardHabit(Enum):
    FEARFUL = "fears the stronger limb"
    ALTERNATE = "changes guard every strike"
    LAST_BLOW = "guards against the last blow"


def _best_limb(matchup: Matchup, side: Side) -> Choice:
    limb = matchup.best_limb(side)
    level = matchup.strike(side, limb).ko == matchup.strike(side, limb.other).ko
    return Choice(limb, "has two equal limbs" if level else f"has better odds with the {limb}")


def _mixed(fist_share: Fraction, choices: Dice) -> Choice:
    limb = draw_limb(fist_share, choices)
    share = fist_share if limb is Limb.FIST else 1 - fist_share
    return Choice(limb, f"mixes it up: {limb} {min(max(round(100 * share), 1), 99)}% of the time")


class _CreatureOfHabit:
    """Has one habit in striking and one in guarding. Follows them with chance `strength`, and otherwise mixes."""

    def __init__(self, choices: Dice, strength: Fraction) -> None:
        self._choices = choices
        self._strength = strength
        self._strike_habit = one_of(list(_StrikeHabit), choices)
        self._guard_habit = one_of(list(_GuardHabit), choices)
        self._dealt: StrikeEnded | None = None
        self._faced: StrikeEnded | None = None

    def choose_limb(self, matchup: Matchup, side: Side) -> Choice:
        if not matchup.guarded:
            return _best_limb(matchup, side)
        if not happens(self._strength, self._choices):
            return _mixed(matchup.strike_share(side, Limb.FIST), self._choices)
        habit, last = self._strike_habit, self._dealt
        if habit is _StrikeHabit.STRONGER:
            return Choice(matchup.best_limb(side), habit.value)
        if last is None:
            return Choice(matchup.best_limb(side), "opens with the stronger limb")
        changes = habit is _StrikeHabit.ALTERNATE or last.result is Result.PARRIED
        return Choice(last.limb.other if changes else last.limb, habit.value)

    def choose_guard(self, matchup: Matchup, side: Side) -> Choice:
        if not happens(self._strength, self._choices):
            return _mixed(matchup.guard_share(side, Limb.FIST), self._choices)
        habit, last = self._guard_habit, self._faced
        if habit is _GuardHabit.FEARFUL:
            return Choice(matchup.best_limb(side.other), habit.value)
        if last is None or last.guard is None:
            return Choice(matchup.best_limb(side.other), "first guards the stronger limb")
        return Choice(last.guard.other if habit is _GuardHabit.ALTERNATE else last.limb, habit.value)

    def observe(self, matchup: Matchup, side: Side, strike: StrikeEnded) -> None:
        if strike.by is side:
            self._dealt = strike
        else:
            self._faced = strike


class _Master:
    """Plays the exact mix (G4), and leaves it only while the opponent's choices follow a pattern."""

    def __init__(self, choices: Dice) -> None:
        self._choices = choices
        self._limbs, self._guards = Reader(), Reader()

    def choose_limb(self, matchup: Matchup, side: Side) -> Choice:
        if not matchup.guarded:
            return _best_limb(matchup, side)
        read = self._guards.read(matchup.guard_share(side.other, Limb.FIST))
        if read is None:
            return _mixed(matchup.strike_share(side, Limb.FIST), self._choices)
        limb = max(Limb, key=lambda limb: matchup.strike(side, limb).ko * (1 - read.chance(limb)))
        return Choice(limb, f"reads a guard that {read.pattern.value}")

    def choose_guard(self, matchup: Matchup, side: Side) -> Choice:
        read = self._limbs.read(matchup.strike_share(side.other, Limb.FIST))
        if read is None:
            return _mixed(matchup.guard_share(side, Limb.FIST), self._choices)
        limb = max(Limb, key=lambda limb: matchup.strike(side.other, limb).ko * read.chance(limb))
        return Choice(limb, f"reads an attack that {read.pattern.value}")

    def observe(self, matchup: Matchup, side: Side, strike: StrikeEnded) -> None:
        if strike.guard is None:
            return
        if strike.by is side:
            self._guards.note(strike.guard, strike.limb, matchup.guard_share(side.other, Limb.FIST))
        else:
            self._limbs.note(strike.limb, strike.guard, matchup.strike_share(side.other, Limb.FIST))
