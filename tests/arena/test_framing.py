"""Maps of other sizes, places that are missing or awkward, and parallax."""

import pygame
import pytest
from PIL import Image

from dojo_fights.arena import load_arena
from dojo_fights.stage.stage import Stage
from tests.arena.rasterizer import our_picture, wrong_pixels
from tests.arena.tmx import (
    animated,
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

FULL = (40, 23)
CENTRED = {"size": FULL, "parallaxoriginx": 320, "parallaxoriginy": 180}
QUARTER_SWING = 13 / 4


@pytest.fixture
def make(tmp_path):
    noise((96, 96)).save(tmp_path / "sheet.png")
    return lambda *children, **attributes: write(tmp_path, tiled_map(*children, **attributes))


def ground(size, *children, **attributes):
    return layer(range(1, 8), *children, size=size, **attributes)


def shown(path, seconds=0):
    arena, screen = load_arena(path), pygame.Surface((640, 360))
    arena.draw_back(screen, seconds)
    arena.draw_front(screen, seconds)
    return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")).convert("RGBA")


def window(picture, x, y, zoom=1):
    picture = picture.resize((round(picture.width * zoom), round(picture.height * zoom)), Image.Resampling.NEAREST)
    return Image.alpha_composite(Image.new("RGBA", (640, 360), "black"), picture.crop((x, y, x + 640, y + 360)))


@pytest.mark.parametrize(
    ("size", "tile", "left", "right", "zoom", "corner", "stands"),
    [
        ((20, 12), 32, (235, 290), (405, 290), 1, (0, 0), (235, 290)),
        ((80, 45), 8, (235, 276), (405, 276), 1, (0, 0), (235, 276)),
        ((100, 50), 16, (900, 500), (1100, 500), 1, (680, 224), (220, 276)),
        ((100, 50), 16, (100, 200), (300, 200), 1, (0, 0), (100, 200)),
        ((20, 12), 16, (110, 140), (210, 140), 2, (0, 0), (220, 280)),
        ((30, 17), 16, (155, 240), (325, 240), 1, (-80, -36), (235, 276)),
    ],
    ids=["large tiles", "small tiles", "large map", "its corner", "half size", "a little small"],
)
def test_the_screen_is_framed_on_the_fighters(make, size, tile, left, right, zoom, corner, stands):
    sheet = tileset("sheet.png", tile=(tile, tile))
    path = make(sheet, ground(size), places(left, right), size=size, tile=(tile, tile))
    assert wrong_pixels(shown(path), window(our_picture(path), *corner, zoom)) == 0
    assert (load_arena(path).left, load_arena(path).warnings) == (stands, [])


def test_a_map_may_choose_its_zoom(make):
    size = (80, 45)
    path = make(properties(zoom=0.5), tileset("sheet.png"), ground(size), places((470, 552), (810, 552)), size=size)
    assert (load_arena(path).left, load_arena(path).right) == ((235, 276), (405, 276))
    assert (0, 0, 0, 255) not in {colour for _, colour in shown(path).getcolors(1 << 16)}


def test_a_map_without_places_plays_with_a_warning(make):
    path = make(tileset("sheet.png"), ground((60, 40)), size=(60, 40))
    arena = load_arena(path)
    assert (arena.left, arena.right) == ((235, 276), (405, 276))
    assert ["'left'" in arena.warnings[0], "'right'" in arena.warnings[1]] == [True, True]
    assert wrong_pixels(shown(path), window(our_picture(path), 160, 280)) == 0


@pytest.mark.parametrize(
    ("left", "right", "stand", "warning"),
    [
        ((200, 270), None, ((200, 270), (370, 270)), "no place for the right fighter"),
        ((405, 276), (235, 276), ((235, 276), (405, 276)), "swap their names"),
        ((235, 250), (405, 280), ((235, 265), (405, 265)), "not level"),
        ((310, 276), (330, 276), ((260, 276), (380, 276)), "moved to fit"),
        ((-50, 10), (5000, 10), ((60, 150), (580, 150)), "moved to fit"),
        ((235, 330), (405, 330), ((235, 330), (405, 330)), "up by 54"),
    ],
)
def test_awkward_places_are_mended_with_a_warning(make, left, right, stand, warning):
    arena = load_arena(make(places(left, right), size=FULL))
    assert (arena.left, arena.right) == stand
    assert [warning in each for each in arena.warnings] == [True]


def test_places_may_come_from_a_template_in_any_letter_case(make, tmp_path):
    write(tmp_path, tag("template", tag("object", tag("point"), class_="Fighter", name="Left ")), "place.tx")
    pair = objects(
        map_object(template="place.tx", x=200, y=260), map_object(template="place.tx", name="RIGHT", x=440, y=260)
    )
    arena = load_arena(make(pair, size=FULL))
    assert (arena.left, arena.right, arena.warnings) == ((200, 260), (440, 260), [])


def test_text_and_misspelt_classes_are_mentioned(make):
    extras = objects(
        map_object(tag("text", "Hello"), id=4), map_object(id=5, type="glwo"), map_object(id=6, type="spawn")
    )
    first, second = load_arena(make(places(), extras, size=FULL)).warnings
    assert first.startswith("object 4 is text")
    assert second.endswith("did you mean 'glow'?")


@pytest.mark.parametrize(("factor", "shift"), [(1, 0), (0.5, 7), (0, 14), (1.5, -7)])
def test_a_layer_swings_by_its_parallax_and_shows_no_gap(make, factor, shift):
    path = make(tileset("sheet.png"), ground(FULL, parallaxx=factor), places(), **CENTRED)
    assert wrong_pixels(shown(path), window(our_picture(path), 0, 0)) == 0
    swung, middle = shown(path, QUARTER_SWING), (20, 0, 620, 360)
    assert wrong_pixels(swung.crop(middle), window(our_picture(path), -shift, 0).crop(middle)) == 0
    assert (0, 0, 0, 255) not in {colour for _, colour in swung.getcolors(1 << 16)}


def test_the_camera_does_not_swing_for_a_player_who_has_turned_shaking_off(make):
    place = load_arena(make(tileset("sheet.png"), ground(FULL, parallaxx=0), places(), **CENTRED))

    def after(seconds, calm):
        stage, screen = Stage(None, place, calm), pygame.Surface((640, 360))
        stage.update(seconds)
        stage.draw(screen)
        return pygame.image.tobytes(screen, "RGB")

    assert after(0, False) == after(QUARTER_SWING, True) != after(QUARTER_SWING, False)


def test_parallax_multiplies_through_groups_about_the_origin(make):
    inner = tag("group", ground(FULL, parallaxx=0.5, parallaxy=0.5), parallaxx=0.5)
    path = make(tileset("sheet.png"), inner, places(), size=FULL, parallaxoriginx=120, parallaxoriginy=100)
    assert wrong_pixels(shown(path), window(our_picture(path), -150, -40)) == 0


def test_tiles_in_a_layer_with_parallax_still_animate(make):
    def picture(gid, seconds):
        sheet = tileset("sheet.png", animated(0, 1, 2))
        return shown(make(sheet, layer([gid], size=FULL, parallaxx=0.5), places(), **CENTRED), seconds)

    assert [wrong_pixels(picture(1, time), picture(gid, time)) for gid, time in ((2, 1.05), (3, 1.15))] == [0, 0]


def test_a_repeating_picture_drifts_without_a_seam(make):
    drifting = shown(make(image_layer("sheet.png", properties(drift=10), repeatx=1), places(), size=FULL), 50)
    moved = shown(make(image_layer("sheet.png", repeatx=1, offsetx=500), places(), size=FULL))
    assert wrong_pixels(drifting, moved) == 0


def test_a_whole_layer_may_stand_before_the_fighters(make):
    path = make(tileset("sheet.png", animated(2, 2, 3)), places(), ground(FULL), size=FULL)
    assert wrong_pixels(shown(path), window(our_picture(path), 0, 0)) == 0


@pytest.mark.parametrize(
    ("spots", "settings", "floor"),
    [
        (((235, 276), (405, 276)), {}, (155, 485)),
        (((235, 276), (405, 276)), {"room_behind": 0}, (235, 405)),
        (((235, 276), (405, 276)), {"room_behind": 600}, (150, 490)),
        (((70, 276), (200, 276)), {}, (70, 280)),
    ],
)
def test_the_floor_holds_both_places_and_leaves_room_to_fall(make, spots, settings, floor):
    path = make(properties(**settings), tileset("sheet.png"), ground(FULL), places(*spots), size=FULL)
    assert load_arena(path).floor == floor


def test_a_map_narrower_than_the_screen_has_a_narrower_floor(make):
    size = (32, 23)
    arena = load_arena(make(tileset("sheet.png"), ground(size), places((171, 276), (341, 276)), size=size))
    assert arena.floor == (64 + 150, 576 - 150)
