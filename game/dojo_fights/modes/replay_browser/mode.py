"""The ways in: from the title screen, and by dropping a file on the window."""

from pathlib import Path

from dojo_fights.app.app import App
from dojo_fights.data.wording import without_rule_numbers
from dojo_fights.modes.replay_browser.list_screen import ReplayListScene
from dojo_fights.replays.export_screen import tell
from dojo_fights.replays.files import ReplayError, load
from dojo_fights.replays.viewer_screen import watch


def start_replays(app: App) -> None:
    app.push(ReplayListScene(app))


def open_dropped(app: App, path: Path) -> None:
    try:
        watch(app, load(path, app.replay_readers))
    except ReplayError as error:
        tell(app, "Cannot show it", f"{path.name}: {without_rule_numbers(error.fault)}.")
