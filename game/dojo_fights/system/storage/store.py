from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from dojo_fights.system.storage.document import Document, Format, T
from dojo_fights.system.storage.files import Writer, directly, home, locked, set_aside, write_atomically


class Store:
    """The player's documents, each read when it is first asked for. Trouble with any goes to `report`."""

    def __init__(self, report: Callable[[str], object], writer: Writer = directly) -> None:
        self.folder = home()
        self.report = report
        self.writer = writer
        self._documents: dict[str, Document[Any]] = {}
        self._unwritten: dict[Path, bytes] = {}
        self._depths: dict[str, int] = {}  # How many screens were open once each resumed game had been loaded.

    def __getitem__(self, file_format: Format[T]) -> Document[T]:
        if file_format.filename not in self._documents:
            document = Document(self.folder, file_format, self.report, self.catch_up, self.writer)
            self._documents[file_format.filename] = document
        return self._documents[file_format.filename]

    def add_file(self, path: Path, content: bytes) -> None:
        """For a file that is written once, such as a replay. Raises `OSError`, but will try again."""
        self._unwritten[path] = content
        self.writer(partial(self._write_file, path))

    def _write_file(self, path: Path) -> None:
        with locked(self.folder):
            write_atomically(path, self._unwritten[path])
        del self._unwritten[path]

    def catch_up(self) -> list[str]:
        """Try again whatever could not be written. Returns the files and folders that still lack something."""
        for name, document in self._documents.items():
            if document.unsaved and document.flush():
                self.report(f"{name} has now been saved.")
        with suppress(OSError):
            for path, content in list(self._unwritten.items()):
                self.add_file(path, content)
        names = [name for name, document in self._documents.items() if document.unsaved]
        return names + sorted({path.parent.name for path in self._unwritten})

    def note_depth(self, screens: int) -> None:
        """A game whose screens have been left is not to blame for a later crash."""
        for name, document in self._documents.items():
            if not document.resumed or screens < self._depths.setdefault(name, max(screens, 2)):
                document.resumed = False
                self._depths.pop(name, None)

    def after_crash(self) -> list[str]:
        """Set aside a game that crashed before it could move on, as it would again. Returns what to tell the player."""
        told = []
        for name, document in self._documents.items():
            if document.resumed:
                with suppress(OSError), locked(self.folder):
                    told.append(
                        f"{name} may be the cause, so it has been set aside as {set_aside(document.path)}. "
                        f"To try it again, rename that to {name}."
                    )
        return told
