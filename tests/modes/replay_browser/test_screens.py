import shutil
from random import Random

import pygame
import pytest
from PIL import Image

from dojo_fights.modes.attract.screen import BOUTS, start_attract
from dojo_fights.replays import replay_store
from dojo_fights.replays.files import encode
from dojo_rules import SeededDice, Side
from tests.player import Player
from tests.replays.samples import BOUT, GUARD, SAMPLES, record


def viewer(player, path=GUARD):
    player.drop(path)
    return player.scene.playback


def settle(player, playback):
    player.until(lambda: not playback.timeline.director.busy, frame=1)


def seen(playback):
    hud = playback.timeline.director.hud
    return hud.round, dict(hud.wins), hud.chance, hud.events[-1:], list(hud.dice_panels.landed)


def test_a_replay_shows_every_event_in_order(player):
    playback = viewer(player)
    player.until(lambda: playback.ended, frame=2)
    assert playback.timeline.director.hud.events == [
        event for bout in player.scene.replay.bouts for event in bout.events
    ]
    player.tap("return")
    assert (playback.begun, playback.timeline.director.hud.wins) == (1, {Side.A: 0, Side.B: 0})


def test_stepping_back_shows_what_stepping_on_showed(player):
    playback = viewer(player)
    player.tap("left")
    trail = []
    while not playback.ended:
        trail.append(seen(playback))
        player.tap("right")
        settle(player, playback)
    assert len(trail) == 19
    for expected in reversed(trail):
        player.tap("left")
        assert seen(playback) == expected


def test_pause_speed_and_skip(player):
    playback = viewer(player)
    player.wait(0.3)
    player.button("a")
    frozen = pygame.image.tobytes(player.app.screen, "RGB")
    player.wait(3, frame=1)
    assert pygame.image.tobytes(player.app.screen, "RGB") == frozen
    stops = []
    for button in "yyyxxxx":
        player.button(button)
        stops.append(playback.begun)
    assert stops == [4, 17, 19, 17, 4, 0, 0]
    reached = {}
    for keys in ((), ("up", "up", "up")):
        player.tap(*keys)
        playback.play_from(0)
        player.wait(6 if player.scene.speed == "1×" else 1.5, frame=0.05 if keys else 0.2)
        reached[player.scene.speed] = playback.begun
    assert reached["4×"] == reached["1×"] > 2
    player.click((150, 159))
    assert playback.ended


def test_an_armed_fight_plays_in_the_same_viewer(player):
    playback = viewer(player, SAMPLES / "court-replay.json")
    player.until(lambda: playback.ended, frame=5)
    player.tap("left")
    assert (player.scene.replay.system, playback.begun) == ("wuxia", playback.timeline.steps - 1)


def test_the_list_stars_and_deletes(player):
    store = player.app.store
    for strikes in (1, 2):
        replay_store.keep(store, record(strikes))
    player.choose("Replays")
    player.button("dpad_down", "leftshoulder")
    assert [entry.favourite for entry in replay_store.entries(store)] == [False, True]
    player.click((200, 60))
    player.click((200, 60))
    assert player.scene.replay.card.outcome == "Bo Tan wins"
    player.tap("escape")
    player.choose("Delete", "Delete")
    assert [entry.favourite for entry in replay_store.entries(store)] == [True]
    player.choose("Delete", "Delete")
    assert (replay_store.entries(store), player.labels()) == ([], ["The dice"])


def test_a_bad_file_is_named_and_left_alone(player, home):
    (home / "replays").mkdir(parents=True)
    (bad := home / "replays" / "bad.json").write_bytes(BOUT.read_bytes()[:99])
    player.choose("Replays", "Watch", "Debrief", "Favourite", "Make GIF")
    assert player.screen_name == "ReplayListScene" and bad.read_bytes() == BOUT.read_bytes()[:99]
    player.drop(bad)
    assert player.scene.message == "bad.json: line 1 is cut off or is not JSON."


def test_the_gif_button_can_be_cancelled_and_says_where_the_file_is(player, home, tmp_path):
    (tmp_path / "short.json").write_bytes(encode(record()))
    viewer(player, tmp_path / "short.json")
    player.tap("tab")
    player.key("space")
    player.until(lambda: player.scene.filming.done > 0, frame=0.01)
    player.tap("escape")
    assert player.screen_name == "ViewerScene" and list((home / "gifs").iterdir()) == []
    (earlier := home / "gifs" / "li-shan-v-bo-tan.gif").write_text("an earlier one")
    player.tap("tab")
    player.until(lambda: player.screen_name == "Dialog", frame=0.01)
    assert player.scene.message == f"It is in {home / 'gifs'}\nas li-shan-v-bo-tan-2.gif"
    with Image.open(home / "gifs" / "li-shan-v-bo-tan-2.gif") as gif:
        assert gif.n_frames > 100 and earlier.read_text() == "an earlier one"


def test_left_alone_the_title_plays_narrated_bouts_that_leave_no_trace(player, home):
    player.until(lambda: player.screen_name == "AttractScene", frame=5)
    bouts, said = [], set()
    while player.screen_name == "AttractScene":
        if player.scene.bout not in bouts:
            bouts.append(player.scene.bout)
        said.add(player.scene.words)
        player.app.update(0.5)
    assert len(bouts) == BOUTS and all(bout.winner for bout in bouts)
    assert all(any(start in words for words in said) for start in ("meets", "strikes first", "Fist or kick?", "Down"))
    assert [bout.matchup.has_chi for bout in bouts] == [False, True, False]
    assert player.screen_name == "TitleScene" and not list(home.rglob("*.json"))
    assert player.app.next_seed == Player().app.next_seed
    for stream in ("dice", "choices"):
        assert getattr(player.app, stream).roll(10**9) == SeededDice(1, stream).roll(10**9)


@pytest.mark.parametrize(
    "touch",
    [
        lambda player: player.tap("return"),
        lambda player: player.tap("escape"),
        lambda player: player.tap("z"),
        lambda player: (player.key("down"), player.tap("return")),
        lambda player: player.button("a"),
        lambda player: player.click((386, 184)),
        lambda player: player.post(pygame.MOUSEWHEEL, x=0, y=-1),
        lambda player: player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=1, value=30_000),
    ],
)
def test_any_input_ends_the_attract_mode_and_does_nothing_else(player, touch):
    start_attract(player.app, seed=1)
    player.step()
    touch(player)
    player.wait(0.2)
    assert (player.screen_name, player.scene.menu.focus) == ("TitleScene", 0)
    player.tap("down")
    assert player.scene.menu.focus == 1


def monkey(player, presses, seed):
    """Returns the screens that it met."""
    home, random, met = player.app.store.folder, Random(seed), set()
    keys = ["up", "down", "left", "right", "right", "return", "return", "escape", "f", "g", "h", "tab"]
    (home / "replays").mkdir(parents=True, exist_ok=True)
    for _ in range(presses):
        if player.screen_name == "TitleScene":
            for sample in (BOUT, GUARD):
                shutil.copy(sample, home / "replays")
            player.choose("Replays")
        if random.random() < 0.2:
            player.click((random.randrange(640), random.randrange(360)))
        else:
            player.tap(random.choice(keys))
        player.app.update(random.choice((0, 0.1, 2)))
        met.add(player.screen_name)
    return met


def test_random_input_breaks_nothing(player):
    assert monkey(player, 300, seed=1) >= {"ReplayListScene", "ViewerScene", "DebriefScene", "DiceScene", "ExportScene"}
