"""A saved fight is a seed and choices, so what they lead to must never change within an edition."""

import hashlib
import json

import pytest

from dojo_rules import Matchup, SeededDice, Side, StrikeEnded, parse_monk
from dojo_rules.plain import NewerData
from dojo_rules.seats import steps
from dojo_rules.unarmed.ai import EDITION, Difficulty, ai_seat, require_edition
from dojo_rules.unarmed.match import Match

# As release acec666 played them.
FIRST_EDITION = {
    ("easy", ""): "ffca8647b8f5",
    ("easy", "guard"): "829c4249fd36",
    ("easy", "guard speed-defends"): "1d6ea88c0ece",
    ("normal", ""): "ffca8647b8f5",
    ("normal", "guard"): "90ea0ed9887f",
    ("normal", "guard speed-defends"): "feae1c5213d3",
    ("hard", ""): "ffca8647b8f5",
    ("hard", "guard"): "9e2fb6ee5e72",
    ("hard", "guard speed-defends"): "1b838ddc2b03",
}


@pytest.mark.parametrize(("difficulty", "rules"), FIRST_EDITION)
def test_the_first_edition_plays_as_it_was_released(difficulty, rules):
    strikes = []
    for seed in range(12):
        rival = parse_monk(["4/4/4/2/2/3", "1/5/2/5/2/4"][seed % 2])
        match = Match(Matchup(parse_monk("4/2/1/5/4/3"), rival, rules.split()), SeededDice(seed), 5)
        list(steps(match, {side: ai_seat(Difficulty(difficulty), SeededDice(seed, side)) for side in Side}))
        strikes += [[e.by, e.limb, e.guard, e.rolls] for e in match.events if isinstance(e, StrikeEnded)]
    assert hashlib.sha256(json.dumps(strikes).encode()).hexdigest()[:12] == FIRST_EDITION[difficulty, rules]


def test_a_later_edition_is_left_for_a_later_release():
    with pytest.raises(NewerData, match="edition"):
        require_edition(EDITION + 1)
