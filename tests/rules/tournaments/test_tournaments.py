from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

import pytest

from dojo_rules import IllegalMonk, Matchup, Monk, RulesError, SeededDice, Side
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.round_robin import RoundRobin
from dojo_rules.unarmed.admission import admit
from dojo_rules.unarmed.handicap import fairest, handicapped
from dojo_rules.unarmed.ring import KingOfTheRing, Survival
from dojo_rules.unarmed.search import best_counters
from tests.oracle import still_in

A, B = Side
MONKS = [Monk(number % 8, 2, 2, 2, 2, 2 + number // 8) for number in range(16)]
LI_SHAN = Monk(4, 2, 1, 5, 4, 3)
sizes = pytest.mark.parametrize("size", range(3, 17))


def finish(tournament, seed):
    dice = SeededDice(seed)
    while tournament.champion is None:
        winner = (A, B)[dice.roll(2) - 1]
        tournament.record(tournament.open_ties[0], {winner: 2, winner.other: dice.roll(2) - 1})
    return tournament


def league(size, results):
    """`results` reads "0>1" for 2-0 and "0~1" for 2-1."""
    table = RoundRobin(size)
    lost = {(int(result[0]), int(result[2])): int(result[1] == "~") for result in results.split()}
    for _ in lost:
        tie = table.open_ties[0]
        side = A if (tie.entrants[A], tie.entrants[B]) in lost else B
        table.record(tie, {side: 2, side.other: lost[tie.entrants[side], tie.entrants[side.other]]})
    return table


def lines(table):
    return [(line.place, line.entrant, line.tie_break) for line in table.standings]


@sizes
def test_byes_are_spread_over_halves_and_quarters(size):
    first = Bracket(size).stages[0]
    assert sorted(entrant for tie in first for entrant in tie.entrants.values()) == list(range(size))
    for width in (2, 4):
        byes = [sum(tie.bye for tie in first[start : start + width]) for start in range(0, len(first), width)]
        assert max(byes) - min(byes) <= 1


@sizes
def test_a_bracket_takes_one_match_fewer_than_it_has_entrants(size):
    bracket = finish(Bracket(size), size)
    assert sum(tie.score is not None for stage in bracket.stages for tie in stage) == size - 1
    assert still_in(bracket) == [bracket.champion]


@sizes
def test_in_a_round_robin_all_meet_once_and_nobody_fights_twice_in_a_round(size):
    table = RoundRobin(size)
    pairs = [tuple(sorted(tie.entrants.values())) for stage in table.stages for tie in stage]
    assert sorted(pairs) == list(combinations(range(size), 2))
    assert all(len({e for tie in stage for e in tie.entrants.values()}) == size - size % 2 for stage in table.stages)
    on_the_left = Counter(tie.entrants[A] for stage in table.stages for tie in stage)
    assert all(abs(2 * on_the_left[entrant] - (size - 1)) <= 1 for entrant in range(size))
    first, second, *_ = finish(table, size).standings
    assert (first.entrant, first.place, second.place, table.open_ties) == (table.champion, 1, 2, [])


@pytest.mark.parametrize("kind", [Bracket, RoundRobin])
@pytest.mark.parametrize("size", [1, 17])
def test_a_tournament_takes_2_to_16(kind, size):
    with pytest.raises(RulesError, match=f"2 to 16 entrants, not {size}"):
        kind(size)


def test_a_bracket_has_one_final_and_its_loser_is_the_first_runner_up():
    bracket = Bracket(8, best_of=1)
    finals = []
    while ties := bracket.open_ties:
        finals.append(bracket.is_final(ties[0]))
        bracket.record(ties[0], {A: 1, B: 0})
    assert (finals, bracket.champion, bracket.runners_up) == ([False] * 6 + [True], 0, [4, 2, 1])


@pytest.mark.parametrize("kind", [admit, KingOfTheRing])
def test_who_may_enter(kind):
    with pytest.raises(IllegalMonk, match="U4"):
        kind([*MONKS[:3], Monk(1, 1, 1, 1, 1, 1, ev=3)])
    for entrants in (MONKS[:1], [*MONKS, LI_SHAN]):
        with pytest.raises(RulesError, match="2 to 16"):
            kind(entrants)


def test_head_to_head_comes_before_bout_difference():
    table = league(4, "1~0 0>2 0>3 1~2 3>1 2~3")
    assert [line.bout_difference for line in table.standings] == [0, 3, -2, -1]
    assert [line[1:] for line in lines(table)] == [(entrant, "head to head") for entrant in (1, 0, 2, 3)]
    assert table.champion == 1


def test_bout_difference_parts_a_circle():
    table = league(3, "0~1 1>2 2~0")
    assert lines(table) == [(1, 1, "bout difference"), (2, 0, "bout difference"), (3, 2, "bout difference")]


def test_those_still_level_go_back_to_head_to_head():
    table = league(4, "0>1 1>2 2>0 0~3 1>3 2>3")
    assert lines(table) == [(1, 1, "head to head"), (2, 2, "head to head"), (3, 0, "bout difference"), (4, 3, None)]


def test_a_play_off_settles_what_nothing_else_can():
    table = league(3, "0>1 1>2 2>0")
    assert (table.champion, [line.place for line in table.standings]) == (None, [1, 1, 1])
    for entrants in ({A: 0, B: 1}, {A: 2, B: 1}):
        (tie,) = table.open_ties
        assert table.is_final(tie) and tie.entrants == entrants
        table.record(tie, {A: 0, B: 2})
    assert lines(table) == [(1, 1, "play-off"), (2, 0, "play-off"), (2, 2, "play-off")]
    assert {(line.wins, line.losses) for line in table.standings} == {(1, 1)}


def test_the_king_stays_and_the_loser_queues():
    ring = KingOfTheRing(MONKS[:4])
    assert (ring.king, ring.matchup.survivor) == (None, None)
    for winner in (A, A, B):
        ring.record(winner)
    assert (ring.king, ring.streak, ring.in_ring, ring.queue, ring.matchup.survivor) == (3, 1, {A: 1, B: 3}, [2, 0], B)
    ring.record(B)
    ring.record(B)
    assert (ring.champion, ring.best_streaks, ring.wins) == (3, [2, 0, 0, 3], [2, 0, 0, 3])
    with pytest.raises(RulesError, match="already"):
        ring.record(A)


def test_the_standings_go_by_streak_and_then_by_wins():
    ring = KingOfTheRing(MONKS[:3], goal=None)
    for winner in (B, A, B, A, B, B):
        ring.record(winner)
    assert (ring.best_streaks, ring.wins, ring.standings) == ([1, 1, 2], [1, 2, 3], [2, 1, 0])


def test_without_a_goal_the_ring_goes_on():
    ring, dice = KingOfTheRing(MONKS[:2], goal=None), SeededDice(0)
    for _ in range(50):
        ring.play_out(dice)
    assert (ring.champion, sum(ring.wins)) == (None, 50)


def dangers(difficulty, rules=()):
    run = Survival(LI_SHAN, SeededDice(0), rules, difficulty)
    for _ in range(70):
        run.record(A)
        yield run.matchup.win_chance(B)


@pytest.mark.parametrize("rules", [(), ["guard"]])
def test_challengers_get_ever_better_until_none_is(rules):
    easy, normal, hard = (list(dangers(difficulty, rules)) for difficulty in ("easy", "normal", "hard"))
    for ladder in (easy, normal, hard):
        assert all(now < then or now == then == ladder[-1] for now, then in pairwise(ladder))
    assert easy[3] < normal[3] < hard[3]
    counter = best_counters(LI_SHAN, rules)[0].monk
    assert easy[0] < 0.3 and easy[-1] == Matchup(LI_SHAN, counter, rules, A).win_chance(B)


def test_one_defeat_ends_survival():
    run, dice = Survival(LI_SHAN, SeededDice(0)), SeededDice(1)
    run.record(A)
    assert run.matchup.survivor is A
    while not run.over:
        run.play_out(dice)
    with pytest.raises(RulesError, match="over"):
        run.record(A)


def test_a_handicap_changes_one_evade():
    pair = Matchup(LI_SHAN, Monk(3, 4, 4, 3, 2, 3, name="Bo Tan"))
    helped = handicapped(pair, B, 4)
    assert (helped.a, helped.b.ev, helped.b.name, helped.win_chance(A)) == (LI_SHAN, 4, "Bo Tan", Fraction(27, 53))
    assert fairest(pair) == fairest(handicapped(pair, A, 2)) == helped
    assert fairest(Matchup(LI_SHAN, LI_SHAN)) == Matchup(LI_SHAN, LI_SHAN)
    with pytest.raises(IllegalMonk, match="U4"):
        handicapped(pair, A, 7)
