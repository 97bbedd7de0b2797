from fractions import Fraction

import pygame
import pytest

from dojo_fights.data import characters
from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.records import RECORDS
from dojo_fights.setup.editor.screen import EditorScene
from dojo_rules import HouseRule, Matchup, Side, parse_monk
from dojo_rules.campaign import Records
from dojo_rules.campaign.scoring import Outfit
from dojo_rules.unarmed.advice import moved_points, next_points
from tests.tours.builder import spend

TEMPLE = {each.name: each for each in characters.built_in()}
FIELD = [each.monk for each in TEMPLE.values()]

pytestmark = pytest.mark.usefixtures("fake_clipboard")


@pytest.fixture
def done():
    return []


@pytest.fixture
def edit(player, done):
    def open_editor(name=None, **options):
        player.app.push(EditorScene(player.app, TEMPLE.get(name), done.append, **options))
        return player.scene

    return open_editor


def settled(player, editor):
    player.until(lambda: editor.appraisal.counters, frame=1 / 60)
    return editor.appraisal


def test_points_stop_at_nought_and_at_twenty_and_nothing_is_saved(player, edit, done, home):
    editor = edit()
    player.tap("left")
    spend(player, 4, 2, 1, 5, 4, 9)
    player.tap("tab")
    assert [str(each.monk) for each in done] == ["4/2/1/5/4/3/1"]
    assert player.scene is editor
    assert not (home / "monks.json").exists()


def test_a_pad_alone_builds_and_names_him(player, edit, done):
    edit()
    player.button("a", "dpad_right", "dpad_right", "dpad_left", *["dpad_down"] * 6)
    player.button("dpad_left", "a")
    player.button("dpad_right", "a", "dpad_right", "a", "start", "start", "leftshoulder", "dpad_down", "a")
    assert (done[0].name, str(done[0].monk)) == ("Bc", "2/0/0/0/0/0/1")


def test_a_click_on_a_pip_fills_up_to_it(player, edit):
    editor = edit()
    row = editor.menu.rects[1]
    for x, points in ((row.x + 48 + 8 * 6, 7), (row.x + 48 + 8 * 6, 6), (row.x + 8, 5), (row.x + 40, 6)):
        player.click((x + 2, row.centery))
        assert editor.edited.monk.fsk == points


def test_chances_follow_the_build_and_the_house_rules(player, edit):
    editor = edit("Gao Feng", rivals=[TEMPLE["Jin Yao"]])
    assert round(editor.appraisal.chances[0], 2) == Fraction(73, 100)
    player.choose("House rules", "Read the Guard", "Done")
    player.tap("down", "left")
    guarded = Matchup(parse_monk("2/6/3/1/1/5"), TEMPLE["Jin Yao"].monk, [HouseRule.GUARD])
    assert editor.appraisal.chances == (guarded.win_chance(Side.A),)


def test_the_next_point_and_the_best_move_are_the_rules_own(player, edit):
    editor = edit("Li Shan")
    best = max(moved_points(editor.edited.monk, FIELD), key=lambda move: move.gain)
    assert settled(player, editor).best_gain == best
    player.tap(*["down"] * player.labels().index(best.to), "return")
    assert editor.edited.monk == best.monk
    player.tap("left")
    assert list(settled(player, editor).gains.values()) == next_points(editor.edited.monk, FIELD)


def test_who_beats_me(player, edit):
    editor = edit("Shen Long")
    player.choose("Who beats me?")
    player.until(lambda: player.scene.counter, frame=1 / 60)
    worst, win = editor.appraisal.counters[0]
    assert round(win, 3) == Fraction(824, 1000)
    player.tap("return")
    player.choose("Add to my rivals")
    assert (len(editor.edited.rivals), editor.appraisal.chances[0]) == (12, 1 - win)
    settled(player, editor)
    player.choose("Who beats me?")
    player.tap("return")
    player.choose("Take his stats")
    assert (editor.edited.monk.stats, editor.edited.character.name) == (worst.stats, "Shen Long")


def test_choosing_rivals_always_leaves_one(player, edit):
    editor = edit()
    player.choose("Rivals")
    player.tap("right", "g", "return", "right", "return", "escape")
    assert [rival.name for rival in editor.edited.rivals] == ["Master Pei", "Gao Feng"]


def test_copy_and_paste(player, edit, fake_clipboard):
    editor = edit("Li Shan")
    player.choose("Copy code")
    assert fake_clipboard[0] == "4/2/1/5/4/3/1 @rising-crane"
    fake_clipboard[0] = "Ζωή: sp 3, fsk 4, fstr 4, ksk 3, kstr 2, t 3\n"
    player.choose("Paste code", "Done")
    assert (editor.edited.character.name, str(editor.edited.monk)) == ("Ζωή", "3/4/4/3/2/3/1")


@pytest.mark.parametrize(("code", "cause"), [("9/9/9/0/0/0", "28 points"), ("1/1/1/1/1/1/1/2+", "Ev must be 5+")])
def test_an_unfit_code_is_refused(player, edit, code, cause):
    editor = edit("Li Shan")
    player.choose("Paste code")
    player.type(code)
    player.tap("return")
    assert cause in player.scene.complaint
    assert not editor.edited.changed


def test_changes_are_not_lost_without_a_question(player, edit):
    edit("Li Shan")
    player.tap("escape")
    assert player.screen_name == "TitleScene"
    editor = edit("Li Shan")
    player.choose("Name")
    player.type("Li")
    player.tap("return", "escape", "escape", "return")
    assert (player.scene, editor.edited.character.name) == (editor, "Li")
    player.tap("escape")
    player.choose("Discard changes")
    assert player.screen_name == "TitleScene"


def test_the_look_and_a_won_outfit(player, edit):
    editor = edit("Li Shan")
    player.choose("Look", "Order", "Face", "Body", "Skin", "Sash", "Outfit", "Done")
    own = editor.edited.character.look
    assert (own.brotherhood, own.face, own.ramp("skin"), own.ramp("sash")) == ("taj", "elder", "tan", "rose")
    assert own.body == "sage"
    rival = shipped().rivals[0]
    player.app.store[RECORDS].save(Records(outfits=(Outfit(rival.id, rival.name, rival.look),)))
    player.choose("Look", "Outfit")
    assert editor.edited.character.look == rival.look
    player.choose("Outfit")
    assert (editor.edited.character.look, editor.edited.monk) == (own, TEMPLE["Li Shan"].monk)


def test_closing_the_window_asks_about_unsaved_changes_and_closing_again_quits(player, edit):
    edit("Li Shan")
    player.tap("left")
    for answer in ("Stay", None):
        player.post(pygame.QUIT)
        player.step()
        assert player.app.running and "Discard changes" in player.labels()
        if answer:
            player.choose(answer)
    player.post(pygame.QUIT)
    player.step()
    assert not player.app.running
