"""Files dropped on the window."""

import importlib
import re
from pathlib import Path

from dojo_fights.app import App

_OPENERS = {
    ".tmx": "modes.own_arenas",
    ".tmj": "modes.own_arenas",
    ".json": "replays.mode",
}
_ANY_OTHER = "builder.mode"  # A list of monks can have any name.


def open_dropped(app: App, path: Path) -> None:
    opener = _ANY_OTHER if _is_json_list(path) else _OPENERS.get(path.suffix.lower(), _ANY_OTHER)
    importlib.import_module(f"dojo_fights.{opener}").open_dropped(app, path)


def _is_json_list(path: Path) -> bool:
    """Lists of monks and replays are both .json. A replay is never an array, and never begins with its monks."""
    try:
        with path.open("rb") as file:
            start = file.read(200).replace(b"\0", b"")
    except OSError:
        return False  # The opener says why.
    return bool(re.match(rb'[^\[{]{0,8}(\[|\{\s*"version":\s*\d+,\s*"monks")', start))
