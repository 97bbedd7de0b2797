import json
import re
import shutil

import pytest

from tests.paths import SAMPLES


def snapshot(folder):
    return {
        path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in [folder, *folder.rglob("*")]
    }


def test_no_saves_is_an_empty_list_and_makes_no_folder(dojo, home):
    assert dojo("saves", "--json").json == [] and "Nothing is saved" in dojo("saves").out and not home.exists()


def test_every_state_is_told_and_nothing_changes(dojo, home):
    (home / "replays").mkdir(parents=True)
    (home / "dice.json").mkdir()
    shutil.copy(SAMPLES / "campaign.json", home)
    shutil.copy(SAMPLES / "court-replay.json", home / "replays" / "duel.json")
    monks = json.loads((SAMPLES / "monks.json").read_bytes())
    monks["monks"][1]["face"] = "none"
    for name, text in {
        "monks.json": json.dumps(monks),
        "records.json": '{"version": 99}',
        "settings.json": '{"version": 1, "mus',
        "replays/later.json": '{"format": "dojo-fights replay", "version": 99}',
        ".dojo-12345678.tmp": "{",
    }.items():
        (home / name).write_text(text)
    before, result = snapshot(home), dojo("saves", "--json")
    assert result.code == 0 and [(each["file"], each["version"], each["state"]) for each in result.json] == [
        ("campaign.json", 1, "ok"),
        ("dice.json", None, "damaged"),
        ("monks.json", 1, "damaged"),
        ("records.json", 99, "newer"),
        ("replays/duel.json", 1, "ok"),
        ("replays/later.json", 99, "newer"),
        ("settings.json", None, "damaged"),
    ]
    assert all(bool(each.get("cause")) == (each["state"] != "ok") for each in result.json)
    assert "entry 2" in result.json[2]["cause"] and "newer" in dojo("saves").out
    assert snapshot(home) == before


def test_the_version_is_printed(dojo, capsys):
    with pytest.raises(SystemExit) as stop:
        dojo("--version")
    assert stop.value.code == 0 and re.fullmatch(r"dojo \d+\.\d+\.\d+\n", capsys.readouterr().out)
