"""Bakes the tilesets into assets/tiles/, and the maps that are built from them into levels/, with thumbnails."""

from pathlib import Path

import pygame

from bakery.arenas.kit import Kit
from bakery.arenas.layouts import (
    city,
    cloudgate,
    courtyard,
    ferry,
    gate,
    hall,
    kung,
    orchard,
    post,
    summit,
    taj,
    template,
    tribunal,
    village,
    wang,
)
from bakery.arenas.thumbnails import thumbnail
from dojo_fights.setup.arena_choice import SHIPPED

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
    "ferry": ferry.build,
    "post": post.build,
    "tribunal": tribunal.build,
    "orchard": orchard.build,
    "cloudgate": cloudgate.build,
    "template": template.build,
}


def bake(root: Path) -> None:
    kit = Kit()
    for tileset in kit.tilesets:
        tileset.save(root / "assets" / "tiles")
    for name, build in _LAYOUTS.items():
        build(kit).save(root / "levels" / f"{name}.tmx")
    (root / "assets" / "thumbnails").mkdir(exist_ok=True)
    for name in SHIPPED:
        pygame.image.save(thumbnail(root / "levels" / f"{name}.tmx"), root / "assets" / "thumbnails" / f"{name}.png")
