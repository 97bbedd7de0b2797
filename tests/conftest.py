import gc
import json
import os
from types import SimpleNamespace

import pytest
from hypothesis import settings

from dojo_fights.cli import main
from dojo_fights.system import memory
from dojo_rules import SeededDice

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="module")
def _short_sweeps():
    """What pytest and earlier tests hold would make every sweep of the heap slow."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _no_sweeps_between_screens(request, monkeypatch):
    """They take a quarter of a screen test's time, so only tests marked `sweeps` have them."""
    if not request.node.get_closest_marker("sweeps"):
        monkeypatch.setattr(memory, "sweep", lambda: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees the real player's folder."""
    monkeypatch.setenv("DOJO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def player():
    from tests.player import Player

    return Player()


@pytest.fixture
def dojo(capsys):
    def run(*args):
        code = main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err, json=json.loads(out) if "--json" in args and out else None)

    return run


@pytest.fixture
def deal(player):
    """Give the next armed fight the dice of a seed, and say which prompts are automatic."""
    from dojo_fights.fights.armed.preferences import PREFERENCES, Preferences

    def dealt(seed, automatic=()):
        player.app.dice = SeededDice(seed)
        player.app.store[PREFERENCES].save(Preferences(automatic=tuple(automatic)))

    return dealt


@pytest.fixture
def fake_clipboard(monkeypatch):
    """A clipboard of the test's own: what is on it is `fake_clipboard[0]`."""
    from dojo_fights.system.input import clipboard

    held = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: held.insert(0, text) or True)
    monkeypatch.setattr(clipboard, "paste", lambda: held[0])
    return held


@pytest.fixture
def screen():
    import pygame

    pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((640, 360))
    return pygame.Surface((640, 360))
