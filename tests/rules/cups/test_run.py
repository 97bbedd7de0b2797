from dataclasses import replace
from itertools import pairwise

import pytest

from dojo_fights.data import cup_content
from dojo_rules import HouseRule, Matchup, RulesError, Side
from dojo_rules.cups.cup import CupProgress, MatchScore, draw_cup
from dojo_rules.cups.run import CupRun
from dojo_rules.cups.shelf import BEST_RUNS, Finish, RunRecord, Shelf
from dojo_rules.plain import from_plain, to_plain
from dojo_rules.tournaments.tournament import wins_needed
from dojo_rules.unarmed.advice import points_moved, with_point
from tests.rules.cups.bots import Careless, Expert, play

CUPS = VILLAGE, CITY, SUMMIT = [named.cup for named in cup_content.shipped()]
ROSTER = cup_content.roster()


def drawn(cup=VILLAGE, seed=1, rules=(), monk=0):
    return draw_cup(cup, ROSTER[monk], ROSTER, seed, rules)


def scripted(results, progress=None):
    """A run in which your matches go as a string of W and L says."""
    run = CupRun(progress or drawn())
    for result in results:
        while not run.your_turn:
            run.decide_next()
        left = not run.next_tie or run.next_tie.side_of(run.progress.you) is Side.A
        wins = wins_needed(run.corner.best_of)
        score = MatchScore(wins, 0) if left == (result == "W") else MatchScore(0, wins)
        now = run.progress
        run = CupRun(replace(now, scores=(*now.scores, score), builds=(*now.builds, run.build), build=None))
    return run


@pytest.mark.parametrize(
    ("results", "finish", "stars"),
    [
        ("LL", Finish.SEVENTH, 0),
        ("WLL", Finish.FIFTH, 0),
        ("LWWL", Finish.FOURTH, 0),
        ("WWLL", Finish.THIRD, 0),
        ("WWLWL", Finish.FINALIST, 0),
        ("WWWLL", Finish.FINALIST, 0),
        ("WWWWLL", Finish.CHALLENGER, 0),
        ("WWWLWL", Finish.CHALLENGER, 0),
        ("WWWWLW", Finish.CHAMPION, 2),
        ("LWWWWWWW", Finish.CHAMPION, 2),
        ("WWWWW", Finish.CHAMPION, 3),
    ],
)
def test_a_run_ends_at_the_second_defeat_or_with_the_champions(results, finish, stars):
    assert not scripted(results[:-1]).over
    record = RunRecord.of(scripted(results))
    assert (record.finish, record.stars) == (finish, stars)


@pytest.mark.parametrize("named", cup_content.shipped(), ids=lambda named: named.cup.id)
@pytest.mark.parametrize("results", ["WWWWW", "LWWWWWWW", "WLWWWWWW", "WWLWWWW"])
def test_each_round_of_a_run_has_its_own_arena(named, results):
    run = scripted(results, drawn(named.cup))
    arenas = [named.arena(run.bracket, match.tie) for match in run.fought]
    assert len(set(arenas)) == len(arenas) - ("L" in results)  # The decider stays where the grand final was.


@pytest.mark.parametrize(
    ("results", "wins"), [("", 5), ("WWW", 2), ("L", 7), ("WWL", 4), ("WWLW", 3), ("WWWL", 2), ("WWWWL", 1)]
)
def test_the_wins_to_go_are_those_that_take_the_cup(results, wins):
    run = scripted(results)
    while not run.your_turn:
        run.decide_next()
    assert run.wins_to_go == wins
    assert scripted("W" * wins, run.progress).won


def test_classics_extra_moves_do_not_make_the_star_easier():
    runs = [CupRun(drawn(SUMMIT, rules=rules)) for rules in ((), [HouseRule.CHI])]
    assert [(run.purse, run.thrift) for run in runs] == [(24, 8), (18, 2)]


