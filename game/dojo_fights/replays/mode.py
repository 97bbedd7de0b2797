"""The ways in: from the title screen, and by dropping a file on the window."""

from pathlib import Path

from dojo_fights.app import App
from dojo_fights.replays.export_scene import tell
from dojo_fights.replays.files import ReplayError, load
from dojo_fights.replays.shelf_scene import ShelfScene
from dojo_fights.replays.viewer import watch


def start_replays(app: App) -> None:
    app.push(ShelfScene(app))


def open_dropped(app: App, path: Path) -> None:
    try:
        watch(app, load(path))
    except ReplayError as error:
        tell(app, "Cannot show it", f"{path.name}: {error.fault}.")
