"""Moving the view and the fighters in the preview, and JSON maps wherever a map can be given."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dojo_fights.arena import catalogue
from dojo_fights.arena.staging import Staging
from dojo_fights.launch.dropped import kind_of
from dojo_fights.stage.stage import arena
from tests.arena.tmx import places
from tests.paths import CASES

FOUND = Staging(1000, 448, 108, 235, 405, 276, 80)


@pytest.fixture
def maps(tmp_path):
    return shutil.copytree(CASES / "more-maps", tmp_path / "maps")


@pytest.fixture
def level(maps):
    return maps / "empty-view.tmx"


def raise_the_monks(player, level):
    player.drop(level)
    player.choose("Adjust", "Monks")
    player.tap("up", "up", "right", "return")
    player.choose("Keep")


def test_what_is_kept_holds_in_a_fight_and_in_a_later_run_and_the_map_is_untouched(player, level):
    before = {path: path.read_bytes() for path in level.parent.glob("*.*")}
    raise_the_monks(player, level)
    assert (player.scene.shown.left, player.scene.shown.warnings) == ((239, 274), [])
    player.choose("Quick fight")
    player.tap("return")
    player.await_turn()
    assert player.scene.director.stage.arena.right == (409, 274)
    # As a replay finds its arena: by the name alone.
    script = f"from dojo_fights.stage.stage import arena; print(arena({catalogue.name_of(level)!r}).left)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip().endswith("(239, 274)")
    assert {path: path.read_bytes() for path in level.parent.glob("*.*")} == before


def test_a_pad_moves_the_view_and_the_picture_follows(player, level):
    player.drop(level)
    player.choose("Adjust")
    player.wait(0.5)
    assert player.app.screen.get_at((30, 270))[:3] == (0, 0, 0)
    player.button("a", "dpad_down", "dpad_down", "dpad_left", "a")
    assert player.scene.staging == replace(FOUND, x=440, y=116)
    assert player.app.screen.get_at((30, 270))[:3] != (0, 0, 0)


def test_the_mouse_uses_the_arrows_and_the_overview(player, level):
    player.drop(level)
    player.choose("Adjust", "Zoom")
    player.click((12, 174))
    assert (player.scene.staging.zoom, player.scene.staging.y + 276) == (0.5, 192)
    player.click((545, 12))
    assert player.scene.staging.view.collidepoint(64, 64)


def test_leaving_asks_and_keeps_nothing(player, level):
    player.drop(level)
    player.choose("Adjust", "Spacing")
    player.tap("right", "down", "escape")
    assert player.scene.staging == replace(FOUND, left=231, right=409, room=72)
    player.tap("escape")
    player.choose("Leave")
    assert player.scene.shown.staging == FOUND


def test_reset_forgets_it(player, level, home):
    raise_the_monks(player, level)
    player.choose("Adjust", "Reset", "Keep")
    assert (player.scene.shown.staging, json.loads((home / "arenas.json").read_text())["adjusted"]) == (FOUND, {})


def test_painting_keeps_it_but_new_places_in_the_map_win(player, level, dojo):
    raise_the_monks(player, level)
    level.write_text(level.read_text().replace("3,3,3", "1,1,1"))
    assert "(239, 274) and (409, 274) on the screen, as you adjusted" in dojo("arena", level).out
    level.write_text(level.read_text().replace("</map>", places((600, 384), (800, 384)) + "</map>"))
    assert arena(catalogue.name_of(level)).left == (220, 276)


def test_it_holds_for_this_run_if_nothing_can_be_saved(player, level, home):
    home.write_text("not a folder")
    raise_the_monks(player, level)
    assert arena(catalogue.name_of(level)).left == (239, 274)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from("pwsz"), st.integers(-700, 700), st.integers(-700, 700)), max_size=8))
def test_no_move_takes_the_fighters_off_the_screen_or_the_map(moves):
    staging, area = FOUND, pygame.Rect(-64, 0, 1536, 1024)
    for kind, x, y in moves:
        moved = {"w": staging.walked(x, y), "s": staging.spaced(x, y), "z": staging.zoomed(1 if x > 0 else -1)}
        staging = moved[kind].panned(0, 0, area) if kind in moved else staging.panned(x, y, area)
    assert 60 <= staging.left <= staging.right - 120 <= 460 and 150 <= staging.feet <= 292
    assert staging.view.colliderect(area)


def test_a_dropped_json_map_opens_as_a_map(player, maps):
    player.drop(maps / "dropped-map.json")
    assert player.scene.shown.summary.startswith("8x5 tiles")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cut-off.json", b'{"height": 5, "layers":\n['),
        ("large.json", b'{"layers": [' + b" " * 2**22 + b"]}"),
        ("wide.JSON", '{"tilesets": []}'.encode("utf-16")),
        ("old.xml", b'<?xml version="1.0"?><map version="1.0">'),
        ("tiles.json", b'{"name": "tiles", "type": "tileset"}'),
        ("tiles.tsx", b"<tileset/>"),
    ],
    ids=range(6),
)
def test_whatever_is_tileds_goes_to_the_preview(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert kind_of(tmp_path / name) == "map"


def test_the_players_folder_offers_json_maps_but_no_tilesets(player, maps, home):
    shutil.copy(maps / "blocks.tsj", maps / "blocks.json")
    shutil.copytree(maps, home / "arenas", ignore=shutil.ignore_patterns("*.tmx"))
    names = catalogue.own_names(player.app.store)
    assert [catalogue.title(name) for name in names] == ["dropped-map", "json-map"]
    assert [arena(name).left for name in names] == [(235, 240)] * 2
