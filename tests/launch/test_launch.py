"""The game as a process: with no display, with an unforeseen error, and in a real window."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from dojo_fights.launch.title_screen import TitleScene

GAME = [sys.executable, "-m", "dojo_fights"]
PATIENCE = 120  # Only so that a hang ends.


def desktop(**variables):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    return {**{name: value for name, value in os.environ.items() if name not in hidden}, **variables}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display_gives_one_line():
    run = subprocess.run(GAME, env=desktop(), capture_output=True, text=True, timeout=PATIENCE)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "cannot open a window" in run.stderr


def test_an_unforeseen_error_is_logged_and_saves_are_left_alone(dojo, home, monkeypatch):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "music": 2}')
    monkeypatch.setattr(TitleScene, "draw", lambda *_: 1 / 0)
    monkeypatch.setattr("pygame.quit", lambda: None)  # Other tests' cached pictures outlive this one.
    run = dojo("play")
    assert run.code == 1 and str(home / "crash.log") in run.err and "Traceback" not in run.err
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    assert (home / "settings.json").read_text() == '{"version": 1, "music": 2}'


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        if os.environ.get("CI"):
            pytest.fail("CI must install Xvfb and xdotool")
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_a_match_is_played_in_a_real_window_with_no_sound_device(display, home):
    environment = desktop(DISPLAY=display, SDL_AUDIODRIVER="no-such-driver")

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    with subprocess.Popen([*GAME, "play", "--seed", "1"], env=environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            deadline = time.monotonic() + PATIENCE
            search = ("search", "--onlyvisible", "--pid", game.pid)
            while not (home / "settings.json").exists():  # Muting is saved, which shows that keys arrive.
                assert game.poll() is None and time.monotonic() < deadline
                for window in xdotool(*search).split():
                    xdotool("windowfocus", window, "key", "m")
                time.sleep(0.3)
            (window,) = xdotool(*search).split()
            assert "1195x672" in xdotool("getwindowgeometry", window)  # All but room for a title bar.
            xdotool("windowsize", window, 900, 600)
            xdotool("key", "Return", "sleep", 0.3, "key", "Return", "keydown", "space")
            while not list(home.glob("replays/**/*.*json")):  # A finished match leaves its replay.
                assert game.poll() is None and time.monotonic() < deadline
                xdotool("key", "g", "sleep", 0.15)
        finally:
            game.terminate()  # SDL turns this into the event that the close button sends.
        assert "Traceback" not in game.communicate(timeout=PATIENCE)[1]
        assert game.returncode == 0
