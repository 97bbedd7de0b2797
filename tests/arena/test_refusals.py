"""What is unsupported, damaged or over a limit is refused with the cause, and never with a traceback."""

import base64
import re
import shutil
import struct
import tracemalloc
import zlib

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dojo_fights.arena import Arena, ArenaError, load_arena
from dojo_fights.arena.flat import flat_picture
from dojo_fights.arena.tiled.reader import read_map
from tests.arena.tmx import (
    CASES,
    animated,
    image_layer,
    layer,
    map_object,
    objects,
    places,
    properties,
    tag,
    tiled_map,
    tileset,
    write,
)

SHEET, FULL = tileset("t.png"), (40, 23)
LAUGHS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))


def data(text, **attributes):
    return tiled_map(SHEET, tag("layer", tag("data", text, **attributes), name="ground"))


def glow(size=50, **values):
    return map_object(properties(**values), id=7, type="glow", width=size, height=size)


REFUSED = {
    "it is empty": "",
    "not well-formed XML": tiled_map("<layer"),
    "starts with <tileset>": SHEET,
    "'tilewidth' of the map must be a number from 1 to 16,384, not '0'": tiled_map(tile=(0, 16)),
    "Blend Mode to Normal": tiled_map(SHEET, layer([1], mode="multiply")),
    "gone.tsx is missing": tiled_map(tag("tileset", firstgid=1, source="gone.tsx"), layer([1])),
    "gone.tx is missing": tiled_map(objects(map_object(template="gone.tx"))),
    "own.tmx is not a PNG": tiled_map(image_layer("own.tmx")),
    "own.tmx is not a Tiled tileset": tiled_map(tag("tileset", firstgid=1, source="own.tmx"), layer([1])),
    "loop.tsx includes itself": tiled_map(tag("tileset", firstgid=1, source="loop.tsx"), layer([1])),
    "loop.tx includes itself": tiled_map(objects(map_object(template="loop.tx"))),
    "set its Image Source": tiled_map(tag("tileset", tag("image", tag("data", "AAAA"))), layer([1])),
    "has no tile 9": tiled_map(tileset("t.png", animated(0, 9)), layer([1])),
    "layer 'ground' is damaged: it should have 4x4 tiles, but has 3": data("1,2,3", encoding="csv"),
    "it has 'x' where a tile's number": data("1," * 15 + "x", encoding="csv"),
    "tile -1 is in none": data("1," * 15 + "-1", encoding="csv"),
    "cannot be unpacked": data("AAAA", encoding="base64", compression="zlib"),
    "'bands' of object 7 must be a number from 1 to 32": tiled_map(objects(glow(bands=0))),
    "'colour' of object 7 must be a colour": tiled_map(objects(glow(colour="warm"))),
    "'x' of object 1 must be a number": tiled_map(SHEET, objects(map_object(gid=1, x="nan"))),
    "defines XML entities": f'<!DOCTYPE map [<!ENTITY e0 "ha">{LAUGHS}]>' + tiled_map(class_="&e9;"),
    "'width' of the map must be a number from 1 to 1,024": tiled_map(size=(10**9, 4)),
    "16000x16000 pixels, and the limit is 32,000,000": tiled_map(size=(1000, 1000)),
    "vast.png is 50000x50000 pixels": tiled_map(image_layer("vast.png")),
    "2,000,000 cells": tiled_map(tag("layer") * 3, size=(1000, 1000), tile=(1, 1)),
    "256 visible layers": tiled_map(objects() * 257),
    "32 deep": tiled_map("<group>" * 5000 + "</group>" * 5000),
    "128 tilesets": tiled_map(SHEET * 129),
    "20,000 objects": tiled_map(objects(map_object() * 20_001)),
    "300,000 XML or JSON elements": tiled_map("<a/>" * 300_000),
    "16,000,000 bytes": tiled_map(" " * 16_000_000),
    "256 lights": tiled_map(objects(glow() * 257)),
    "16 layers with lights": tiled_map(objects(glow(2)) * 17),
    "2048 screen pixels across": tiled_map(objects(glow(3000)), size=FULL),
    "2,000 motes": tiled_map(objects(map_object(properties(count=500), type="motes") * 5)),
    "1000 frames": tiled_map(tileset("t.png", animated(0, *[1] * 1001)), layer([1])),
    "1000 corners": tiled_map(objects(map_object(tag("polygon", points="1,1 " * 1001), type="shaft"))),
    "64,000,000 pixels": tiled_map(SHEET, objects(map_object(gid=1, width=16000, height=16000))),
    "4,000 animated tiles": tiled_map(tileset("t.png", animated(0, 0, 1)), layer([1], size=FULL) * 5, size=FULL),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = shutil.copytree(CASES, tmp_path_factory.mktemp("refusals") / "maps")
    write(folder, tag("tileset", source="loop.tsx"), "loop.tsx")
    write(folder, tag("template", map_object(template="loop.tx")), "loop.tx")
    png = (folder / "t.png").read_bytes()
    (folder / "vast.png").write_bytes(png[:16] + struct.pack(">II", 50_000, 50_000) + png[24:])
    return folder


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("zstd.tmx", "Tile Layer Format to CSV"),
        ("iso.tmx", "Orientation to Orthogonal"),
        ("hex.tmx", "Orientation to Orthogonal"),
        ("t.tsj", "it is not a Tiled map: it is a tileset"),
        ("missing_img.tmx", "nope.png is missing"),
        ("bad_gid.tmx", "tile 99 is in none of its tilesets"),
        ("nowhere.tmx", "it is missing"),
        ("expected", "it is not a file"),
    ],
)
def test_a_sample_is_refused_with_what_to_change(name, cause):
    with pytest.raises(ArenaError, match=f"^{name}: .*{cause}"):
        load_arena(CASES / name)


