"""Writing small maps and their pictures."""

import base64
import random
import struct
import zlib

from PIL import Image

from tests import paths

CASES = paths.CASES / "maps"
ACROSS, DOWN = 1 << 31, 1 << 30
FLIPS = [flags << 29 for flags in range(8)]


def tag(name, /, *children, **attributes):
    written = "".join(f' {key.removesuffix("_")}="{value}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(children)}</{name}>"


def properties(**values):
    return tag("properties", *(tag("property", name=name, value=value) for name, value in values.items()))


def tiled_map(*children, size=(4, 4), tile=(16, 16), **attributes):
    sizes = {"width": size[0], "height": size[1], "tilewidth": tile[0], "tileheight": tile[1]}
    return tag("map", *children, **{"version": "1.8", "orientation": "orthogonal"} | sizes | attributes)


def tileset(source, *children, tile=(16, 16), trans=None, **attributes):
    image = tag("image", source=source, **({"trans": trans} if trans else {}))
    return tag(
        "tileset", image, *children, **{"firstgid": 1, "name": "t"} | attributes, tilewidth=tile[0], tileheight=tile[1]
    )


def animated(number, *frames):
    return tag("tile", tag("animation", *(tag("frame", tileid=each, duration=100) for each in frames)), id=number)


def layer(gids, *children, size=(4, 4), **attributes):
    """`gids` repeat until the layer is full."""
    cells = [gids[index % len(gids)] for index in range(size[0] * size[1])]
    packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}L", *cells))).decode()
    data = tag("data", packed, encoding="base64", compression="zlib")
    return tag("layer", *children, data, name="tiles", width=size[0], height=size[1], **attributes)


def objects(*children, **attributes):
    return tag("objectgroup", *children, name="things", **attributes)


def map_object(*children, **attributes):
    return tag("object", *children, **{"id": 1} | attributes)


def image_layer(source, *children, **attributes):
    return tag("imagelayer", tag("image", source=source), *children, name="picture", **attributes)


def places(left=(235, 276), right=(405, 276)):
    spots = {"left": left, "right": right}
    return objects(*(map_object(name=name, type="fighter", x=at[0], y=at[1]) for name, at in spots.items() if at))


def noise(size, alphas=(255,), seed=0):
    """No two neighbours are alike, so that any slip shows."""
    chance = random.Random(f"{size} {seed}")
    pixels = (chance.randbytes(3) + bytes([chance.choice(alphas)]) for _ in range(size[0] * size[1]))
    return Image.frombytes("RGBA", size, b"".join(pixels))


def write(folder, text, name="own.tmx"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name
