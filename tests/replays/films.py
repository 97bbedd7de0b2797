"""Replays to test with."""

import json
from pathlib import Path

from dojo_fights.fight.bill import Bill
from dojo_fights.replays.files import load
from dojo_fights.replays.unarmed.record import Record
from dojo_fights.rosters.looks import renamed
from dojo_rules import Bout, ForcedDice, Matchup, Side
from tests.staged import KO, MISS, character

SAMPLES = Path(__file__).parents[1] / "samples"
BOUT, GUARD = SAMPLES / "replay-bout.json", SAMPLES / "replay-guard.json"


def record(strikes=1, name="Li Shan"):
    """A bout of so many strikes, all blocked but the last."""
    bill = Bill(renamed(character("Li Shan"), name), character("Bo Tan"), [Side.A], "Staged")
    bout = Bout(Matchup(bill.a.monk, bill.b.monk), ForcedDice(MISS * (strikes - 1) + KO))
    bout.play_out()
    return Record(bill, [bout])


def data(path=BOUT):
    return json.loads(path.read_bytes())


def reload(content, folder):
    path = folder / "changed.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return load(path)
