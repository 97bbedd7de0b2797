"""Spoil each field of each sample save in turn, and continue from whatever passes the checks.

python -m tests.bench.save_fuzz [NAME...]
"""

import json
import os
import sys
import tempfile
import traceback
from copy import deepcopy
from functools import reduce
from operator import getitem

from dojo_fights.launch.entry_points import saved_formats
from dojo_fights.system.storage.store import Store
from tests.paths import SAMPLES

# For each kind of sample: a mode, then menu labels to choose and (in lower case) keys to press.
WAYS_IN = {
    "campaign": ["campaign Continue return return"],
    "tournament": ["tournament Plain_knockout Continue return return"],
    "cup": ["tournament Summit_Cup Continue return return"],
    "daily-cup": ["tournament Cup_of_the_day Continue return return"],
    "trophies": ["tournament Cup_of_the_day", "trophies tab"],
    "party-bracket": ["party Bracket Continue return return"],
    "party-round-robin": ["party Round_robin Continue return return"],
    "court-tournament": ["court Tournament Continue return return"],
    "court-replay": ["replays return"],
    "replay": ["replays return"],
    "court": ["court Tournament One_player return"],
    "records": ["records right right", "builder return"],
    "streaks": ["records right right", "party up up"],
    "academy": ["academy return", "academy down return"],
    "dice": ["replays return"],
    "monks": ["builder down", "quick left return"],
    "settings": ["options", "quick return return return"],
    "arenas": ["options", "quick"],
}
_SPOILT = {
    int: [0, -1, 7, 10**12],
    str: ["", "x", "W" * 99],
    bool: [False, True],
    type(None): [0, "x"],
}


def mutations(data, path=()):
    """Each field's path with each wrong value. The first and last items of a list stand for the rest."""
    value = reduce(getitem, path, data)
    if isinstance(value, dict):
        wrong, keys = [{}], list(value)
    elif isinstance(value, list):
        wrong, keys = [[], value[:-1], value * 2], sorted({0, len(value) - 1}) if value else []
    else:
        wrong, keys = _SPOILT[type(value)], []
    yield from ((path, each) for each in [*wrong, None] if path and each != value)
    for key in keys:
        yield from mutations(data, (*path, key))


def continues(player, kind, data, path, value):
    """False if the checks refuse it. Raises if it passes them and then crashes the game."""
    from dojo_fights.replays.files import decode

    app, data = player.app, deepcopy(data)
    reduce(getitem, path[:-1], data)[path[-1]] = value
    file_format = next((each for each in saved_formats() if each.filename == f"{kind}.json"), None)
    try:
        file_format.check(data) if file_format else decode(data, app.replay_readers)
    except ValueError:
        return False
    for way in WAYS_IN[kind]:
        app.home()
        app.store = Store(app.notices.add)
        for old in app.store.folder.rglob("*.json"):
            old.unlink()
        file = app.store.folder / (file_format.filename if file_format else "replays/spoilt.json")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(data))
        mode, *steps = way.split()
        app._apply_settings()
        app.start_mode(mode)
        for step in steps:
            player.tap(step) if step.islower() else player.choose(step.replace("_", " "))
            player.step(0.6)
        player.wait(1, 0.5)
    return True


def _saves():
    from tests.rules.campaign.runs import at

    for path in sorted(SAMPLES.glob("*.json")):
        kind = max((kind for kind in WAYS_IN if f"{path.stem}-".startswith(f"{kind}-")), key=len)
        yield path.stem, kind, json.loads(path.read_bytes()), ()
    for phase in ("muster", "route", "prepare", "answer", "verdict", "reward", "ending"):
        yield phase, "campaign", json.loads(json.dumps(at(phase).to_data())), ("progress",)


def main(names):
    from tests.player import Player

    player, crashes = Player(), 0
    for name, kind, data, root in _saves():
        if names and name not in names:
            continue
        tried = passed = 0
        for path, value in mutations(data, root):
            tried += 1
            try:
                passed += continues(player, kind, data, path, value)
            except Exception as error:
                crashes += 1
                place = traceback.extract_tb(error.__traceback__)[-1]
                print(f"CRASH {name} {path} = {value!r:.30}: {error!r:.80} at {place.filename}:{place.lineno}")
        print(f"{name}: {tried} spoilt, {passed} passed the checks and played on", flush=True)
    return bool(crashes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DOJO_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        sys.exit(main(sys.argv[1:]))
