"""The replay file: a version, the name of a rule system, and a match that only that system understands."""

import json
import os
import secrets
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from dojo_fights.replays.replay import Replay
from dojo_fights.system.errors import UserError
from dojo_fights.system.storage.document import read_json
from dojo_fights.system.storage.files import cause
from dojo_rules import RulesError
from dojo_rules.plain import check_version, from_plain, require

Readers = Mapping[str, Callable[[object], Replay]]  # By rule system.

MOST_BYTES = 2**20

_FORMAT = "dojo-fights replay"
_VERSION = 1
_LONGEST_FAULT = 300


class ReplayError(UserError):
    """A file that cannot be shown. `fault` is the first thing wrong with it."""

    def __init__(self, path: Path, fault: str) -> None:
        # It may quote the file, which can hold anything.
        self.fault = "".join(char if char.isprintable() else "?" for char in fault[:_LONGEST_FAULT])
        super().__init__(f"{path}: {self.fault}")


def encode(replay: Replay) -> bytes:
    data = {"format": _FORMAT, "version": _VERSION, "system": replay.system, "match": replay.to_data()}
    return f"{json.dumps(data, ensure_ascii=False)}\n".encode(errors="backslashreplace")


def decode(data: object, readers: Readers) -> Replay:
    """Raises `RulesError`."""
    is_ours = isinstance(data, dict) and data.get("format") == _FORMAT
    require(is_ours, f'it is not a replay: it lacks "format": "{_FORMAT}"')
    fields = check_version(data, _VERSION, "replay")
    system = from_plain(str, fields.get("system"), "replay.system")
    require(system in readers, f"replay.system is {system!r:.40}, but this release knows {' and '.join(readers)}")
    require("match" in fields, "replay.match is missing")
    return readers[system](fields["match"])


def load(path: Path, readers: Readers) -> Replay:
    """Read a file and check it against the rules. Raises `ReplayError`."""
    try:
        status = path.stat()
        require(stat.S_ISREG(status.st_mode), "it is not a file")
        require(status.st_size, "it is empty")
        require(status.st_size <= MOST_BYTES, f"it is larger than {MOST_BYTES >> 20} MB, the most for a replay")
        return decode(read_json(path), readers)
    except OSError as error:
        raise ReplayError(path, cause(error)) from None
    except RulesError as error:
        raise ReplayError(path, str(error)) from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole. Raises `UserError` if it cannot be written."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise UserError(f"{path} cannot be written: it is {'read-only' if target.is_file() else 'not a file'}")
        draft = target.with_name(f".{secrets.token_hex(4)}.part")
        try:
            with draft.open("xb") as file:
                yield file
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {cause(error)}") from None
