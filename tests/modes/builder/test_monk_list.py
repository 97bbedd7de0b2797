import random
from dataclasses import replace

import pytest

from dojo_fights.data import saved_monks
from dojo_fights.data.monk_import.reader import read_bytes, read_file
from dojo_fights.data.saved_monks import MONKS
from dojo_fights.system.storage.store import Store
from tests import paths
from tests.tours.builder import spend, tour

LISTS = paths.MONK_LISTS

pytestmark = pytest.mark.usefixtures("fake_clipboard")


def on_disk():
    return [(each.name, str(each.monk)) for each in Store(pytest.fail)[MONKS].value]


def elsewhere(text):
    """Another copy of the game imports a list."""
    saved_monks.import_monks(Store(pytest.fail), read_bytes(text.encode()).characters)


def toughen_elsewhere():
    Store(pytest.fail)[MONKS].change(lambda own: (replace(own[0], monk=replace(own[0].monk, sp=0, t=7)),))


def name(player, text):
    player.type(text)
    player.tap("return")


@pytest.fixture
def with_ann(player):
    elsewhere("Ann: 4/2/1/5/4/3")
    player.choose("Builder")
    return player


def test_new_copy_rename_edit_delete(player):
    player.choose("Builder", "New")
    spend(player, 9, 1, 1, 4, 3, 1)
    player.choose("Name")
    name(player, "li  SHAN")
    assert player.scene.complaint == "Another monk has that name."
    name(player, "李")
    name(player, "The Swift")
    player.choose("Done", "Copy")
    assert on_disk() == [("li SHAN李", "9/1/1/4/3/1/1"), ("li SHAN李 2", "9/1/1/4/3/1/1")]
    player.choose("Rename")
    name(player, "Иван")
    player.tap("return")
    player.choose("Edit")
    player.tap("left", "down", "right", "tab", "up")
    player.choose("Delete", "Stay")
    assert len(on_disk()) == 2
    player.choose("Delete", "Delete")
    assert on_disk() == [("Иван", "8/2/1/4/3/1/1")]
    assert saved_monks.everyone(player.app.store)[0].epithet == "The Swift"


def test_a_temple_monk_is_only_ever_copied(player):
    player.choose("Builder", "Delete", "Rename", "Edit", "Done")
    assert on_disk() == [("Li Shan 2", "4/2/1/5/4/3/1")]


def test_a_trial_fight_leads_back(with_ann):
    with_ann.choose("Fight")
    with_ann.tap("return")
    with_ann.key("space")
    assert with_ann.fight().setup.a.name == "Ann"
    with_ann.choose("Builder")
    assert with_ann.screen_name == "MonkListScene"


def test_two_copies_keep_each_others_new_monks(with_ann):
    with_ann.choose("New")
    elsewhere("Novice: 1/1/1/1/1/14")
    with_ann.choose("Done", "Finish anyway")
    assert on_disk() == [("Ann", "4/2/1/5/4/3/1"), ("Novice", "1/1/1/1/1/14/1"), ("Novice 2", "0/0/0/0/0/0/1")]
    assert with_ann.scene.chosen.name == "Novice 2"


def test_when_two_copies_edit_one_monk_both_are_kept(with_ann):
    with_ann.choose("Edit")
    with_ann.tap("left", "down", "right")
    toughen_elsewhere()
    with_ann.choose("Done")
    assert on_disk() == [("Ann", "0/2/1/5/4/7/1"), ("Ann 2", "3/3/1/5/4/3/1")]


def test_a_monk_just_changed_elsewhere_is_not_deleted(with_ann):
    with_ann.choose("Delete")
    toughen_elsewhere()
    with_ann.choose("Delete")
    assert on_disk() == [("Ann", "0/2/1/5/4/7/1")]


def test_a_dropped_list_is_shown_before_it_is_imported(player):
    player.drop(LISTS / "cases" / "excel-europe.csv")
    assert [arrival.outcome for arrival in player.scene.plan] == ["already here", "already here", "new"]
    player.tap("escape")
    assert on_disk() == []
    player.drop(LISTS / "cases" / "excel-europe.csv")
    player.choose("Import 1 monk")
    assert (on_disk(), player.screen_name) == ([("Renée Müller", "2/8/2/0/0/7/1")], "TitleScene")


@pytest.mark.parametrize(("path", "count"), [("samples/many-faults.csv", 7), ("samples", 1), ("gone\udcff.csv", 1)])
def test_a_bad_drop_shows_every_fault_and_keeps_the_edit(with_ann, path, count):
    with_ann.choose("Edit")
    with_ann.tap("left")
    with_ann.drop(LISTS / path)
    assert len(with_ann.scene.problems) == count
    with_ann.choose("Close")
    assert (with_ann.scene.edited.monk.sp, len(on_disk())) == (3, 1)


def test_pasted_cells_and_export(with_ann, fake_clipboard, home):
    fake_clipboard[0] = "Name\tSp\tFsk\tFstr\tKsk\tKstr\tT\r\nAnn\t9\t1\t1\t4\t3\t1\r\n"
    with_ann.choose("Import", "Import 1 monk")
    assert with_ann.scene.chosen.name == "Ann 2"
    for kind in ("CSV with commas", "CSV with semicolons", "Workbook"):
        with_ann.choose("Export", kind, "Close")
    assert (home / "exports" / "monks-2.csv").read_text(encoding="utf-8-sig").startswith('"Name";"Sp";')
    for file in ("monks.csv", "monks-2.csv", "monks.xlsx"):
        assert tuple(read_file(home / "exports" / file).characters) == with_ann.scene.own


def test_a_folder_that_cannot_be_written_loses_nobody_in_this_run(player, home):
    home.write_text("not a folder")
    player.choose("Builder", "Copy", "Copy", "Export", "Workbook")
    assert any("cannot be saved" in notice for notice in player.app.notices.waiting)
    player.choose("Close")
    assert [each.name for each in player.scene.own] == ["Li Shan 2", "Li Shan 3"]


def test_the_tour_sees_every_screen(player):
    seen = {player.screen_name for _ in tour(player)}
    assert seen >= {
        f"{kind}Scene" for kind in ["MonkList", "Editor", "Wardrobe", "Rivals", "Counters", "Import", "Problems"]
    }


def random_input(player, seed, steps):
    """Random input, kept inside the builder. Returns the screens that it met."""
    dice, seen = random.Random(seed), set()
    keys = ["up", "down", "down", "left", "right", "right", "return", "return", "escape", "tab", "g", "h", "backspace"]
    for _ in range(steps):
        if player.screen_name in ("TitleScene", "FaceOffScene") or "MonkList" not in str(player.app.scenes):
            player.app.home()
            player.choose("Builder")
        roll = dice.random()
        if roll < 0.6:
            player.tap(dice.choice(keys))
        elif roll < 0.95:
            player.click((dice.randrange(640), dice.randrange(360)))
        elif roll < 0.99:
            player.type(dice.choice(["سلام", "李", " ", "4/2/1/5/4/3", "W" * 30, "\u0301"]))
        else:
            player.drop(dice.choice(sorted(LISTS.glob("*/*.csv"))))
        seen.add(player.screen_name)
    return seen


def test_random_input_leaves_a_sound_file(player):
    assert {"EditorScene", "ImportScene"} <= random_input(player, seed=1, steps=500)
    assert [name for name, _ in on_disk()] == [each.name for each in player.app.store[MONKS].value]
