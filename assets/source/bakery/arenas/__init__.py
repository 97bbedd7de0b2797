"""Bakes the tilesets into assets/tiles/, and the maps that are built from them into levels/."""

from pathlib import Path

from bakery.arenas.kit import Kit
from bakery.arenas.layouts import city, courtyard, gate, hall, kung, summit, taj, template, village, wang

_LAYOUTS = {
    "dojo": hall.build,
    "gate": gate.build,
    "wang": wang.build,
    "taj": taj.build,
    "kung": kung.build,
    "city": city.build,
    "summit": summit.build,
    "courtyard": courtyard.build,
    "village": village.build,
    "template": template.build,
}


def bake(root: Path) -> None:
    kit = Kit()
    for tileset in kit.tilesets:
        tileset.save(root / "assets" / "tiles")
    for name, build in _LAYOUTS.items():
        build(kit).save(root / "levels" / f"{name}.tmx")
