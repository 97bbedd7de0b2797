"""Edition 1 plays as the first release did. Never edit first_edition.json: it holds what that release gave."""

import hashlib
import json
from pathlib import Path

import pytest

from dojo_fights.fights.armed import replay, wording
from dojo_fights.fights.armed.fight_setup import require_known
from dojo_fights.modes.court.knockout import TOURNAMENT, Knockout
from dojo_rules import SeededDice, Side
from dojo_rules.plain import NewerData
from dojo_rules.wuxia import Fight, Fighter, Setup, play_out
from dojo_rules.wuxia.ai import random_player
from dojo_rules.wuxia.data import from_data
from dojo_rules.wuxia.setup import EDITION

RELEASED = json.loads(Path(__file__).with_name("first_edition.json").read_text(encoding="utf-8"))
SAMPLES = Path(__file__).parents[2] / "samples"


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def digest(fight):
    record = [fight.choices, fight.rolls, [wording.line(event) for event in fight.events]]
    return hashlib.sha256(json.dumps(record).encode()).hexdigest()[:16]


def play(case):
    """A case is an encounter, a seed, "ai" or "random" for side a, and any fighters to put in the first places."""
    encounter, seed, side_a, *names = case.split()
    setup = from_data(Setup, RELEASED["setups"][encounter])
    setup = setup.casting(*(from_data(Fighter, RELEASED["heroes"][name]) for name in names))
    players = {Side.A: random_player(SeededDice(int(seed), "choices"))} if side_a == "random" else {}
    return play_out(Fight(setup, SeededDice(int(seed))), players)


@pytest.mark.parametrize(("case", "expected"), RELEASED["fights"].items())
def test_a_seeded_fight_plays_as_it_did(case, expected):
    fight = play(case)
    assert (fight.setup.edition, digest(fight)) == (1, expected)
    require_known(fight.setup)


def test_the_sample_tournament_ends_as_it_did():
    knockout, digests = Knockout(TOURNAMENT.read(sample("court-tournament.json"))), []
    while tie := knockout.next_tie:
        fight = play_out(knockout.fight(tie))
        knockout.record(tie, fight)
        digests.append(digest(fight))
    assert digests == RELEASED["tournament"]


def test_the_sample_replay_reads_as_it_did():
    assert digest(replay.read(sample("court-replay.json")["match"]).fight) == RELEASED["replay"]


def test_a_newer_edition_is_refused_as_newer_whatever_else_it_holds():
    newer = {"edition": EDITION + 1, "weather": "rain"}
    match, tournament = sample("court-replay.json")["match"], sample("court-tournament.json")
    match["setup"] |= newer
    tournament["ground"] |= newer
    for read, data in ((replay.read, match), (TOURNAMENT.read, tournament)):
        with pytest.raises(NewerData, match=f"newer release: it is of edition {EDITION + 1}"):
            read(data)


@pytest.mark.parametrize("edition", [0, True, "1", None])
def test_an_edition_that_is_no_edition_is_refused(edition):
    with pytest.raises(ValueError, match="edition is"):
        from_data(Setup, {**RELEASED["setups"]["duel"], "edition": edition})


def test_a_replay_names_a_bad_edition_by_its_path_in_the_file():
    match = sample("court-replay.json")["match"]
    match["setup"]["edition"] = 0
    with pytest.raises(ValueError, match=r"^match\.setup: edition is 0"):
        replay.read(match)
