"""Every file that a map is made of, whether or not it is drawn."""

from contextlib import suppress
from pathlib import Path

from dojo_fights.arena import limits
from dojo_fights.arena.model import ArenaError
from dojo_fights.arena.tiled import files


def sources(path: Path) -> set[Path]:
    """The map, its tilesets, templates and pictures, including those of hidden layers and unused tiles."""
    found, unread, budget = {path}, [(path, "map")], limits.MapBudget()
    while unread:
        path, tag = unread.pop()
        with suppress(ArenaError):  # What a hidden layer names may be missing.
            for node in files.read_tree(path, tag, budget).iter():
                name = node.get("source") or node.get("template")
                if name and (named := files.locate(path.parent, name)) not in found:
                    found.add(named)
                    if node.tag != "image":
                        unread.append((named, "tileset" if node.tag == "tileset" else "template"))
    return found
