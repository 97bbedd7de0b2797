"""The ways into the builder."""

from functools import partial
from pathlib import Path

from dojo_fights.app import App
from dojo_fights.builder.importing import offer_import
from dojo_fights.builder.stable import StableScene
from dojo_fights.rosters.reader import read_file


def start_builder(app: App) -> None:
    app.push(StableScene(app))


def open_dropped(app: App, path: Path) -> None:
    """Over whatever is on screen, which carries on afterwards."""
    offer_import(app, path.name, partial(read_file, path))
