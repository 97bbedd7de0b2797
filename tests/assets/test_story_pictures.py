import json

import pygame
import pytest

from dojo_fights.system.paths import ASSETS

FOLDER = ASSETS / "story"
LANDMARK_OUTLINE = (0x1C, 0x10, 0x28)


def campaign(part):
    return json.loads((ASSETS / "campaign" / f"{part}.json").read_text(encoding="utf-8"))


SCENES = [
    *(page["picture"] for page in campaign("story")),
    *(f"ending-{brotherhood['id']}" for brotherhood in campaign("brotherhoods")),
    "defeat",
]


def test_the_folder_holds_the_map_and_a_picture_for_each_scene():
    assert {path.stem for path in FOLDER.glob("*.png")} == {"map", *SCENES}


@pytest.mark.parametrize(("name", "size"), [("map", (640, 360)), *((name, (480, 200)) for name in SCENES)])
def test_a_picture_is_painted_from_edge_to_edge(name, size):
    picture = pygame.image.load(FOLDER / f"{name}.png")
    assert picture.size == size
    assert set(pygame.image.tobytes(picture, "RGBA")[3::4]) == {255}


@pytest.mark.parametrize("city", campaign("cities"), ids=lambda city: city["id"])
def test_a_landmark_stands_where_the_campaign_puts_its_city(city):
    around = pygame.image.load(FOLDER / "map.png").subsurface(city["x"] - 12, city["y"] - 10, 24, 16)
    assert pygame.mask.from_threshold(around, LANDMARK_OUTLINE, (1, 1, 1, 255)).count() >= 20
