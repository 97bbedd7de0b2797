"""Files dropped on the window: which kind each is, and so who opens it."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from dojo_fights.app.app import App
from dojo_fights.arena.recognise import PART_SUFFIXES, is_map
from dojo_fights.launch.entry_points import DROP_OPENERS
from dojo_fights.system.decoding import detect_encoding

_MOST_PARSED_BYTES = 4 * 2**20

# A new kind needs a row here and an opener in `DROP_OPENERS`. The first that fits a JSON object wins.
_JSON_KINDS: dict[str, Callable[[dict[str, Any]], bool]] = {
    "replay": lambda data: data.get("format") == "dojo-fights replay",
    "map": lambda data: data.get("type") in ("map", "tileset", "template"),
    "encounter": lambda data: "entrants" in data,
    "fighters": lambda data: "fighters" in data,
    "monks": lambda data: "monks" in data or "name" in data,
}
# For any other file, whose opener then reads it or says what is wrong. A list of monks can have any name.
_SUFFIX_KINDS = {".json": "replay"} | dict.fromkeys(PART_SUFFIXES, "map")


def open_dropped(app: App, path: Path) -> None:
    DROP_OPENERS[kind_of(path)](app, path)


def kind_of(path: Path) -> str:
    if is_map(path):
        return "map"
    data = _parsed(path)
    if isinstance(data, list):
        return "monks"
    fitting = (kind for kind, fits in _JSON_KINDS.items() if isinstance(data, dict) and fits(data))
    return next(fitting, _SUFFIX_KINDS.get(path.suffix.lower(), "monks"))


def _parsed(path: Path) -> object:
    """None unless it is JSON of a size that parses quickly."""
    with suppress(OSError, ValueError, RecursionError):
        if path.is_file() and path.stat().st_size <= _MOST_PARSED_BYTES:
            content = path.read_bytes()
            if encoding := detect_encoding(content):
                return json.loads(content.decode(encoding))
    return None
