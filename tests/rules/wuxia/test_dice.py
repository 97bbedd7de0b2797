"""Dice, the River and chi (W1-W8), with forced dice."""

from dataclasses import replace

import pytest

from dojo_rules.wuxia import Ask, events, score
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.sets import TaskDifficulty
from dojo_rules.wuxia.setup import Entrant, Term
from dojo_rules.wuxia.traits import Colour, Level, Skill
from tests.rules.wuxia.staging import CUT, B, actions, last, man, modifiers, play


def test_w1_sets():
    assert (score((9, 9, 9)), score((3, 3, 6, 8, 0)), score((0,))) == (39, 23, 10)


def test_w2_w7_pools():
    assert [man(melee=skill).pool(Skill.MELEE) for skill in range(4)] == [1, 2, 3, 3]
    expert = replace(man(melee=2), specialties={"long-sword": 2})
    assert expert.pool(Skill.MELEE, expert.weapons[0]) == 4


@pytest.mark.parametrize(("die", "hit", "dice"), [(4, False, ""), (5, True, "0")])
def test_w3_w13_w27_a_tie_hits(die, hit, dice):
    result = last(play(f"{CUT} {die} block:long-sword 5 {dice}"), events.AttackResolved)
    assert (result.total, result.against, result.hit, result.critical) == (20 + die, 25, hit, False)


@pytest.mark.parametrize(("die", "critical"), [(8, False), (9, True)])
def test_w3_a_critical_is_by_ten(die, critical):
    fight = play(f"cow:1 {die} {die} keep confidence 9", man(persuade=1))
    result = last(fight, events.AttackResolved)
    assert (result.margin, result.critical) == (die + 1, critical)


@pytest.mark.parametrize(("dice", "yards"), [("9 1 2 3", 10), ("0 0 1 2", 20), ("0 0 0 1", 30), ("0 0 0 0", 40)])
def test_w4_w23_w24_sprints(dice, yards):
    fight = play(f"sprint:right {dice} {'' if yards == 10 else 'keep'}", man(athletics=4))
    assert fight.now.fighters[0].place == 10 + yards
    assert not any(key.startswith(("walk", "attack")) for key in actions(fight))


def test_w4_difficulties():
    assert [int(difficulty) for difficulty in TaskDifficulty] == [10, 15, 20, 30, 40]


def test_w5_w40_best_bonus_and_worst_penalty():
    third = Entrant(man(), B, 12, advantages=(Term("roof", 5), Term("sun", 3)))
    fight = play("", more=[third], first=(1, 0, 9))
    assert actions(fight)["attack:0:long-sword"].check.terms == (Term("Strike", 10), Term("roof", 5))
    fight = play("jade gold white cow:1 9 confidence 0 end", hurt=30, ends_at=Level.DYING)
    assert actions(fight)["attack:0:long-sword"].check.terms == (Term("Strike", 10), Term("wounds", -10))


def test_w5_equipment_adds_to_kung_fu_and_the_penalty():
    fight = play(f"jade gold {CUT} 5", b=man(kung_fu="drifting-mist", armour="medium"), hurt=20)
    assert modifiers(fight)["dodge+drifting-mist"] == -5 - 5 + 5


def test_w5_only_one_kung_fu_bonus_is_on_offer():
    fight = play(f"{CUT} 5", b=man("great-sword", "willow-screen mountain-gate"))
    assert max(modifiers(fight).values()) == 5 + 5


def test_w6_bank_then_unleash():
    fight = play("cow:1 7 7 1 bank confidence 9 end attack:0:long-sword 0 dodge 7 unleash", a=man(persuade=3))
    assert [event.play.river for event in fight.events if isinstance(event, events.RollSettled)][2] == (7, 7)
    assert (last(fight, events.AttackResolved).against, fight.now.fighters[0].river) == (27, (7,))


def test_w6_w34_w35_w36_damage_cannot_bank_and_aura_stops_it():
    fight = play(f"{CUT} 5 dodge 5 4 4 1 aura:1 9", b=man(armour=None))
    assert (last(fight, events.DamageTaken).amount, fight.now.fighters[1].aura) == (24 + 5 - 19, 1)


