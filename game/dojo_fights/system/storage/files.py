"""The player's folder, and writing in it safely."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_LOCK_SECONDS = 2


def home() -> Path:
    if chosen := os.environ.get("DOJO_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("dojo-fights", appauthor=False, roaming=True)


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the game or the machine stops, `path` holds all of the old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    except BaseException:
        with suppress(OSError):
            Path(draft).unlink()
        raise


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing else has, and return that."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of a folder. Raises `OSError` if that cannot be done."""
    from filelock import FileLock  # Slow to import, and not needed until something is saved.

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
        yield


def cause(error: OSError) -> str:
    """An operating system's complaint, without its number and path."""
    if isinstance(error, TimeoutError):
        return "another copy of the game is holding it"
    return (error.strerror or str(error)).lower()
