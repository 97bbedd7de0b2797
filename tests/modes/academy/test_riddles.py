from dataclasses import replace

import pytest

from dojo_fights.data.lesson_progress import PROGRESS
from dojo_fights.fights.unarmed.reference.figures import fill
from dojo_fights.modes.academy.content import riddle_entries
from dojo_fights.modes.academy.riddles.screen import ANSWER, RiddleScene, task
from dojo_rules import Monk, RulesError, Side
from dojo_rules.unarmed.search import all_stats
from dojo_rules.unarmed.speed import Tier, tier
from tests.modes.academy.steps import build


def riddle_called(name):
    return next(entry.riddle for entry in riddle_entries() if entry.id == name)


@pytest.mark.parametrize("entry", riddle_entries(), ids=lambda entry: entry.id)
def test_a_riddle_can_be_solved_and_nothing_beats_its_par(entry):
    riddle = entry.riddle
    goal, _, par = riddle.marks
    assert max(map(riddle.score, riddle.answers())) == par
    assert riddle.score(riddle.start) < goal < par
    assert riddle.stars(riddle.best) == 3
    for text in (entry.story, entry.hint, entry.moral):
        assert "{" not in fill(text, riddle.matchups(riddle.start)[0])


def test_the_search_misses_no_answer():
    builds = [Monk(*stats) for stats in all_stats() if stats[0] in (3, 4, 5)]
    riddle = riddle_called("mountain")
    assert set(riddle.answers()) == {monk for monk in builds if not riddle.objection(monk)}
    assert sum(1 for _ in riddle_called("dragon").answers()) == 42_504


def test_many_riddles_turn_on_a_speed_tier():
    def tiers(monk, riddle):
        pairs = [(monk.sp, rival.sp) for rival in riddle.rivals]
        return [max(tier(*pair), Tier.FASTER) for pair in pairs + [pair[::-1] for pair in pairs]]

    riddles = [entry.riddle for entry in riddle_entries()]
    assert len({entry.id for entry in riddle_entries()}) == len(riddles) >= 20
    assert sum(tiers(each.start, each) != tiers(each.best, each) for each in riddles if each.moves) >= 10


def test_a_gauntlet_is_the_product_of_its_bouts():
    riddle = riddle_called("gauntlet")
    first, second, third = (matchup.win_chance(Side.A) for matchup in riddle.matchups(riddle.best))
    assert riddle.score(riddle.best) == first * second * third


@pytest.mark.parametrize(
    ("name", "change", "why"),
    [
        ("one-point", {"fsk": 0, "kstr": 6}, "No move is left"),
        ("mountain", {"sp": 3}, "Sp may not change"),
        ("beggar", {"t": 10}, "No point is in hand"),
        ("last-points", {"t": 2}, "must stay"),
        ("dragon", {"ev": 2}, "Ev may not change"),
    ],
)
def test_an_answer_outside_the_terms_earns_nothing(name, change, why):
    riddle = riddle_called(name)
    with pytest.raises(RulesError, match=why):
        riddle.stars(replace(riddle.start, **change))


def test_the_task_is_worded_from_the_terms():
    assert task(riddle_called("two-points")) == "Reach 65% against Gao Feng by moving two points."
    assert task(riddle_called("beggar")) == "Reach 33% against Master Pei by placing 9 points."


def test_stars_are_earned_on_screen_and_never_lost(player):
    def saved():
        return player.app.store[PROGRESS].reload().stars

    player.choose("Academy", "Riddles", "One small step")
    player.tap("return")
    assert saved() == {} and "not yet 50%" in player.scene.teacher.words
    build(player, Monk(4, 1, 1, 5, 4, 4))
    player.click(ANSWER.center)
    assert saved() == {"one-point": 2}
    player.button("y")
    build(player, Monk(4, 2, 0, 5, 5, 3))  # As good as the stored answer, though not the same.
    player.button("a")
    assert saved() == {"one-point": 3}
    player.tap("g")
    build(player, Monk(4, 1, 1, 5, 4, 4))
    player.tap("return")
    assert (player.scene.stars, saved()) == (2, {"one-point": 3})


def test_the_screen_keeps_to_the_terms_and_leads_on(player):
    player.choose("Academy", "Riddles", "One small step")
    scene = player.scene
    player.tap("right")
    assert scene.answer.monk == scene.riddle.start
    player.tap("left", "left")
    assert scene.answer.monk.sp == 3 and "No move is left" in scene.teacher.words
    player.tap("g", "tab")
    assert scene.teacher.words == scene.entry.hint
    build(player, scene.riddle.best)
    player.tap("return", "return")
    assert player.scene.entry.id == "two-points"
    player.tap("escape")
    assert player.screen_name == "RiddleListScene"


def test_all_that_master_pei_says_fits_his_three_lines(player):
    for entry in riddle_entries():
        scene = RiddleScene(player.app, entry, None)
        for words in (entry.story, entry.hint, f"★★★ The best! {entry.moral}"):
            scene._say(words)
            assert scene.teacher.fits, words
