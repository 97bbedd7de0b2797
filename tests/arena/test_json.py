"""JSON maps, tilesets and templates. Those in `twins` are Tiled's own exports of the cases beside that folder."""

import json
import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from dojo_fights.arena import ArenaError, load_arena
from dojo_fights.arena.tiled.sources import sources
from tests.arena.rasterizer import our_picture, wrong_pixels
from tests.arena.test_refusals import use_or_refuse
from tests.arena.tmx import CASES, animated, layer, map_object, objects, properties, tag, tiled_map, tileset, write

MORE = CASES.parent / "more-maps"
SHEET = {"firstgid": 1, "image": "t.png", "tilewidth": 16, "tileheight": 16}


def json_map(*layers, **entries):
    sizes = {"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16}
    return {**sizes, "tilesets": [SHEET], "layers": list(layers), **entries}


def tiles(data=(1,) * 16, **entries):
    return {"type": "tilelayer", "name": "ground", "data": data, **entries}


def things(*listed):
    return {"type": "objectgroup", "objects": list(listed)}


def chunk(x, y):
    return {"x": x, "y": y, "width": 1, "height": 1, "data": [1]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(CASES, tmp_path_factory.mktemp("json") / "maps")


def saved(folder, data, name="own.tmj"):
    return write(folder, data if isinstance(data, str) else json.dumps(data), name)


@pytest.mark.parametrize("expected", sorted((CASES / "expected").glob("*.png")), ids=lambda path: path.stem)
def test_a_twin_matches_the_picture_of_its_sample(expected):
    with Image.open(expected) as picture:
        assert wrong_pixels(our_picture(CASES / "twins" / f"{expected.stem}.tmj"), picture) == 0


@pytest.mark.parametrize("expected", sorted((MORE / "expected").glob("*.png")), ids=lambda path: path.stem)
def test_a_further_sample_matches_its_picture(expected):
    (path,) = MORE.glob(f"{expected.stem}.*")
    with Image.open(expected) as picture:
        assert wrong_pixels(our_picture(path), picture) == 0


def test_a_json_template_brings_its_json_tileset(folder):
    crate = {"gid": 2, "width": 32, "height": 32}
    template = saved(folder, {"tileset": {"firstgid": 1, "source": "../t.tsj"}, "object": crate}, "kit/crate.tj")
    expected = our_picture(write(folder, tiled_map(tileset("t.png"), objects(map_object(x=4, y=40, **crate)))))
    in_xml = write(folder, tiled_map(objects(map_object(template="kit/crate.tj", x=4, y=40))))
    in_json = saved(folder, json_map(things({"template": "kit/crate.tj", "x": 4, "y": 40}), tilesets=[]))
    assert [wrong_pixels(our_picture(path), expected) for path in (in_xml, in_json)] == [0, 0]
    assert {path.resolve() for path in sources(in_json)} == {in_json, template, folder / "t.tsj", folder / "t.png"}


def test_a_tile_may_be_written_as_text_or_with_a_point(folder):
    expected = our_picture(saved(folder, json_map(tiles([1, 2] * 8))))
    assert wrong_pixels(our_picture(saved(folder, json_map(tiles(["1", 2.0] * 8)))), expected) == 0


def test_the_layout_of_old_versions_is_read(folder):
    frames = [{"tileid": 2, "duration": 100}]
    old = SHEET | {"tiles": {"0": {"animation": frames}}, "tileproperties": {"1": {"cheer": 3}}}
    path = saved(folder, json_map(tiles([1, 2] * 8), tilesets=[old], properties={"reflection": 0.5}))
    same = tiled_map(tileset("t.png", animated(0, 2), tag("tile", properties(cheer=3), id=1)), layer([1, 2]))
    assert wrong_pixels(our_picture(path), our_picture(write(folder, same))) == 0
    assert load_arena(path).reflection == 0.5


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_saved_by_a_text_editor_still_reads(folder, encoding):
    (folder / "edited.json").write_text("\r\n" + json.dumps(json_map(tiles()), indent=2), encoding=encoding)
    assert load_arena(folder / "edited.json").summary.startswith("4x4 tiles of 16x16, 1 layer")


@pytest.mark.parametrize(("source", "cause"), [("gone.tsj", "gone.tsj is missing"), ("t.png", "it is not text")])
def test_a_tileset_that_cannot_be_read_matters_only_if_a_tile_of_it_shows(folder, source, cause):
    tilesets = [SHEET, {"firstgid": 5, "source": source}, SHEET | {"firstgid": 9}]
    unused = json_map(tiles([4, 9] * 8), tiles([5] * 16, visible=False), tilesets=tilesets)
    assert cause in load_arena(saved(folder, unused)).warnings[-1]
    with pytest.raises(ArenaError, match=cause):
        load_arena(saved(folder, json_map(tiles([4, 8] * 8), tilesets=tilesets)))


REFUSED = {
    "not well-formed JSON (line 2, column 1)": '{"layers":\n',
    "it is JSON of another kind": [1],
    "'layers' should hold objects": json_map(7),
    "a layer's type is 'tiles'": json_map(tiles(type="tiles")),
    "should have 4x4 tiles, but has 3": json_map(tiles([1, 2, 3])),
    "it has 'null' where a tile's number": json_map(tiles([None] * 16)),
    "Tile Layer Format to CSV": json_map(tiles("AAAA", encoding="base64", compression="zstd")),
    "Orientation to Orthogonal": json_map(orientation="isometric"),
    "\ufffd[2J\ufffd is missing": json_map({"type": "imagelayer", "image": "\x1b[2J\0"}),
    "a number that is too long": '{"layers": ' + "9" * 5000 + "}",
    "32 deep": '{"type": "group", "layers": [' * 5000,
    "300,000 XML or JSON elements": '{"layers": [' + "{}," * 300_000,
    "20,000 objects": json_map(things(*[{}] * 20_001)),
    "2,000,000 cells": json_map(*[tiles()] * 3, width=1000, height=1000, tilewidth=1, tileheight=1),
    "2,000,000 cells in": json_map(tiles(chunks=[chunk(0, 0) | {"width": 1000, "height": 1000}] * 3)),
    "2,000,000 cells in its": json_map(*[tiles(chunks=[chunk(0, 0), chunk(999, 999)])] * 3),
    "spread over 50001x1 cells": json_map(tiles(chunks=[chunk(0, 0), chunk(50_000, 0)])),
    "spread over 1x1025 cells": json_map(tiles(chunks=[chunk(0, 0)]), tiles(chunks=[chunk(0, -1024)])),
    "the area that it uses is 16000x16000": json_map(tiles(chunks=[chunk(0, 0), chunk(999, 999)])),
    "'x' of a chunk of layer 'ground'": json_map(tiles(chunks=[chunk(10**12, 0)])),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_map_is_refused_with_the_cause(folder, cause):
    with pytest.raises(ArenaError, match=rf"^own\.tmj: .*{re.escape(cause)}"):
        load_arena(saved(folder, REFUSED[cause]))


RICH = json.dumps(
    json_map(
        {"type": "group", "layers": [tiles([], chunks=[chunk(-3, 2), chunk(30, 9)], offsetx=2)], "opacity": 0.5},
        {"type": "imagelayer", "image": "bg.png", "repeatx": True},
        things({"gid": 2, "x": 5, "y": 9}, {"type": "shaft", "polygon": [{"x": x, "y": x * x} for x in range(3)]}),
        tilesets=[SHEET | {"tileoffset": {"x": 1}, "tiles": [{"id": 0, "animation": [{"tileid": 1}]}]}],
        properties=[{"name": "reflection", "value": 0.2}],
        infinite=True,
    )
)
ODD_VALUES = ["null", "[]", "{}", "[[1]]", '[{"x": {}}]', '"a"', '""', "-1", "0", "700", "1e99", "NaN", "true"]


@settings(max_examples=40)
@given(st.sampled_from([key.end() for key in re.finditer('": ', RICH)]), st.sampled_from(ODD_VALUES))
def test_a_map_with_any_value_changed_plays_or_is_refused(folder, start, value):
    _, end = json.JSONDecoder().raw_decode(RICH, start)
    use_or_refuse(saved(folder, RICH[:start] + value + RICH[end:]))


def test_the_map_that_gets_changed_starts_sound(folder):
    assert load_arena(saved(folder, RICH)).reflection == 0.2
