"""Bakes the tilesets into assets/tiles/, and the maps that are built from them into levels/."""

from pathlib import Path

from bakery.arenas.kit import Kit
from bakery.arenas.layouts import gate, hall, template
from bakery.arenas.layouts.common import LANE, RING


def bake(root: Path) -> None:
    kit = Kit()
    for tileset in kit.tilesets:
        tileset.save(root / "assets" / "tiles")
    hall.build(kit).save(root / "levels" / "dojo.tmx")
    gate.build(kit).save(root / "levels" / "gate.tmx")
    for name in ("template", "wang", "taj", "kung", "city", "summit", "courtyard", "village"):
        template.build(kit, LANE if name in ("courtyard", "village") else RING).save(root / "levels" / f"{name}.tmx")
