"""Arenas by name: those that we ship, and the player's own.

Saves and replays hold these names. That of a player's map is its file's name and a checksum of its path, so a shared
replay neither gives the path away nor can make the game open a file that the player never offered.
"""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from dojo_fights.arena.arena import Arena, load_arena
from dojo_fights.arena.model import ArenaError
from dojo_fights.arena.recognise import is_map
from dojo_fights.arena.staging import Staging
from dojo_fights.system.caches import MB, budgeted
from dojo_fights.system.paths import LEVELS
from dojo_fights.system.storage.document import Format, dataclass_format, read_json
from dojo_fights.system.storage.files import home
from dojo_fights.system.storage.store import Store

DEFAULT = "dojo"
_MOST_REMEMBERED = 20
_MOST_ADJUSTED = 500
_LONGEST_TITLE = 40


@dataclass(frozen=True)
class Remembered:
    """The latest are last."""

    paths: tuple[str, ...] = ()  # Maps that were dropped on the window or passed with `--arena`.
    adjusted: Mapping[str, Staging] = field(default_factory=dict)  # By the arena's name.


REMEMBERED: Format[Remembered] = dataclass_format("arenas.json", Remembered, Remembered(), dict)

_ARENA_BYTES = 7 * MB  # What one of ours takes, on average.

_named: dict[str, Path] = {}  # Every name given out in this run, so that they work even when nothing can be saved.
_unsaved: dict[str, Staging | None] = {}  # Likewise, adjustments that could not be saved.


def folder() -> Path:
    return home() / "arenas"


def name_of(path: Path) -> str:
    path = Path(os.path.abspath(path))  # noqa: PTH100 - `resolve` would follow a link away from the map's tilesets.
    name = f"{_printable(path.stem)}@{zlib.crc32(os.fsencode(path)):08x}"
    _named[name] = path
    return name


def is_own(name: str) -> bool:
    return "@" in name


def title(name: str) -> str:
    return _printable(name.rpartition("@")[0] or name)


def own_names(store: Store) -> list[str]:
    """The maps in the player's folder and its folders, then the remembered ones that are still there."""
    paths: list[Path] = []
    with suppress(OSError):
        found = [path for pattern in ("*", "*/*") for path in folder().glob(pattern) if is_map(path)]
        paths = sorted((path for path in found if path.name[0] != "."), key=lambda path: (path.stem.casefold(), path))
    paths += map(Path, store[REMEMBERED].value.paths[-_MOST_REMEMBERED:])
    return list(dict.fromkeys(name_of(path) for path in paths if _file_version(path)))


def remember(store: Store, path: Path) -> str:
    name = name_of(path)
    text = str(_named[name])
    store[REMEMBERED].change(
        lambda old: replace(old, paths=(*(each for each in old.paths if each != text), text)[-_MOST_REMEMBERED:])
    )
    return name


def adjust(store: Store, name: str, staging: Staging | None) -> None:
    """Hold every fight in a player's map so; with None, as the map itself has it."""

    def edit(old: Remembered) -> Remembered:
        kept = [each for each in old.adjusted.items() if each[0] != name] + ([(name, staging)] if staging else [])
        return replace(old, adjusted=dict(kept[-_MOST_ADJUSTED:]))

    _unsaved[name] = staging
    if store[REMEMBERED].change(edit):
        del _unsaved[name]
    _saved_adjustments.cache_clear()


def adjustment(name: str) -> Staging | None:
    path = home() / REMEMBERED.filename
    return _unsaved.get(name, _saved_adjustments(path, _file_version(path)).get(name))


def open_arena(name: str) -> Arena:
    """Cheap to call every frame. A player's map is read again whenever its file has changed."""
    if path := _shipped().get(name):
        return _load_shipped(path)
    if not (path := _named.get(name) or _find_own_map(name)):
        raise ArenaError(f"{title(name)}: no such arena is on this computer")
    loaded = _load_own(path, adjustment(name), _file_version(path))
    if isinstance(loaded, str):
        raise ArenaError(loaded)
    return loaded


def forget_loaded() -> None:
    """Only a change to a map's own file is noticed, so call this when a tileset may have changed."""
    _load_own.cache_clear()


def arena_bytes(loaded: Arena | str) -> int:
    return _ARENA_BYTES if isinstance(loaded, Arena) else 0


_load_shipped = budgeted(2, arena_bytes)(load_arena)


@budgeted(2, arena_bytes)
def _load_own(path: Path, chosen: Staging | None, _version: object) -> Arena | str:
    """The arena, or why it cannot be loaded. Failures are cached too."""
    try:
        return load_arena(path, chosen)
    except ArenaError as error:
        return str(error)


@lru_cache(maxsize=1)
def _saved_adjustments(path: Path, _version: object) -> Mapping[str, Staging]:
    """Only reads: it is for the game's own `Store` to set a damaged file aside, and to say so."""
    try:
        return REMEMBERED.check(read_json(path)).adjusted
    except (OSError, ValueError):
        return {}


@lru_cache(maxsize=1)
def _shipped() -> dict[str, Path]:
    return {path.stem: path for path in LEVELS.glob("*.tmx")}


@lru_cache(maxsize=4)
def _find_own_map(name: str) -> Path | None:
    own_names(Store(lambda _: None))
    return _named.get(name)


def _file_version(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_TITLE])
