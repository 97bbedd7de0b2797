"""The three ways to bring a map into the game, the `dojo arena` command, and maps that break later."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from dojo_fights.arena import catalogue
from dojo_fights.arena.fallback import FallbackArena
from dojo_fights.setup.arena_choice import arena_setting, chosen_arena
from dojo_fights.stage.stage import arena
from dojo_fights.system.paths import LEVELS
from dojo_fights.system.storage.store import Store
from tests.arena.rasterizer import our_picture, wrong_pixels
from tests.arena.tmx import CASES, places, tiled_map, write
from tests.player import Player
from tests.tours.arenas import tour

TEAL = (0, 96, 96)
POND = tiled_map(places((200, 270), (440, 270)), size=(40, 23), backgroundcolor="#006060")


@pytest.fixture
def pond(tmp_path):
    return write(tmp_path, POND, "maps/pond.tmx")


def backdrop(player):
    player.wait(0.3)
    return tuple(player.app.screen.get_at((20, 200)))[:3]


def fight_is_in_the_pond(player):
    player.tap("return")
    player.await_turn()
    return backdrop(player) == TEAL


def test_a_dropped_map_is_previewed_and_fought_in_to_the_end(player, pond):
    player.drop(pond)
    assert (player.screen_name, backdrop(player)) == ("ArenaPreview", TEAL)
    player.choose("Quick fight")
    assert fight_is_in_the_pond(player)
    assert player.fight().match.bouts


def test_a_dropped_map_is_still_offered_after_a_restart(player, pond):
    player.drop(pond)
    player.button("dpad_right", "dpad_right", "a")
    assert player.screen_name == "TitleScene"
    again = Player()
    assert arena_setting(again.app).value() == "pond"
    again.choose("Versus")
    again.tap("f")
    assert fight_is_in_the_pond(again)


def test_backing_out_of_the_preview_changes_nothing(player, pond):
    player.drop(pond)
    player.drop(pond)
    player.tap("escape")
    assert (player.screen_name, chosen_arena(player.app)) == ("TitleScene", "dojo")
    assert catalogue.own_names(player.app.store) == []


def test_a_map_dropped_on_a_fight_pauses_it_and_cannot_abandon_it(player, pond):
    player.choose("Quick fight")
    player.tap("return")
    player.await_turn()
    fight = player.scene
    player.drop(pond)
    assert player.labels() == ["Use it", "Adjust", "Reload", "Back"]
    player.choose("Use it")
    assert player.app.scenes[-2] is fight


def test_the_preview_follows_the_file_as_it_is_mended(player, pond):
    pond.write_text(POND.replace("orthogonal", "isometric"))
    player.drop(pond)
    assert "Orientation to Orthogonal" in player.scene.shown
    assert player.labels() == ["Reload", "Back"]
    pond.write_text(POND)
    assert backdrop(player) == TEAL


def test_maps_in_the_players_folder_are_offered_in_the_terms(player, home):
    for name in ("pond.tmx", "more/Bridge.TMX", "._pond.tmx", "notes.txt"):
        write(home / "arenas", POND, name)
    player.choose("Quick fight")
    player.tap("h")
    offered = []
    for _ in range(5):
        player.choose("Arena")
        offered.append(player.scene.menu.items[player.labels().index("Arena")].value())
    assert offered == ["Bridge", "pond", "The Dojo", "Bridge", "pond"]
    player.tap("escape")
    assert fight_is_in_the_pond(player)


@pytest.mark.parametrize(("harm", "cause"), [(Path.unlink, "missing"), (lambda path: path.write_text("<"), "XML")])
def test_a_chosen_map_that_breaks_gives_way_to_the_dojo(player, pond, harm, cause):
    player.drop(pond)
    player.choose("Quick fight")
    harm(pond)
    player.tap("return")
    (notice,) = player.app.notices.waiting
    assert notice.startswith("Back to the Dojo. pond.tmx") and cause in notice
    player.await_turn()
    assert (backdrop(player) != TEAL, player.app.settings.arena) == (True, "dojo")


@pytest.mark.parametrize(
    "name", ["", "pond@00000000", "../levels/wang", str(LEVELS / "wang.tmx"), "\0\ud800", "W" * 9999]
)
def test_any_name_from_a_file_gives_an_arena(screen, name):
    place = arena(name)
    assert isinstance(place, FallbackArena)
    assert place.message.endswith("so this is the Dojo.")
    place.draw_front(screen, 0)


def test_a_name_finds_its_map_in_a_later_run_and_hides_the_path(home):
    name = catalogue.name_of(write(home / "arenas", POND, "pond.tmx"))
    assert "/" not in name
    script = f"from dojo_fights.stage.stage import arena; print(arena({name!r}).left)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "(200, 270)"


def test_the_sample_list_of_maps_opens_whole(home):
    home.mkdir()
    shutil.copy(CASES.parent.parent / "samples" / "arenas.json", home)
    assert Store(pytest.fail)[catalogue.REMEMBERED].value.paths == ("/maps/pond.tmx", "C:\\Maps\\Old Bridge.tmx")


def test_play_starts_in_the_given_map(dojo, player, pond, monkeypatch):
    monkeypatch.setattr("dojo_fights.launch.game.launch", lambda _, first: first(player.app))
    assert dojo("play", "--arena", pond).code == 0
    player.tap("escape")
    player.choose("Quick fight")
    assert fight_is_in_the_pond(player)


@pytest.mark.parametrize("command", [["arena"], ["play", "--arena"]])
def test_a_command_refuses_a_bad_map_in_one_line(dojo, command):
    result = dojo(*command, CASES / "bad_gid.tmx")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert result.err.startswith("dojo: bad_gid.tmx: tile 99")


def test_arena_draws_without_a_display_and_warns_of_missing_places(tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "PYGAME" not in name}
    command = [sys.executable, "-m", "dojo_fights", "arena", CASES / "flips.tmx", "--png", tmp_path / "out.png"]
    result = subprocess.run(command, env=bare | {"SDL_VIDEODRIVER": "none"}, capture_output=True, text=True, check=True)
    assert result.stdout.startswith("flips.tmx: 4x4 tiles of 16x16, 1 layer")
    assert result.stderr.count("dojo: warning: flips.tmx: there is no place") == 2
    with Image.open(tmp_path / "out.png") as drawn, Image.open(CASES / "expected" / "flips.png") as expected:
        assert wrong_pixels(drawn, expected) == 0


def test_arena_says_when_it_cannot_write_the_picture(dojo, tmp_path):
    result = dojo("arena", CASES / "csv.tmx", "--png", tmp_path / "nowhere" / "out.png")
    assert (result.code, "out.png cannot be written" in result.err) == (2, True)


def test_the_template_is_copied_with_its_tilesets_and_overwrites_nothing(dojo, tmp_path):
    result = dojo("arena", "--template", tmp_path / "pond")
    copy = tmp_path / "pond" / "pond.tmx"
    assert (result.code, result.err, "assets" in copy.read_text()) == (0, "", False)
    assert wrong_pixels(our_picture(copy), our_picture(LEVELS / "template.tmx")) == 0
    copy.write_text("mine")
    assert (dojo("arena", "--template", tmp_path / "pond").code, copy.read_text()) == (2, "mine")


def test_a_level_copied_away_from_its_tilesets_still_finds_them(tmp_path):
    copy = Path(shutil.copy(LEVELS / "template.tmx", tmp_path))
    assert wrong_pixels(our_picture(copy), our_picture(LEVELS / "template.tmx")) == 0


def test_the_tour_ends_at_the_title(player):
    assert len(list(tour(player))) == 9
    assert player.screen_name == "TitleScene"
