"""The replay file: a version, the name of a rule system, and a match that only that system understands."""

import stat
from collections.abc import Callable, Mapping
from pathlib import Path

from dojo_fights.replays.replay import Replay
from dojo_fights.system.errors import UserError
from dojo_fights.system.storage.document import json_bytes, read_json
from dojo_fights.system.storage.files import cause, output_file
from dojo_rules import RulesError
from dojo_rules.plain import Versions, from_plain, require

Readers = Mapping[str, Callable[[object], Replay]]  # By rule system.

MOST_BYTES = 2**20

_FORMAT = "dojo-fights replay"
_VERSIONS = Versions("replay", lambda replay: replay)  # Version 2 only adds entries, such as those for chi.
_LONGEST_FAULT = 300


class ReplayError(UserError):
    """A file that cannot be shown. `fault` is the first thing wrong with it."""

    def __init__(self, path: Path, fault: str) -> None:
        # It may quote the file, which can hold anything.
        self.fault = "".join(char if char.isprintable() else "?" for char in fault[:_LONGEST_FAULT])
        super().__init__(f"{path}: {self.fault}")


def encode(replay: Replay) -> bytes:
    return (
        json_bytes({"format": _FORMAT, **_VERSIONS.stamp({"system": replay.system, "match": replay.to_data()})}) + b"\n"
    )


def decode(data: object, readers: Readers) -> Replay:
    """Raises `RulesError`."""
    is_ours = isinstance(data, dict) and data.get("format") == _FORMAT
    require(is_ours, f'it is not a replay: it lacks "format": "{_FORMAT}"')
    fields = _VERSIONS.upgrade(data)
    system = from_plain(str, fields.get("system"), "replay.system")
    require(system in readers, f"replay.system is {system!r:.40}, but this release knows {' and '.join(readers)}")
    require("match" in fields, "replay.match is missing")
    return readers[system](fields["match"])


def read(path: Path, readers: Readers) -> Replay:
    """Read a file and check it against the rules. Raises `OSError` or `RulesError`."""
    status = path.stat()
    require(stat.S_ISREG(status.st_mode), "it is not a file")
    require(status.st_size, "it is empty")
    require(status.st_size <= MOST_BYTES, f"it is larger than {MOST_BYTES >> 20} MB, the most for a replay")
    return decode(read_json(path), readers)


def load(path: Path, readers: Readers) -> Replay:
    """Raises `ReplayError`."""
    try:
        return read(path, readers)
    except OSError as error:
        raise ReplayError(path, cause(error)) from None
    except RulesError as error:
        raise ReplayError(path, str(error)) from None


def save(path: Path, replay: Replay) -> None:
    """Raises `UserError`."""
    with output_file(path, "replay", f'"{_FORMAT}"'.encode()) as file:
        file.write(encode(replay))