def test_moves_come_out_of_one_purse_and_stay_made():
    run = CupRun(drawn(replace(VILLAGE, purse=3, corner=2)))
    one = with_point(run.build, "T", "Sp")
    two = with_point(one, "T", "Sp")
    with pytest.raises(RulesError, match="takes 3 moves, and you may make 2"):
        run.rebuild(with_point(two, "T", "Sp"))
    with pytest.raises(RulesError, match="only moves points"):
        run.rebuild(replace(run.build, sp=3))
    run.rebuild(two)
    run = scripted("W", run.progress)
    while not run.your_turn:
        run.decide_next()
    assert (run.purse, run.corner.moves, run.build, run.you.monk) == (1, 1, two, ROSTER[0].monk)


def test_no_point_moves_once_the_match_has_begun():
    run = CupRun(drawn())
    match, _ = run.fight()
    side, prompt = next(iter(match.prompts.items()))
    match.answer(side, prompt.keys[0])
    with pytest.raises(RulesError, match="only in the corner"):
        run.rebuild(run.build)


@pytest.mark.parametrize(("cup", "moves"), [(VILLAGE, 0), (CITY, 1), (SUMMIT, 2)])
def test_rivals_adapt_to_your_last_build_and_not_to_your_next(cup, moves):
    run = CupRun(drawn(cup))
    corner = run.corner
    assert points_moved(corner.rival.monk, corner.rival_build) == moves
    unadapted = Matchup(run.build, corner.rival.monk).win_chance(Side.A)
    assert (corner.matchup(run.build).win_chance(Side.A) < unadapted) == bool(moves)
    run.rebuild(with_point(run.build, "T", "Ksk"))
    assert CupRun(run.progress).corner.rival_build == corner.rival_build


@pytest.mark.parametrize("rules", [(), (HouseRule.CHI,)])
def test_a_run_goes_on_the_same_from_any_save(rules):
    saves = []
    whole = play(drawn(SUMMIT, 3, rules), Expert(), saves.append)
    assert all(build.unspent == 0 and build.art == whole.you.monk.art for build in whole.progress.builds)
    for save, following in pairwise(saves):
        run = CupRun(from_plain(CupProgress, to_plain(save), "cup"))
        if not run.your_turn:
            run.decide_next()
            assert run.progress == following
        elif following.choices:
            match, seats = run.fight()
            for key in following.choices[len(match.choices) :]:
                side, prompt = next(iter(match.prompts.items()))
                assert seats[side].answer(prompt) in (None, key)
                match.answer(side, key)
            assert run.progress == following


def test_the_corner_is_worth_more_than_luck():
    careless, expert = (sum(play(drawn(seed=seed), bot).won for seed in range(20)) for bot in (Careless(), Expert()))
    assert careless <= 6 and expert >= 11


def test_the_shelf_keeps_each_monks_best_cup_and_opens_the_next():
    lost, won, better = (RunRecord.of(scripted(results)) for results in ("WWWWLL", "WWWWLW", "WWWWW"))
    assert [Shelf().after(lost).is_open(cup, CUPS) for cup in CUPS] == [True, False, False]
    shelf = Shelf().after(won).after(better).after(won).after(lost)
    assert [shelf.is_open(cup, CUPS) for cup in CUPS] == [True, True, False]
    assert (shelf.trophies, shelf.best_runs("village", False)) == ((better,), [better, won, lost])
    assert shelf.trophy("village", True, "Li Shan") is shelf.trophy("village", False, "Da Fu") is None
    for seed in range(9):
        shelf = shelf.after(replace(won, seed=seed))
    assert (len(shelf.best), shelf.best_runs("village", False)[0]) == (BEST_RUNS, better)


def test_only_the_first_run_of_a_day_counts_and_it_wins_no_trophy():
    won, better = (RunRecord.of(scripted(results)) for results in ("WWWWLW", "WWWWW"))
    shelf = Shelf().after(won, "2026-12-26").after(better, "2026-12-26")
    assert (shelf.of_day("2026-12-26", False), shelf.trophies, shelf.best) == (won, (), ())
