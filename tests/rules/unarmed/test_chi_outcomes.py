from dataclasses import replace

import pytest

from dojo_rules import Matchup, SeededDice, Side, parse_monk
from dojo_rules.errors import IllegalMonk
from dojo_rules.unarmed.analysis import BoutTally, bout_lengths, mean_length
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.chi import BoutState
from dojo_rules.unarmed.notation import share_code

A, B = parse_monk("4/2/1/5/4/3"), parse_monk("3/6/3/1/1/5 @hornet")


@pytest.mark.parametrize("art", ARTS)
def test_following_the_strikes_forwards_gives_the_solvers_chance(art):
    matchup, state = Matchup(replace(A, art=art), B, ["chi"]), BoutState(2, 1)
    lengths = bout_lengths(matchup, 400, state)
    assert sum(lengths) == pytest.approx(1, abs=1e-8)
    assert sum(lengths[::2]) == pytest.approx(matchup.win_chance(Side.A, state=state), abs=1e-8)  # He strikes first.


def test_rolled_bouts_start_with_the_given_chi_and_last_as_long_as_worked_out():
    matchup, state = Matchup(A, B, ["chi"]), BoutState(3, 0)
    tally = BoutTally(matchup, SeededDice(1), SeededDice(1, "choices"), state)
    for _ in range(600):
        tally.roll()
    assert tally.strikes / 600 == pytest.approx(mean_length(matchup, state), rel=0.15)
    assert tally.wins / 600 == pytest.approx(matchup.win_chance(Side.A, state=state), abs=0.05)
    assert matchup.win_chance(Side.A, state=state) > matchup.win_chance(Side.A) + 0.1


@pytest.mark.parametrize("art", ARTS.values(), ids=list(ARTS))
def test_the_share_code_carries_the_art(art):
    monk = replace(A, art=art.id)
    assert str(monk) == "4/2/1/5/4/3/1"
    assert parse_monk(share_code(monk)) == parse_monk(f"Al @ home: {monk}@ {art.name.upper()} ") == monk


def test_an_unknown_art_is_named():
    with pytest.raises(IllegalMonk, match="no art 'karate'"):
        parse_monk("4/2/1/5/4/3/1 @karate")
