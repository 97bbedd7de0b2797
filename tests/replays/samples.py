"""Replays to test with."""

import json

from dojo_fights.data.looks import renamed
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.replay.record import UnarmedReplay
from dojo_fights.launch.entry_points import REPLAY_READERS
from dojo_fights.replays import files
from dojo_rules import Bout, ForcedDice, Matchup, Side
from tests.paths import SAMPLES
from tests.staged import KO, MISS, character

BOUT, GUARD = SAMPLES / "replay-bout.json", SAMPLES / "replay-guard.json"


def load(path):
    return files.load(path, REPLAY_READERS)


def record(strikes=1, name="Li Shan"):
    """A bout of so many strikes, all blocked but the last."""
    setup = FightSetup(renamed(character("Li Shan"), name), character("Bo Tan"), [Side.A], "Staged")
    bout = Bout(Matchup(setup.a.monk, setup.b.monk), ForcedDice(MISS * (strikes - 1) + KO))
    bout.play_out()
    return UnarmedReplay(setup, [bout])


def data(path=BOUT):
    return json.loads(path.read_bytes())


def reload(content, folder):
    path = folder / "changed.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return load(path)
