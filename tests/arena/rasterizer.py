"""Tiled's own picture of a map, and how far ours is from it."""

import math
import os
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from dojo_fights.arena.flat import flat_picture
from dojo_fights.arena.tiled.reader import read_map

TOLERANCE = 3

# In CI a missing tmxrasterizer is a failure.
needs_tiled = pytest.mark.skipif(
    not shutil.which("tmxrasterizer") and not os.environ.get("CI"), reason="Tiled's tmxrasterizer is not installed"
)


def our_picture(path):
    return flat_picture(read_map(path))


def tiled_picture(path, scratch):
    """Without marker objects, and cut to the map's size."""
    tree = ElementTree.parse(path)
    for group in tree.iter("objectgroup"):
        group[:] = [each for each in group if each.tag != "object" or {"gid", "template"} & set(each.attrib)]
    for node in tree.iter():
        for name in {"source", "template"} & set(node.attrib):
            node.set(name, str(path.parent / node.get(name)))
    tree.write(scratch / "for-tiled.tmx")
    command = ["tmxrasterizer", "--no-smoothing", scratch / "for-tiled.tmx", scratch / "by-tiled.png"]
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True)
    root = tree.getroot()
    left, top = (math.ceil(-min(_offsets(root, axis, 0))) for axis in "xy")
    width, height = (int(root.get(side)) * int(root.get(f"tile{side}")) for side in ("width", "height"))
    with Image.open(scratch / "by-tiled.png") as picture:
        return picture.convert("RGBA").crop((left, top, left + width, top + height))


def _offsets(group, axis, outer):
    """tmxrasterizer widens its picture by these."""
    yield 0
    for node in group:
        own = outer + float(node.get(f"offset{axis}", 0))
        if node.tag == "group":
            yield from _offsets(node, axis, own)
        elif node.tag in ("layer", "objectgroup", "imagelayer"):
            yield own


def wrong_pixels(first, second):
    """Colours are weighed by their alpha, since that of a nearly transparent pixel is mostly rounding."""
    assert first.size == second.size
    bands = zip(first.convert("RGBa").split(), second.convert("RGBA").convert("RGBa").split(), strict=True)
    worst = Image.new("L", first.size)
    for mine, theirs in bands:
        worst = ImageChops.lighter(worst, ImageChops.difference(mine, theirs))
    return sum(worst.histogram()[TOLERANCE + 1 :])
