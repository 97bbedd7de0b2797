"""The Arcade rules, C1 to C6, with forced dice; and their odds."""

import json
from dataclasses import replace

import pytest

from dojo_rules import Bout, ForcedDice, Limb, Matchup, Monk, Result, RulesError, SeededDice, Side, parse_monk
from dojo_rules.plain import from_plain, to_plain
from dojo_rules.seats import PersonSeat, restore
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.best_play import best_answer
from dojo_rules.unarmed.chi_review import Waste
from dojo_rules.unarmed.events import BlowBegan, ChiChanged
from dojo_rules.unarmed.forecast import chance_after
from dojo_rules.unarmed.habits import parse_habit
from dojo_rules.unarmed.match import Match
from dojo_rules.unarmed.prompts import Question
from dojo_rules.unarmed.review import Review
from tests.paths import CASES

A, B = Side
LI, BO = Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3)
FAIL, PASS = [1, 1, 1], [1, 6, 1]
PARRIES = ["fist", "fist"] * 2  # Each parries once, and has 2 chi.


def play(keys, dice=(), art="plain"):
    bout = Bout(Matchup(replace(LI, art=art), BO, ["chi"]), ForcedDice(dice))
    restore(bout, dict.fromkeys(Side, PersonSeat()), keys)
    return bout


def chi(bout):
    return tuple(bout.events[-1].state.chi(side) for side in Side)


def test_chi_brings_guard_with_it():
    assert Matchup(LI, BO, ["chi"]).guarded and set(play([]).prompts) == {A, B}


def test_c1_each_starts_with_one_and_holds_at_most_three():
    assert [chi(play(PARRIES * times)) for times in range(4)] == [(1, 1), (2, 2), (3, 3), (3, 3)]


def test_c1_every_bout_of_a_match_starts_with_one():
    match = Match(Matchup(LI, BO, ["chi"]), ForcedDice([*PASS, *PASS, 1, 1]))
    restore(match, dict.fromkeys(Side, PersonSeat()), [*PARRIES, "kick", "fist"])
    assert (chi(match.bouts[0]), chi(match.bouts[1])) == ((2, 1), (1, 1))


def test_c2_a_parry_earns_the_defender_one():
    bout = play(["kick", "kick"])
    assert (bout.events[-1].result, chi(bout)) == (Result.PARRIED, (1, 2))


@pytest.mark.parametrize(("before", "result"), [([], Result.MISSED), (PASS, Result.SHRUGGED)])
def test_c3_a_failed_roll_may_be_repeated_once(before, result):
    keys = [*PARRIES, "kick", "fist"]
    assert play(keys, before + FAIL).prompts[A].question is Question.BREATH
    declined, taken = play([*keys, "pass"], before + FAIL), play([*keys, "breathe"], before + FAIL + FAIL)
    assert (declined.events[-1].result, chi(declined)) == (result, (2, 2))
    assert (taken.events[-1].result, chi(taken), taken.attacker) == (result, (1, 2), B)


def test_c3_both_rolls_of_a_strike_can_be_repeated():
    bout = play([*PARRIES, "kick", "fist", "breathe", "breathe"], [*FAIL, *PASS, *FAIL, *PASS, 6])
    assert (bout.events[-1].result, chi(bout)) == (Result.EVADED, (0, 2))


def test_c3_needs_chi():
    bout = play(["kick", "fist", "breathe"], FAIL + PASS + FAIL)
    assert (bout.events[-1].result, chi(bout)) == (Result.SHRUGGED, (0, 1))


@pytest.mark.parametrize(("second", "winner"), [(6, None), (1, A)])
def test_c4_a_failed_evade_is_repeated_once_without_asking(second, winner):
    bout = play([*PARRIES, "kick", "fist"], [*PASS, *PASS, 1, second])
    assert (bout.winner, chi(bout)) == (winner, (2, 1))


def test_c5_an_art_costs_two_and_cannot_be_parried():
    with pytest.raises(RulesError, match="not on offer"):
        play(["art-kick", "kick"])
    bout = play([*PARRIES, "art-kick", "kick"], [*PASS, *PASS, 6])
    assert (bout.events[-1].result, bout.events[-1].art, chi(bout)) == (Result.EVADED, "plain", (0, 2))


def test_c5_rolls_of_an_art_can_be_repeated():
    bout = play([*PARRIES, *PARRIES, "art-kick", "kick", "breathe"], [*FAIL, *PASS, *PASS, 1, 6])
    assert (bout.events[-1].result, chi(bout)) == (Result.EVADED, (0, 2))


def test_c5_the_defender_is_asked_the_same_whether_or_not_an_art_is_coming():
    plain, art = play(PARRIES), play(PARRIES)
    assert (plain.answer(A, "kick"), plain.prompts) == (art.answer(A, "art-kick"), art.prompts)


def test_c6_a_bare_stat_line_has_the_plain_art():
    matchup = Matchup(parse_monk("4/2/1/5/4/3/1"), BO, ["chi"])
    assert [matchup.art_blows(A, limb) for limb in Limb] == [(matchup.strike(A, limb),) for limb in Limb]
    with pytest.raises(RulesError, match="no art 'juggling'"):
        replace(LI, art="juggling")


def test_an_arts_blows_go_on_until_one_knocks_out():
    bout = play([*PARRIES, "art", "fist"], [1, 6, 6, 1, 1], "hundred-hands")
    assert ([event.number for event in bout.events if isinstance(event, BlowBegan)], bout.winner) == ([1, 2], A)


