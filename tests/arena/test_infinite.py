"""An infinite map is the area that it uses, wherever that lies."""

import os
import subprocess

import pygame
import pytest
from PIL import Image

from dojo_fights.arena import load_arena
from dojo_fights.arena.tiled.reader import read_map
from tests.arena.rasterizer import needs_tiled, our_picture, wrong_pixels
from tests.arena.test_framing import shown
from tests.arena.tmx import (
    image_layer,
    layer,
    map_object,
    noise,
    objects,
    places,
    properties,
    tag,
    tiled_map,
    tileset,
    write,
)


@pytest.fixture
def make(tmp_path):
    noise((64, 32)).save(tmp_path / "sheet.png")
    return lambda *children, infinite=1, **attributes: write(
        tmp_path, tiled_map(tileset("sheet.png"), *children, infinite=infinite, **attributes)
    )


def painted(box, *children):
    """The tiles 1 to 7 over and over in a box of cells, in chunks as Tiled saves them."""
    box = pygame.Rect(box)

    def chunk(left, top):
        cells = ((x, y) for y in range(top, top + 16) for x in range(left, left + 16))
        gids = (((y - box.y) * box.w + x - box.x) % 7 + 1 if box.collidepoint(x, y) else 0 for x, y in cells)
        return tag("chunk", ",".join(map(str, gids)), x=left, y=top, width=16, height=16)

    lefts, tops = range(box.x // 16 * 16, box.right, 16), range(box.y // 16 * 16, box.bottom, 16)
    return tag("layer", *children, tag("data", *(chunk(x, y) for x in lefts for y in tops), encoding="csv"))


@pytest.mark.parametrize(("column", "row"), [(0, 0), (-53, -7), (3000, 2001)])
def test_it_plays_as_the_same_tiles_in_a_finite_map_do(make, column, row):
    drift, size, x, y = properties(drift=9), (40, 23), 16 * column, 16 * row
    expected = shown(make(layer(range(1, 8), drift, size=size), places(), size=size, infinite=0), 5)
    path = make(painted((column, row, *size), drift), places((x + 235, y + 276), (x + 405, y + 276)), size=(5000, 0))
    assert wrong_pixels(shown(path, 5), expected) == 0
    arena = load_arena(path)
    assert (arena.summary, arena.left, arena.floor) == ("40x23 tiles of 16x16, 2 layers", (235, 276), (155, 485))


@needs_tiled
def test_its_picture_and_that_of_its_json_twin_are_tmxrasterizers(make, tmp_path):
    path = make(painted((-20, -3, 9, 8)), objects(map_object(gid=2, x=-40, y=-9)), painted((5, 20, 3, 2)))
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", "--no-smoothing", path, tmp_path / "theirs.png"], env=offscreen, check=True)
    subprocess.run(["tiled", "--export-map", "json", path, tmp_path / "twin.tmj"], env=offscreen, check=True)
    with Image.open(tmp_path / "theirs.png") as theirs:
        assert [wrong_pixels(our_picture(each), theirs) for each in (path, tmp_path / "twin.tmj")] == [0, 0]


@pytest.mark.parametrize(
    ("layers", "area"),
    [
        ([tag("layer", tag("data", encoding="csv"))], (0, 0, 640, 368)),
        ([image_layer("sheet.png", offsetx=-32, offsety=0), painted((0, 4, 2, 1))], (-32, 0, 64, 80)),
        ([painted((0, 0, 20, 20)), objects(map_object(gid=1, x=-9, y=3))], (0, 0, 320, 320)),
        ([painted((0, 0, 20, 20)), objects(map_object(gid=1, x=90_000, y=3))], (0, 0, 320, 320)),
        ([painted((0, 0, 2, 2)), tag("group", painted((5000, 0, 1, 1)), visible=0)], (0, 0, 32, 32)),
    ],
    ids=["nothing", "a picture", "an overhang", "a stray object", "a hidden layer"],
)
def test_what_counts_as_used(make, layers, area):
    assert read_map(make(*layers)).area == area
