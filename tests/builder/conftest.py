import pytest

from dojo_fights.input import clipboard


@pytest.fixture(autouse=True)
def board(monkeypatch):
    """A clipboard of the test's own: what is on it is `board[0]`."""
    held = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: held.insert(0, text) or True)
    monkeypatch.setattr(clipboard, "paste", lambda: held[0])
    return held
