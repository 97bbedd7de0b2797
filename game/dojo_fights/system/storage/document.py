"""One saved file and its value. Nothing that goes wrong with the file stops play or loses what was in it."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from dojo_fights.system.storage.files import cause, locked, set_aside, write_atomically
from dojo_rules.plain import DataError, NewerData, check_version, from_plain, to_plain

T = TypeVar("T")

MOST_BYTES = 8 * 2**20


@dataclass(frozen=True)
class Format(Generic[T]):
    """`read` raises `NewerData` for a later release's work, and another `ValueError` for damage.

    A value of None has no file: saving it removes the file.
    """

    filename: str
    empty: T
    read: Callable[[Any], T]
    write: Callable[[Any], object]


def dataclass_format(filename: str, kind: type[Any], empty: T, version: int = 1) -> Format[T]:
    """For a dataclass that `plain` can carry. Later releases may add fields that have defaults."""
    where = Path(filename).stem
    return Format(
        filename,
        empty,
        lambda data: from_plain(kind, check_version(data, version, where), where),
        lambda value: {"version": version, **to_plain(value)},
    )


def read_json(path: Path) -> object:
    """Raises `OSError`, or `DataError` with the cause."""
    return _parse(_read_bytes(path))


def _read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        # Asking for no more than is there saves setting aside a buffer of the whole limit.
        content = file.read(min(os.fstat(file.fileno()).st_size or MOST_BYTES, MOST_BYTES) + 1)
    if len(content) > MOST_BYTES:
        raise DataError(f"it is larger than {MOST_BYTES >> 20} MB")
    return content


def _parse(content: bytes) -> object:
    try:
        return json.loads(content)  # From bytes, so that an editor's byte-order mark or UTF-16 does no harm.
    except json.JSONDecodeError as error:
        raise DataError(f"line {error.lineno} is cut off or is not JSON") from None
    except RecursionError:
        raise DataError("it is nested too deeply") from None
    except ValueError:
        raise DataError("it is not JSON text") from None


class _Overtaken(Exception):
    """Another copy of the game has saved since this one last looked."""


class Document(Generic[T]):
    def __init__(self, folder: Path, file_format: Format[T], report: Callable[[str], object]) -> None:
        self.path = folder / file_format.filename
        self._format = file_format
        self._report = report
        self._unsaved: list[Callable[[T], T]] = []
        self._last_complaint = ""
        # The file is read before every change. Content that we have seen or written needs no checking again.
        self._content: bytes | None = None
        self._parsed: T = file_format.empty
        self._adopted: bytes | None = None  # The content that `value` descends from.
        self.value: T = file_format.empty
        self.reload()

    def reload(self) -> T:
        """Pick up what another copy of the game has saved."""
        try:
            try:
                self.value = self._with_unsaved(self._read())
            except NewerData:
                raise
            except ValueError:
                with locked(self.path.parent):  # Or we might set aside what another copy has just put right.
                    self.value = self._with_unsaved(self._read_or_set_aside())
            self._adopted = self._content
        except (NewerData, OSError) as error:
            self._complain("read", error)
        return self.value

    def change(self, edit: Callable[[T], T]) -> bool:
        """Apply `edit` to what is in the file now, so that two copies keep each other's work. True if it was saved.

        If it was not, it holds for this run and is tried again with the next change.
        """
        return self._store(edit, merges=True)

    def save(self, value: T) -> bool:
        """Replace what this copy last loaded or saved. What another copy has saved since is left until a `reload`."""
        self._unsaved.clear()
        return self._store(lambda _: value, merges=False)

    def _store(self, edit: Callable[[T], T], merges: bool) -> bool:
        try:
            with locked(self.path.parent):
                found = self._read_or_set_aside()
                if not merges and self._content not in (None, self._adopted):
                    raise _Overtaken
                value = edit(self._with_unsaved(found))
                self._write(value)
        except _Overtaken as error:
            self._complain("saved", error)
            return False
        except (NewerData, OSError) as error:
            self.value = edit(self.value)
            self._unsaved.append(edit)
            self._complain("saved", error)
            return False
        self.value, self._unsaved, self._last_complaint, self._adopted = value, [], "", self._content
        return True

    def _with_unsaved(self, value: T) -> T:
        for edit in self._unsaved:
            value = edit(value)
        return value

    def _read(self) -> T:
        known, self._content = self._content, None
        try:
            content = _read_bytes(self.path)
        except FileNotFoundError:
            return self._format.empty
        if content != known:
            self._parsed = self._format.read(_parse(content))
        self._content = content
        return self._parsed

    def _read_or_set_aside(self) -> T:
        try:
            return self._read()
        except NewerData:
            raise
        except ValueError as error:
            self._report(f"{self.path.name} is damaged: {error}. It has been kept as {set_aside(self.path)}.")
            return self._format.empty

    def _write(self, value: T) -> None:
        if value is None:
            self.path.unlink(missing_ok=True)
            self._content = None
        else:
            text = json.dumps(self._format.write(value), ensure_ascii=False)
            content = text.encode(errors="backslashreplace")
            write_atomically(self.path, content)
            self._content, self._parsed = content, value

    def _complain(self, verb: str, error: Exception) -> None:
        if isinstance(error, OSError):
            complaint = f"{self.path} cannot be {verb}: {cause(error)}. Play goes on, but changes may not be kept."
        elif isinstance(error, _Overtaken):
            complaint = "Another copy of the game has a newer save, which is kept. Leave and continue to pick it up."
        else:
            complaint = (
                f"{self.path.name} is from a newer version of the game. It is left as it is; changes are not kept."
            )
        if complaint != self._last_complaint:  # Once, not after every strike.
            self._last_complaint = complaint
            self._report(complaint)
