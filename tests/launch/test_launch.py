"""The game as a process: with no display, with an unforeseen error, and in a real window."""

import json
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
    """Without what earlier tests have told SDL: exporting a GIF, for one, turns off its signal handlers."""
    hidden = ("SDL_", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    return {**kept, "SDL_AUDIODRIVER": "dummy", **variables}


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
    if not (all(map(shutil.which, ("Xvfb", "xdotool", "openbox")))):
        if os.environ.get("CI"):
            pytest.fail("CI must install Xvfb, xdotool and openbox")
        pytest.skip("needs Xvfb, xdotool and openbox")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def xdotool(environment, *words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE).stdout


def test_a_match_is_played_in_a_real_window_with_no_sound_device(display, home):
    environment = desktop(DISPLAY=display, SDL_AUDIODRIVER="no-such-driver")

    with subprocess.Popen([*GAME, "play", "--seed", "1"], env=environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            deadline = time.monotonic() + PATIENCE
            search = ("search", "--onlyvisible", "--pid", game.pid)
            while not (home / "settings.json").exists():  # Muting is saved, which shows that keys arrive.
                assert game.poll() is None and time.monotonic() < deadline
                for window in xdotool(environment, *search).split():
                    xdotool(environment, "windowfocus", window, "key", "m")
                time.sleep(0.3)
            (window,) = xdotool(environment, *search).split()
            assert "1195x672" in xdotool(environment, "getwindowgeometry", window)  # All but room for a title bar.
            xdotool(environment, "windowsize", window, 640, 400)
            xdotool(environment, "key", "Return", "sleep", 0.3, "key", "Return", "keydown", "space")
            while not list(home.glob("replays/**/*.*json")):  # A finished match leaves its replay.
                assert game.poll() is None and time.monotonic() < deadline
                xdotool(environment, "key", "g", "sleep", 0.15)
        finally:
            game.terminate()  # SDL turns this into the event that the close button sends.
        assert "Traceback" not in game.communicate(timeout=PATIENCE)[1]
        assert game.returncode == 0


def test_the_window_keeps_its_place_through_full_screen_and_from_run_to_run(display, home):
    environment, deadline = desktop(DISPLAY=display), time.monotonic() + PATIENCE
    place = {"version": 1, "x": 100, "y": 90, "width": 500, "height": 300, "maximised": False}
    home.mkdir()
    (home / "window.json").write_text(json.dumps({**place, "maximised": True}))

    def geometry():
        windows = xdotool(environment, "search", "--onlyvisible", "--pid", game.pid).split()
        return "".join(xdotool(environment, "getwindowgeometry", window) for window in windows)

    def until(condition):
        while not condition():
            assert time.monotonic() < deadline, geometry()
            time.sleep(0.1)

    def press_for(size, key):
        """The game drops a press made during a slow save, as a busy machine may have, so press again if need be."""
        while size not in geometry():
            xdotool(environment, "key", key)
            again = time.monotonic() + 15
            until(lambda again=again: size in geometry() or time.monotonic() > again)
            assert time.monotonic() < deadline, geometry()

    def stored():
        return json.loads((home / "window.json").read_text())

    (home / "keys.xml").write_text(
        '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>'
        '<keybind key="F1"><action name="Unmaximize"/></keybind></keyboard></openbox_config>'
    )
    openbox = ["openbox", "--config-file", home / "keys.xml", "--startup", f"touch '{home}/managed'"]
    with subprocess.Popen(openbox, env=environment, stderr=subprocess.DEVNULL) as manager:
        until((home / "managed").exists)
        with subprocess.Popen(GAME, env=environment) as game:
            try:
                until(lambda: "1280x70" in geometry())  # Maximised, under a title bar.
                for key, size in (("F11", "1280x720"), ("F11", "1280x70"), ("F1", "500x300")):
                    assert size not in geometry()
                    press_for(size, key)
                until(lambda: not stored()["maximised"])
            finally:
                game.terminate()
                game.wait(PATIENCE)
                manager.terminate()
    assert (stored(), game.returncode) == (place, 0)
