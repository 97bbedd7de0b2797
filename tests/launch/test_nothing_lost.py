"""A full disk, a damaged entry or a crash costs the player nothing."""

import errno
import json
import os
import shutil

import pygame
import pytest

from dojo_fights.data.saved_monks import MONKS
from dojo_fights.launch import game
from dojo_fights.launch.entry_points import REPLAY_READERS
from dojo_fights.replays import replay_store
from dojo_fights.replays.files import load
from dojo_fights.system import crash
from dojo_fights.system.storage.store import Store
from dojo_rules.campaign import Campaign, DataError
from tests.bench.save_fuzz import continues, mutations
from tests.paths import SAMPLES
from tests.rules.campaign.runs import at, through_json


@pytest.fixture
def disk(monkeypatch):
    """It is full while it holds anything."""
    full, fsync = [True], os.fsync

    def write(file):
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(file)

    monkeypatch.setattr(os, "fsync", write)
    return full


@pytest.fixture
def importer(player, disk, tmp_path):
    (tmp_path / "list.txt").write_text("Ann: 4/2/1/5/4/3/1")
    player.drop(tmp_path / "list.txt")
    player.choose("Import 1 monk")
    return player


def saved_names(report=pytest.fail):
    return [each.name for each in Store(report)[MONKS].value]


def test_an_import_that_was_not_written_says_so_and_goes_with_any_later_save(importer, disk):
    told = " ".join(importer.app.notices.waiting)
    assert "1 monk could not be saved" in told and "joined" not in told and saved_names() == []
    disk.clear()
    importer.app.toggle_sound()
    assert saved_names() == ["Ann"]


def test_quitting_writes_what_is_pending(importer, disk, home):
    replay_store.keep(importer.app.store, load(SAMPLES / "replay-bout.json", REPLAY_READERS))
    disk.clear()
    importer.app.quit()
    assert not importer.app.running and saved_names() == ["Ann"] and len(list(home.glob("replays/*"))) == 1


def test_quitting_with_something_unsaved_warns_first(importer):
    for answer, running in (("Stay", True), ("Quit anyway", False)):
        importer.post(pygame.QUIT)
        importer.step()
        assert importer.app.running
        importer.choose(answer)
        assert importer.app.running == running


@pytest.fixture
def one_bad_monk(home):
    data = json.loads((SAMPLES / "monks.json").read_bytes())
    data["monks"][0]["face"] = "none"
    home.mkdir()
    (home / "monks.json").write_text(json.dumps(data))
    return [entry["name"] for entry in data["monks"]]


def test_one_bad_monk_costs_only_himself_and_can_be_got_back(home, dojo, one_bad_monk):
    (bad, *good), original, told = one_bad_monk, (home / "monks.json").read_bytes(), []
    aside = home / "monks.json.damaged-1"
    assert saved_names(told.append) == saved_names() == good and aside.read_bytes() == original
    assert all(words in told[0] for words in ("entry 1", bad, str(aside), "drop it"))
    shutil.copy(SAMPLES / "monks.json", aside)
    assert dojo("roster", aside, "--import").code == 0 and saved_names() == [*good, bad]


def test_the_mended_original_can_be_dropped_on_the_game(player, home, tmp_path):
    player.drop(shutil.copy(SAMPLES / "monks.json", tmp_path / "monks.json.damaged-1"))
    player.choose("Import 2 monks")
    assert len(saved_names()) == 2


def test_the_sound_monks_load_even_on_a_full_disk(home, one_bad_monk, disk):
    original = (home / "monks.json").read_bytes()
    assert saved_names([].append) == one_bad_monk[1:] and (home / "monks.json").read_bytes() == original


@pytest.mark.parametrize("phase", ["prepare", "bout", "reward"])
def test_a_campaign_that_has_forgotten_its_rivals_is_damaged(phase):
    data = through_json(at(phase).to_data())
    data["progress"]["visit"]["known"] = []
    with pytest.raises(DataError, match="not known"):
        Campaign.from_data(data)


def test_a_spoilt_visit_is_refused_or_plays_on(player):
    data = json.loads((SAMPLES / "campaign.json").read_bytes())
    results = [continues(player, "campaign", data, *each) for each in mutations(data, ("progress", "visit", "known"))]
    assert set(results) == {True, False}


@pytest.mark.parametrize(
    ("sample", "way"),
    [
        ("campaign.json", ["campaign"]),
        ("tournament.json", ["tournament", "Plain knockout"]),
        ("cup.json", ["tournament", "Summit Cup"]),
    ],
)
@pytest.mark.parametrize("left", [False, True])
def test_a_save_that_crashes_on_continue_is_set_aside_unless_it_was_left(player, home, sample, way, left):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / sample, home)

    def play(app):
        app.start_mode(way[0])
        player.choose(*way[1:], "Continue")
        if left:
            app.home()
            player.step()
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError) as crashed:
        game._run(player.app, play)
    kept = home / (sample if left else f"{sample}.damaged-1")
    assert list(home.glob(f"{sample}*")) == [kept]
    assert json.loads(kept.read_bytes())["version"] >= 1 and (str(kept) in crash.log(crashed.value)) != left
