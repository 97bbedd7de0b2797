import json
from zipfile import ZipFile

import pygame
import pytest

from dojo_fights.fights.armed.figures import atlas
from dojo_fights.stage import sheets
from dojo_fights.system.paths import ASSETS


@pytest.mark.parametrize("path", sorted((ASSETS / "fighters" / "bodies").glob("*.zip")), ids=lambda path: path.stem)
def test_an_index_read_in_parts_says_what_the_whole_says(path):
    with ZipFile(path) as archive:
        text = archive.read("index.json")
    facts, animations = sheets.read_index(text)
    for moves in (facts["animations"], *facts["strikes"].values()):
        moves.update({move: json.loads(animations[number]) for move, number in moves.items()})
    assert facts == json.loads(text)


def test_so_do_the_moves_of_armed_figures():
    paths = list(atlas.FOLDER.glob("*/moves-*"))
    assert paths
    for path in paths:
        text = atlas.table_text(f"{path.parent.name}/{path.name.removesuffix('.json.gz')}")
        facts, animations = sheets.read_index(text)
        facts["animations"] = {move: json.loads(animations[number]) for move, number in facts["animations"].items()}
        assert facts == json.loads(text), path


@pytest.mark.parametrize(("kind", "name"), [("bodies", "bear"), ("heads", "mane")])
def test_pictures_unpacked_in_any_order_are_those_in_the_zip(kind, name):
    pack = sheets._Pack(kind, name)
    with ZipFile(ASSETS / "fighters" / kind / f"{name}.zip") as archive:
        reel = archive.read("1")
    unchanged = bytes(range(256))
    order = (3, 0, 4, 15, *range(sheets.REEL))
    cut = {place: pygame.image.tobytes(pack.cut(sheets.REEL + place, unchanged), "P") for place in order}
    assert b"".join(cut[place] for place in sorted(cut)) == reel
