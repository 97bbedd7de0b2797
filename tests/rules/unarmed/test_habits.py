from dataclasses import replace
from fractions import Fraction

import pytest

from dojo_fights.data.characters import built_in
from dojo_fights.data.habit_words import statement, tell
from dojo_rules import Bout, ForcedDice, Matchup, Monk, SeededDice, Side, StrikeBegan
from dojo_rules.seats import PersonSeat, restore, steps
from dojo_rules.unarmed.ai import ai_seat
from dojo_rules.unarmed.arcade_ai import ArcadeSeat
from dojo_rules.unarmed.guess_review import reading_of
from dojo_rules.unarmed.habits import LimbHabit, habit_of, parse_habit
from dojo_rules.unarmed.match import Match
from tests.rules.unarmed.bots import ExactMix, Learner, StrongerLimb

A, B = Side
LI, BO = Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3)


def answer(habit, side, keys, dice=()):
    """What a monk who always follows his habit answers after these choices."""
    monks = [replace(monk, habit=parse_habit(habit)) for monk in (LI, BO)]
    bout = Bout(Matchup(*monks, ["chi"]), ForcedDice(dice))
    seat = ArcadeSeat(SeededDice(0), Fraction(1))
    restore(bout, {side: seat, side.other: PersonSeat()}, keys)
    return seat.answer(bout.prompts[side])


# Li Shan's kick went past a guard against the fist; then Bo Tan's kick went past one against the fist.
HISTORY = ["kick", "fist", "pass"] * 2, [1] * 6
LIMBS = {"stronger": "kick", "fist": "fist", "repeat": "kick", "follow": "fist", "echo": "kick"}
GUARDS = {**LIMBS, "repeat": "fist", "follow": "kick"}


@pytest.mark.parametrize(("side", "expected"), [(A, LIMBS), (B, GUARDS)])
def test_each_habit_and_its_opposite(side, expected):
    habits = list(LimbHabit)
    for habit, opposite in zip(habits[::2], habits[1::2], strict=True):
        chosen = [answer(f"{each},{each},eager", side, *HISTORY) for each in (habit, opposite)]
        assert chosen[0] == expected[habit] != chosen[1]


def test_habits_with_chi():
    failed = ["fist", "fist"] * 2 + ["fist", "kick"], [1] * 3
    chosen = {chi: answer(f"fist,fist,{chi}", A, *failed) for chi in ("eager", "saves-for-art", "hoards")}
    assert chosen == {"eager": "breathe", "saves-for-art": "pass", "hoards": "pass"}


def test_every_built_in_monk_has_an_art_a_habit_and_a_tell_of_his_own():
    monks = [character.monk for character in built_in()]
    for trait in (lambda monk: monk.art, lambda monk: statement(monk)[:2], tell):
        assert len(set(map(trait, monks))) == len(monks)
    assert all(tell(monk) != tell(replace(monk, name="Stranger")) for monk in monks)


def test_a_stranger_always_has_the_same_habit():
    assert habit_of(replace(LI, name="Ann")) == habit_of(replace(BO, name="Ann"))
    assert len({habit_of(replace(LI, name=name)) for name in "abcdefgh"}) > 5


def fight(seat, difficulty, seed):
    monks = [character.monk for character in built_in()]
    match = Match(Matchup(monks[seed % 12], monks[seed * 5 % 11], ["chi"]), SeededDice(seed))
    list(steps(match, {A: seat, B: ai_seat(difficulty, SeededDice(seed, "rival"))}))
    return match


def wins(bot, difficulty):
    return sum(fight(bot(SeededDice(seed, "bot")), difficulty, seed).winner is A for seed in range(60))


def test_reading_pays_and_being_readable_costs():
    assert wins(Learner, "normal") >= 38 > wins(ExactMix, "normal") > 22 >= wins(StrongerLimb, "normal")


def test_only_hard_punishes_a_pattern():
    def reasons(difficulty):
        seat, found = ai_seat(difficulty, SeededDice(1)), set()
        match = Match(Matchup(LI, BO, ["chi"]), SeededDice(1), 15)
        for _ in steps(match, {A: StrongerLimb(SeededDice(2)), B: seat}):
            found.add(seat.reason)
        return found

    assert "has read a pattern, and expects the kick" in reasons("hard") - reasons("normal")


def test_the_review_finds_a_pattern_only_where_there_is_one():
    def reading(bot):
        match = Match(Matchup(LI, BO, ["chi"]), SeededDice(1), 15)
        list(steps(match, {A: bot(SeededDice(2)), B: ExactMix(SeededDice(3))}))
        return match, reading_of(match.bouts, A)

    match, plain = reading(StrongerLimb)
    assert (plain.strike_habit, plain.guard_habit) == (LimbHabit.STRONGER, LimbHabit.STRONGER)
    assert plain.called > 0.85 * plain.choices
    guesses = [event for event in match.events if isinstance(event, StrikeBegan) and not event.art]
    assert (plain.right, plain.guesses) == (sum(each.parried is (each.by is B) for each in guesses), len(guesses))
    _, mixed = reading(ExactMix)
    assert (mixed.strike_habit, mixed.guard_habit) == (None, None)
