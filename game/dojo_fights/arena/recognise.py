"""Telling a Tiled map from other files, without reading it whole."""

import re
from pathlib import Path

MAP_SUFFIXES = (".tmx", ".tmj")
PART_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj")  # Tilesets and templates.
_SHARED_SUFFIXES = (".json", ".xml")  # Tiled saves maps under these too.
_SEARCHED = 2**18
_SIGN = re.compile(rb'"(?:layers|tilesets)"\s*:\s*\[|<map\s')


def is_map(path: Path) -> bool:
    """True for a damaged or oversized map too, so that the error speaks of a map."""
    if path.suffix.lower() not in _SHARED_SUFFIXES or not path.is_file():
        return path.suffix.lower() in MAP_SUFFIXES
    try:
        with path.open("rb") as file:
            return bool(_SIGN.search(file.read(_SEARCHED).replace(b"\0", b"")))  # UTF-16 pads ASCII with zeros.
    except OSError:
        return False