def test_a_roll_with_no_dice_is_not_made():
    assert play([*PARRIES, "art", "fist"], [6, 6], "sheathed-blade").winner is A
    assert play([*PARRIES, "art", "fist"], [1, 1], "night-scythe").events[-1].result is Result.SHRUGGED


def test_an_art_can_drain_and_return_chi():
    assert chi(play([*PARRIES, "art", "fist"], [1, 1], "black-bear")) == (0, 1)
    assert chi(play([*PARRIES, "art-fist", "fist"], [1], "untouchable")) == (1, 2)


def test_an_art_can_change_the_stats_of_a_roll():
    (blow,) = Matchup(replace(LI, art="laughing-mountain"), Monk(1, 4, 4, 3, 2, 5), ["chi"]).art_blows(A)
    assert [(check.reasons[0], check.target) for check in (blow.hit, blow.wound)] == [("T 3 v Sp 1", 2), ("T 3 v 5", 6)]


def test_strike_takes_the_second_breaths_that_help():
    bout = Bout(Matchup(LI, BO, ["chi"]), ForcedDice([*PASS, *FAIL, *PASS, 1, 1]))
    assert bout.strike("kick", "fist")[-1].side is B
    with pytest.raises(RulesError, match="2 chi"):
        play([]).strike("kick", "fist", art=True)


def test_a_saved_monk_keeps_his_art_and_habit():
    monk = from_plain(Monk, to_plain(replace(LI, art="hornet", habit=parse_habit("avoid,echo,hoards"))), "monk")
    assert (str(monk), monk.art, str(monk.habit)) == (str(LI), "hornet", "avoid,echo,hoards")


@pytest.mark.parametrize("case", json.loads((CASES / "chi.json").read_text(encoding="utf-8")))
def test_the_odds_are_those_of_the_cases(case):
    matchup = Matchup(parse_monk(case["a"]), parse_monk(case["b"]), ["chi"], case["survivor"])
    assert abs(matchup.win_chance(A) - case["win_a"]) < 1e-9
    assert matchup.win_chance(A) + matchup.win_chance(B) == 1


@pytest.mark.parametrize("arts", [("hundred-hands", "black-bear"), ("sheathed-blade", "untouchable")])
def test_rolled_bouts_agree_with_the_solver(arts):
    matchup = Matchup(replace(BO, art=arts[0]), replace(LI, art=arts[1]), ["chi"])
    dice, choices = SeededDice(1), SeededDice(1, "choices")
    share = sum(Bout(matchup, dice).play_out(choices) is A for _ in range(2000)) / 2000
    assert abs(share - matchup.win_chance(A)) < 0.03


@pytest.mark.parametrize("art", ARTS)
def test_every_chance_shown_is_the_average_over_what_the_bout_can_do_next(art):
    """Through every roll of the art and of a plain strike, so the solver and the bout must read the hooks alike."""
    matchup = Matchup(replace(LI, art=art), BO, ["chi"])

    def chance(keys):
        bout = Bout(matchup, None)
        restore(bout, dict.fromkeys(Side, PersonSeat()), keys)
        shown = float(chance_after(matchup, [e for e in bout.events if not isinstance(e, ChiChanged)][-1], A))
        prompt = next(iter(bout.prompts.values()), None)
        if prompt is None or prompt.question is Question.STRIKE:
            return shown
        if prompt.question is Question.BREATH:
            worth = chance([*keys, best_answer(prompt, None)])
        else:
            passes = float(prompt.check.chance)
            worth = sum(
                share * chance([*keys, face * prompt.dice]) for face, share in (("6 ", passes), ("1 ", 1 - passes))
            )
        assert worth == pytest.approx(shown, abs=1e-9)
        return worth

    for key in play(PARRIES, art=art).prompts[A].keys[1:3]:
        began = play(PARRIES, [6] * 50, art)
        began.answer(A, key)
        began = began.answer(B, "fist")[0]
        assert chance([*PARRIES, key, "fist"]) == pytest.approx(float(chance_after(matchup, began, A)), abs=1e-9)


def test_the_review_counts_a_second_breath_that_should_have_been_taken():
    keys = ["kick", "fist", "pass", "fist", "fist", "art-kick", "fist"]
    review = Review([play(keys, [*PASS, *FAIL, *PASS, *PASS, 1, 1])])
    assert [[waste for waste, _ in moment.wastes] for moment in review.moments] == [[], [Waste.MISSED_BREATH], [], []]
    assert review.choices(A) > review.best_play(A) and review.moments[-1].slip is None


def test_what_the_choices_gave_is_how_often_they_win_with_fresh_dice():
    fought = play(["kick", "fist", "pass", "fist", "fist", "art-kick", "fist"], [*PASS, *FAIL, *PASS, *PASS, 1, 1])
    dice, choices, wins = SeededDice(2), SeededDice(2, "choices"), 0
    for _ in range(2000):
        bout = Bout(fought.matchup, dice)
        for limb, art in (("kick", False), ("fist", False), ("kick", True)):
            if bout.winner is None:
                bout.strike(limb, "fist", art=art and bout.state.chi(A) > 1)
        wins += bout.play_out(choices) is A
    assert abs(wins / 2000 - Review([fought]).choices(A)) < 0.03
