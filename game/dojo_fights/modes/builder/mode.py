"""The ways into the builder."""

from functools import partial
from pathlib import Path

from dojo_fights.app.app import App
from dojo_fights.data.monk_import.reader import read_file
from dojo_fights.modes.builder.import_screen import offer_import
from dojo_fights.modes.builder.monk_list import MonkListScene


def start_builder(app: App) -> None:
    app.push(MonkListScene(app))


def open_dropped(app: App, path: Path) -> None:
    """Over whatever is on screen, which carries on afterwards."""
    offer_import(app, path.name, partial(read_file, path))
