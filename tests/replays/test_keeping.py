import shutil
from dataclasses import replace

import pytest

from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.replays import replay_store
from dojo_fights.replays.tally import TALLY, DiceTally, Faces
from dojo_fights.system.storage.store import Store
from tests.modes.academy.steps import take_lesson
from tests.modes.party import steps
from tests.player import Player
from tests.replays.samples import BOUT, load, record
from tests.staged import KO, stage_fight


def kept(store):
    return len(replay_store.entries(store)), store[TALLY].reload().matches


def test_a_finished_match_is_kept_and_each_die_goes_to_its_roller(player):
    # The player hits with 2 and wounds with 3; the AI evades with 5, then hits with 4 and wounds with 6.
    fight = stage_fight(player, [2, 3, 5, 4, 6, 1], humans="a")
    player.tap("g")
    assert kept(player.app.store) == (0, 0)
    player.reach("ResultScene")
    player.wait(2, frame=1)
    (entry,) = replay_store.entries(player.app.store)
    assert entry.path.parent == player.app.store.folder / "replays" and "li-shan-v-bo-tan" in entry.path.name
    assert load(entry.path).bouts[0].events == fight.match.bouts[0].events
    assert Store(print)[TALLY].value == DiceTally(1, (Faces(player=(1, 1, 1, 0, 0, 0), ai=(0, 0, 0, 1, 1, 1)),))


@pytest.mark.parametrize("decided", [False, True])
def test_a_tournament_match_that_is_left_and_resumed_counts_once(player, decided):
    player.choose("Tournament", "Plain knockout")
    player.tap("return")
    player.until(lambda: player.scene.menu)
    player.tap("return")
    player.await_turn()
    steps.strike(player)
    while decided and player.scene.match.winner is None:
        steps.strike(player) if player.scene.asked else player.app.update(1.0)
    assert kept(player.app.store) == (decided, decided)

    player = Player()
    player.choose("Tournament", "Plain knockout")
    while not isinstance(player.scene, FightScene):
        player.tap("return")
        player.step(0.5)
    match = steps.fight(player).match
    replays = [load(entry.path) for entry in replay_store.entries(player.app.store)]
    assert [replay.card.title for replay in replays].count("Quarter-final") == 1
    assert kept(player.app.store) == (1 + decided,) * 2  # After a decided match, the next one came up.
    assert [bout.events for bout in replays[0].bouts] == [bout.events for bout in match.bouts]


def test_a_decided_match_that_is_shown_again_is_not_kept_again(player):
    fight = stage_fight(player, KO, humans="")
    player.app.replace(FightScene(player.app, fight.setup, fight.match, fight.seats, lambda _: player.app.home()))
    player.reach("TitleScene")
    assert kept(player.app.store) == (1, 1)


def test_the_staged_dice_of_a_lesson_are_not_counted(player):
    player.choose("Academy", "Lessons")
    player.tap("down", "return")
    assert len(list(take_lesson(player))) > 3
    assert kept(player.app.store) == (0, 0)


def test_only_recent_matches_make_way(monkeypatch):
    monkeypatch.setattr(replay_store, "MOST_RECENT", 3)
    store = Store(pytest.fail)
    replay_store.keep(store, record(1))
    replay_store.set_favourite(replay_store.entries(store)[0], record(1), True)
    shutil.copy(BOUT, replay_store.folder(store) / "recent-from a friend.json")
    for strikes in range(5, 10):
        replay_store.keep(store, record(strikes))
    lengths = {len(load(entry.path).summary()["strikes"]): entry.favourite for entry in replay_store.entries(store)}
    assert lengths == {9: False, 8: False, 7: False, 4: True, 1: True}
    assert store[TALLY].value.matches == 6


@pytest.mark.parametrize(("name", "slug"), [("../../x", "x"), ("李小龍", "monk"), ('Zoë: "CON"?', "zoe-con")])
def test_a_name_cannot_choose_where_its_file_goes(name, slug):
    store = Store(pytest.fail)
    replay_store.keep(store, record(name=name))
    (entry,) = replay_store.entries(store)
    assert f"-{slug}-v-bo-tan-" in entry.path.name and load(entry.path).setup.a.name == name


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(home):
    home.mkdir()
    (home / "replays").write_text("in the way")
    complaints = []
    replay_store.keep(store := Store(complaints.append), record())
    assert len(complaints) == 1 and "The replay cannot be kept" in complaints[0] and kept(store) == (0, 1)


def test_the_bouts_of_a_long_run_clear_away_no_match(monkeypatch):
    monkeypatch.setattr(replay_store, "MOST_RECENT", 2)
    store = Store(pytest.fail)
    for name in ("First", "Second"):
        replay_store.keep(store, record(name=name))
    for number in range(4):
        bout = record(name=f"Bout {number}")
        replay_store.keep(store, replace(bout, setup=replace(bout.setup, in_a_run=True)))
    entries = replay_store.entries(store)
    assert [load(entry.path).setup.a.name for entry in entries] == ["Bout 3", "Bout 2", "Second", "First"]
    assert not any(entry.favourite for entry in entries)
