"""How well one side of an Arcade match read the other, and how readable he was."""

from collections.abc import Sequence
from dataclasses import dataclass

from dojo_rules.side import Side
from dojo_rules.unarmed.best_play import fist_share
from dojo_rules.unarmed.bout import Bout
from dojo_rules.unarmed.events import StrikeBegan
from dojo_rules.unarmed.habit_reading import HabitReader, limb_chosen, prompt_for
from dojo_rules.unarmed.habits import LimbHabit
from dojo_rules.unarmed.monk import Limb
from dojo_rules.unarmed.prompts import Question

_CONVINCED = 0.9  # The belief at which a side is said to have had a habit.


@dataclass
class GuessRecord:
    """Of one side's `guesses`, so many were `right`, where the exact mix would have had `expected` against the same
    opposing choices. Of his `choices`, so many were `called` by a reader who saw only those before."""

    guesses: int = 0
    right: int = 0
    expected: float = 0.0
    choices: int = 0
    called: int = 0
    strike_habit: LimbHabit | None = None
    guard_habit: LimbHabit | None = None


def reading_of(bouts: Sequence[Bout], side: Side) -> GuessRecord:
    record, reader, asked = GuessRecord(), HabitReader(doubt=0.5), {}
    strikes = [(bout.matchup, event) for bout in bouts for event in bout.events if isinstance(event, StrikeBegan)]
    for matchup, began in strikes:
        prompt = prompt_for(matchup, side, began)
        asked[prompt.question] = prompt
        if chosen := limb_chosen(side, began):
            record.choices += 1
            record.called += (reader.forecast(prompt).fist > 0.5) is (chosen is Limb.FIST)
        if not began.art:
            attacking, theirs = began.by is side, limb_chosen(side.other, began)
            meets = fist_share(prompt) if theirs is Limb.FIST else 1 - fist_share(prompt)
            record.guesses += 1
            record.right += began.parried is not attacking
            record.expected += 1 - meets if attacking else meets
        reader.watch(matchup, side, began)
    forecasts = {question: reader.forecast(prompt) for question, prompt in asked.items()}
    habits = {question: each.habit for question, each in forecasts.items() if each.belief > _CONVINCED}
    record.strike_habit, record.guard_habit = habits.get(Question.STRIKE), habits.get(Question.GUARD)
    return record
