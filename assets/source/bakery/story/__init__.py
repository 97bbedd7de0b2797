"""The campaign's pictures: the map (`road_map/`) and the illustrations of the story (`scenes/`)."""

import json
from pathlib import Path

import pygame

from bakery.story.plate import Plate
from bakery.story.road_map import paint_map
from bakery.story.scenes import SCENES
from bakery.story.scenes.people import SIZE


def bake(root: Path) -> None:
    folder = root / "assets" / "story"
    folder.mkdir(parents=True, exist_ok=True)
    cities = json.loads((root / "assets" / "campaign" / "cities.json").read_text(encoding="utf-8"))
    land = paint_map({city["id"]: (city["x"], city["y"]) for city in cities})
    pygame.image.save(land.surface(), folder / "map.png")
    for name, paint in SCENES.items():
        scene = Plate(*SIZE)
        paint(scene)
        pygame.image.save(scene.surface(), folder / f"{name}.png")
