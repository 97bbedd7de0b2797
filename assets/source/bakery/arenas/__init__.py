"""Bakes the tilesets into assets/tiles/, and the maps that are built from them into levels/."""

from pathlib import Path

from bakery.arenas import gate, hall
from bakery.arenas.kit import Kit


def bake(root: Path) -> None:
    kit = Kit()
    for tileset in kit.tilesets:
        tileset.save(root / "assets" / "tiles")
    hall.build(kit).save(root / "levels" / "dojo.tmx")
    gate.build(kit).save(root / "levels" / "gate.tmx")
