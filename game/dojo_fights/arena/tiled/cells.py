"""The numbers in a tile layer, in any of Tiled's formats."""

import base64
import re
import zlib
from xml.etree.ElementTree import Element

from pytmx.pytmx import reshape_data, unpack_gids

from dojo_fights.arena import limits
from dojo_fights.arena.model import ArenaError, Point, Properties

_USE_CSV = "set the map's Tile Layer Format to CSV or Base64 (zlib compressed)"


def layer_size(attrs: Properties, map_size: Point) -> Point:
    return attrs.whole("width", map_size[0], 1, limits.MAP_SIDE), attrs.whole("height", map_size[1], 1, limits.MAP_SIDE)


def read_rows(layer: Element, owner: str, size: Point) -> list[list[int]]:
    data = layer.find("data")
    return [[0] * size[0]] * size[1] if data is None else decode(data, data, owner, size)


def decode(data: Element, holder: Element, owner: str, size: Point) -> list[list[int]]:
    """The cells in `holder`, which is a layer's `data` or one of its chunks.

    pytmx would unpack them however large they grew, and take any number.
    """
    cells = size[0] * size[1]
    encoding, text = data.get("encoding"), (holder.text or "").strip().removesuffix(",")
    if not encoding:  # The oldest format has an element for each cell.
        encoding, text = "csv", ",".join(tile.get("gid", "0") for tile in holder.iterfind("tile"))
    if encoding == "csv":
        found = text.count(",") + bool(text)
    elif encoding == "base64":
        packed = _unpack(text, data.get("compression", ""), 4 * cells, owner)
        found, text = len(packed) // 4, base64.b64encode(packed[: 4 * cells]).decode()
    else:
        raise ArenaError(f"{owner} is encoded as {encoding[:40]!r}; {_USE_CSV}")
    if found != cells:
        count = "more" if found > cells else found
        raise ArenaError(f"{owner} is damaged: it should have {size[0]}x{size[1]} tiles, but has {count}")
    try:
        rows: list[list[int]] = reshape_data(unpack_gids(text, encoding), size[0])
    except ValueError:
        stray = next(cell.strip() for cell in text.split(",") if not re.fullmatch(r"\s*[0-9]{1,10}\s*", cell, re.ASCII))
        raise ArenaError(f"{owner} is damaged: it has {stray[:20]!r} where a tile's number should be") from None
    return rows


def _unpack(text: str, compression: str, length: int, owner: str) -> bytes:
    if compression not in ("", "zlib", "gzip"):
        name = "Zstandard (zstd)" if compression == "zstd" else repr(compression[:40])
        raise ArenaError(f"{owner} is compressed with {name}; {_USE_CSV}")
    try:
        packed = base64.b64decode(text)
        if not compression:
            return packed
        # Stop just past the right length, however much more there is.
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, length + 4)
    except (ValueError, zlib.error) as error:
        raise ArenaError(f"{owner} is damaged: its tiles cannot be unpacked ({error})") from error
