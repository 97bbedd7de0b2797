"""The arts' tuning, which a released art keeps: saves and replays name it by its id."""

import pytest

from dojo_rules import parse_monk
from dojo_rules.unarmed.arts import ARTS, PLAIN_ART
from tests.bench.arcade_balance import MONKS, against_plain

# For each art, a build that it suits best, and how often it beats the plain art.
TUNING = {
    "rising-crane": ("2/0/3/10/3/1", 0.498),
    "still-water": ("0/7/2/5/0/5", 0.490),
    "hundred-hands": ("7/4/6/1/0/1", 0.493),
    "untouchable": ("6/5/0/5/0/3", 0.482),
    "sheathed-blade": ("1/0/2/9/4/3", 0.488),
    "sudden-wind": ("10/0/0/3/4/2", 0.480),
    "hornet": ("10/4/0/0/1/4", 0.497),
    "night-scythe": ("4/4/0/0/6/5", 0.479),
    "temple-bell": ("3/4/4/3/2/3", 0.516),
    "thunder-fist": ("1/2/6/3/1/6", 0.481),
    "black-bear": ("2/2/0/5/6/4", 0.502),
    "laughing-mountain": ("1/3/4/2/0/9", 0.474),
}


@pytest.mark.parametrize("art", [art for art in ARTS if art != PLAIN_ART])
def test_each_art_is_even_with_the_plain_one_and_the_best_for_some_build(art):
    build, rate = TUNING[art]
    assert 0.46 < rate < 0.54
    assert sum(against_plain(monk, art) for monk in MONKS) / len(MONKS) == pytest.approx(rate, abs=0.0006)
    assert max(ARTS, key=lambda each: against_plain(parse_monk(build), each, MONKS)) == art
