import json
import shutil
from datetime import date

import pytest

from dojo_fights.data import cup_content
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.modes.tournament import mode
from dojo_fights.modes.tournament.saves import CUP, DAILY_CUP, SHELF
from dojo_rules import HouseRule, Side
from dojo_rules.cups.cup import draw_cup
from dojo_rules.cups.run import CupRun
from tests.modes.party import steps
from tests.modes.tournament.steps import CupPlayer
from tests.paths import SAMPLES
from tests.player import Player
from tests.rules.cups.bots import Careless, Expert, play
from tests.rules.cups.test_run import scripted
from tests.tours.cups import first_run, resume


def enter_the_corner(player):
    player.choose("Tournament", "Village Cup")
    player.tap("return")
    player.wait(0.5)
    player.tap("return")
    player.choose("To the corner")


@pytest.mark.parametrize("rules", [(), (HouseRule.CHI,)])
def test_a_whole_cup_is_won_through_the_screens_and_opens_the_next(player, rules):
    player.choose("Tournament", "City Cup")
    assert (player.screen_name, list(player.app.notices.waiting)) == ("CupMenuScene", ["Win the Village Cup first."])
    saves = first_run(True, rules=rules)
    player.app.change_settings(rules=rules)
    player.app.next_seed = saves[0].seed
    player.choose("Village Cup")
    player.tap("return")
    playing = CupPlayer(player, Expert())
    run = playing.play()
    assert run.progress == saves[-1]
    assert playing.screens[0] == "ChampionScene" and playing.screens[-1] == "CeremonyScene"
    assert [match.matchup.a for _, match in playing.setups] == list(run.progress.builds)
    assert all(setup.a.monk.unspent == setup.b.monk.unspent == 0 for setup, _ in playing.setups)
    assert (playing.setups[-1][0].b.name, playing.setups[-1][0].arena) == ("Auntie Gu", "village")
    later = Player()
    assert later.app.store[CUP].value is None
    assert later.app.store[SHELF].value.trophy("village", bool(rules), "Li Shan").seed == run.progress.seed
    player.choose("City Cup")
    assert player.app.store[CUP].value.cup.id == "city"


def test_a_lost_run_has_no_ceremony_and_can_be_played_again_at_once(player):
    lost = first_run(False)[-1]
    resume(player, lost)
    assert (player.screen_name, player.app.store[SHELF].value.trophies) == ("CupSummaryScene", ())
    player.choose("Play again")
    again = player.scene.run
    assert (again.you.name, again.lives, again.progress.seed != lost.seed) == ("Li Shan", 2, True)


def test_the_corner_is_saved_and_leaves_your_saved_monk_alone(player):
    steps.save_monks(player, ["Mine"])
    mine = player.app.store[MONKS].value
    enter_the_corner(player)
    player.tap(*["return", "up", "up", "return", "down", "down"] * 2)
    later = Player()
    later.choose("Tournament", "Village Cup", "Continue")
    assert (later.scene.run.you.name, str(later.scene.run.build)) == ("Mine", "2/2/1/5/4/5/1")
    assert later.app.store[MONKS].value == mine
    player.tap("g")
    assert CupRun(player.app.store[CUP].value).build == mine[0].monk


def test_a_match_that_was_left_is_resumed_and_not_begun_again(player):
    enter_the_corner(player)
    player.choose("Fight")
    steps.rush(player, lambda: steps.in_a_fight(player) and player.scene.asked)
    steps.strike(player)
    later = Player()
    later.choose("Tournament", "Village Cup", "Continue", "Resume")
    steps.rush(later, lambda: steps.in_a_fight(later))
    so_far = player.scene.match.events
    assert later.scene.match.events[: len(so_far)] == so_far


