from collections import Counter

import pytest

from dojo_rules import RulesError, SeededDice, Side
from dojo_rules.tournaments.double_elimination import DoubleElimination, Half


def play(size, winning_side):
    bracket, fought = DoubleElimination(size, best_of=1), []
    while ties := bracket.open_ties:
        assert bracket.champion is None
        assert len({entrant for tie in ties for entrant in tie.entrants.values()}) == 2 * len(ties)
        side = winning_side(tie := ties[-1])
        bracket.record(tie, {side: 1, side.other: 0})
        fought.append(tie)
    return bracket, fought


@pytest.mark.parametrize("size", range(3, 17))
def test_everyone_but_the_champion_leaves_at_his_second_defeat(size):
    for seed in range(20):
        dice = SeededDice(seed)
        bracket, fought = play(size, lambda _, dice=dice: list(Side)[dice.roll(2) - 1])
        lost = Counter()
        for tie in fought:
            before = sorted(lost[entrant] for entrant in tie.entrants.values())
            allowed = {Half.WINNERS: [[0, 0]], Half.LOSERS: [[1, 1]], Half.FINAL: [[0, 1], [1, 1]]}
            assert before in allowed[bracket.rounds[tie.stage].half]
            lost[tie.loser] += 1
        assert lost[bracket.champion] <= 1
        assert [lost[entrant] for entrant in bracket.runners_up] == [2] * (size - 1)
        assert bracket.runners_up[0] == fought[-1].loser


@pytest.mark.parametrize(("side", "matches"), [(Side.A, 14), (Side.B, 15)])
def test_there_is_a_decider_only_if_the_unbeaten_finalist_loses(side, matches):
    assert len(play(8, lambda _: side)[1]) == matches


@pytest.mark.parametrize("size", [8, 16])
def test_nobody_meets_the_same_rival_in_his_first_three_matches(size):
    for seed in range(50):
        dice = SeededDice(seed)
        _, fought = play(size, lambda _, dice=dice: list(Side)[dice.roll(2) - 1])
        pairs = [frozenset(tie.entrants.values()) for tie in fought if tie.stage <= 3]
        assert len(set(pairs)) == len(pairs)


@pytest.mark.parametrize("size", [2, 17])
def test_other_sizes_are_refused(size):
    with pytest.raises(RulesError, match=f"3 to 16 entrants, not {size}"):
        DoubleElimination(size)
