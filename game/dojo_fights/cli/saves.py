"""`dojo saves`: read every saved file as the game would, and change none."""

import argparse
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from dojo_fights.cli import options, output
from dojo_fights.launch.entry_points import REPLAY_READERS, saved_formats
from dojo_fights.system.storage.document import Format, read_json
from dojo_fights.system.storage.files import cause, home
from dojo_rules.plain import NewerData


def register(commands: options.Commands) -> None:
    options.add_json(options.add_command(commands, "saves", "check every saved file, and change none", run))


def run(args: argparse.Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from dojo_fights.replays.files import read

    folder = home()
    readers: dict[Path, Callable[[Path], object]] = {
        folder / each.filename: partial(_read_document, each) for each in saved_formats()
    }
    with suppress(OSError):
        readers |= dict.fromkeys(folder.glob("replays/*.json"), partial(read, readers=REPLAY_READERS))
    found = [_examine(folder, path, readers[path]) for path in sorted(readers) if os.path.lexists(path)]
    if args.json:
        output.print_json(found)
        return
    output.say(f"Saved in {folder}" if found else f"Nothing is saved in {folder} yet.")
    if found:
        columns = ("file", "version", "state", "cause")[: max(map(len, found))]
        rows = ([_printable(each.get(column)) for column in columns] for each in found)
        output.print_table([column.title() for column in columns], rows)
    with suppress(OSError):
        for path in sorted(folder.glob("*.json.damaged-*")):
            output.say(f"Set aside earlier: {_printable(path.name)}", "dim")


def _read_document(file_format: Format[Any], path: Path) -> object:
    return file_format.check(read_json(path))


def _examine(folder: Path, path: Path, read: Callable[[Path], object]) -> dict[str, object]:
    entry: dict[str, object] = {"file": path.relative_to(folder).as_posix(), "version": None, "state": "ok"}
    try:
        if not path.is_file():
            raise OSError("it is not a file")
        if isinstance(data := read_json(path), dict) and type(data.get("version")) is int:
            entry["version"] = data["version"]
        read(path)
    except OSError as error:
        entry.update(state="damaged", cause=cause(error))
    except Exception as error:  # Whatever stops a file from being read is a finding, not a crash.
        entry.update(state="newer" if isinstance(error, NewerData) else "damaged", cause=str(error))
    return entry


def _printable(value: object) -> str:
    return "" if value is None else "".join(char if char.isprintable() else "?" for char in str(value))
