import errno
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dojo_fights.data.settings import SETTINGS, Settings
from dojo_fights.system.storage.document import MOST_BYTES, Document, dataclass_format
from tests.paths import SAMPLES
from tests.player import Player


@dataclass(frozen=True)
class Names:
    names: tuple[str, ...] = ()


NAMES = dataclass_format("names.json", Names, Names())


def add(name):
    return lambda value: Names((*value.names, name))


def open_names(folder):
    messages = []
    return Document(folder, NAMES, messages.append), messages


def test_reading_creates_nothing(home):
    assert open_names(home)[0].value == Names() and not home.exists()


def test_two_open_copies_keep_each_others_work(home):
    (first, _), (second, _) = open_names(home), open_names(home)
    first.change(add("李山"))
    second.change(add("Bo"))
    assert first.reload() == open_names(home)[0].value == Names(("李山", "Bo"))


def test_a_save_never_replaces_what_another_copy_has_saved_since(home):
    (ahead, _), (behind, messages) = open_names(home), open_names(home)
    assert ahead.save(Names(("further",)))
    assert not behind.save(Names(("stale",))) and not behind.save(Names(("staler",))) and not behind.save(None)
    assert len(messages) == 1 and "Another copy" in messages[0]
    assert ahead.save(Names(("further still",)))
    assert behind.reload() == Names(("further still",)) and behind.save(None)
    assert not (home / "names.json").exists()


WRITER = """
import sys
from pathlib import Path
from tests.system.test_storage import add, open_names
document, _ = open_names(Path(sys.argv[1]))
for number in range(int(sys.argv[3])):
    while not document.change(add(f"{sys.argv[2]}{number}") if not document._unsaved else lambda value: value):
        pass
    print(number, flush=True)
"""


def writer(home, prefix, count):
    command = [sys.executable, "-c", WRITER, str(home), prefix, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=SAMPLES.parents[1])


def test_two_processes_writing_at_once_lose_nothing(home):
    for process in [writer(home, prefix, 40) for prefix in "ab"]:
        process.communicate()
    assert sorted(open_names(home)[0].value.names) == sorted(f"{prefix}{n}" for prefix in "ab" for n in range(40))


def test_a_killed_writer_leaves_a_whole_file_and_no_lock(home):
    with writer(home, "a", 10**6) as process:
        for _ in range(20):
            process.stdout.readline()
        process.kill()
    document, messages = open_names(home)
    saved = document.value.names
    assert len(saved) >= 20 and saved == tuple(f"a{number}" for number in range(len(saved)))
    assert document.change(add("after")) and messages == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "line 1 is cut off"),
        (b'{"version": 1,\n"names": ["a', "line 2 is cut off"),
        (b"\xff\xfe\xff", "not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MOST_BYTES + 1), "larger than 8 MB"),
        (b'{"version": 1, "names": [3]}', "names.names[0] is 3, but must be text"),
        (b'{"names": []}', "version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_set_aside_with_its_cause(home, content, cause):
    home.mkdir()
    (home / "names.json.damaged-1").write_text("an earlier one")
    (home / "names.json").write_bytes(content)
    document, (message,) = open_names(home)
    assert cause in message and "names.json.damaged-2" in message
    assert document.change(add("new"))
    assert (home / "names.json.damaged-2").read_bytes() == content
    assert (home / "names.json.damaged-1").read_text() == "an earlier one"


def test_a_newer_file_is_left_untouched_and_play_goes_on(home):
    home.mkdir()
    content = '{"version": 2, "monks": {}}'
    (home / "names.json").write_text(content)
    document, messages = open_names(home)
    assert not document.change(add("a")) and not document.save(None)
    assert (home / "names.json").read_text() == content
    assert len(messages) == 1 and "newer version" in messages[0]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_says_so_once_and_catches_up_later(home, monkeypatch, code):
    document, messages = open_names(home)
    document.change(add("before"))

    def fail(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        assert not document.change(add("a")) and not document.change(add("b"))
    assert document.value == document.reload() == Names(("before", "a", "b"))
    assert open_names(home)[0].value == Names(("before",))
    assert len(messages) == 1 and os.strerror(code).lower() in messages[0]
    assert document.change(add("c")) and open_names(home)[0].value == Names(("before", "a", "b", "c"))
    assert not list(home.glob(".*.tmp"))


def test_a_home_that_is_a_file_gives_a_message_on_screen(home):
    home.write_text("in the way")
    player = Player()
    player.choose("Options", "Speed defends")
    assert player.app.settings.rules == ("speed-defends",)
    assert any("cannot be saved" in notice for notice in player.app.notices.waiting)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_settings_open_whole(home, encoding):
    home.mkdir()
    (home / "settings.json").write_text((SAMPLES / "settings-1.json").read_text(encoding="utf-8"), encoding=encoding)
    expected = Settings(
        ("guard", "speed-defends"), 3, 7, True, True, 150, True, True, arena="summit", keys={"key.a.kick": 13}
    )
    assert Document(home, SETTINGS, pytest.fail).value == expected


def test_options_are_remembered(player):
    player.choose("Options", "Game speed", "Shake and flash", "Show the odds", "Music")
    player.tap("left", "left", "m")
    assert Player().app.settings == Settings(music=8, muted=True, speed=125, calm=True, hide_odds=True)


JSON = st.recursive(st.none() | st.booleans() | st.integers() | st.text(), lambda inner: st.lists(inner), max_leaves=3)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(["version", *Settings.__annotations__]), JSON))
def test_any_settings_file_gives_settings_or_a_message(home, changes):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, **changes}))
    messages = []
    value = Document(home, SETTINGS, messages.append).value
    assert value == Settings() if messages else SETTINGS.write(value).items() >= changes.items()


