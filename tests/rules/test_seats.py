from copy import deepcopy

import pytest

from dojo_rules import Bout, DiceError, ForcedDice, Matchup, Monk, RulesError, SeededDice, Side
from dojo_rules.seats import PersonSeat, ScriptSeat, choose, restore, step, steps
from dojo_rules.unarmed.ai import ai_seat
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import Question

A, B = Side
PLAIN = Matchup(Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3))
GUARDED = Matchup(PLAIN.a, PLAIN.b, ["guard"])
PEOPLE = dict.fromkeys(Side, PersonSeat())


def rivals(seed):
    return {A: ai_seat("hard", SeededDice(seed, "a")), B: ai_seat("easy", SeededDice(seed, "b"))}


def test_a_match_waits_for_people():
    match = Match(PLAIN, ForcedDice([]))
    assert step(match, PEOPLE) is None
    assert [(side, prompt.question) for side, prompt in match.prompts.items()] == [(A, Question.STRIKE)]


@pytest.mark.parametrize("first", Side)
def test_a_secret_answer_shows_nowhere_until_both_are_in(first):
    match, saves = Match(GUARDED, ForcedDice([1, 1, 1])), []
    match.listeners.append(lambda: saves.append(match.choices))
    keys, waiting = {A: "fist", B: "kick"}, match.prompts[first.other]
    assert choose(match, PEOPLE, first, keys[first]) == []
    assert (match.prompts, len(match.events), saves) == ({first.other: waiting}, 1, [])
    assert choose(match, PEOPLE, first.other, keys[first.other])[-1].result == "missed"
    assert saves == [("fist", "kick")]


@pytest.mark.parametrize(("side", "key", "cause"), [(A, "elbow", "not on offer"), (B, "fist", "nothing to choose")])
def test_a_wrong_answer_changes_nothing(side, key, cause):
    match = Match(PLAIN, ForcedDice([]))
    with pytest.raises(RulesError, match=cause):
        match.answer(side, key)
    assert (list(match.prompts), match.choices) == ([A], ())


def test_a_restored_match_goes_on_as_if_it_had_never_stopped():
    whole = Match(GUARDED, SeededDice(3), 5)
    list(steps(whole, rivals(3)))
    for count in range(0, len(whole.choices), 6):
        match, seats = Match(GUARDED, SeededDice(3), 5), rivals(3)
        restore(match, seats, whole.choices[:count])
        list(steps(match, seats))
        assert match.events == whole.events


def test_a_script_plays_its_keys_and_then_waits():
    match = Match(PLAIN, ForcedDice([1, 1]))
    list(steps(match, {A: ScriptSeat(["fist"]), B: ScriptSeat(["kick"])}))
    assert (match.choices, list(match.prompts)) == (("fist", "kick"), [A])


def test_a_bout_with_no_dice_asks_whoever_rolls():
    bout, rollers = Bout(GUARDED, None), []
    restore(bout, PEOPLE, ["kick", "fist"])
    with pytest.raises(DiceError, match="3d6"):
        bout.answer(A, "1 2 7")
    for faces in ("1 2 6", "5 1 1", "2"):
        rollers += bout.prompts
        bout.answer(rollers[-1], faces)
    assert (rollers, bout.winner, bout.events[-2].rolls) == ([A, A, B], A, (1, 2, 6, 5, 1, 1, 2))


def test_a_bout_can_be_copied_and_outlives_an_error_of_its_dice():
    bout = Bout(PLAIN, ForcedDice([6, 6, 1]))
    assert deepcopy(bout).strike("kick") == bout.strike("kick")
    bout = Bout(PLAIN, ForcedDice([6]))
    with pytest.raises(DiceError):
        bout.strike("kick")
    assert (len(bout.events), bout.attacker, bout.choices) == (1, A, [])
