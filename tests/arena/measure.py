"""The time and memory that maps take: `python -m tests.arena.measure`. Times are CPU time; needs Unix."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from dojo_fights.arena import load_arena
from dojo_fights.arena.flat import flat_picture
from dojo_fights.arena.tiled.reader import read_map
from dojo_fights.system.paths import LEVELS

FRAMES = 1200


def repeated(across, down):
    """The dojo's tiles and tile objects, laid out many times over."""
    tree = ElementTree.parse(LEVELS / "dojo.tmx")
    for node in (tree.getroot(), *tree.iter("layer")):
        node.attrib.update(width=str(40 * across), height=str(23 * down))
    for data in tree.iter("data"):
        data.text = ",".join([",".join([row.strip(",")] * across) for row in data.text.split()] * down)
    for group in tree.iter("objectgroup"):
        for each in [each for each in group if each.get("gid")]:
            for copy in range(1, across * down):
                x, y = int(each.get("x")) + 640 * (copy % across), int(each.get("y")) + 368 * (copy // across)
                ElementTree.SubElement(group, "object", each.attrib, x=str(x), y=str(y))
    return tree


def with_parallax():
    tree = repeated(1, 1)
    tree.getroot().attrib.update(parallaxoriginx="320", parallaxoriginy="180")
    for name, factor in (("sky", 0), ("sun", 0.1), ("clouds", 0.2), ("peaks", 0.4), ("distance", 0.7)):
        tree.find(f"*[@name='{name}']").set("parallaxx", str(factor))
    return tree


def timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), (time.process_time() - started) * 1000


def megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure(path):
    before, screen = megabytes(), pygame.Surface((640, 360))
    arena, loading = timed(load_arena, path)

    def frame(seconds):
        arena.draw_back(screen, seconds)
        arena.draw_front(screen, seconds)

    frames = sorted(timed(frame, number / 60)[1] for number in range(FRAMES))
    playing = megabytes() - before
    _, drawing = timed(lambda: flat_picture(read_map(path)))
    print(
        f"{path.stem}: load {loading:.0f} ms, {playing:.0f} MB; frame {frames[FRAMES // 2]:.2f} ms, "
        f"99th {frames[FRAMES * 99 // 100]:.2f}, worst {frames[-1]:.1f}; "
        f"whole picture {drawing:.0f} ms, {megabytes() - before:.0f} MB"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        maps = {"usual": repeated(1, 1), "parallax": with_parallax(), "x10": repeated(5, 2), "x100": repeated(10, 10)}
        for name, tree in maps.items():
            tree.write(Path(folder, f"{name}.tmx"))
            subprocess.run([sys.executable, "-m", __spec__.name, Path(folder, f"{name}.tmx")], check=True)


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
