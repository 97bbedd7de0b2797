"""Finding and opening the files that a map is made of."""

import io
import re
import struct
import unicodedata
import warnings
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import pygame

from dojo_fights.arena import limits
from dojo_fights.arena.model import ArenaError, Point
from dojo_fights.arena.tiled import from_json
from dojo_fights.system.decoding import detect_encoding
from dojo_fights.system.paths import ASSETS, LEVELS

_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*>")
_KEYS_AN_ELEMENT = 16  # More than Tiled gives an object, so that few objects with endless keys count too.
_SHIPPED_TILES = "assets/tiles/"
_PICTURE_BYTES = 5 * limits.PICTURE_PIXELS  # More than the largest picture takes without compression.


def locate(folder: Path, reference: str) -> Path:
    """The file that a map means, even if the map was made on another system. It may not exist."""
    reference = reference.replace("\\", "/")
    path = folder / reference
    with suppress(OSError):
        if path.exists():
            return path
    if found := _ignoring_case(folder, reference):
        return found
    # A copy of one of our own levels still finds our tilesets, wherever it has been put.
    _, is_ours, name = reference.rpartition(_SHIPPED_TILES)
    return (is_ours and _ignoring_case(ASSETS / "tiles", name)) or path


def read_tree(path: Path, tag: str, budget: limits.MapBudget) -> ElementTree.Element:
    """The root of a map, a tileset or a template, as `tag` says. Its content tells XML from JSON, not its name."""
    what = "it" if tag == "map" else f"the {tag} {path}"
    content = _read(path, what, budget.bytes)
    # Our own files are known, which keeps chardet out of the game's start. An editor may have saved a player's.
    shipped = any(path.resolve().is_relative_to(folder) for folder in (ASSETS, LEVELS))
    encoding = "utf-8" if shipped else detect_encoding(content)
    if not encoding:
        raise ArenaError(f"{what} is neither XML nor JSON (it is not text)")
    text = content.decode(encoding, "replace").lstrip("\ufeff")
    if not text.strip():
        raise ArenaError(f"{what} is empty; save it again from Tiled")
    if text.lstrip().startswith(("{", "[")):
        budget.elements.spend(text.count("{") + text.count("[") + text.count(":") // _KEYS_AN_ELEMENT)
        return from_json.as_xml(text, tag, what)
    if "<!ENTITY" in text:  # A few lines of these can expand to gigabytes.
        raise ArenaError(f"{what} defines XML entities, which Tiled never writes; save it again from Tiled")
    budget.elements.spend(text.count("<"))
    try:
        root = ElementTree.fromstring(_DECLARATION.sub(r"\1", text))
    except ElementTree.ParseError as error:
        raise ArenaError(f"{what} is not well-formed XML ({error})") from error
    if root.tag != tag:
        raise ArenaError(f"{what} is not a Tiled {tag}: it starts with <{root.tag[:40]}>")
    return root


def read_picture(path: Path, transparent: pygame.Color | None, budget: limits.MapBudget) -> pygame.Surface:
    """With an alpha channel, whatever the file has. Needs no display."""
    what = f"the picture {path}"
    content = _read(path, what, limits.Allowance(_PICTURE_BYTES, f"bytes in {what}", "save it as PNG"))
    size = _measure(content, what)
    limits.check_size(what, size, limits.PICTURE_PIXELS, "cut it up")
    budget.kept.spend_on(size)
    try:
        loaded = pygame.image.load(io.BytesIO(content), path.suffix)
    except pygame.error as error:
        raise ArenaError(f"{what} cannot be read ({error}); save it again as PNG") from error
    picture = _with_alpha(loaded)
    if transparent:
        with pygame.PixelArray(picture) as pixels:
            pixels.replace(transparent, (0, 0, 0, 0))
    return picture


def _with_alpha(loaded: pygame.Surface) -> pygame.Surface:
    if loaded.get_bitsize() == 8:  # Only this way keeps the alpha of each colour of a palette.
        loaded = pygame.image.frombytes(pygame.image.tobytes(loaded, "RGBA"), loaded.size, "RGBA")
    picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
    loaded.set_alpha(None)
    picture.blit(loaded)
    return picture


def _read(path: Path, what: str, allowance: limits.Allowance) -> bytes:
    try:
        if not path.is_file():
            remedy = "" if what == "it" else "; put it back, or open the map in Tiled and choose Locate File"
            raise ArenaError(f"{what} is {'not a file' if path.exists() else 'missing'}{remedy}")
        allowance.spend(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise ArenaError(f"{what} cannot be read ({error.strerror})") from error


def _measure(content: bytes, what: str) -> Point:
    """A picture's size, from its header alone."""
    if content.startswith(b"\x89PNG") and len(content) >= 24:
        width, height = struct.unpack(">II", content[16:24])
        return width, height
    from PIL import Image  # Slow to import, and our own pictures are all PNG.

    try:
        with warnings.catch_warnings(action="ignore"):
            return Image.open(io.BytesIO(content), formats=("JPEG", "GIF", "BMP", "WEBP", "TGA")).size
    except Image.DecompressionBombError:
        raise ArenaError(f"{what} has more than the limit of {limits.PICTURE_PIXELS:,} pixels; cut it up") from None
    except (OSError, ValueError):
        raise ArenaError(f"{what} is not a PNG, JPEG, GIF, BMP, WebP or TGA picture; save it as PNG") from None


def _ignoring_case(folder: Path, reference: str) -> Path | None:
    """Windows and macOS ignore letter case in names, and macOS spells accents in its own way."""

    def key(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    path = folder
    try:
        for part in Path(reference).parts:
            exact = path / part
            path = exact if exact.exists() else min(each for each in path.iterdir() if key(each.name) == key(part))
    except (OSError, ValueError):
        return None
    return path
