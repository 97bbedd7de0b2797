import json

import pygame
import pytest

from dojo_fights.system.paths import ASSETS
from dojo_fights.ui.palette import ramp

FOLDER = ASSETS / "interface"
INDEX = json.loads((FOLDER / "index.json").read_text(encoding="utf-8"))
EFFECTS = ["spark_block", "spark_hit", "spark_ko", "sweat", "dust", "dust_fall", "dizzy", "firework", "die_tumble"]
TERMS = json.loads((ASSETS / "campaign" / "terms.json").read_text(encoding="utf-8"))


def frames(name):
    strip = pygame.image.load(FOLDER / f"{name}.png")
    if strip.get_bytesize() == 1:
        strip.set_colorkey(0)
    width, spare = divmod(strip.width, INDEX[name]["frames"])
    assert spare == 0
    return [strip.subsurface(left, 0, width, strip.height) for left in range(0, strip.width, width)]


def test_the_index_lists_exactly_the_pictures():
    assert set(INDEX) == {path.stem for path in FOLDER.glob("*.png")}


@pytest.mark.parametrize("name", INDEX)
def test_every_frame_is_drawn_and_holds_its_anchor(name):
    for frame in frames(name):
        assert frame.get_bounding_rect().width > 0
        assert frame.get_rect().collidepoint(INDEX[name]["anchor"])


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_changes_on_every_frame(name):
    assert INDEX[name]["ms"] > 0
    assert len({pygame.image.tobytes(frame, "RGBA") for frame in frames(name)}) == INDEX[name]["frames"] >= 5


@pytest.mark.parametrize("name", [*EFFECTS, "logo"])
def test_nothing_is_cut_off_by_its_cell(name):
    for frame in frames(name):
        assert frame.get_rect().inflate(-2, -2).contains(frame.get_bounding_rect())


@pytest.mark.parametrize(("name", "face"), [("die", (3, 3, 28, 28)), ("die_small", (1, 1, 7, 7))])
def test_each_face_of_a_die_shows_its_number(name, face):
    def pips(frame):
        dark = pygame.mask.from_threshold(frame.subsurface(face), (0, 0, 0), (255, 100, 255, 255))
        return len(dark.connected_components())

    assert [pips(frame) for frame in frames(name)] == [1, 2, 3, 4, 5, 6]


def test_a_round_and_its_number_line_up():
    assert frames("word_round")[0].height == frames("big_digits")[0].height
    assert INDEX["word_round"]["anchor"][1] == INDEX["big_digits"]["anchor"][1]


def test_menu_icons_share_a_size():
    assert {frames(name)[0].size for name in INDEX if name.startswith("menu_")} == {(16, 16)}


def test_the_belts_follow_the_campaigns_order():
    cloth = [frame.get_at((8, 3)) for frame in frames("belt")]
    assert cloth == [ramp(belt["colour"])[3] for belt in TERMS["belts"]]


@pytest.mark.parametrize("name", ["star", "life"])
def test_a_token_is_dark_and_then_lit(name):
    dark, lit = (pygame.transform.average_color(frame, consider_alpha=True)[0] for frame in frames(name))
    assert lit > 2 * dark


def test_the_flag_waves_on_a_planted_foot():
    flags = frames("map_marker")
    assert len({pygame.image.tobytes(frame, "RGBA") for frame in flags}) == len(flags) == 8
    x, y = INDEX["map_marker"]["anchor"]
    assert all(frame.get_at((x, y)).a == 255 and frame.get_bounding_rect().bottom == y + 2 for frame in flags)
