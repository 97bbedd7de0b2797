from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_rules import Bout, ForcedDice, Limb, Matchup, Rolled, SeededDice, Side, parse_monk
from dojo_rules.unarmed.forecast import chance_after
from tests import oracle
from tests.strategies import matchups


def pair(a, b, *rules):
    return Matchup(parse_monk(a), parse_monk(b), rules)


@given(matchups)
def test_odds_agree_with_icepool(matchup):
    defends = "speed-defends" in matchup.rules
    for side, limb in product(Side, Limb):
        expected = oracle.knockout(matchup.monk(side), matchup.monk(side.other), limb, defends)
        assert matchup.strike(side, limb).ko == expected.probability(True)
    assert matchup.win_chance(Side.A) == oracle.a_wins(matchup.a, matchup.b, defends, matchup.survivor)
    assert matchup.win_chance(Side.B) == 1 - matchup.win_chance(Side.A)


@given(matchups, st.sampled_from(Side))
def test_the_ai_takes_the_limb_with_more_expected_wounds_and_the_fist_on_a_tie(matchup, side):
    fist, kick = (matchup.strike(side, limb).ko for limb in Limb)
    assert matchup.best_limb(side) == ("kick" if kick > fist else "fist")


@pytest.mark.parametrize(
    "matchup",
    [
        pair("4/2/1/5/4/3/1", "3/4/4/3/2/3/1"),
        pair("0/10/9/0/0/0/1", "0/0/0/0/0/19/1"),
        pair("7/3/3/3/1/2/1", "2/3/3/3/3/5/1/3+", "speed-defends"),
    ],
)
def test_rolled_bouts_agree_with_the_exact_odds(matchup):
    bouts, dice, exact = 10_000, SeededDice(1), matchup.win_chance(Side.A)
    won = sum(Bout(matchup, dice).play_out() is Side.A for _ in range(bouts))
    assert abs(won - bouts * exact) < 4 * sqrt(bouts * exact * (1 - exact))


@pytest.mark.parametrize("limb", Limb)
def test_the_live_chance_is_the_average_of_what_the_next_die_can_make_it(limb):
    matchup = pair("7/3/3/3/1/2/1", "2/3/3/3/3/5/1")
    futures = {}
    for faces in product(range(1, 7), repeat=3):
        events = Bout(matchup, ForcedDice(faces)).strike(limb)
        for count, event in enumerate([events[0], *(event for event in events if isinstance(event, Rolled))]):
            futures.setdefault((faces[:count], event), []).append(chance_after(matchup, events[-1], Side.B))
    assert len(futures) > 30
    for (_, event), outcomes in futures.items():
        assert chance_after(matchup, event, Side.B) == sum(outcomes) / len(outcomes)


@given(matchups, st.integers())
def test_the_live_chance_runs_from_the_odds_to_the_result(matchup, seed):
    bout = Bout(matchup, SeededDice(seed))
    winner = bout.play_out()
    opening, first_strike = (chance_after(matchup, event, winner) for event in bout.events[:2])
    assert opening == first_strike == matchup.win_chance(winner, to_strike=bout.events[0].side)
    assert chance_after(matchup, bout.events[-1], winner) == 1


def test_each_roll_carries_its_reasons():
    bout = Bout(pair("7/0/0/5/4/3/1", "2/4/4/3/2/3/1", "speed-defends"), ForcedDice([6, 6, 6, 6, 6, 1]))
    bout.play_out()
    assert [(event.check.target, *event.check.reasons) for event in bout.events if isinstance(event, Rolled)] == [
        (2, "Ksk 5 v 3", "+1 twice as fast", "+1 3× as fast"),
        (3, "Kstr 4 v T 3"),
        (5, "Ev 5+"),
        (2, "Fsk 4 v 0", "-1 foe 2× as fast", "-1 foe 3× as fast"),
        (3, "Fstr 4 v T 3"),
        (4, "Ev 5+", "+1 over 3× as fast"),
    ]


def test_plain_strings_name_sides_and_limbs():
    matchup = pair("4/2/1/5/4/3/1", "3/4/4/3/2/3/1")
    assert (matchup.win_chance("a"), matchup.strike("b", "fist").ko) == (Fraction(27, 44), Fraction(10, 27))
