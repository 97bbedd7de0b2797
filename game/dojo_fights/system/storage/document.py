"""One saved file and its value. Nothing that goes wrong with the file stops play or loses what was in it."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from dojo_fights.system.storage.files import Writer, cause, directly, locked, patiently, set_aside, write_atomically
from dojo_rules.plain import DataError, NewerData, Upgrade, Versions, from_plain, to_plain

T = TypeVar("T")

MOST_BYTES = 8 * 2**20


class PartlyDamaged(DataError):
    """Some entries are damaged. `sound` is the value without them."""

    def __init__(self, message: str, sound: Any) -> None:
        super().__init__(message)
        self.sound = sound


@dataclass(frozen=True)
class Format(Generic[T]):
    """`read` raises `NewerData` for a later release's work, and another `ValueError` for damage.

    A game under way has None for `empty`: saving that removes the file.
    """

    filename: str
    empty: T
    read: Callable[[Any], T]
    write: Callable[[Any], object]

    def check(self, data: object) -> T:
        """`read`, with any other way of failing counted as damage too."""
        try:
            return self.read(data)
        except (LookupError, TypeError, AttributeError, ArithmeticError, AssertionError, RuntimeError) as error:
            raise DataError(f"it holds something that the game cannot use ({error!r:.80})") from error


def dataclass_format(filename: str, kind: type[Any], empty: T, *steps: Upgrade) -> Format[T]:
    """For a dataclass that `plain` can carry. Each of the `steps` leads to a new version."""
    versions = Versions(Path(filename).stem, *steps)
    return Format(
        filename,
        empty,
        lambda data: from_plain(kind, versions.upgrade(data), versions.name),
        lambda value: versions.stamp(to_plain(value)),
    )


def read_json(path: Path) -> object:
    """Raises `OSError`, or `DataError` with the cause."""
    return _parse(_read_bytes(path))


def json_bytes(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace")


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
    """Another copy of the game has saved or removed the file since this one last looked."""


class Document(Generic[T]):
    def __init__(
        self,
        folder: Path,
        file_format: Format[T],
        report: Callable[[str], object],
        after_saving: Callable[[], object] = lambda: None,
        writer: Writer = directly,
    ) -> None:
        self.path = folder / file_format.filename
        self._format, self._report, self._after_saving = file_format, report, after_saving
        self._writer = writer
        self._unsaved: list[Callable[[T], T]] = []
        self._replacing = False  # Whether the unsaved edits begin with a `save`, which cannot be merged.
        self._last_complaint = ""
        # The file is read before every change. Content that we have seen or written needs no checking again.
        self._content: bytes | None = None
        self._parsed: T = file_format.empty
        self._adopted: bytes | None = None  # The content that `value` descends from.
        self.value: T = file_format.empty
        self.resumed = False  # A game under way has been loaded, and has not moved on since.
        self.reload()

    @property
    def unsaved(self) -> bool:
        return bool(self._unsaved)

    def reload(self) -> T:
        """Pick up what another copy of the game has saved."""
        try:
            try:
                found = self._read()
            except NewerData:
                raise
            except ValueError as error:
                if isinstance(error, PartlyDamaged):  # Even if nothing can be written.
                    self.value = self._with_unsaved(error.sound)
                with locked(self.path.parent):  # Or we might set aside what another copy has just put right.
                    found = self._read_or_set_aside()
            if self._overtaken:
                self._unsaved, self._replacing = [], False
            self.value, self._adopted = self._with_unsaved(found), self._content
            self.resumed = self._format.empty is None and self.value is not None and not self.unsaved
        except (NewerData, OSError) as error:
            self._complain("read", error)
        return self.value

    def change(self, edit: Callable[[T], T]) -> bool:
        """Apply `edit` to what is in the file now, so that two copies keep each other's work. True if it was saved.

        If it was not, it holds for this run, and is tried again with every later save.
        """
        before = self.value
        self._unsaved.append(edit)
        if saved := self.flush():
            self._after_saving()
        elif self.unsaved:
            self.value = edit(before)
        self.resumed = self.resumed and self.value == before
        return saved

    def save(self, value: T) -> bool:
        """Replace what this copy last loaded or saved. What another copy has done since is left until a `reload`."""
        self._unsaved, self._replacing = [], True
        return self.change(lambda _: value)

    def flush(self) -> bool:
        """Try to write what is unsaved. True if that worked."""
        return self._writer(self._flush)

    def _flush(self) -> bool:
        try:
            with locked(self.path.parent):
                value = self._with_unsaved(self._read_or_set_aside())
                if self._overtaken and not (value is None and self._content is None):
                    self._unsaved, self._replacing = [], False
                    raise _Overtaken
                self._write(value)
        except (_Overtaken, NewerData, OSError) as error:
            self._complain("saved", error)
            return False
        self.value, self._adopted = value, self._content
        self._unsaved, self._replacing, self._last_complaint = [], False, ""
        return True

    @property
    def _overtaken(self) -> bool:
        return self._replacing and self._content != self._adopted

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
            self._parsed = self._format.check(_parse(content))
        self._content = content
        return self._parsed

    def _read_or_set_aside(self) -> T:
        try:
            return self._read()
        except NewerData:
            raise
        except PartlyDamaged as error:
            aside = set_aside(self.path, json_bytes(self._format.write(error.sound)))
            self._report(
                f"In {self.path.name}, {error}. The original is kept as {aside}. "
                "To get back what is left out, correct that file and drop it on the game's window."
            )
            return self._read()
        except ValueError as error:
            self._report(f"{self.path.name} is damaged: {error}. It has been kept as {set_aside(self.path)}.")
            self._adopted = None  # It was not another copy that took the file away.
            return self._format.empty

    def _write(self, value: T) -> None:
        if value is None:
            patiently(lambda: self.path.unlink(missing_ok=True))
            self._content = None
        else:
            content = json_bytes(self._format.write(value))
            write_atomically(self.path, content)
            self._content, self._parsed = content, value

    def _complain(self, verb: str, error: Exception) -> None:
        if isinstance(error, OSError):
            complaint = f"{self.path} cannot be {verb}: {cause(error)}. Play goes on, but changes may not be kept."
        elif isinstance(error, _Overtaken):
            complaint = (
                "Another copy of the game has gone further, so this is not saved. Leave and come back to catch up."
            )
        else:
            complaint = (
                f"{self.path.name} is from a newer version of the game. It is left as it is; changes are not kept."
            )
        if complaint != self._last_complaint:  # Once, not after every strike.
            self._last_complaint = complaint
            self._report(complaint)
