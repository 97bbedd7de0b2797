"""The AI uses each rule where it pays."""

from dataclasses import replace

import pytest

from dojo_fights.data import wuxia_content
from dojo_rules import SeededDice
from dojo_rules.wuxia import Fight, best_choice, events, play_out
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.obvious import obvious_choice
from dojo_rules.wuxia.prompts import SubMenu
from dojo_rules.wuxia.setup import Entrant, Escort
from tests.rules.wuxia.staging import CUT, A, man, play


def taken(fight):
    """The AI's action, through any menus."""
    prompt = fight.prompt
    while isinstance(option := prompt.options[best_choice(fight.setup, fight.now, prompt)], SubMenu):
        prompt = replace(prompt, options=option.options)
    return option.key


def test_it_waits_for_a_foe_who_must_close_the_gap_but_never_makes_a_loop():
    assert taken(play("", gap=30)) == "wait:1"
    assert not taken(play("wait:1", gap=30)).startswith("wait")
    assert not taken(play("", b=man("bow"), gap=30)).startswith("wait")


@pytest.mark.parametrize(("gap", "expected"), [(3, "hold:long-sword"), (50, "attack:0:bow")])
def test_an_archer_changes_to_his_sword_when_he_is_closed_on(gap, expected):
    assert taken(play("end", man(melee=4), man("bow long-sword", melee=4, ranged=4), gap=gap)) == expected


@pytest.mark.parametrize(("armour", "expected"), [("heavy", "block:long-sword"), (None, "dodge")])
def test_it_blocks_a_missile_when_armour_hinders_the_dodge(armour, expected):
    assert taken(play("attack:1:bow 5", man("bow"), man(armour=armour, melee=5, dodge=3))) == expected


def test_a_bandit_goes_for_the_child_through_his_guardian():
    child = Entrant(man("", role=Role.CITIZEN), A, 8)
    fight = play("guard:2 end", b=man(melee=4), more=[child], first=(9, 5, 0), escort=Escort(2, 70))
    assert taken(fight) == "attack:2:long-sword"


def test_in_the_child_the_guardian_walks_him_on_and_intercepts():
    setup = wuxia_content.encounters()["child"].setup
    for seed in range(5):
        fight = play_out(Fight(setup, SeededDice(seed)))
        attacks = [event for event in fight.events if isinstance(event, events.AttackBegan)]
        assert "walk-on" in fight.choices and any(one.defender != one.target for one in attacks)


@pytest.mark.parametrize(("faces", "expected"), [("9 9 7 7", 1), ("9 9 7 1", None)])
def test_only_a_bank_that_costs_nothing_is_obvious(faces, expected):
    fight = play(f"{CUT} {faces}", man(melee=4))
    assert obvious_choice(fight.setup, fight.now, fight.prompt) == expected
