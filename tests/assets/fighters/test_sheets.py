"""The sheets are complete, and in the format that the game reads."""

from itertools import combinations

import pygame
import pytest

from tests.assets.fighters.baked import (
    BROTHERHOODS,
    FACES,
    MATERIALS,
    REACTIONS,
    STRIKES,
    description,
    frames,
    near,
    pixels,
    sheet,
)

OTHERS = ("idle", "walk", "bow", "ready", "advance", "retreat", "victory", "victory_loop", "stand", "rise")


def every_frame(brotherhood):
    return [frame for animation in description(brotherhood)["animations"].values() for frame in animation["frames"]]


@pytest.mark.parametrize("brotherhood", BROTHERHOODS)
def test_every_animation_is_there(brotherhood):
    assert set(description(brotherhood)["animations"]) >= {*STRIKES, *REACTIONS, *OTHERS}


@pytest.mark.parametrize(("brotherhood", "face"), FACES)
def test_every_monk_has_an_indexed_sheet_with_a_figure_in_every_frame(brotherhood, face):
    picture = sheet(brotherhood, face)
    assert picture.get_bitsize() == 8
    assert max(set(pygame.image.tobytes(picture, "P"))) <= 6 * len(MATERIALS)
    for frame in every_frame(brotherhood):
        indices = pygame.image.tobytes(picture.subsurface(frame["rect"]), "P")
        assert len(indices) - indices.count(0) > 1500


@pytest.mark.parametrize("brotherhood", BROTHERHOODS)
def test_frames_do_not_overlap_on_the_sheet(brotherhood):
    rects = [pygame.Rect(rect) for rect in {tuple(frame["rect"]) for frame in every_frame(brotherhood)}]
    assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


@pytest.mark.parametrize("brotherhood", BROTHERHOODS)
def test_the_four_faces_differ(brotherhood):
    rect = frames(brotherhood, "idle")[0]["rect"]
    looks = [pygame.image.tobytes(sheet(*key).subsurface(rect), "P") for key in FACES if key[0] == brotherhood]
    assert len(looks) >= 4
    for a, b in combinations(looks, 2):
        assert sum(x != y for x, y in zip(a, b, strict=True)) > 60


@pytest.mark.parametrize("brotherhood", BROTHERHOODS)
def test_frames_hold_whole_numbers_and_known_cues(brotherhood):
    for frame in every_frame(brotherhood):
        near_hand, far_hand = frame["hands"]
        numbers = [*frame["rect"], *frame["offset"], *frame["head"], *near_hand, *far_hand, frame.get("dx", 0)]
        assert [type(number) for number in numbers] == [int] * 15
        assert frame["ms"] >= 17
        assert frame.get("cue") in (None, "step", "jump", "land", "whoosh", "shout", "thud")


@pytest.mark.parametrize("brotherhood", BROTHERHOODS)
@pytest.mark.parametrize("name", ["idle", *STRIKES])
def test_anchors_lie_on_the_head_and_the_near_hand(brotherhood, name):
    for frame in frames(brotherhood, name):
        skin = pixels(brotherhood, frame, ["skin"])
        assert near(skin, frame["head"], 2)
        assert near(skin, frame["hands"][0], 3)


@pytest.mark.parametrize("brotherhood", BROTHERHOODS)
def test_nothing_sinks_through_the_floor(brotherhood):
    assert max(frame["offset"][1] + frame["rect"][3] for frame in every_frame(brotherhood)) <= 6
