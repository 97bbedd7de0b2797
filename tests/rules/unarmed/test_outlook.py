from fractions import Fraction

import pytest

from dojo_rules import ForcedDice, Limb, Matchup, Monk, Result, RulesError, Side
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.bout_step import BoutStep, Unanswered
from dojo_rules.unarmed.chi import PASS, BoutState
from dojo_rules.unarmed.match import Match, match_chance
from dojo_rules.unarmed.outlook import art_knock_out, better_art_key, limb_knock_out, match_chance_from
from dojo_rules.unarmed.prompts import Question

A, B = Side
KICKER, PUNCHER = Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3)


def played_out(matchup, state, answers):
    """The chance of a knock-out, found by playing every roll both ways through the rules."""
    try:
        return Fraction(BoutStep(matchup, state, None, answers, []).strike(A) is Result.KO)
    except Unanswered as waiting:
        (prompt,) = waiting.prompts
    if prompt.question is Question.BREATH:
        return played_out(matchup, state, [*answers, PASS])
    ways = {"6": prompt.check.chance, "1": 1 - prompt.check.chance}
    return sum(p * played_out(matchup, state, [*answers, " ".join(face * prompt.dice)]) for face, p in ways.items())


@pytest.mark.parametrize("chi", [0, 1, 3])
def test_the_cards_figures_are_what_the_rules_play_out(chi):
    state = BoutState(2, chi)
    for art in ARTS:
        matchup = Matchup(Monk(*KICKER.stats.values(), art=art), PUNCHER, ["chi"])
        key = better_art_key(matchup, A, state)
        assert art_knock_out(matchup, A, state) == played_out(matchup, state, [key, "fist"]), art
    for limb in Limb:
        assert limb_knock_out(matchup, A, limb, state) == played_out(matchup, state, [limb, limb.other])


def test_an_art_with_either_limb_takes_the_better_one():
    matchup = Matchup(KICKER, PUNCHER, ["chi"])
    assert [better_art_key(matchup, side, BoutState()) for side in Side] == ["art-kick", "art-fist"]


def test_the_chance_of_a_match_follows_the_score():
    matchup = Matchup(KICKER, PUNCHER)
    p = matchup.win_chance(A)
    for needed in (1, 2, 3):
        assert match_chance_from(p, p, needed, needed) == match_chance(matchup, A, 2 * needed - 1)
    assert match_chance_from(Fraction(0), p, 2, 2) == p * p
    assert match_chance_from(Fraction(1, 3), p, 1, 2) == Fraction(1, 3) + Fraction(2, 3) * p


def answered(keys, rules=()):
    match = Match(Matchup(KICKER, PUNCHER, rules), None)
    for key in keys:
        match.answer(next(iter(match.prompts)), key)
    return match


@pytest.mark.parametrize(
    ("rules", "kept", "taken_back"),
    [
        ((), ["kick"], ["6"]),
        ((), ["kick", "6", "6"], ["1"]),  # The round's knock-out.
        (["chi"], ["kick", "fist"], ["1 1 1", "breathe"]),
    ],
)
def test_a_typed_roll_can_be_taken_back_with_all_that_followed(rules, kept, taken_back):
    match, expected, told = answered(kept + taken_back, rules), answered(kept, rules), []
    match.listeners.append(lambda: told.append(match.choices))
    match.take_back_roll()
    assert (match.events, match.prompts, match.score) == (expected.events, expected.prompts, expected.score)
    assert told == [tuple(kept)]


def test_nothing_else_can_be_taken_back():
    rolled = Match(Matchup(KICKER, PUNCHER), ForcedDice([1]))
    rolled.answer(A, "kick")
    won = answered(["kick", "6", "6", "1"] * 2)
    for match in (rolled, won, answered([]), answered(["kick", "1", "fist"])):
        with pytest.raises(RulesError, match="no typed roll"):
            match.take_back_roll()
