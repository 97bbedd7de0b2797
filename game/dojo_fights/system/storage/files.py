"""The player's folder, and writing in it safely."""

import os
import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Protocol, TypeVar

from dojo_fights.system.errors import UserError

_LOCK_SECONDS = 2
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3)
_ABANDONED_SECONDS = 3600

_Result = TypeVar("_Result")


class Writer(Protocol):
    """Runs something that writes to the disk, and returns or raises what it does."""

    def __call__(self, write: Callable[[], _Result], /) -> _Result: ...


def directly(write: Callable[[], _Result]) -> _Result:
    return write()


def home() -> Path:
    if chosen := os.environ.get("DOJO_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("dojo-fights", appauthor=False, roaming=True)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """Whenever the game or the machine stops, `path` holds all of the old content or all of the new."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".dojo-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with _replacing(path) as file:
        file.write(content)


@contextmanager
def output_file(path: Path, kind: str, mark: bytes, inputs: Iterable[Path] = ()) -> Iterator[BinaryIO]:
    """Write where the player asked, or raise `UserError`.

    Only a file of the same `kind` is replaced, as told by the pattern `mark`, and never one of the `inputs`.
    """
    try:
        if path.exists():
            if not (path.is_file() and os.access(path, os.W_OK)):
                raise OSError(f"it is {'read-only' if path.is_file() else 'not a file'}")
            if any(os.path.isfile(source) and path.samefile(source) for source in inputs):  # noqa: PTH113
                raise UserError(f"{path} is one of the files that the {kind} is made from; give another name")
            with path.open("rb") as file:
                if (head := file.read(2**20)) and not re.search(mark, head):
                    raise UserError(f"{path} is not a {kind}, so it is left as it is; give another name")
        for draft in path.parent.glob(".dojo-????????.tmp"):
            with suppress(OSError):  # No lock says whether a command is still writing it, so its age must.
                if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                    draft.unlink()
        with _replacing(path) as file:
            yield file
    except OSError as error:
        raise UserError(f"{path} cannot be written: {cause(error)}") from None


def clear_drafts(folder: Path) -> None:
    """Remove what killed saves have left. Saves are written under the lock, so with it held no draft is in use."""
    with suppress(OSError):
        if drafts := [*folder.glob(".*.tmp"), *folder.glob("replays/.*.tmp")]:
            with locked(folder):
                for draft in drafts:
                    if re.fullmatch(r"\.(dojo-)?\w{8}\.tmp", draft.name):
                        draft.unlink(missing_ok=True)


def patiently(action: Callable[[], object]) -> None:
    """Windows refuses to replace, move or remove a file while a scanner or another copy of the game has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            action()
            return
        time.sleep(pause)
    action()


def set_aside(path: Path, keeping: bytes | None = None) -> Path:
    """Move a damaged file to a name that nothing else has, and return that. `keeping` takes its place."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    if keeping is None:
        patiently(lambda: path.rename(aside))
    else:
        with _replacing(path) as file:  # So that there is no moment without a file.
            file.write(keeping)
            file.flush()
            write_atomically(aside, path.read_bytes())
    return aside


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
    # By its number, so that Windows' own words for the common faults are those of every other system.
    return (os.strerror(error.errno) if error.errno else str(error)).lower()
