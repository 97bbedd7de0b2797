from dataclasses import replace
from itertools import islice

import pytest

from dojo_fights.data.characters import built_in
from dojo_rules import Matchup, Side
from dojo_rules.solutions import forget_solutions
from dojo_rules.unarmed import chi_solver
from dojo_rules.unarmed.scrolls import SCROLLS


@pytest.mark.parametrize("scrolls", [(), tuple(SCROLLS)[:2]])
def test_steps_do_all_the_solving_and_an_abandoned_start_changes_nothing(monkeypatch, scrolls):
    a, b = (character.monk for character in built_in()[:2])
    pairing = Matchup(replace(a, scrolls=scrolls), b, {"chi"})
    forget_solutions()
    at_once = pairing.win_chance(Side.A)
    forget_solutions()
    assert len(list(islice(pairing.solving(), 5))) == 5
    assert len(list(pairing.solving())) > 10
    monkeypatch.setattr(chi_solver, "settle", None)
    assert pairing.win_chance(Side.A) == at_once
    assert not list(pairing.solving())
