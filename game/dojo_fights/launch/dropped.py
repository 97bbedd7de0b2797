"""Files dropped on the window."""

import re
from pathlib import Path

from dojo_fights.app.app import App
from dojo_fights.launch.entry_points import DROP_OPENERS

_KINDS = {".tmx": "map", ".tmj": "map", ".json": "replay"}


def open_dropped(app: App, path: Path) -> None:
    # A list of monks can have any name.
    kind = "monks" if _is_json_list(path) else _KINDS.get(path.suffix.lower(), "monks")
    DROP_OPENERS[kind](app, path)


def _is_json_list(path: Path) -> bool:
    """Lists of monks and replays are both .json. A replay is never an array, and never begins with its monks."""
    try:
        with path.open("rb") as file:
            start = file.read(200).replace(b"\0", b"")
    except OSError:
        return False  # The opener says why.
    return bool(re.match(rb'[^\[{]{0,8}(\[|\{\s*"version":\s*\d+,\s*"monks")', start))