@pytest.mark.parametrize("cause", REFUSED)
def test_a_map_is_refused_with_the_cause(folder, cause):
    with pytest.raises(ArenaError, match=rf"^own\.tmx: .*{re.escape(cause)}"):
        load_arena(write(folder, REFUSED[cause]))


def test_a_layer_that_unpacks_to_far_too_much_is_not_unpacked(folder):
    bomb = base64.b64encode(zlib.compress(bytes(30_000_000))).decode()
    path = write(folder, data(bomb, encoding="base64", compression="zlib"))
    tracemalloc.start()
    try:
        with pytest.raises(ArenaError, match="should have 4x4 tiles, but has more"):
            load_arena(path)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_huge_tiles_heaped_on_one_another_are_not_drawn(folder):
    pygame.image.save(pygame.Surface((600, 600)), folder / "huge.png")
    heap = tiled_map(tileset("huge.png", tile=(600, 600)), layer([1], size=(200, 200)), size=(200, 200), tile=(2, 2))
    plan = read_map(write(folder, heap))
    for use in (Arena, flat_picture):
        with pytest.raises(ArenaError, match="1,000,000,000 pixels to draw"):
            use(plan)


RICH = tiled_map(
    properties(reflection=0.2, zoom=2),
    tileset("t.png", tag("tileoffset", x=1, y=2), animated(0, 1, 2), tag("tile", properties(cheer=0), id=1), margin=0),
    tag("tileset", firstgid=9, source="ts/t.tsx"),
    tag(
        "group",
        layer([1, 2, 9], properties(drift=3), offsetx=1, parallaxy=0.5),
        layer([1, 2, 9], parallaxx=0.5),
        opacity=0.5,
        tintcolor="#ff8040",
    ),
    image_layer("bg.png", properties(drift=-2), repeatx=1, repeaty=0, offsetx=3, offsety=4, parallaxx=0.2),
    objects(
        map_object(gid=2, x=5, y=30, width=20, height=9, rotation=15),
        map_object(template="s.tx", x=1, y=1),
        glow(30, flicker=0.2, bands=3, core=0.1, colour="#ff402010"),
        *(map_object(type=kind, x=4, y=30, width=20, height=10) for kind in ("mirror", "motes", "petals", "vignette")),
        map_object(tag("polygon", points="0,0 9,0 9,20"), type="shaft", x=2, y=2, rotation=0),
    ),
    places((10, 50), (50, 50)),
    layer([0, 3, 1], offsety=2),
    backgroundcolor="#102030",
    parallaxoriginx=0,
)
SOUND = [RICH.encode()] * 40 + [path.read_bytes() for path in sorted(CASES.glob("*.tmx"))]
ODD_VALUES = ["", "0", "-1", "1", "3", "0.001", "2.5", "700", "-9999", "1e99", "nan", "4294967295", "é", "..", "t.png"]


@st.composite
def damaged_maps(draw):
    content = draw(st.sampled_from(SOUND))
    for _ in range(draw(st.integers(1, 3))):
        pattern, replacements = draw(
            st.sampled_from(
                [(rb'(?<==")[^"]*', st.sampled_from(ODD_VALUES).map(str.encode))] * 5
                + [(rb' \w+="[^"]*"|<(\w+)[^<>]*(/>|>[^<]*</\1>)', st.just(b""))] * 2
                + [(rb"(?s).{1,3}", st.binary(max_size=3))]
            )
        )
        start, end = draw(st.sampled_from([match.span() for match in re.finditer(pattern, content)] or [(0, 0)]))
        content = content[:start] + draw(replacements) + content[end:]
    return content


def use_or_refuse(path):
    try:
        arena = load_arena(path)
    except ArenaError as error:
        assert str(error).startswith(f"{path.name}: ")
        return
    screen = pygame.Surface((640, 360))
    arena.draw_back(screen, 3.3, cheering=True)
    arena.draw_front(screen, 3.3)
    assert screen.get_rect().contains(arena.left, (arena.right[0] - arena.left[0], 1))
    assert flat_picture(read_map(path)).mode == "RGBA"


def test_the_map_that_gets_damaged_starts_sound(folder):
    assert load_arena(write(folder, RICH)).summary == "4x4 tiles of 16x16, 6 layers, shown at 200%"


@settings(max_examples=120)
@given(damaged_maps())
def test_a_damaged_map_plays_or_is_refused(folder, content):
    (folder / "damaged.tmx").write_bytes(content)
    use_or_refuse(folder / "damaged.tmx")


@settings(max_examples=60)
@given(st.sampled_from(["t.png", "bg.png", "ts/t.tsx", "s.tx"]), st.floats(0, 1), st.binary(max_size=4), st.booleans())
def test_a_map_with_a_damaged_part_plays_or_is_refused(folder, name, share, patch, cut_short):
    sound = (CASES / name).read_bytes()
    at = int(share**2 * len(sound))
    (folder / name).write_bytes(sound[:at] + patch + (b"" if cut_short else sound[at + len(patch) :]))
    try:
        use_or_refuse(write(folder, RICH))
    finally:
        (folder / name).write_bytes(sound)