def test_w6_the_river_starts_empty_and_a_lone_die_cannot_be_banked():
    fight = play("cow:1 7 3", man(persuade=1))
    assert (fight.opening.fighters[0].river, fight.prompt.kind) == ((), Ask.DEFENCE)


def test_w6_banking_leaves_a_die():
    settled = last(play("cow:1 7 7 bank", man(persuade=1)), events.RollSettled)
    assert (settled.play.faces, settled.play.river, settled.total) == ((7,), (7,), 17)


def test_w6_a_full_river_discards_to_make_room():
    fight = play("cow:1 1 1 0 bank confidence 9 end cow:0 0 persuade 8 8 3 bank", man(persuade=3))
    played = last(fight, events.RollSettled).play
    assert (played.discarded, played.moved, fight.now.fighters[0].river) == ((1, 1), (8, 8), (8, 8))


def test_w6_one_roll_discards_banks_and_adds():
    filling = "cow:1 2 2 bank confidence 9 end cow:0 0 confidence 9 9 bank end 9 0 keep"
    fight = play(f"{filling} {CUT} 9 9 5 5 unleash", man(persuade=1, confidence=1, melee=4))
    bank, unleash = (event.play for event in fight.events[-2:])
    assert (bank.discarded, bank.moved, bank.river) == ((2,), (5,), (5, 9))
    assert (unleash.moved, unleash.sets, unleash.river) == ((9,), ((9, 9, 9), (5,)), (5,))
    assert fight.prompt.against == 39 + 10


def test_w6_damage_draws_from_the_river():
    fight = play(f"{CUT} 7 7 bank block:long-sword 7 7 unleash aura:0", man(melee=1))
    assert last(fight, events.DamageTaken).terms == (Term("roll", 27), Term("long sword", 5))


def test_w6_aura_draws_from_the_river_and_cannot_bank():
    fight = play("end attack:1:great-sword 9 block:long-sword 4 4 bank 9 aura:2 4 4", man("great-sword"), man(melee=1))
    assert [(option.key, option.total) for option in fight.prompt.options] == [("keep", 24), ("unleash", 34)]


def test_w7_w17_chi_is_spent_and_returns_unless_stopped():
    script = "white attack:1:long-sword+darting-swallow 0 block:long-sword+willow-screen 9 end end 9 0"
    a, b = play(script, man(kung_fu="darting-swallow"), man(kung_fu="willow-screen"), hurt=10).now.fighters
    assert (a.chi[Colour.CRIMSON], b.chi[Colour.WHITE]) == (1, 0)


def test_w7_each_skill_has_its_attribute():
    found = {colour.attribute: {skill for skill in Skill if skill.colour is colour} for colour in Colour}
    assert found == {
        "Might": {"fight", "athletics"},
        "Speed": {"melee", "dodge", "initiative"},
        "Presence": {"confidence", "persuade", "inspire"},
        "Genius": {"learning", "medicine"},
        "Wu Wei": {"ranged"},
    }


def test_w8_w38_ranks():
    figures = [(one.health, one.aura, one.chi[Colour.JADE]) for one in (man(role=role) for role in Role)]
    assert figures == [(10, 2, 2), (15, 2, 3), (15, 2, 3), (5, 0, 0)]


def test_w8_aura_does_not_refill_and_chi_does_not_overflow():
    me = play("cow:1 5 confidence 5 end end 9 0").now.fighters[1]
    assert (me.aura, set(me.chi.values())) == (1, {2})


@pytest.mark.parametrize(("rank", "health", "river", "chi"), [(5, 10, 1, 2), (3, 20, 3, 4), (1, 30, 5, 6)])
def test_w8_w38_a_foe_by_rank(rank, health, river, chi):
    foe = replace(man(role=Role.FOE), rank=rank)
    assert (foe.health, foe.river_size, foe.aura, set(foe.chi.values())) == (health, river, river, {chi})
