from collections.abc import Callable
from typing import Any

from dojo_fights.system.storage.document import Document, Format, T
from dojo_fights.system.storage.files import home


class Store:
    """The player's documents, each read when it is first asked for. Trouble with any goes to `report`."""

    def __init__(self, report: Callable[[str], object]) -> None:
        self.folder = home()
        self.report = report
        self._documents: dict[str, Document[Any]] = {}

    def __getitem__(self, file_format: Format[T]) -> Document[T]:
        if file_format.filename not in self._documents:
            self._documents[file_format.filename] = Document(self.folder, file_format, self.report)
        return self._documents[file_format.filename]