def test_the_cup_of_the_day_is_the_same_for_everyone_and_copies_as_one_line(player, monkeypatch, fake_clipboard):
    monkeypatch.setattr(mode, "today", lambda: date(2026, 12, 26))
    player.app.change_settings(rules=(HouseRule.SPEED_DEFENDS,))
    player.choose("Tournament", "Cup of the day", "Enter the cup")
    begun = player.app.store[DAILY_CUP].value
    assert begun == cup_content.cup_of_the_day(date(2026, 12, 26), False)
    assert (begun.seed, begun.rules) == (261226, ())
    player.app.home()
    player.choose("Tournament", "Cup of the day")
    assert player.labels() == ["Continue", "Back"]
    player.choose("Continue")
    run = CupPlayer(player, Careless()).play()
    player.choose("Copy result")
    results = "".join("LW"[match.is_win] for match in run.fought)
    assert fake_clipboard[0].startswith(f"Dojo Fights 2026-12-26 · Classic · {run.you.name} · ")
    assert fake_clipboard[0].endswith(f" · {results} · 20 moves left")
    player.choose("Cups", "Cup of the day")
    assert player.labels() == ["Copy result", "Practise", "Back"]


def test_the_releases_tournament_is_offered_first(home):
    home.mkdir()
    shutil.copy(SAMPLES / "tournament.json", home)
    player = Player()
    player.choose("Tournament")
    player.tap("return", "return")
    assert len(player.scene.run.progress.scores) == len(
        json.loads((SAMPLES / "tournament.json").read_bytes())["scores"]
    )


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"you": 8}, "not in the draw"),
        ({"builds": []}, "has no build"),
        ({"build": "19/0/0/0/0/0/1"}, "you may make 5"),
        ({"choices": ["bite"]}, "not on offer"),
        ({"scores": [{"a": 2, "b": 0}]}, "does not end a best of 7"),
        ({"day": "26/12/2026"}, "must be written as 2026-12-26"),
    ],
)
def test_an_impossible_save_is_refused_with_the_reason(change, complaint):
    saves, roster = [], cup_content.roster()
    play(draw_cup(cup_content.shipped()[0].cup, roster[0], roster, 1), Careless(), saves.append)
    second_match = next(save for save in saves if save.builds and save.choices)
    with pytest.raises(ValueError, match=complaint):
        CUP.check({**CUP.write(second_match), **change})


@pytest.mark.parametrize(("you_win", "music"), [(True, "ceremony"), (False, "menu")])
def test_in_the_plain_knockout_only_your_own_win_is_celebrated(player, you_win, music):
    player.choose("Tournament", "Plain knockout")
    player.tap("return")
    run = player.scene.run
    (you,) = run.players
    while tie := run.next_tie:
        side = tie.side_of(you) or Side.A
        run.record_at_table(tie, {side: 2 * you_win, side.other: 2 * (not you_win)})
    player.scene.offer_next()
    player.choose("Ceremony")
    assert (player.screen_name, player.scene.music) == ("CeremonyScene", music)


def test_the_corner_works_by_pad_and_mouse_and_stops_at_its_limit(player):
    enter_the_corner(player)
    run, rows = player.app.scenes[-2].run, player.scene.menu.rects
    player.button("a", "dpad_down", "a")
    assert str(run.build) == "3/3/1/5/4/3/1"
    for _ in range(5):
        player.click(rows[3].center)
        player.click(rows[5].center)
    assert str(run.build) == "3/3/1/1/4/7/1"


def test_the_other_style_cannot_be_used_to_begin_the_days_run_again(player):
    player.choose("Tournament", "Cup of the day", "Enter the cup")
    player.app.home()
    player.choose("Tournament")
    player.tap("g")
    assert [player.labels()[place] for place in player.scene.under_way] == ["Cup of the day"]
    player.choose("Cup of the day")
    assert (player.labels(), player.scene.message) == (["Continue", "Back"], "Finish today's Classic run first.")


def test_choosing_another_cup_says_that_the_saved_run_is_given_up(player):
    roster = cup_content.roster()
    player.app.store[CUP].save(draw_cup(cup_content.named("city").cup, roster[0], roster, 1))
    player.choose("Tournament", "Village Cup")
    assert player.labels() == ["Continue", "Give it up for the Village Cup", "Back"]


def test_the_corner_says_how_far_the_cup_is_and_back_from_its_ceremony_shows_the_stars(player):
    enter_the_corner(player)
    assert player.scene.hint == "Move up to 5 points now, or save them: the cup is 5 wins away."
    resume(player, scripted("WWWWW").progress)
    player.until(player.scene.controls)
    player.tap("escape")
    assert player.screen_name == "CupSummaryScene"


def test_a_beaten_finalist_is_not_told_that_he_is_out_already(player):
    resume(player, scripted("WWWLL").progress)
    assert player.scene.last_words == cup_content.named("village").words.close
