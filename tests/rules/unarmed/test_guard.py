from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dojo_rules import Bout, ForcedDice, Limb, Matchup, Monk, Result, RulesError, SeededDice, Side, StrikeEnded
from dojo_rules.unarmed.forecast import chance_after
from tests import oracle
from tests.strategies import guarded_matchups

A, B = Side
FIST, KICK = Limb
PLAIN = Matchup(Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3))
PAIR = Matchup(PLAIN.a, PLAIN.b, ["guard"])


def test_g1_a_guard_is_chosen_under_the_house_rule_and_only_then():
    with pytest.raises(RulesError, match="G1"):
        Bout(PAIR, ForcedDice([])).strike(KICK)
    with pytest.raises(RulesError, match="nobody guards"):
        Bout(PLAIN, ForcedDice([])).strike(KICK, FIST)


def test_g2_a_guarded_limb_is_parried_without_dice():
    bout = Bout(PAIR, ForcedDice([]))
    began, ended = bout.strike("kick", "kick")
    assert (began.guard, ended, bout.attacker) == (KICK, StrikeEnded(A, KICK, (), Result.PARRIED, KICK), B)
    assert chance_after(PAIR, began, A) == PAIR.win_chance(A, to_strike=B)


def test_g3_an_unguarded_limb_keeps_the_highest_of_three_dice():
    _, hit, wound, evade, ended, _ = Bout(PAIR, ForcedDice([1, 2, 1, 3, 1, 2, 4])).strike(KICK, FIST)
    assert [(roll.dice, roll.die) for roll in (hit, wound, evade)] == [((1, 2, 1), 2), ((3, 1, 2), 3), ((4,), 4)]
    assert (ended.rolls, ended.result, ended.guard) == ((1, 2, 1, 3, 1, 2, 4), Result.KO, FIST)


@given(guarded_matchups, st.sampled_from(Side))
def test_g4_neither_side_gains_by_leaving_the_mix(matchup, side):
    f, k = (matchup.strike(side, limb).ko for limb in Limb)
    for limb in Limb:
        ko = matchup.strike(side, limb).ko
        assert ko * (1 - matchup.guard_share(side.other, limb)) == f * k / (f + k)
        assert ko * matchup.strike_share(side, limb) == f * k / (f + k)


@settings(max_examples=60)
@given(guarded_matchups)
def test_odds_agree_with_icepool(matchup):
    defends = "speed-defends" in matchup.rules
    for side, limb in product(Side, Limb):
        expected = oracle.knockout(matchup.monk(side), matchup.monk(side.other), limb, defends, guard=True)
        assert matchup.strike(side, limb).ko == expected.probability(True)
    assert matchup.win_chance(A) == oracle.a_wins(matchup.a, matchup.b, defends, matchup.survivor, guard=True)


def test_the_live_chance_before_the_reveal_is_the_average_of_those_after_it():
    average = Fraction(0)
    for limb, guard in product(Limb, Limb):
        began = Bout(PAIR, SeededDice(0)).strike(limb, guard)[0]
        average += PAIR.strike_share(A, limb) * PAIR.guard_share(B, guard) * chance_after(PAIR, began, A)
    assert average == PAIR.win_chance(A)


def test_rolled_bouts_agree_with_the_exact_odds():
    bouts, dice, choices, exact = 4000, SeededDice(1), SeededDice(1, "choices"), PAIR.win_chance(A)
    won = sum(Bout(PAIR, dice).play_out(choices) is A for _ in range(bouts))
    assert abs(won - bouts * exact) < 4 * sqrt(bouts * exact * (1 - exact))


def test_choices_never_use_up_the_dice_of_the_fight():
    bout, dice = Bout(PAIR, SeededDice(3)), SeededDice(3)
    with pytest.raises(RulesError, match="choices"):
        bout.play_out()
    bout.play_out(SeededDice(3, "choices"))
    faces = [face for event in bout.events if isinstance(event, StrikeEnded) for face in event.rolls]
    assert faces == [dice.roll(6) for _ in faces]
