"""Every version of every format has a sample, and every sample opens whole."""

import importlib
import json
import pkgutil

import pytest

import dojo_fights
from dojo_fights.launch.entry_points import REPLAY_READERS, saved_formats
from dojo_fights.replays.files import decode, encode
from dojo_fights.system.storage.document import Format
from tests.paths import SAMPLES

REPLAY = Format("replay", None, lambda data: decode(data, REPLAY_READERS), lambda replay: json.loads(encode(replay)))
FORMATS = {each.filename.removesuffix(".json"): each for each in saved_formats()} | {"replay": REPLAY}


def samples_of(name):
    """NAME.json, NAME-2.json or NAME-anything.json. A replay is known by its content."""
    found = {path: json.loads(path.read_bytes()) for path in SAMPLES.glob("*.json")}
    return [data for path, data in found.items() if name == ("replay" if "format" in data else _format_of(path))]


def _format_of(path):
    return max((name for name in FORMATS if f"{path.stem}-".startswith(f"{name}-")), key=len)


def holds(whole, part):
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(key in whole and holds(whole[key], part[key]) for key in part)
    if isinstance(part, list):
        return isinstance(whole, list) and len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", FORMATS)
def test_every_version_has_a_sample_that_opens_whole(name):
    file_format, samples = FORMATS[name], samples_of(name)
    assert samples, f"add tests/samples/{name}.json"
    for sample in samples:
        written = file_format.write(file_format.read(sample))
        assert file_format.write(file_format.read(written)) == written
        if written["version"] == sample["version"]:  # What a step keeps of an older one is for its own test to say.
            assert holds(written, sample)
    assert {sample["version"] for sample in samples} == set(range(1, written["version"] + 1))


def test_every_format_is_in_the_table():
    names = [each.name for each in pkgutil.walk_packages(dojo_fights.__path__, "dojo_fights.")]
    modules = [importlib.import_module(name) for name in names if not name.endswith("__main__")]
    values = [value for module in modules for value in vars(module).values()]
    values += [inner for value in values if isinstance(value, dict) for inner in value.values()]
    assert {value.filename for value in values if isinstance(value, Format)} == {
        each.filename for each in saved_formats()
    }
