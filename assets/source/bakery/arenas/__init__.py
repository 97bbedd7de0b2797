"""Bakes the tilesets into assets/tiles/, and the maps that are built from them into levels/."""

from pathlib import Path

from bakery.arenas import hall
from bakery.arenas.kit import Kit


def bake(root: Path) -> None:
    kit = Kit()
    for tileset in vars(kit).values():
        tileset.save(root / "assets" / "tiles")
    hall.build(kit).save(root / "levels" / "dojo.tmx")
