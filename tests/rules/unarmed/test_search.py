from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from dojo_rules import IllegalMonk, Matchup, Monk, RulesError, SeededDice, Side, parse_monk
from dojo_rules.unarmed.advice import average_chance, moved_points, next_points, with_point
from dojo_rules.unarmed.building import build_monk, random_build
from dojo_rules.unarmed.search import BUILDS, all_stats, best_counters, search_counters
from tests.strategies import RULE_SETS

LI_SHAN, BO_TAN = Monk(4, 2, 1, 5, 4, 3, name="Li Shan"), Monk(3, 4, 4, 3, 2, 3)


@cache
def every_monk():
    return [Monk(*stats) for stats in all_stats()]


def test_there_are_42504_builds_in_ascending_order():
    stats = list(all_stats())
    assert len(stats) == BUILDS == 42_504
    assert stats == sorted(set(stats)) and {sum(line) for line in stats} == {19}


@pytest.mark.parametrize(
    ("code", "rules"),
    list(zip(["3/3/3/3/3/4/1", "1/2/0/5/4/3/1/3+", "7/4/6/1/0/1/1", "2/2/0/5/6/4/1"], RULE_SETS, strict=True)),
)
def test_the_search_agrees_with_trying_every_build(code, rules):
    rival = parse_monk(code)
    tried = [(monk, Matchup(monk, rival, rules).win_chance(Side.A)) for monk in every_monk()]
    tried.sort(key=lambda entry: (float(entry[1]), entry[1]), reverse=True)  # Stable, so ties stay ascending.
    for top in (1, 10, 500, BUILDS + 1):
        assert best_counters(rival, rules, top) == tried[:top]


def test_the_hardest_monk_to_counter():
    assert best_counters(Monk(6, 5, 0, 5, 0, 3), top=1) == [(Monk(6, 0, 0, 6, 5, 2), Fraction(103, 125))]


def test_the_search_comes_in_small_steps_and_answers_in_the_last():
    *working, last = search_counters(LI_SHAN, ["guard"])
    shares = [step.done for step in (*working, last)]
    assert len(working) > 100 and shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
    assert all(step.counters is None for step in working) and len(last.counters) == 10


def test_a_bad_search_is_refused_before_it_starts():
    with pytest.raises(RulesError, match="at least one"):
        search_counters(LI_SHAN, top=0)
    with pytest.raises(RulesError, match="not a house rule"):
        search_counters(LI_SHAN, ["luck"])


def test_what_the_last_point_would_change():
    changes = next_points(Monk(4, 2, 1, 5, 3, 3), [BO_TAN])
    assert [change.to for change in changes] == ["Sp", "Fsk", "Fstr", "Ksk", "Kstr", "T"]
    assert (changes[4].monk, changes[4].chances) == (LI_SHAN, (Fraction(27, 44),))
    assert (changes[0].gain, changes[4].gain) == (0, Fraction(27, 44) - Fraction(27, 53))
    assert next_points(LI_SHAN, [BO_TAN]) == []


def test_moves_keep_the_total_and_the_name():
    monk, rivals = with_point(LI_SHAN, "T", "Fstr"), [BO_TAN, LI_SHAN]
    moves = list(moved_points(monk, rivals))
    assert len(moves) == 25 and {(move.monk.unspent, move.monk.name) for move in moves} == {(0, "Li Shan")}
    gains = [average_chance(move.monk, rivals) - average_chance(monk, rivals) for move in moves]
    assert [move.gain for move in moves] == gains


def test_impossible_advice_is_refused():
    with pytest.raises(IllegalMonk, match="21 points"):
        with_point(LI_SHAN, "T")
    with pytest.raises(RulesError, match="only between"):
        with_point(LI_SHAN, "Ev", "T")
    with pytest.raises(RulesError, match="at least one rival"):
        next_points(LI_SHAN, [])
    with pytest.raises(RulesError, match="at least one rival"):
        list(moved_points(LI_SHAN, []))


def test_random_builds_favour_no_stat():
    dice = SeededDice(0)
    monks = [random_build(dice) for _ in range(3000)]
    assert {monk.unspent for monk in monks} == {0}
    for stat in ("sp", "fsk", "fstr", "ksk", "kstr", "t"):
        assert sum(getattr(monk, stat) for monk in monks) / 3000 == pytest.approx(19 / 6, abs=0.25)


def test_the_hardest_builder_draws_from_the_mix_by_weight():
    dice, mix = SeededDice(0), [(LI_SHAN, 0.25), (Monk(0, 0, 0, 0, 0, 0), 0.0), (BO_TAN, 0.75)]
    drawn = Counter(build_monk("hard", dice, mix) for _ in range(2000))
    assert set(drawn) == {LI_SHAN, BO_TAN} and drawn[LI_SHAN] == pytest.approx(500, abs=80)
