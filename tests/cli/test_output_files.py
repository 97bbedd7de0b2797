"""No command writes over one of its inputs, or a file of another kind."""

import os
import shutil

import pytest
from PIL import Image

from tests.paths import SAMPLES

MAP = """<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="reeds.tsx"/>
<imagelayer name="water"><image source="pond.png"/></imagelayer>
<imagelayer name="draft" visible="0"><image source="hidden.png"/></imagelayer></map>"""
TILESET = """<tileset name="reeds" tilewidth="16" tileheight="16" tilecount="1" columns="0">
<tile id="0"><image source="unused.png" width="16" height="16"/></tile></tileset>"""
DRAW, SAVE = ("arena", "pond.tmx", "--png"), ("fight", "Li Shan", "Bo Tan", "--save")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"pond.tmx": MAP, "lake.tmx": MAP, "reeds.tsx": TILESET, "notes.png": "words"}.items():
        (tmp_path / name).write_text(text)
    for name in ("pond", "hidden", "unused", "drawn"):
        Image.new("RGB", (16, 16), "blue").save(f"{name}.png")
    os.link("pond.png", "link.png")
    shutil.copy(SAMPLES / "monks.json", tmp_path)
    shutil.copy(SAMPLES / "replay-bout.json", tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "args",
    [
        ("arena", "--png", "lake.tmx", "pond.tmx"),
        *((*DRAW, out) for out in ("pond.tmx", "reeds.tsx", "new.tmx", "notes.png", "monks.json")),
        *((*DRAW, f"{out}.png") for out in ("pond", "hidden", "unused", "link")),
        *((*SAVE, out) for out in ("monks.json", "pond.tmx", "pond.png")),
        ("replay", "replay-bout.json", "--gif", "pond.png"),
        ("roster", "--export", "pond.tmx"),
    ],
    ids=" ".join,
)
def test_it_is_refused_and_nothing_changes(dojo, folder, args):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert dojo(*args).code == 2
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_an_earlier_output_is_replaced_and_abandoned_drafts_are_cleared(dojo, folder):
    old, in_use = folder / ".dojo-00000000.tmp", folder / ".dojo-11111111.tmp"
    old.touch(), in_use.touch(), os.utime(old, (0, 0))
    assert dojo(*DRAW, "drawn.png").code == dojo(*SAVE, "replay-bout.json").code == 0
    with Image.open("drawn.png") as drawn:
        assert drawn.size == (640, 368)
    assert (folder / "replay-bout.json").read_bytes() != (SAMPLES / "replay-bout.json").read_bytes()
    assert in_use.exists() and not old.exists()
