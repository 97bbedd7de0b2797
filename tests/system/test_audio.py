"""The player, judged by what reaches the mixer and by what SDL's disk driver records of its output."""

import shutil
import subprocess
import sys
import threading
import time
from array import array

import pygame
import pytest

from dojo_fights.system import audio as audio_module
from dojo_fights.system.audio import MUSIC_VOLUME, Audio, effect_files, music_files


def wait_until(condition):
    for _ in range(5000):
        if condition():
            return
        time.sleep(0.002)
    pytest.fail("the mixer never got there")


def music_level():
    return pygame.mixer.music.get_volume() / MUSIC_VOLUME if pygame.mixer.music.get_busy() else 0


@pytest.fixture
def open_audio(monkeypatch):
    opened = []

    def open_with(driver="dummy"):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        opened.append(Audio())
        return opened[-1]

    Audio().close()  # Frees the mixer, so that the driver asked for is the one that opens.
    yield open_with
    for audio in opened:
        audio.close()


@pytest.fixture
def record(open_audio, monkeypatch, tmp_path):
    """Plays a script followed by a footstep on the far right, and gives the peak of each side."""

    def peaks(script):
        tape = tmp_path / "tape.raw"
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
        audio = open_audio("disk")
        if not pygame.mixer.get_init():
            pytest.skip("this SDL has no disk audio driver")
        script(audio)
        audio.play("step", pan=1)
        asked = threading.Event()
        audio._ask(lambda _: asked.set())  # Requests are served in order.
        wait_until(lambda: asked.is_set() and not pygame.mixer.get_busy())
        audio.close()  # Windows lets nobody read the tape before this.
        wave = array("h", tape.read_bytes())
        return max(wave[0::2]), max(wave[1::2])

    return peaks


@pytest.fixture
def loaded_tracks(monkeypatch):
    loaded = []
    load = pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (load(path), loaded.append(path.stem)))
    return loaded


@pytest.mark.parametrize("driver", ["dummy", "no-such-device"])
def test_an_unknown_name_is_refused_with_or_without_a_device(open_audio, driver):
    audio = open_audio(driver)
    assert bool(pygame.mixer.get_init()) == (driver == "dummy")
    for audio.muted in (False, True):
        audio.play("gong")
        audio.play_music("menu")
        with pytest.raises(KeyError, match="gnog"):
            audio.play("gnog")
        with pytest.raises(KeyError, match="gong"):
            audio.play_music("gong")


def test_a_pygame_without_its_mixer_runs_silent():
    script = (
        "import sys; sys.modules['pygame.mixer'] = None\n"
        "from dojo_fights.system.audio import Audio\n"
        "audio = Audio(); audio.play('ko'); audio.play_music('fight'); audio.muted = True; audio.close(); print('ran')"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "ran\n"


def test_pan_puts_an_effect_on_its_side(record):
    left, right = record(lambda audio: audio.play("hit", pan=-0.5))
    assert left > 5000
    assert right < left * 0.8


def test_a_muted_effect_is_never_heard(record):
    def script(audio):
        audio.muted = True
        audio.play("ko", pan=-1)
        audio.muted = False

    left, right = record(script)
    assert left == 0
    assert right > 0


def test_variants_take_turns(open_audio, monkeypatch):
    played = []
    monkeypatch.setattr(audio_module._Player, "play", lambda player, path, *_: played.append(path.stem))
    audio = open_audio()
    for _ in range(5):
        audio.play("block")
    wait_until(lambda: len(played) == 5)
    assert played == ["block-1", "block-2", "block-3", "block-4", "block-1"]


def test_only_another_track_restarts_the_music(open_audio, loaded_tracks):
    audio = open_audio()
    audio.play_music("menu")
    wait_until(lambda: loaded_tracks)
    audio.play_music("menu")
    wait_until(lambda: music_level() > 0.95)
    audio.play_music("fight")
    wait_until(lambda: "fight" in loaded_tracks and pygame.mixer.music.get_busy())
    assert loaded_tracks == ["menu", "fight"]


def test_music_gives_way_to_a_jingle_and_to_mute(open_audio):
    audio = open_audio()
    audio.muted = True
    audio.play_music("fight")
    wait_until(pygame.mixer.music.get_busy)
    assert music_level() == 0
    audio.muted = False
    wait_until(lambda: music_level() > 0.95)
    audio.play("victory")
    wait_until(lambda: 0 < music_level() < 0.3)
    audio.muted = True
    wait_until(lambda: music_level() == 0 and not pygame.mixer.get_busy())


def test_a_damaged_file_costs_only_its_own_sound(open_audio, monkeypatch, tmp_path, caplog):
    for folder, good in (("sounds", effect_files()["gong"][0]), ("music", music_files()["menu"])):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "damaged.ogg").write_bytes(b"not a sound")
        shutil.copy(good, tmp_path / folder)
    monkeypatch.setattr(audio_module, "ASSETS", tmp_path)
    audio = open_audio()
    audio.play_music("damaged")
    audio.play("damaged")
    audio.play("gong")
    audio.play_music("menu")
    wait_until(lambda: pygame.mixer.get_busy() and pygame.mixer.music.get_busy())
    assert "could not be played" in caplog.text


def test_closing_frees_the_device_and_the_thread(open_audio):
    open_audio()
    audio = open_audio()
    assert [thread.name for thread in threading.enumerate()].count("audio") == 1
    audio.close()
    audio.play("ko")
    assert pygame.mixer.get_init() is None
    assert "audio" not in [thread.name for thread in threading.enumerate()]


def test_paused_music_stops_and_goes_on_and_the_player_can_still_be_closed(open_audio):
    audio = open_audio()
    audio.play_music("menu")
    for paused in (False, True, False, True):
        audio.pause(paused)
        wait_until(lambda paused=paused: pygame.mixer.music.get_busy() != paused)
    audio.close()
    assert not pygame.mixer.get_init()
