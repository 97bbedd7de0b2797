import json
from itertools import combinations

import pygame
import pytest

from dojo_fights.system.paths import ASSETS
from dojo_fights.ui.palette import dress, ramp

MONKS = json.loads((ASSETS / "monks.json").read_text(encoding="utf-8"))
MATERIALS = json.loads((ASSETS / "palette.json").read_text(encoding="utf-8"))["materials"]
RIVALS = [
    {"brotherhood": "rival", "face": rival["id"], "colours": rival["look"]["colours"]}
    for rival in json.loads((ASSETS / "campaign" / "rivals.json").read_text(encoding="utf-8"))
]
CHILD = {"brotherhood": "wang", "face": "child", "colours": MONKS[0]["colours"]}
EVERYONE = [*MONKS, *RIVALS, CHILD]
SUFFIXES = {80: "", 36: "-small"}

each_monk = pytest.mark.parametrize("monk", EVERYONE, ids=lambda monk: monk["face"])
each_size = pytest.mark.parametrize("size", SUFFIXES)


def sheet(monk, size):
    return pygame.image.load(ASSETS / "portraits" / f"{monk['brotherhood']}-{monk['face']}{SUFFIXES[size]}.png")


def moods(monk, size):
    """Each cell as rows of palette indices."""
    pixels = pygame.image.tobytes(sheet(monk, size), "P")
    rows = [pixels[start : start + size] for start in range(0, len(pixels), size)]
    return [rows[mood::3] for mood in range(3)]


def materials(rows):
    return {MATERIALS[(index - 1) // 6] for row in rows for index in row if index}


def differences(first, second):
    return sum(a != b for a, b in zip(b"".join(first), b"".join(second), strict=True))


@each_monk
@each_size
def test_a_sheet_is_three_indexed_cells(monk, size):
    picture = sheet(monk, size)
    assert (picture.get_size(), picture.get_bitsize()) == ((3 * size, size), 8)
    assert max(pygame.image.tobytes(picture, "P")) <= 6 * len(MATERIALS)


@each_monk
def test_a_bust_stands_on_the_bottom_edge_and_is_cut_nowhere_else(monk):
    for rows in moods(monk, 80):
        assert all(rows[-1][12:68])
        edge = [*rows[0], *(row[0] for row in rows), *(row[-1] for row in rows)]
        assert {(index - 1) % 6 for index in edge if index} <= {0, 1}  # The tones of an outline.


@each_monk
def test_a_bust_wears_the_monks_colours(monk):
    picture = sheet(monk, 80)
    dress(picture, monk["colours"])
    shown = {tuple(picture.get_at((x, y))) for x in range(80) for y in range(80)}
    for material in ("skin", "top"):
        assert {tuple(tone) for tone in ramp(monk["colours"][material])[2:]} <= shown
    assert picture.get_at((79, 0)) == picture.get_colorkey()


@each_monk
def test_every_mood_shows_in_the_rows_that_the_bracket_keeps(monk):
    strips = [rows[8:30] for rows in moods(monk, 36)]
    assert all({"skin", "ink"} <= materials(strip) for strip in strips)
    assert min(differences(*pair) for pair in combinations(strips, 2)) >= 30


@each_size
def test_no_two_monks_share_a_face(size):
    middle = slice(size * 3 // 8, size * 3 // 4)  # Brow to chin: brothers share their dress.
    faces = [[row[middle] for row in moods(monk, size)[0][middle]] for monk in EVERYONE]
    assert min(differences(*pair) for pair in combinations(faces, 2)) > len(faces[0]) ** 2 / 4
