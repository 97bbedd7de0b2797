"""A folder with the template and every tileset, for a player to start an arena from."""

from pathlib import Path

from dojo_fights.arena.model import ArenaError
from dojo_fights.system.paths import ASSETS, LEVELS
from dojo_fights.system.storage.files import cause, write_atomically


def copy_template(folder: Path) -> Path:
    """Returns the new map, which is named after the folder. Nothing that is there already is overwritten."""
    path = folder / f"{folder.resolve().name or 'arena'}.tmx"
    tiles = ASSETS / "tiles"
    template = (LEVELS / "template.tmx").read_bytes().replace(b"../assets/tiles/", b"tiles/")
    try:
        if path.exists():
            raise ArenaError(f"{path} exists already and is left as it is; give a new folder")
        for source in tiles.rglob("*"):
            copy = folder / "tiles" / source.relative_to(tiles)
            if source.is_file() and not copy.exists():
                write_atomically(copy, source.read_bytes())
        write_atomically(path, template)
    except OSError as error:
        raise ArenaError(f"{folder} cannot be written: {cause(error)}") from error
    return path
