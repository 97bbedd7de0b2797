from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_rules import ForcedDice, Matchup, Monk, RulesError, SeededDice, Side, meet_chance
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.unarmed.match import Match, match_chance
from tests.oracle import still_in
from tests.strategies import monks

A, B = Side
PAIR = Matchup(Monk(4, 2, 1, 5, 4, 3), Monk(3, 4, 4, 3, 2, 3))


def test_a_match_stops_at_two_wins():
    match = Match(PAIR, ForcedDice([6, 6, 1] * 2))
    assert (match.play_out(), match.score, len(match.bouts), match.prompts) == (A, {A: 2, B: 0}, 2, {})
    with pytest.raises(RulesError, match="is over"):
        match.answer(A, "kick")


def test_a_knock_out_opens_the_next_bout():
    match = Match(PAIR, ForcedDice([6, 6, 1]))
    *_, fallen, opening = match.answer(A, "kick")
    assert (fallen.side, opening.side, len(match.bouts), match.winner) == (B, A, 2, None)


@pytest.mark.parametrize("best_of", [-1, 0, 2])
def test_a_match_has_an_odd_length(best_of):
    with pytest.raises(RulesError, match="odd"):
        Match(PAIR, SeededDice(0), best_of)


def test_the_chance_of_a_match():
    p = Fraction(27, 44)
    assert (match_chance(PAIR, A, 1), match_chance(PAIR, A, 3)) == (p, p * p + 2 * p * p * (1 - p))


@given(st.lists(monks(), min_size=1, max_size=4), st.lists(monks(), min_size=1, max_size=4))
def test_a_meet_is_the_same_from_either_side(a, b):
    assert meet_chance(a, b) + meet_chance(b, a) == 1


def test_a_meet_needs_monks():
    with pytest.raises(RulesError, match="at least one"):
        meet_chance([], [PAIR.a])


def test_winners_meet_in_the_next_stage():
    bracket = Bracket(8)
    for tie, winner in zip(bracket.open_ties, (A, B, B, A), strict=True):
        bracket.record(tie, {winner: 2, winner.other: 1})
    assert [tie.entrants for tie in bracket.open_ties] == [{A: 0, B: 3}, {A: 5, B: 6}]
    assert still_in(bracket) == [0, 3, 5, 6]


@given(st.integers())
def test_seven_matches_leave_one_champion(seed):
    bracket, dice = Bracket(8), SeededDice(seed)
    for _ in range(7):
        assert bracket.champion is None
        winner = (A, B)[dice.roll(2) - 1]
        bracket.record(bracket.open_ties[0], {winner: 2, winner.other: 0})
    assert bracket.open_ties == []
    assert still_in(bracket) == [bracket.champion]


def test_a_bracket_refuses_impossible_results():
    bracket = Bracket(8)
    with pytest.raises(RulesError, match="1-1 does not end a best of 3"):
        bracket.record(bracket.open_ties[0], {A: 1, B: 1})
    with pytest.raises(RulesError, match="not being played"):
        bracket.record(bracket.stages[1][0], {A: 2, B: 0})
    with pytest.raises(RulesError, match="not 24"):
        Bracket(24)
