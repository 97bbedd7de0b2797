from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from dojo_fights.arena import Arena, load_arena
from dojo_fights.arena.tiled.reader import read_map
from dojo_fights.setup.arena_choice import SHIPPED
from dojo_fights.system.paths import ASSETS, LEVELS
from dojo_fights.system.window import SCREEN
from tests.arena.rasterizer import needs_tiled, our_picture, tiled_picture, wrong_pixels

RING, LANE = ((235, 276), (405, 276)), ((200, 260), (440, 260))
FOUGHT_IN = (*SHIPPED, "courtyard", "village", "template")

every_map = pytest.mark.parametrize("path", sorted(LEVELS.glob("*.tmx")), ids=lambda path: path.stem)


def picture(arena, screen, seconds, cheering=False):
    arena.draw_back(screen, seconds, cheering)
    return screen.copy()


def changed(first, second):
    same = pygame.mask.from_threshold(first, (0, 0, 0), (1, 1, 1, 255), second)
    return first.width * first.height - same.count()


def brightness(surface, area):
    red, green, blue, _ = pygame.transform.average_color(surface, area)
    return 0.3 * red + 0.59 * green + 0.11 * blue


@pytest.mark.parametrize(
    ("name", "left", "right", "reflection"),
    [
        ("dojo", *RING, 0.28),
        ("wang", *RING, 0.24),
        ("taj", *RING, 0.14),
        ("kung", *RING, 0.22),
        ("city", *RING, 0.3),
        ("summit", *RING, 0),
        ("ferry", *RING, 0.12),
        ("post", *RING, 0),
        ("tribunal", *RING, 0.32),
        ("orchard", *RING, 0),
        ("cloudgate", *RING, 0),
        ("template", *RING, 0.2),
        ("courtyard", *LANE, 0),
        ("village", *LANE, 0),
        ("gate", (120, 320), (520, 320), 0.12),
    ],
)
def test_the_fighters_places_come_from_the_map(screen, name, left, right, reflection):
    arena = load_arena(LEVELS / f"{name}.tmx")
    assert (arena.left, arena.right, arena.reflection) == (left, right, reflection)


@every_map
def test_a_map_is_built_from_reused_tiles_of_external_tilesets(path):
    root = ElementTree.parse(path).getroot()
    assert (root.get("tilewidth"), root.get("tileheight")) == ("16", "16")
    assert all(tileset.get("source").endswith(".tsx") for tileset in root.iter("tileset"))
    uses = Counter(int(gid) & 0xFFFFFFF for data in root.iter("data") for gid in data.text.split(","))
    del uses[0]
    assert uses.total() > 40 * 23
    assert sum(count for count in uses.values() if count > 1) > 0.9 * uses.total()
    assert max(int(each.get("width")) for each in root.iter("object") if each.get("gid")) < 200


@needs_tiled
@every_map
def test_a_map_draws_as_tiled_draws_it(path, tmp_path):
    assert wrong_pixels(our_picture(path), tiled_picture(path, tmp_path)) == 0


@pytest.mark.parametrize("name", FOUGHT_IN)
def test_a_map_that_is_fought_in_lacks_nothing(name):
    assert load_arena(LEVELS / f"{name}.tmx").warnings == []


@every_map
def test_tiles_cover_the_whole_screen(screen, path):
    covered = pygame.Surface((640, 360), pygame.SRCALPHA)
    for layer in read_map(path).layers:
        covered.fblits([(piece.animation.first, piece.box) for piece in layer.pieces_in(SCREEN) if not layer.drift])
    assert pygame.mask.from_surface(covered, 254).count() == 640 * 360


@every_map
def test_animated_tiles_change_the_picture_by_themselves(screen, path):
    plan = read_map(path)
    for layer in plan.layers:
        layer.drift, layer.parallax = 0, (1, 1)
        layer.shapes = [shape for shape in layer.shapes if shape.kind == "fighter"]
    arena = Arena(plan)
    assert changed(picture(arena, screen, 0), picture(arena, screen, 0.7)) > 1500


@every_map
def test_the_picture_depends_on_the_time_alone(screen, path):
    arena = load_arena(path)
    first = picture(arena, screen, 3)
    picture(arena, screen, 5000, cheering=True)
    assert changed(first, picture(arena, screen, 3)) == 0


@every_map
def test_the_front_adds_specks_and_hides_no_fighter(screen, path):
    load_arena(path).draw_front(screen, 2)
    assert 20 < changed(screen, pygame.Surface((640, 360))) < 400


@pytest.mark.parametrize("name", FOUGHT_IN)
def test_both_sides_cheer_and_the_ring_is_left_alone(screen, name):
    arena = load_arena(LEVELS / f"{name}.tmx")
    calm, loud = picture(arena, screen, 1), picture(arena, screen, 1, cheering=True)
    left, ring, right = (
        changed(calm.subsurface(area).copy(), loud.subsurface(area).copy())
        for area in ((0, 0, 220, 360), (220, 140, 200, 220), (420, 0, 220, 360))
    )
    assert (left > 200, ring, right > 200) == (True, 0, True)


@pytest.mark.parametrize("name", FOUGHT_IN)
def test_the_backdrop_is_mid_to_dark_wherever_a_fighter_can_stand(screen, name):
    load_arena(LEVELS / f"{name}.tmx").draw_back(screen, 1)
    for x in range(40, 600, 40):
        assert 25 < brightness(screen, (x, 140, 40, 136)) < 110, x


@pytest.mark.parametrize("name", ["courtyard", "village"])
def test_nothing_that_moves_stands_in_the_lane(screen, name):
    arena = load_arena(LEVELS / f"{name}.tmx")
    lane = (40, 240, 560, 36)
    first, later = picture(arena, screen, 0), picture(arena, screen, 0.7, cheering=True)
    assert changed(first.subsurface(lane).copy(), later.subsurface(lane).copy()) == 0


def test_no_map_is_another_in_a_different_tint():
    tilesets = {}
    for name in FOUGHT_IN[:-1]:
        root = ElementTree.parse(LEVELS / f"{name}.tmx").getroot()
        tilesets[name] = {tileset.get("source") for tileset in root.iter("tileset")}
    for first, second in combinations(tilesets, 2):
        assert len(tilesets[first] ^ tilesets[second]) >= 5, (first, second)


def test_every_tileset_is_used_by_a_map():
    sources = {each.get("source") for path in LEVELS.glob("*.tmx") for each in ElementTree.parse(path).iter("tileset")}
    assert {(LEVELS / source).resolve() for source in sources} == set((ASSETS / "tiles").resolve().glob("*.tsx"))
