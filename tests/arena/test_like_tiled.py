"""Any orthogonal map draws as Tiled draws it."""

import pytest
from PIL import Image

from tests.arena.rasterizer import needs_tiled, our_picture, tiled_picture, wrong_pixels
from tests.arena.tmx import (
    ACROSS,
    CASES,
    DOWN,
    FLIPS,
    animated,
    image_layer,
    layer,
    map_object,
    noise,
    objects,
    properties,
    tag,
    tiled_map,
    tileset,
    write,
)

SHEET, GLASS = tileset("sheet.png"), tileset("glass.png")
GROUND = layer([1, 2, 3, 4, 5])
ALIGNMENTS = ("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright")
COLLECTION = tag(
    "tileset",
    tag("tile", tag("image", source="odd.png"), id=0),
    tag("tile", tag("image", source="glass.png"), id=7),
    tag("tile", tag("image", source="keyed.png", trans="ff00ff"), id=3),
    firstgid=1,
    name="c",
    tilewidth=64,
    tileheight=32,
)


def one(gid=2, **attributes):
    return objects(map_object(gid=gid, **{"x": 20, "y": 40, "width": 16, "height": 16} | attributes))


MAPS = {
    **{
        f"order {order}": tiled_map(tileset("sheet.png", tile=(24, 28)), layer([1, 2]), renderorder=order)
        for order in ("right-down", "right-up", "left-down", "left-up")
    },
    **{
        f"aligned {name}": tiled_map(tileset("sheet.png", objectalignment=name), one(width=32, height=48))
        for name in ALIGNMENTS
    },
    **{f"turned {degrees}": tiled_map(SHEET, one(rotation=degrees)) for degrees in (90, 180, -90, 450, 30, -17.5)},
    **{f"picture {name}": tiled_map(tileset(name), GROUND) for name in ("a.bmp", "a.gif", "palette.png", "grey.png")},
    **{f"picture {name}": tiled_map(tileset(name), GROUND) for name in ("rgb.png", "rgb-key.png", "two-tone.png")},
    "turned, flipped and stretched": tiled_map(SHEET, one(2 | ACROSS, rotation=90, width=32, height=48, y=8)),
    "turned about its middle": tiled_map(tileset("sheet.png", objectalignment="center"), one(rotation=60)),
    "doubled": tiled_map(SHEET, one(width=32, height=32)),
    "halved": tiled_map(SHEET, one(width=8, height=8)),
    "stretched unevenly": tiled_map(SHEET, one(width=37, height=23)),
    "stretched and flipped": tiled_map(SHEET, one(2 | ACROSS | DOWN, width=37, height=23)),
    "stretched by half": tiled_map(SHEET, one(width=24, height=24)),
    "stretched between pixels": tiled_map(SHEET, one(x=10.3, y=40.6, width=30.4, height=21.9)),
    "stretched with a drawing offset": tiled_map(tileset("sheet.png", tag("tileoffset", x=3, y=-2)), one(width=32)),
    "object without a size": tiled_map(SHEET, objects(map_object(gid=2, x=8, y=30))),
    "object between pixels": tiled_map(SHEET, one(x=10.5, y=30.5), one(x=-3.5, y=60.25), one(2 | ACROSS, x=40.7)),
    "hidden object": tiled_map(SHEET, GROUND, one(visible=0)),
    **{
        f"objects {order}": tiled_map(
            SHEET,
            objects(map_object(gid=1, x=8, y=40, width=32, height=32), map_object(gid=2, x=12, y=34), draworder=order),
        )
        for order in ("topdown", "index")
    },
    "flips of wide tiles": tiled_map(tileset("sheet.png", tile=(24, 10)), layer([1 | flip for flip in FLIPS] + [0])),
    "flips of odd tiles": tiled_map(COLLECTION, layer([each for flip in FLIPS for each in (1 | flip, 0)])),
    "flips with a drawing offset": tiled_map(
        tileset("sheet.png", tag("tileoffset", x=-5, y=7), tile=(8, 20)), layer([2 | flip for flip in FLIPS])
    ),
    "flips of animated tiles": tiled_map(tileset("sheet.png", animated(0, 3, 1)), layer([1 | flip for flip in FLIPS])),
    "the hexagonal flag": tiled_map(SHEET, layer([1 | 1 << 28, 2])),
    "collection": tiled_map(COLLECTION, layer([0, 8, 0, 0, 4, 0, 1])),
    "wide cells": tiled_map(tileset("sheet.png", tile=(21, 9)), GROUND, tile=(21, 9)),
    "small tiles in large cells": tiled_map(SHEET, GROUND, tile=(24, 32)),
    "margin and spacing": tiled_map(tileset("sheet.png", tile=(13, 11), margin=3, spacing=2), layer(range(1, 9))),
    "two tilesets": tiled_map(SHEET, tileset("glass.png", firstgid=9), layer([8, 9, 1, 16])),
    "a tileset that has grown": tiled_map(
        tileset("sheet.png", animated(5, 0, 1)), tileset("glass.png", firstgid=5), layer([4, 5, 6])
    ),
    "colour key": tiled_map(tileset("keyed.png", trans="ff00ff"), GROUND),
    "colour key on a palette": tiled_map(tileset("keyed.gif", trans="#ff00ff"), GROUND),
    "offsets between pixels": tiled_map(
        SHEET, layer([1, 0], offsetx=2.5, offsety=-3.5), layer([0, 2], offsetx=-0.4, offsety=1.6)
    ),
    "translucent over translucent": tiled_map(GLASS, layer([1, 2], opacity=0.7), layer([3, 4, 5], opacity=0.4)),
    "tinted glass": tiled_map(GLASS, layer([1, 2], tintcolor="#40c0ff")),
    **{
        f"tint {tint}": tiled_map(SHEET, layer([1], tintcolor=tint))
        for tint in ("4060a0", "#48c", "#12345", "Green", "abcdef")
    },
    "a tint with alpha": tiled_map(GLASS, GROUND, layer([1, 2], tintcolor="#80ff8040")),
    "nested groups": tiled_map(
        SHEET,
        GROUND,
        tag(
            "group",
            tag("group", layer([6, 0], offsetx=1.3), one(), tintcolor="#80ffc0", opacity=0.8, offsetx=2.3, offsety=-4),
            image_layer("odd.png", offsetx=0, offsety=30),
            tag("group", layer([7]), visible=0),
            tintcolor="#ffc080",
            opacity=0.75,
            offsety=9,
        ),
    ),
    "image layers": tiled_map(
        image_layer("odd.png", repeatx=1, repeaty=1, offsetx=5, offsety=-3),
        image_layer("glass.png", repeaty=1, offsetx=20, opacity=0.6, tintcolor="#ff8080"),
        tag("imagelayer", tag("image", source="keyed.png", trans="ff00ff"), offsetx=0, offsety=40),
    ),
    "parallax and background": tiled_map(SHEET, layer([1, 0], parallaxx=0.5), backgroundcolor="#336699"),
    "tileset in another folder": tiled_map(tag("tileset", firstgid=3, source="sets/far/far.tsx"), layer([3, 4, 5])),
    "an element for each cell": tiled_map(
        SHEET, tag("layer", tag("data", *[tag("tile", gid=2), tag("tile")] * 8), width=4, height=4)
    ),
    "properties named like attributes": tiled_map(
        properties(width="wide", layers=3),
        tileset(
            "sheet.png", tag("tile", properties(source="x", frames=2, id="y"), tag("objectgroup", map_object()), id=1)
        ),
        layer([1, 2], properties(data=1, name="n", opacity=0)),
        objects(map_object(properties(type="t", gid=5, x="far"), gid=3, x=5, y=30)),
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maps")
    sheet, glass = noise((64, 32)), noise((64, 32), (0, 60, 128, 200, 255))
    keyed = sheet.convert("RGB").quantize(16).convert("RGB")
    keyed.paste((255, 0, 255), (4, 4, 40, 12))
    pictures = {
        "sheet.png": sheet,
        "glass.png": glass,
        "odd.png": noise((19, 30)),
        "keyed.png": keyed,
        "keyed.gif": keyed,
        "a.bmp": sheet.convert("RGB"),
        "a.gif": noise((64, 32), (0, 255)),
        "rgb.png": sheet.convert("RGB"),
        "palette.png": glass.quantize(64),
        "grey.png": glass.convert("LA"),
        "two-tone.png": sheet.convert("1"),
    }
    for name, picture in pictures.items():
        picture.save(folder / name)
    keyed.save(folder / "rgb-key.png", transparency=(255, 0, 255))
    write(folder, tileset("../../sheet.png").replace('firstgid="1"', ""), "sets/far/far.tsx")
    crate = tag("tileset", firstgid=1, source="../sets/far/far.tsx") + map_object(gid=3 | ACROSS, width=32, height=32)
    write(folder, tag("template", crate.replace('id="1" gid', "gid")), "kit/crate.tx")
    return folder


@pytest.mark.parametrize("expected", sorted((CASES / "expected").glob("*.png")), ids=lambda path: path.stem)
def test_a_sample_matches_its_picture(expected):
    with Image.open(expected) as picture:
        assert wrong_pixels(our_picture(CASES / f"{expected.stem}.tmx"), picture) == 0


@needs_tiled
@pytest.mark.parametrize("name", MAPS)
def test_a_feature_matches_tmxrasterizer(folder, tmp_path, name):
    path = write(folder, MAPS[name])
    theirs = tiled_picture(path, tmp_path)
    assert theirs.getbbox()
    assert wrong_pixels(our_picture(path), theirs) == 0


# Debian's tmxrasterizer cannot draw these, so each is compared with a map that says the same in other words.
@pytest.mark.parametrize(
    ("new", "old"),
    [
        (
            tiled_map(tileset("sheet.png", tile=(8, 8), tilerendersize="grid"), layer([2] + [0] * 15)),
            tiled_map(tileset("sheet.png", tile=(8, 8)), one(x=0, y=16)),
        ),
        (
            tiled_map(tileset("sheet.png", fillmode="preserve-aspect-fit"), one(x=0, width=64, height=32)),
            tiled_map(SHEET, one(x=16, width=32, height=32)),
        ),
        (
            tiled_map(
                tag("tileset", tag("tile", tag("image", source="sheet.png"), id=0, x=16, y=16, width=16, height=16)),
                layer([1]),
            ),
            tiled_map(SHEET, layer([6])),
        ),
        (tiled_map(SHEET, one(opacity=0.5)), tiled_map(SHEET, tag("group", one(), opacity=0.5))),
        (
            tiled_map(
                GLASS,
                objects(
                    map_object(template="kit/crate.tx", x=4, y=36),
                    map_object(template="kit/crate.tx", x=40, y=40, width=16, height=16, rotation=90),
                    map_object(template="kit/crate.tx", x=30, y=64, gid=2 | DOWN),
                ),
            ),
            tiled_map(
                GLASS,
                tileset("sheet.png", firstgid=11),
                one(13 | ACROSS, x=4, y=36, width=32, height=32),
                one(13 | ACROSS, x=40, rotation=90),
                one(2 | DOWN, x=30, y=64, width=32, height=32),
            ),
        ),
        (tiled_map(tileset("SETS\\..\\Sheet.PNG"), GROUND), tiled_map(SHEET, GROUND)),
    ],
    ids=["grid size", "kept shape", "part of a picture", "object opacity", "templates", "a path from Windows"],
)
def test_newer_features_and_other_systems(folder, new, old):
    expected = our_picture(write(folder, old))
    assert expected.getbbox()
    assert wrong_pixels(our_picture(write(folder, new)), expected) == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_map_saved_by_a_text_editor_still_reads(folder, encoding):
    noise((64, 32)).save(folder / "café.png")
    text = '\r\n<?xml version="1.0" encoding="UTF-8"?>\r\n' + tiled_map(tileset("café.png"), GROUND)
    (folder / "edited.tmx").write_bytes(text.encode(encoding))
    assert wrong_pixels(our_picture(folder / "edited.tmx"), our_picture(write(folder, tiled_map(SHEET, GROUND)))) == 0