def test_a_file_that_another_copy_has_removed_is_not_brought_back(home):
    open_names(home)[0].save(Names(("under way",)))
    (first, _), (second, messages) = open_names(home), open_names(home)
    assert first.save(None) and not second.save(Names(("stale",))) and not second.unsaved
    assert not (home / "names.json").exists() and "Another copy" in messages[0]
    assert second.reload() == Names() and second.save(Names(("new",)))


def test_a_file_damaged_during_play_does_not_stop_saving(home):
    document, _ = open_names(home)
    document.save(Names(("a",)))
    (home / "names.json").write_text("{")
    assert document.save(Names(("b",))) and open_names(home)[0].value == Names(("b",))


@pytest.mark.parametrize(("refusals", "saved"), [(3, True), (99, False)])
def test_a_file_that_is_held_open_is_waited_for_briefly(home, monkeypatch, refusals, saved):
    replace, waits = os.replace, []

    def held_open(*paths):
        if len(waits) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", held_open)
    monkeypatch.setattr("time.sleep", waits.append)
    assert open_names(home)[0].change(add("a")) == (home / "names.json").exists() == saved
    assert 0 < sum(waits) < 1 and not list(home.glob(".*.tmp"))


def test_starting_clears_the_drafts_of_killed_saves_and_nothing_else(home):
    (home / "replays").mkdir(parents=True)
    drafts, other = [home / ".dojo-0a1b2c3d.tmp", home / "replays" / ".k3_x9q0z.tmp"], home / ".notes.tmp"
    for path in (*drafts, other):
        path.write_text("{")
    Player()
    assert other.exists() and not any(path.exists() for path in drafts)


UPGRADED = dataclass_format(
    "names.json", Names, Names(), lambda old: {"all": [old["name"]]}, lambda old: {"names": old["all"]}
)


@pytest.mark.parametrize(
    "data", [{"version": 1, "name": "Bo"}, {"version": 2, "all": ["Bo"]}, {"version": 3, "names": ["Bo"]}]
)
def test_an_older_file_goes_through_its_steps_and_changes_only_when_saved(home, data):
    home.mkdir()
    path = home / "names.json"
    path.write_text(json.dumps(data))
    document = Document(home, UPGRADED, pytest.fail)
    assert document.value == Names(("Bo",)) and json.loads(path.read_text()) == data
    assert document.change(add("Li")) and json.loads(path.read_text()) == {"version": 3, "names": ["Bo", "Li"]}


def test_a_file_that_a_step_trips_over_is_damaged():
    with pytest.raises(ValueError, match=r"not laid out as version 1 was.*name"):
        UPGRADED.read({"version": 1})
