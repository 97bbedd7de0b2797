"""Files dropped on the window."""

import importlib
from pathlib import Path

from dojo_fights.app import App

_OPENERS = {
    ".tmx": "modes.own_arenas",
    ".tmj": "modes.own_arenas",
    ".replay": "replays.mode",
    ".json": "replays.mode",
}
_ANY_OTHER = "builder.mode"  # A list of monks can have any name.


def open_dropped(app: App, path: Path) -> None:
    importlib.import_module(f"dojo_fights.{_OPENERS.get(path.suffix.lower(), _ANY_OTHER)}").open_dropped(app, path)
