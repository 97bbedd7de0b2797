"""Side-view levels with no places for the fighters."""

import pygame
import pytest

from dojo_fights.arena import load_arena
from dojo_fights.system.paths import LEVELS
from tests.arena.tmx import CASES, layer, map_object, objects, tiled_map, tileset, write

ROCK, SKY, SLAB, GRASS = 1, 2, 3, 4
SIZE = (100, 60)
ALL = (0, 0, *SIZE)


@pytest.fixture
def stand(tmp_path):
    """The columns of the fighters and the row of their feet, in the map."""
    sheet = pygame.Surface((64, 16), pygame.SRCALPHA)
    for colour, box in [("gray", (0, 0, 16, 16)), ("black", (3, 3, 5, 5)), ("blue", (16, 0, 16, 16))]:
        sheet.fill(colour, box)
    sheet.fill("brown", (32, 7, 16, 9))
    sheet.fill("green", (48, 10, 5, 6))
    pygame.image.save(sheet, tmp_path / "t.png")

    def stand(*layers, size=SIZE):
        arena = load_arena(write(tmp_path, tiled_map(tileset("t.png"), *layers, size=size)))
        at = arena.staging
        assert 210 <= at.feet <= 276
        return at.x + arena.floor[0], at.x + arena.floor[1], at.y + at.feet

    return stand


def painted(*strokes, name="tiles", size=SIZE, **attributes):
    """Each stroke is a tile and a box of cells."""
    gids = [0] * (size[0] * size[1])
    for gid, (left, top, width, height) in strokes:
        for y in range(top, top + height):
            gids[y * size[0] + left : y * size[0] + left + width] = [gid] * width
    return layer(gids, size=size, **attributes).replace('name="tiles"', f'name="{name}"')


CAVE = ((ROCK, ALL), (0, (60, 10, 30, 10)))
LEDGE = (ROCK, (60, 20, 30, 4))
LEVELS_WITH_ONE_GOOD_PLACE = {
    "a platform in the void": [painted(LEDGE)],
    "a cave": [painted(*CAVE)],
    "a cave with a wall behind": [painted((SKY, ALL)), painted(*CAVE)],
    "a pit painted in one layer": [painted((ROCK, ALL), (SKY, (60, 0, 30, 20)), (SKY, (0, 50, 100, 10)))],
    "a longer tunnel that is too low": [painted(*CAVE, (0, (5, 40, 90, 4)))],
    "hills behind": [painted((SKY, (0, 40, 100, 20)), name="Background"), painted(LEDGE)],
    "hills with parallax": [painted((SKY, (0, 40, 100, 20)), parallaxx=0.5), painted(LEDGE)],
    "hills behind rock": [painted((SKY, (0, 40, 100, 20))), painted(*CAVE)],
    "water in front": [painted(LEDGE), painted((SKY, (0, 40, 100, 20)), name="water")],
    "tufts of grass": [painted(LEDGE, (GRASS, (60, 19, 30, 1)))],
    "small steps elsewhere": [painted(LEDGE, *((ROCK, (x, 50 - x // 4, 8, 9)) for x in range(0, 50, 8)))],
    "tile objects": [objects(map_object(gid=ROCK, x=960, y=384, width=480, height=64))],
}


@pytest.mark.parametrize("name", LEVELS_WITH_ONE_GOOD_PLACE)
def test_the_fighters_stand_on_the_ground_with_room_above(stand, name):
    first, last, feet = stand(*LEVELS_WITH_ONE_GOOD_PLACE[name])
    assert (feet, first >= 960 + 140, last <= 1440 - 140) == (320, True, True)


def test_feet_rest_on_the_pixels_and_not_the_cell(stand):
    assert stand(painted((SLAB, (10, 20, 40, 1))))[2] == 327


@pytest.mark.parametrize(("box", "feet"), [((0, 59, 100, 1), 944), ((0, 3, 9, 57), 48), ((91, 30, 9, 1), 480)])
def test_ground_at_the_edge_of_the_map_is_brought_into_view(stand, box, feet):
    first, last, found = stand(painted((ROCK, box)))
    assert (found, 16 * box[0] < first < last < 16 * (box[0] + box[2])) == (feet, True)


def test_the_far_end_of_a_long_level_is_searched(stand):
    first, _, feet = stand(painted((ROCK, (960, 20, 40, 2)), size=(1000, 30)), size=(1000, 30))
    assert (first > 960 * 16, feet) == (True, 320)


def test_the_sample_stands_on_its_platform():
    arena = load_arena(CASES.parent / "more-maps" / "empty-view.tmx")
    assert (arena.staging.y + arena.left[1], arena.left, arena.right) == (6 * 64, (235, 276), (405, 276))
    assert "ground that the game has found" in arena.warnings[0]


def test_one_of_our_arenas_without_its_places_keeps_the_usual_ones(tmp_path):
    bare = (LEVELS / "template.tmx").read_text().replace('type="fighter"', "")
    assert load_arena(write(tmp_path, bare)).left == (235, 276)
