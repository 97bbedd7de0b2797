"""Seats for the sides that nobody plays. Difficulty changes how well they choose, never the dice."""

from collections.abc import Sequence
from enum import Enum, StrEnum
from fractions import Fraction
from typing import NamedTuple

from dojo_rules.dice import Dice, happens, one_of
from dojo_rules.plain import NewerData, require
from dojo_rules.seats import Seat
from dojo_rules.side import Side
from dojo_rules.unarmed.arcade_ai import ArcadeSeat
from dojo_rules.unarmed.bout import draw_limb
from dojo_rules.unarmed.events import Event, Result, StrikeEnded
from dojo_rules.unarmed.habit_reading import HabitReader
from dojo_rules.unarmed.matchup import Matchup
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import BoutPrompt, Question
from dojo_rules.unarmed.reading import Reader

# A saved fight goes on under the rules and AI of the edition that it began in. To change what a seed and choices lead
# to, raise this and keep the old behaviour for older editions; tests/rules/unarmed/test_editions.py pins each.
EDITION = 1


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


# How often an AI follows his own habit in the Arcade style.
ARCADE_HABIT_STRENGTH = {
    Difficulty.EASY: Fraction(19, 20),
    Difficulty.NORMAL: Fraction(3, 4),
    Difficulty.HARD: Fraction(2, 5),
}


class Choice(NamedTuple):
    limb: Limb
    reason: str  # Follows the monk's name, as in "likes his stronger limb". Show it only after the reveal.


class AiSeat(Seat[BoutPrompt]):
    """Keep one for a whole match or meet, because it remembers. Under `chi` it leaves all to an `ArcadeSeat`."""

    def __init__(self, choices: Dice, difficulty: Difficulty) -> None:
        self._choices = choices
        self._asked: BoutPrompt | None = None
        reader = HabitReader(doubt=0.75, forgetting=0.05) if difficulty is Difficulty.HARD else None
        self._arcade = ArcadeSeat(choices, ARCADE_HABIT_STRENGTH[difficulty], reader)

    def answer(self, prompt: BoutPrompt) -> str | None:
        if prompt.question is Question.DICE:  # People roll the AI's real dice too.
            return None
        if prompt.matchup.has_chi:
            key, self.reason = self._arcade.answer(prompt), self._arcade.reason
            return key
        self._asked = prompt
        choose = self.choose_limb if prompt.question is Question.STRIKE else self.choose_guard
        limb, self.reason = choose(prompt.matchup, prompt.side)
        return limb.value

    def watch(self, events: Sequence[Event]) -> None:
        self._arcade.watch(events)
        # There is something to learn only under `guard`, where it has a part in every strike.
        for event in events:
            if isinstance(event, StrikeEnded) and self._asked:
                self.observe(self._asked.matchup, self._asked.side, event)

    def choose_limb(self, matchup: Matchup, side: Side) -> Choice:
        raise NotImplementedError

    def choose_guard(self, matchup: Matchup, side: Side) -> Choice:
        raise NotImplementedError

    def observe(self, matchup: Matchup, side: Side, strike: StrikeEnded) -> None:
        raise NotImplementedError


def ai_seat(difficulty: Difficulty, choices: Dice) -> AiSeat:
    """`choices` is the seat's own stream, such as `SeededDice(seed, "mind b")`; never the dice of the fight."""
    if Difficulty(difficulty) is Difficulty.HARD:
        return _PatternReader(choices)
    return _HabitFollower(choices, Difficulty(difficulty))


def require_edition(edition: int) -> None:
    if edition > EDITION:
        raise NewerData(f"it was begun under edition {edition} of the rules and AI, and this release has {EDITION}")
    require(edition >= 1, f"the edition is {edition}, but editions start at 1")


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


class _HabitFollower(AiSeat):
    """Has one habit in striking and one in guarding. Follows them with chance `strength`, and otherwise mixes."""

    def __init__(self, choices: Dice, difficulty: Difficulty) -> None:
        super().__init__(choices, difficulty)
        self._strength = _HABIT_STRENGTH[difficulty]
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


class _PatternReader(AiSeat):
    """Plays the exact mix (G4), and leaves it only while the opponent's choices follow a pattern."""

    def __init__(self, choices: Dice) -> None:
        super().__init__(choices, Difficulty.HARD)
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
