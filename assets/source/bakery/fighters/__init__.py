"""Bakes the fighters: a sheet for each face, and one description of the animations for each brotherhood.

A school (`schools/`) gives a build, a costume, four looks and key poses. `moves/` times those poses into animations,
`figure` paints them with `body/` and `heads/`, and `sheet` packs the frames.
"""

from pathlib import Path

import pygame

from bakery.fighters.figure import paint_animation
from bakery.fighters.moves import repertoire
from bakery.fighters.pose import ZONE_HEIGHT
from bakery.fighters.schools import SCHOOLS
from bakery.fighters.sheet import Sheets
from bakery.painting.palette import indexed_surface


def bake(root: Path) -> None:
    folder = root / "assets" / "fighters"
    folder.mkdir(parents=True, exist_ok=True)
    for brotherhood, school in SCHOOLS.items():
        animations = repertoire(school)
        sheets = Sheets({name: paint_animation(school, move, school.looks) for name, move in animations.items()})
        for face, picture in zip(school.looks, sheets.pictures, strict=True):
            pygame.image.save(indexed_surface(picture), folder / f"{brotherhood}-{face}.png")
        description = sheets.describe({zone: school.target(zone) for zone in ZONE_HEIGHT}, animations)
        (folder / f"{brotherhood}.json").write_text(description, encoding="utf-8", newline="\n")
