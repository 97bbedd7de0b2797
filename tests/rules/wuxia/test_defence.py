"""Defence, words and guarding (W27-W33), with forced dice."""

import pytest

from dojo_rules.wuxia import Ask, events
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.setup import Entrant
from dojo_rules.wuxia.snapshot import Status
from tests.rules.wuxia.staging import CUT, A, B, actions, adept, keys, last, man, modifiers, play


def test_w27_defending_costs_no_action():
    fight = play(f"{CUT} 0")
    assert (fight.prompt.kind, fight.prompt.against) == (Ask.DEFENCE, 20)
    assert "attack:0:long-sword" in actions(play(f"{CUT} 0 block:long-sword 9 end"))


def test_w29_bare_handed_blocks():
    assert play(f"{CUT} 0 block:hands 9", b=man("", armour="heavy"), first=(9, 0)).now.fighters[1].damage == 2
    assert play(f"{CUT} 0 block:hands+iron-sleeve 9", b=man("", "iron-sleeve")).now.fighters[1].damage == 0


def test_w29_a_failed_block_costs_both_and_fists_cost_nothing():
    fight = play(f"{CUT} 5 block:hands 5 0 aura:0", b=man(""))
    assert [event.amount for event in fight.events if isinstance(event, events.DamageTaken)] == [2, 15]
    assert play("attack:1:hands 0 block:hands 9", man(""), man("")).now.fighters[1].damage == 0


def test_w30_w31_cowing():
    assert keys(play("cow:1 5")) == ["confidence", "persuade"]
    assert play("jade cow:1 5 persuade 5", b=man(role=Role.BANDIT), hurt=15).now.fighters[1].status is Status.FLED


def test_w31_a_critical_empties_the_river():
    script = "cow:1 9 9 9 keep confidence 7 7 1 bank"
    assert last(play(script, man(persuade=3), man(confidence=3)), events.Shaken).river_lost == (7, 7)


def test_w31_shame_lasts_through_the_next_round():
    script = "cow:1 5 confidence 5 end"
    rounds = ["", "end 9 0 end", "end 9 0 end end 9 0 end"]
    assert [modifiers(play(f"{script} {later}"))["attack:0:long-sword"] for later in rounds] == [5, 5, 10]


def test_w31_a_plain_success_leaves_the_river():
    fight = play("cow:1 7 confidence 7 7 bank", b=man(confidence=1))
    assert (last(fight, events.Shaken).aura_lost, fight.now.fighters[1].river) == (1, (7,))


@pytest.mark.parametrize(("role", "hurt", "script"), [(Role.BANDIT, 14, ""), (Role.FOE, 15, "jade")])
def test_w31_only_an_injured_bandit_flees(role, hurt, script):
    assert play(f"{script} cow:1 5 persuade 5", b=man(role=role), hurt=hurt).now.fighters[1].fighting


@pytest.mark.parametrize(("place", "against"), [(18, 25), (23, 20)])
def test_w32_w33_a_guardian_takes_the_blow(place, against):
    guardian = Entrant(man(), B, place)
    script = f"guard:1 end {CUT} {against - 20} block:long-sword 5 0 aura:0"
    fight = play(script, more=[guardian], first=(5, 0, 9))
    assert last(fight, events.AttackResolved).against == against
    assert [one.damage for one in fight.now.fighters] == [0, 0, 15]


def test_w32_a_guard_meets_every_attack_with_the_fitting_skill():
    others = [Entrant(man(), B, 14), Entrant(man(), A, 12)]
    script = f"guard:1 end {CUT} 0 block:long-sword 9 end cow:1 0"
    fight = play(script, more=others, first=(7, 0, 9, 5))
    assert [event.defender for event in fight.events if isinstance(event, events.AttackBegan)] == [2, 2]
    assert (fight.prompt.who, keys(fight)) == (2, ["confidence", "persuade"])


@pytest.mark.parametrize(
    ("script", "defender"),
    [("guard:1 end end end 9 0 5", 2), ("guard:1 end end end 5 0 9 wait:0", 1)],
)
def test_w32_a_guard_lasts_until_his_next_chance_to_act(script, defender):
    fight = play(script, more=[Entrant(man(), B, 14)], first=(5, 0, 9))
    assert actions(fight)[CUT].defender == defender


def test_w32_an_extra_action_is_a_chance_to_act():
    guardian = Entrant(adept("second-wind"), B, 14)
    fight = play("hasten+second-wind guard:1 end end end", more=[guardian], first=(5, 0, 9))
    assert (last(fight, events.TurnBegan).extra, fight.now.fighters[2].wards) == (True, ())


@pytest.mark.parametrize(("wards", "penalty"), [("1", -5), ("1,3", -10), ("1,3,4", -15)])
def test_w33_more_wards_cost_more(wards, penalty):
    others = [Entrant(man(), B, place) for place in (19, 20, 28)]
    fight = play(f"guard:{wards} end {CUT} 5", more=others, first=(7, 0, 9, 2, 1))
    assert (fight.prompt.who, modifiers(fight)["dodge"]) == (2, penalty)


def test_w33_a_ward_beyond_ten_yards_defends_himself():
    assert play(f"guard:1 end {CUT} 5", more=[Entrant(man(), B, 24)], first=(5, 0, 9)).prompt.who == 1
