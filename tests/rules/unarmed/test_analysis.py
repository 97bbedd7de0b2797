from fractions import Fraction
from itertools import product

import pytest

from dojo_rules import Bout, ForcedDice, IllegalMonk, Limb, Matchup, Monk, Result, SeededDice, Side
from dojo_rules.unarmed.analysis import (
    Axis,
    BoutTally,
    Sketch,
    bout_lengths,
    heat_map,
    mean_length,
    speed_ladder,
    strike_tree,
    turn_knockout,
    usual_error,
    with_stats,
)

CRANE, BEAR, KICKER = Monk(4, 2, 1, 5, 4, 3), Monk(2, 2, 0, 5, 6, 4), Monk(4, 1, 1, 7, 3, 3)
MATCHUPS = [Matchup(CRANE, BEAR), Matchup(CRANE, KICKER), Matchup(BEAR, CRANE, ["guard", "speed-defends"])]


@pytest.mark.parametrize("limb", Limb)
def test_the_tree_counts_the_216_ways_that_a_strike_can_fall(limb):
    matchup = Matchup(CRANE, BEAR)
    ends = [Bout(matchup, ForcedDice(faces)).strike(limb) for faces in product(range(1, 7), repeat=3)]
    results = [event.result for events in ends for event in events if hasattr(event, "result")]
    strike = matchup.strike(Side.A, limb)
    tree = {fork.result: fork.ends_here for fork in strike_tree(strike)} | {Result.KO: strike.ko}
    assert tree == {result: Fraction(results.count(result), 216) for result in set(results)}


@pytest.mark.parametrize(("rival", "rungs"), [(0, [1, 1, 1, 1]), (1, [2, 2, 3, 4]), (3, [4, 6, 9, 10])])
def test_the_speed_ladder(rival, rungs):
    assert list(speed_ladder(rival).values()) == rungs


@pytest.mark.parametrize("matchup", MATCHUPS)
def test_lengths_add_up_and_agree_with_their_mean(matchup):
    lengths = bout_lengths(matchup, 600)
    assert sum(lengths) == pytest.approx(1)
    assert sum(length * chance for length, chance in enumerate(lengths, 1)) == pytest.approx(mean_length(matchup))


def test_the_first_striker_wins_the_bouts_of_odd_length():
    matchup = MATCHUPS[2]
    assert sum(bout_lengths(matchup, 600)[::2]) == pytest.approx(matchup.win_chance(Side.B))


def test_a_guarded_turn_knocks_out_as_g4_says():
    matchup = MATCHUPS[2]
    f, k = (matchup.strike(Side.A, limb).ko for limb in Limb)
    assert turn_knockout(matchup, Side.A) == f * k / (f + k)


@pytest.mark.parametrize("matchup", MATCHUPS)
def test_a_tally_closes_in_on_the_exact_figures(matchup):
    tally, exact = BoutTally(matchup, SeededDice(1), SeededDice(2)), matchup.win_chance(Side.A)
    for _ in range(1500):
        tally.roll()
    assert abs(tally.wins / 1500 - exact) < 2 * usual_error(exact, 1500)
    assert tally.strikes / 1500 == pytest.approx(mean_length(matchup), rel=0.1)
    assert tally.lengths.total() == 1500


def test_only_a_sketch_may_overspend():
    sketch = with_stats(CRANE, {"Sp": 9})
    assert (type(sketch), sketch.unspent) == (Sketch, -5)
    assert with_stats(sketch, {"Sp": 4}) == CRANE


@pytest.mark.parametrize(
    ("change", "rule"), [({"W": 2}, "U3"), ({"Ev": 7}, "U4"), ({"T": -1}, "U2"), ({"T": 20}, "U2")]
)
def test_a_sketch_keeps_the_other_rules(change, rule):
    with pytest.raises(IllegalMonk, match=rule):
        with_stats(CRANE, change)


def test_the_heat_map_varies_one_stat_of_each_monk():
    cells = heat_map(Matchup(CRANE, BEAR), Axis(Side.A, "Ksk"), Axis(Side.B, "T"), range(3, 7), range(2, 6))
    by_place = {(cell.across, cell.up): cell for cell in cells}
    assert by_place[3, 2].chance == Matchup(Monk(4, 2, 1, 3, 4, 3), Monk(2, 2, 0, 5, 6, 2)).win_chance(Side.A)
    assert {place for place, cell in by_place.items() if cell.legal} == set(product((3, 4, 5), (2, 3, 4)))
