import os
import shutil
import subprocess
import sys

import pygame
import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from dojo_fights.data.settings import Settings
from dojo_fights.replays.export import FRAME_MILLISECONDS, MOST_STEPS, GifExport
from dojo_fights.replays.files import encode
from dojo_fights.replays.gif import GifWriter
from dojo_rules import Side
from tests.replays.samples import BOUT, GUARD, SAMPLES, load, record
from tests.staged import character


@pytest.mark.parametrize(
    "flags",
    [
        ("--dice", "4,1,6,6,1,3,3"),
        ("--seed", 3, "--rule", "guard"),
        ("--seed", 4, "--survivor", "b", "--rule", "speed-defends"),
    ],
)
def test_a_saved_fight_prints_as_it_did(dojo, tmp_path, flags):
    fought = dojo("fight", "Li Shan", "4/4/4/3/1/3", *flags, "--json", "--save", tmp_path / "fight.json")
    assert fought.code == 0 and dojo("replay", tmp_path / "fight.json", "--json").out == fought.out
    card = load(tmp_path / "fight.json").card
    assert (card.looks[Side.A], card.names[Side.B]) == (character("Li Shan").look, "Monk B")


def test_any_name_is_saved_and_printed_as_text(dojo, tmp_path):
    name = "[bold]../\x07" + "W" * 300
    assert dojo("fight", f"{name}: 4/2/1/5/4/3", "Bo Tan", "--save", tmp_path / "fight.json").code == 0
    assert dojo("replay", tmp_path / "fight.json", "--check").out.startswith(f"[bold]../{'W' * 15} 4/2/1/5/4/3/1")


def test_a_match_prints_its_bouts_as_well(dojo):
    whole = dojo("replay", GUARD, "--json").json
    assert [bout["winner"] for bout in whole["bouts"]] == ["b", "a", "b"]
    assert whole["strikes"] == [strike for bout in whole["bouts"] for strike in bout["strikes"]]


def test_bad_input_is_one_line_and_writes_nothing(dojo, tmp_path):
    replay, cut_off, long = (tmp_path / f"{name}.json" for name in ("replay", "cut", "long"))
    shutil.copy(BOUT, replay)
    os.link(replay, tmp_path / "link.gif")
    cut_off.write_bytes(BOUT.read_bytes()[:500])
    long.write_bytes(encode(record(MOST_STEPS)))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    cases = {
        "no such file": ("replay", tmp_path / "nowhere.json"),
        "it is not a file": ("replay", tmp_path),
        "cut.json: line 1 is cut off": ("replay", cut_off, "--gif", tmp_path / "out.gif"),
        "is not a GIF": ("replay", replay, "--gif", replay),
        "link.gif is not a GIF": ("replay", replay, "--gif", tmp_path / "link.gif"),
        "out.gif cannot be written": ("replay", replay, "--gif", tmp_path / "nowhere" / "out.gif"),
        "cannot be written: it is not a file": ("replay", replay, "--gif", tmp_path),
        "a GIF holds at most 500": ("replay", long, "--gif", tmp_path / "out.gif"),
        "fight.json cannot be written": ("fight", "Li Shan", "Bo Tan", "--save", replay / "fight.json"),
    }
    for cause, args in cases.items():
        result = dojo(*args)
        assert (result.code, result.out, result.err.count("\n")) == (2, "", 1) and cause in result.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_checking_needs_no_pygame_and_a_gif_no_display(tmp_path):
    (tmp_path / "short.json").write_bytes(encode(record()))
    script = (
        "import sys; from dojo_fights.cli import main\n"
        "assert main(['replay', 'short.json', '--check']) == 0 and 'pygame' not in sys.modules\n"
        "sys.exit(main(['replay', 'short.json', '--gif', 'short.gif']))"
    )
    bare = {key: value for key, value in os.environ.items() if "SDL" not in key and "DISPLAY" not in key}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=bare, check=True, capture_output=True)
    with Image.open(tmp_path / "short.gif") as gif:
        assert (gif.size, gif.info["loop"], gif.info["duration"]) == ((640, 360), 0, FRAME_MILLISECONDS)


def test_the_gif_is_the_screen_pixel_for_pixel_in_steady_colours(player, tmp_path, monkeypatch):
    filmed, add = [], GifWriter.add

    def spy(writer, pixels, milliseconds):
        filmed.append(pygame.image.tobytes(filming.frame, "RGB") if len(filmed) % 12 == 0 else None)
        return add(writer, pixels, milliseconds)

    monkeypatch.setattr(GifWriter, "add", spy)
    filming = GifExport(record(), Settings())
    list(filming.write(tmp_path / "out.gif"))
    shown_as = {}
    with Image.open(tmp_path / "out.gif") as gif:
        assert gif.n_frames == len(filmed) > 100
        for pixels, frame in zip(filmed, ImageSequence.Iterator(gif), strict=True):
            if pixels:
                real, shown = Image.frombytes("RGB", gif.size, pixels), frame.convert("RGB")
                assert max(ImageStat.Stat(ImageChops.difference(real, shown)).mean) < 5
                for at in ((x, y) for x in range(0, 640, 7) for y in range(0, 360, 7)):
                    assert shown_as.setdefault(real.getpixel(at), shown.getpixel(at)) == shown.getpixel(at)


def test_the_picture_in_the_readme_is_small_enough():
    path = SAMPLES.parents[1] / "docs" / "fight.gif"
    with Image.open(path) as gif:
        assert gif.size == (640, 360) and gif.n_frames > 200 and path.stat().st_size < 4_000_000
